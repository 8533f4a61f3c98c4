import { expect, test } from "vitest";
import { table, wrap } from "./layout.js";

test("columns line up on the screen, whatever their letters", () => {
  const names = ["海賊", "e\u0301pe\u0301e", "🦜", "a\nb"];
  expect(table(names.map((name, at) => [name, String(10 ** at)]))).toEqual([
    "海賊     1",
    "e\u0301pe\u0301e    10",
    "🦜     100",
    "a b   1000",
  ]);
});

test("lines break by their width on the screen", () => {
  expect(wrap("海賊 海賊 ab\n\none  two a-very-long-word", 10, " ")).toBe(
    " 海賊 海賊\n ab\n\n one  two\n a-very-long-word",
  );
});
