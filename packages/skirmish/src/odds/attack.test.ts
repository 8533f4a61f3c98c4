import { contextOf, copyJson } from "@pirate/core";
import { fraction } from "@pirate/dice";
import { expect, test } from "vitest";
import { attackChance, fightChance, skirmish } from "../index.js";
import {
  at,
  casting,
  declaring,
  fence,
  lob,
  MARKET,
  npc,
  shoot,
  strike,
  table,
} from "../table.fixture.js";

test.each([
  [1, 1, "5/12"],
  [2, 1, "181/216"],
  [2, 2, "575/1296"],
  [0.5, 0.5, "1/3"],
  [1, 0, "1"],
  [0, 0, "0"],
])("SK-31: %d dice beat %d with chance %s", (attack, defence, chance) => {
  expect(fightChance(attack, defence).compare(fraction(...chance.split("/").map(Number), 1))).toBe(
    0,
  );
});

test("a shot's odds are those of its range roll times those of its dice, and unknown against a token", () => {
  const view = declaring(
    table({ a: [at(20)], b: [at(30)], spots: [{ at: [20, 60], red: ["rat"] }] }),
  ).view();
  // 7.5 cm needs a 4 or more.
  expect(`${attackChance(view, "b.1", [shoot("a.1", "b.1")])}`).toBe("5/24");
  expect(attackChance(view, "b.1", [strike("a.1", "b.1")]).toNumber()).toBe(0);
  expect(attackChance(view, "pile:1", [shoot("a.1", "pile:1")])).toBeUndefined();
  expect(() => attackChance(view, "b.9")).toThrow(/no figure "b.9"/);
});

/**
 * Plays the resolution with every sequence of faces, those that the rules cannot tell apart as one.
 */
function enumerated({ game }, target) {
  const DONE = {};
  let chance = fraction(0, 1);
  const follow = (script, odds) => {
    const state = copyJson(game.state);
    let used = 0;
    const roll = (count, purpose) => {
      if (used < script.length)
        return { faces: script[used], total: script[used++].reduce((a, b) => a + b, 0) };
      let throws = [[]];
      for (let die = 0; die < count; die++)
        throws = throws.flatMap((faces) =>
          (purpose === "casualty" ? [1, 3, 5] : [1, 2, 3, 4, 5, 6]).map((face) => [...faces, face]),
        );
      const alike = new Map();
      for (const faces of throws) {
        // Any number of the last dice may be half dice.
        const totals = Array.from({ length: count + 1 }, (_, wholes) =>
          faces.reduce((sum, face, die) => sum + (die < wholes ? face : Math.ceil(face / 2)), 0),
        );
        const key = `${totals}`;
        alike.set(key, { faces, ways: (alike.get(key)?.ways ?? 0) + 1 });
      }
      const next = [...alike.values()].map(({ faces, ways }) => [
        [...script, faces],
        odds.times(fraction(ways, throws.length)),
      ]);
      throw { next };
    };
    const emit = (event) => {
      if (event.type === "fought" && event.beaten && event.defenders.includes(target))
        chance = chance.plus(odds);
      if (
        event.type === "turn-began" ||
        (event.type === "fought" && event.beaten && event.defenders.includes(target))
      )
        throw DONE;
      skirmish.evolve(state, event);
      // After a fight, all that matters of its dice is who won: branches that agree are joined.
      if (["fought", "shot", "lobbed"].includes(event.type))
        told.push([event.beaten, event.hit, event.at]);
      if (event.type === "casualty-rolled") told.push(event.face);
      if (
        used === script.length &&
        ["fought", "shot", "lobbed"].includes(event.type) &&
        !joined.has(script)
      )
        throw { key: JSON.stringify(told) };
    };
    const told = [];
    try {
      const turn = { ...contextOf(game), actor: "a", state, roll, emit, react() {} };
      skirmish.resolve(turn, { type: "end-turn" });
    } catch (stop) {
      if (stop instanceof Error) throw stop;
      for (const branch of stop.next ?? []) follow(...branch);
      if (stop.key) waiting.set(stop.key, [script, odds.plus(waiting.get(stop.key)?.[1] ?? 0)]);
    }
  };
  const joined = new Set();
  let waiting = new Map([["", [[], fraction(1, 1)]]]);
  while (waiting.size > 0) {
    const branches = [...waiting.values()];
    waiting = new Map();
    for (const [script] of branches) joined.add(script);
    for (const branch of branches) follow(...branch);
  }
  return chance;
}

const half = { shot: 0.5, melee: 0.5, defence: 0.5 };

