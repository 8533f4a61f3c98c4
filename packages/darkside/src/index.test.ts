import { expect, test } from "vitest";
import * as formulas from "./formulas/index.js";
import * as whole from "./index.js";

test("the main entry has every formula too", () => {
  expect({ ...whole }).toMatchObject({ ...formulas });
});

test("every constant is frozen in depth", () => {
  const thawed = (value, path) => {
    if (typeof value !== "object" || value === null || "_zod" in value) return [];
    const inner = Object.entries(value).flatMap(([key, one]) => thawed(one, `${path}.${key}`));
    return Object.isFrozen(value) ? inner : [path, ...inner];
  };
  expect(Object.entries(whole).flatMap(([name, value]) => thawed(value, name))).toEqual([]);
});
