import { outcomeOf, waitingOn } from "@pirate/core";
import { botDice, playGame } from "@pirate/core/bots";
import { expect, test } from "vitest";
import { contactsOf, gapBetween, lineOfFire, skirmish } from "../index.js";
import { at, declaring, figure, HAND, npc, player, rolled } from "../table.fixture.js";
import { scenario, table } from "../table.fixture.js";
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

test("it adds nothing to a ready-made crew, whatever is left of the budget", () => {
  const crews = [{ id: "reds", members: Array(4).fill(HAND) }];
  const content = scenario({ crews, rounds: 1, budget: { dice: 200, gold: 200 } });
  const players = [{ id: "a" }, { id: "b" }];
  const { steps } = playGame(skirmish, { content, players }, { bot: smartBot(), seed: 1 });
  const types = steps.filter(({ actor }) => actor === "b").map(({ command }) => command.type);
  expect(types.slice(0, 3)).toEqual(["choose-cove", "choose-crew", "ready"]);
});

const choice = (scene, seat = "a") => smartBot()(scene.view(seat), botDice(1));

/** The scene once the bot has used the move that a.1 rolls with these faces. */
function afterMove(scene, ...faces) {
  const ready = rolled(scene, "a.1", ...faces);
  return ready.when(choice(ready));
}

test("SK-25: out of reach of a marksman, it stops behind a fence that is beside its way", () => {
  const fence = {
    type: "half-obstacle",
    line: [
      [48, 52],
      [48, 60],
    ],
  };
  const sentry = at(70, 50, { orders: "guard", range: 4, shot: 4, defence: 2 });
  const stage = (terrain) =>
    table({
      a: [at(30, 50, { move: 2, melee: 3, shot: 0 }), lame, lame, lame],
      b: null,
      npcs: [sentry],
      terrain,
      objective: { type: "kill", npc: "npc0" },
    });
  expect(lineOfFire(afterMove(stage([fence]), 5, 5).view(), npc(0), "a.1").blocked.rule).toBe(
    "SK-25",
  );
  // With nothing to hide behind, it spends all 20 cm on coming nearer.
  expect(figure(afterMove(stage([]), 5, 5), "a.1").at).toEqual([50, 50]);
});

test.each([
  ["keeps its distance from a swordsman that it outshoots", { range: 4, shot: 4 }, false],
  ["closes with one that it fights better than it shoots", { melee: 4 }, true],
])("SK-21: it %s", (_, arms, closes) => {
  const b = [at(60, 50, { melee: 4, shot: 0 })];
  const view = afterMove(table({ a: [at(40, 50, { move: 2, ...arms })], b }), 6, 6).view();
  expect(contactsOf(view, "a.1")).toEqual(closes ? ["b.1"] : []);
  // One die of move carries 12 cm at most, and four of range 28 cm on average.
  const far = gapBetween(view, "a.1", "b.1");
  expect(far > 13 && far < 28).toBe(!closes);
});

test("SK-14, SK-21: a marksman who is caught steps out of the melee, and then shoots", () => {
  const a = [at(57, 50, { move: 2, range: 4, shot: 4 }), lame, lame, lame];
  const scene = table({ a, b: [at(60, 50, { melee: 4, shot: 0 })] });
  expect(choice(scene)).toEqual({ type: "roll-move", figure: "a.1" });
  const after = afterMove(scene, 6, 6);
  expect(gapBetween(after.view(), "a.1", "b.1")).toBeGreaterThan(13);
  expect(choice(declaring(after))).toEqual({ type: "shoot", figure: "a.1", target: "b.1" });
});

test("SK-29: it gangs up on a strong foe, and shares out weak ones", () => {
  const targets = (defence) => {
    const marksman = { range: 4, shot: 3 };
    const b = [at(50, 45, { defence }), at(50, 55, { defence })];
    let scene = declaring(table({ a: [at(45, 40, marksman), at(45, 60, marksman)], b }));
    for (let count = 0; count < 2; count++) scene = scene.when(choice(scene));
    return new Set(scene.state.declarations.map(({ target }) => target)).size;
  };
  expect([targets(4), targets(1)]).toEqual([1, 2]);
});

test("SK-40: it hands the prize that it has just picked up to a friend who has yet to move", () => {
  const scene = table({
    a: [at(50, 50, { has: ["chest"] }), at(47, 50)],
    spots: [{ at: [80, 80], blue: ["chest"] }],
    objective: { type: "bring", object: "chest" },
  }).after({ type: "stopped", figure: "a.1" });
  expect(choice(scene)).toEqual({ type: "give", figure: "a.1", to: "a.2", object: "chest" });
});

const offered = (more) => table(more).when({ type: "offer-truce", to: "a" }, { actor: "b" });
const hill = { type: "hold", at: [50, 20], radius: 5, rounds: 3 };

test.each([
  ["accepts one while a third crew is left to fight", { c: [] }, true],
  ["ignores one from the last crew that it has to beat", {}, false],
  ["accepts one from a stronger rival in a race", { objective: hill, b: [{ melee: 4 }] }, true],
  ["ignores one from a weaker", { objective: hill, a: [{ melee: 4 }] }, false],
  [
    "ignores one from a crew that holds the place",
    { objective: hill, b: [at(50, 20)], c: [] },
    false,
  ],
])("SK-19: of truces, it %s", (_, more, accepts) => {
  expect(choice(offered(more)).type).toBe(accepts ? "accept-truce" : "roll-move");
});

test("SK-19: it spares an ally, and breaks the truce once no one else is left", () => {
  const a = [at(50, 50, { melee: 4 })];
  const allied = offered({ a, b: [at(53, 50)], c: [] }).when({ type: "accept-truce", from: "b" });
  expect(choice(declaring(allied))).toEqual({ type: "end-turn" });
  const alone = declaring(allied).when({ type: "withdraw" }, { actor: "c" });
  expect(choice(alone)).toEqual({ type: "break-truce", with: "b" });
  expect(choice(alone.when(choice(alone)))).toEqual({
    type: "strike",
    figure: "a.1",
    target: "b.1",
  });
});