test.for([
  [
    "shots and melee on a group",
    () =>
      declaring(
        table({ a: [at(37, 50, half), at(43, 60, half)], b: [at(40, 50, half), at(43, 50, half)] }),
        strike("a.1", "b.1"),
        shoot("a.2", "b.2"),
      ),
  ],
  [
    "a halved shot",
    () =>
      declaring(
        table({ a: [at(33, 50, { range: 1.5 })], b: [at(40)], terrain: [fence(36)] }),
        shoot("a.1", "b.1"),
      ),
  ],
  [
    "a friend in the way of two shots",
    () =>
      declaring(
        table({ a: [at(37), at(31, 50), at(28, 50.5)], b: [at(40)] }),
        strike("a.1", "b.1"),
        shoot("a.2", "b.1"),
        shoot("a.3", "b.1"),
      ),
  ],
  [
    "a shot at someone else that strays onto the target",
    () =>
      declaring(
        table({ a: [at(33)], b: [at(40)], npcs: [at(60, 50, { awake: false })] }),
        shoot("a.1", npc(0)),
      ),
  ],
  [
    "a blast that may catch the striker",
    () =>
      declaring(
        table({ a: [at(37), at(40, 40, { ...half, fires: "lob", gear: ["bomb"] })], b: [at(40)] }),
        strike("a.1", "b.1"),
        lob("a.2", [40, 50], { ownDice: true }),
      ),
  ],
  [
    "a blast on a group that has lost a member to friendly fire",
    () =>
      declaring(
        table({
          a: [
            at(37, 50, half),
            at(35, 52, half),
            at(30, 54, half),
            at(38, 39, { ...half, fires: "lob", gear: ["bomb"] }),
          ],
          b: [at(40, 50, half)],
        }),
        strike("a.1", "b.1"),
        shoot("a.3", "b.1"),
        lob("a.4", [38, 47], { ownDice: true }),
      ),
  ],
  [
    "a shieldbearer with a two-handed weapon in the way of a shot",
    () =>
      declaring(
        table({
          a: [at(37, 50, { gear: ["staff", "shield"] }), at(31, 50, half)],
          b: [at(40)],
          market: {
            ...MARKET,
            objects: [
              ...MARKET.objects,
              { type: "melee", id: "staff", name: "staff", price: 1, melee: 1, hands: 2 },
            ],
          },
        }),
        strike("a.1", "b.1", { weapon: "staff" }),
        shoot("a.2", "b.1"),
      ),
  ],
  [
    "a spell that weakens the target",
    () =>
      casting(
        table({
          a: [at(37), at(20, 50, { role: "magician", spells: ["rust"] })],
          b: [at(40)],
        }).after({ type: "declared", figure: "a.1", manner: "melee", target: "b.1" }),
        { type: "cast", figure: "a.2", spell: "rust", target: "b.1" },
      ),
  ],
])("the odds agree with playing every sequence of faces: %s", ([name, make], { skip }) => {
  skip(/^a blast (that may catch|on a group that has lost)/.test(name) && !process.env.SOAK);
  const scene = make();
  const odds = attackChance(scene.view(), "b.1");
  expect(`${odds}`).toBe(`${enumerated(scene, "b.1")}`);
  expect(odds.toNumber()).toSatisfy((chance) => chance > 0 && chance < 1);
});

test("SK-2: the odds of two half dice are those of two d3", () => {
  // Totals of 2 to 6 fall 1, 2, 3, 2 and 1 ways in 9, and beat 1 to 5 faces of a d6.
  expect(`${fightChance([0.5, 0.5], 1)}`).toBe("1/2");
  const view = declaring(table({ a: [at(37, 50, half), at(43, 50, half)], b: [at(40)] })).view();
  expect(`${attackChance(view, "b.1", [strike("a.1", "b.1"), strike("a.2", "b.1")])}`).toBe("1/2");
  expect(() => fightChance(0.3, 1)).toThrow(RangeError);
});

test("odds that cannot be worked out are unknown", () => {
  const giants = Array.from({ length: 120 }, (_, index) =>
    at(23 + 3 * (index % 20), 50 + 3 * Math.floor(index / 20), { defence: 100 }),
  );
  const view = declaring(table({ a: [at(20)], npcs: giants })).view();
  expect(attackChance(view, npc(0), [strike("a.1", npc(0))])).toBeUndefined();
});

test("so are those of a turn that can go too many ways", () => {
  const file = Array.from({ length: 22 }, (_, index) => at(5 + 4 * index, 50, { range: 4 }));
  const view = declaring(table({ a: file, b: [at(95)] })).view();
  expect(
    attackChance(
      view,
      "b.1",
      file.map((_, index) => shoot(`a.${22 - index}`, "b.1")),
    ),
  ).toBeUndefined();
});
