import assert from "node:assert/strict";
import { fingerprint } from "@pirate/dice/internal";
import fc from "fast-check";

const builtIns = () =>
  [Object, Object.prototype, Array.prototype].map((one) => Reflect.ownKeys(one).length);

/**
 * A suite of one fast-check run for each seed, so that any case can be repeated alone. `check` is
 * given values of the `shape` and the case's `index`, and gives a word for how the case came out. It may `note` the input
 * that it made of them, which a failure then shows, shrunk.
 */
export function property(shape, check) {
  const arbitrary = fc.record(shape);
  return (seed, index, count) => {
    let outcome;
    const run = (values) => {
      const [before, notes, warnings] = [builtIns(), [], []];
      const { warn } = console;
      console.warn = (text) => warnings.push(text);
      try {
        outcome = check({ ...values, index }, (input) => notes.push(input));
        assert.deepEqual(builtIns(), before, "A built-in object was written to.");
        assert.deepEqual(warnings, [], "A library wrote to the console.");
      } catch (error) {
        throw Object.assign(error, { notes });
      } finally {
        console.warn = warn;
      }
    };
    const { failed, errorInstance } = fc.check(fc.property(arbitrary, run), {
      seed: Number.parseInt(fingerprint(seed).slice(0, 8), 16) | 0,
      numRuns: 1,
      unbiased: true,
      interruptAfterTimeLimit: 3000,
    });
    if (failed) throw errorInstance;
    count(outcome);
  };
}
