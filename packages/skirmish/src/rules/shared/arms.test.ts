import { expect, test } from "vitest";
import { diceOf } from "../../index.js";
import { figure, table } from "../../table.fixture.js";

test("SK-38: a protection, like a weapon, serves only a figure with more than 0 dice in its characteristic", () => {
  const scene = table({ a: [0, 0.5].map((defence) => ({ defence, gear: ["mail", "shield"] })) });
  const { market } = scene.view().scenario;
  expect(["a.1", "a.2"].map((id) => diceOf(market, figure(scene, id), "defence"))).toEqual([
    0, 2.5,
  ]);
});
