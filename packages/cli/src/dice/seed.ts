/**
 * A seed short enough to type again, for work that keeps no secret and has no later roll to foresee.
 * Node seeds `Math.random` from the system's entropy in each process.
 */
export function freshSeed(): string {
  return Math.floor(Math.random() * 16 ** 10)
    .toString(16)
    .padStart(10, "0");
}
