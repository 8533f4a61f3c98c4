import { outcomeOf, waitingOn } from "@pirate/core";
import { botDice, playGame } from "@pirate/core/bots";
import { expect, test } from "vitest";
import { skirmish } from "../index.js";
import { at, figure, HAND, npc, player, scenario, table } from "../table.fixture.js";
import { randomBot, smartBot } from "./index.js";

/** The smart bot plays a lone crew to the end, or until `stop`. Gives the scene and the events. */
function played(scene, stop = () => false) {
  const [bot, dice, events] = [smartBot(), botDice(1), []];
  while (outcomeOf(scene.game) === undefined && !events.some(stop)) {
    scene = scene.when(bot(scene.view(waitingOn(scene.game)[0]), dice));
    events.push(...scene.events);
  }
  return { scene, events };
}

const lame = { move: 0, melee: 0, shot: 0 };

test("SK-18: it fetches a round, and fires a cannon at a quarry that is farther off", () => {
  const { events } = played(
    table({
      a: [at(20, 50, { move: 2 }), lame, lame, lame],
      b: null,
      npcs: [at(50, 50, { awake: false })],
      objects: [
        { object: "ball", at: [20, 58] },
        { object: "cannon", at: [28, 58] },
      ],
      objective: { type: "kill", npc: "npc0" },
    }),
    ({ type }) => type === "declared",
  );
  expect(events.filter(({ type }) => ["goods-moved", "declared"].includes(type))).toMatchObject([
    { to: "a.1", objects: ["ball"] },
    { figure: "a.1", weapon: "cannon", at: [50, 50] },
  ]);
});

test("SK-18, SK-28: it leaves a cannon alone whose blast would catch a friend", () => {
  const { events } = played(
    table({
      a: [at(25, 50, { gear: ["ball"] }), at(50, 54, lame), lame, lame],
      b: null,
      npcs: [at(50, 50, { awake: false })],
      objects: [{ object: "cannon", at: [28, 50] }],
      objective: { type: "kill", npc: "npc0" },
    }),
    ({ type }) => type === "declared",
  );
  const declared = events.find(({ type }) => type === "declared");
  expect([declared.target, declared.piece]).toEqual([npc(0), undefined]);
});

test("SK-18: it pushes a piece that is the prize to the boat", () => {
  const { scene } = played(
    table({
      b: null,
      rounds: 30,
      objects: [{ object: "cannon", at: [20, 50] }],
      objective: { type: "bring", object: "cannon" },
    }),
  );
  expect(scene.state.results).toMatchObject([{ ending: "objective", winners: ["a"] }]);
});

test("SK-39: with full hands it drops its gold for the prize, and does not pick the gold up again first", () => {
  let scene = table({
    a: [at(50, 50, { has: ["sword"], gold: 70 }), at(53, 50, { wounded: true, has: ["chest"] })],
    spots: [{ at: [80, 80], blue: ["chest"] }],
    objective: { type: "bring", object: "chest" },
  }).after({ type: "stopped", figure: "a.1" });
  for (let count = 0; count < 2; count++) scene = scene.when(smartBot()(scene.view(), botDice(1)));
  expect(figure(scene, "a.1")).toMatchObject({ objects: ["sword", "chest"], gold: 0 });
});

test.each([
  ["escorts one who lies near the boat", 12, {}, "boarded"],
  ["has a healer cure one instead", 12, { role: "healer" }, "cured"],
  ["leaves one who lies far from it", 80, {}, undefined],
])("SK-34: of the wounded, it %s", (_, x, fourth, how) => {
  const a = [at(x, 50, { wounded: true }), at(x, 55, { move: 2 }), at(60, 20), at(x, 45, fourth)];
  const objective = { type: "hold", at: [60, 20], radius: 5, rounds: 5 };
  const { scene, events } = played(table({ a, b: null, objective }));
  const back = events.find(
    (one) => one.figure === "a.1" && ["boarded", "cured"].includes(one.type),
  );
  expect([back?.type, figure(scene, "a.1").status]).toEqual([how, how ? "standing" : "wounded"]);
});

test.each([smartBot, randomBot])("bots take different ready-made crews (%#)", (bot) => {
  const crews = ["reds", "blues"].map((id) => ({ id, members: Array(4).fill(HAND) }));
  const setup = { content: scenario({ crews, rounds: 1 }), players: [{ id: "a" }, { id: "b" }] };
  const pairs = Array.from({ length: 12 }, (_, seed) => {
    const game = playGame(skirmish, setup, { bot: bot(), seed });
    return `${player(game, "a").crew} ${player(game, "b").crew}`;
  });
  expect(new Set(pairs)).toEqual(new Set(["reds blues", "blues reds"]));
});
