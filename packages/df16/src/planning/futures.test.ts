import { expect, test } from "vitest";
import { parseAmount } from "../content/expressions.js";
import { totalsOf } from "./futures.js";

test("odds that are beyond the limits are not worked out a second time", () => {
  const [first, second] = [1, 2].map(() => {
    try {
      return totalsOf(parseAmount("100d1000000"), () => 0);
    } catch (error) {
      return error;
    }
  });
  expect(first).toMatchObject({ code: "limit" });
  expect(second).toBe(first);
});
