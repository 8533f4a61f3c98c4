import { expect, test, vi } from "vitest";
import { createCache } from "./cache.js";

test("makes each value once, even an undefined one", () => {
  const cache = createCache(2);
  const make = vi.fn((key) => (key === "a" ? 1 : undefined));
  expect(["a", "b", "a", "b"].map((key) => cache(key, make))).toEqual([1, undefined, 1, undefined]);
  expect(make).toHaveBeenCalledTimes(2);
});

test("never holds more than its limit", () => {
  const cache = createCache(2);
  const make = vi.fn((key) => key);
  for (const key of ["a", "b", "c", "a"]) cache(key, make);
  expect(make).toHaveBeenCalledTimes(4);
});
