/** Freezes in depth. What is frozen already is taken to be frozen throughout. */
export function freezeJson<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    // The parts come first, since engines go through what is frozen more slowly.
    if (Array.isArray(value)) for (let at = 0; at < value.length; at++) freezeJson(value[at]);
    else for (const key in value) if (typeof value[key] === "object") freezeJson(value[key]);
    Object.freeze(value);
  }
  return value;
}
