import { expect, test } from "vitest";
import { append, EMPTY, itemAt, itemsFrom } from "./list.js";

test("lists that branch from one another, at any length, keep their own items", () => {
  const trunk = [EMPTY];
  for (let item = 0; item < 200; item++) trunk.push(append(trunk.at(-1), item));
  const branches = trunk.map((list) => append(list, "branch"));
  for (const [length, list] of trunk.entries()) {
    const items = Array.from({ length }, (_, at) => at);
    expect([itemsFrom(list), itemAt(list, length - 1)]).toEqual([items, items.at(-1)]);
    expect(itemsFrom(branches[length])).toEqual([...items, "branch"]);
  }
});
