import { expect, test } from "vitest";
import { append, EMPTY, itemAt, itemsFrom, listAfter, take } from "./list.js";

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

test("a list that lacks its head counts it all the same", () => {
  const items = Array.from({ length: 150 }, (_, at) => at + 70);
  const list = items.reduce(append, listAfter(70));
  expect([69, 70, 219, 220].map((at) => itemAt(list, at))).toEqual([undefined, 70, 219, undefined]);
  for (const length of [70, 71, 134, 135, 220]) {
    expect(itemsFrom(append(take(list, length), "x"))).toEqual([
      ...items.slice(0, length - 70),
      "x",
    ]);
  }
});
