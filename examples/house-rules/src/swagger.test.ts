import { loadShipped } from "@pirate/content";
import { conformance, given } from "@pirate/core/testing";
import { currentOdds } from "@pirate/df16";
import { describe, expect, test } from "vitest";
import swagger from "./swagger.js";

const captain = { crewStrike: 9, crewStrength: 12, skill: 9, stamina: 18, luck: 7 };
const duel = (stamina) =>
  given(swagger, { captain })
    .when({ type: "start" })
    .when({ type: "duel", enemies: [{ skill: 9, stamina }], flee: true });
const taunt = { type: "taunt" };

test("SW-1: a lucky taunt wounds for 3, and may end the duel", () => {
  duel(3)
    .when(taunt, { faces: [3, 4] })
    .thenIncludes({ type: "fighter-wounded", to: 0 }, { type: "fight-ended" })
    .when(taunt)
    .thenRefused("no-duel", "SW-1");
});

test("SW-1, SW-2: an unlucky one costs 1, and there is no second, and no flight", () => {
  duel(8)
    .when(taunt, { faces: [4, 4] })
    .thenIncludes({ type: "score-changed", score: "stamina", to: 17 })
    .when(taunt)
    .thenRefused("once", "SW-1")
    .when({ type: "flee" })
    .thenRefused("pride", "SW-2");
});

test("a hit wounds 2 more on a 6, so the odds are unknown", () => {
  const left = (face) =>
    duel(8).when({ type: "attack" }, { faces: [1, 1, 6, 6, face] }).state.fight.enemies[0].stamina;
  expect([left(5), left(6)]).toEqual([6, 4]);
  expect(currentOdds(duel(8).view())).toBeUndefined();
});

describe("conformance", () => {
  const content = loadShipped("adventure", "gull-rock");
  for (const { name, run } of conformance(swagger, { content }, { games: 5 })) {
    test(name, () => expect(run).not.toThrow());
  }
});
