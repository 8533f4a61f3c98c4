export function fail(message) {
  throw new Error(message);
}

/** `owner` and `what` come apart so that no text is built while all is well. */
export function wholeWithin(value, least, most, owner, what) {
  if (!Number.isSafeInteger(value) || value < least || value > most) {
    fail(`${owner}'s ${what} is ${value}, not a whole number from ${least} to ${most}.`);
  }
}

export function distinct(ids, what) {
  if (new Set(ids).size < ids.length) fail(`The ${what} repeat: ${ids.join(", ")}.`);
}
