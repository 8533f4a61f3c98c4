import { InvalidArgumentError } from "commander";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as values from "./values.js";

const scrap = fc.constantFrom(..."0 7 - + . .. , = / % 1e9 __proto__ é \n".split(" "), "", " ");

test.each([
  ["count", "250"],
  ["number", "-2.5"],
  ["faces", "3, 4 5"],
  ["variables", "level=3"],
  ["shard", "2/14"],
  ["bots", "random,smart"],
  ["expectations", "win=25.5%..60"],
  ["options", "flawLimit=-12"],
])("%s reads a damaged %j, or says how to write it", (name, sound) => {
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.nat(sound.length), fc.nat(2), scrap, (at, cut, added) => {
      try {
        const value = values[name](sound.slice(0, at) + added + sound.slice(at + cut));
        // JSON writes a number that is not finite as null.
        expect(JSON.stringify(value)).not.toContain("null");
        outcomes.add("read");
      } catch (error) {
        if (!(error instanceof InvalidArgumentError)) throw error;
        outcomes.add("refused");
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(outcomes.size).toBe(2);
});
