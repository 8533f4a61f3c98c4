/**
 * A seed for a user who gave none, short enough to type again. Node seeds `Math.random` from the
 * system's entropy in each process, and `node:crypto` takes longer to load than a roll does.
 */
export function freshSeed(): string {
  return Math.floor(Math.random() * 16 ** 10)
    .toString(16)
    .padStart(10, "0");
}
