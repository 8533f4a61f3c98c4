import fc from "fast-check";
import { expect, test } from "vitest";
import { freezeJson } from "./freezing.js";
import { Mirror } from "./mirror.js";

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "a", null, true),
    fc.array(tie("json"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "b", "constructor", "__proto__"), tie("json")),
  ),
}));
const parsed = json.map((value) => JSON.parse(JSON.stringify(value)));
const parts = (value) =>
  typeof value === "object" && value ? [value, ...Object.values(value).flatMap(parts)] : [];

test("each frozen state is the draft, in its order, frozen throughout, and stays so", () => {
  fc.assert(
    fc.property(parsed, fc.array(parsed, { maxLength: 4 }), (first, later) => {
      const mirror = new Mirror(freezeJson({ value: first }));
      const states = [mirror.frozen];
      for (const value of later) {
        mirror.draft.value = value;
        states.push(mirror.freeze());
        expect(parts(mirror.draft).some(Object.isFrozen)).toBe(false);
      }
      expect(JSON.stringify(states.map(({ value }) => value))).toBe(
        JSON.stringify([first, ...later]),
      );
      expect(states.flatMap(parts).every(Object.isFrozen)).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("what has not changed is the same object", () => {
  const before = freezeJson({ a: { n: 1 }, list: [{ n: 1 }, { n: 2 }], z: { n: 3 } });
  const mirror = new Mirror(before);
  expect(mirror.freeze()).toBe(before);
  mirror.draft.list[1].n = 5;
  mirror.draft.list.push({ n: 6 });
  mirror.draft.more = true;
  const after = mirror.freeze();
  expect(after.list).toEqual([{ n: 1 }, { n: 5 }, { n: 6 }]);
  expect(after.a).toBe(before.a);
  expect(after.z).toBe(before.z);
  expect(after.list[0]).toBe(before.list[0]);
});
