import fc from "fast-check";
import { expect, test } from "vitest";
import { freezeJson, freezeSharing, frozenCopy } from "./freezing.js";
import { copyJson } from "./json.js";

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

test("a shared copy is the new value, in its order, frozen throughout, whatever came before", () => {
  fc.assert(
    fc.property(parsed, parsed, (now, before) => {
      for (const copy of [freezeSharing(now, freezeJson(before)), frozenCopy(now)]) {
        expect(JSON.stringify(copy)).toBe(JSON.stringify(now));
        expect(parts(copy).every(Object.isFrozen)).toBe(true);
      }
      expect(parts(now).some(Object.isFrozen)).toBe(false);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("what has not changed is the same object", () => {
  const before = freezeJson({ a: { n: 1 }, list: [{ n: 1 }, { n: 2 }], z: { n: 3 } });
  const now = copyJson(before);
  expect(freezeSharing(now, before)).toBe(before);
  now.list[1].n = 5;
  now.list.push({ n: 6 });
  const after = freezeSharing(now, before);
  expect(after.list).toEqual([{ n: 1 }, { n: 5 }, { n: 6 }]);
  expect(after.a).toBe(before.a);
  expect(after.z).toBe(before.z);
  expect(after.list[0]).toBe(before.list[0]);
});
