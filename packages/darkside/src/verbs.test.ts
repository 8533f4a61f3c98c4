import { extendRuleset } from "@pirate/core";
import { conformance, given } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { smartBot } from "./bots/index.js";
import {
  adept,
  declare,
  effects,
  fighting,
  FOE,
  pass,
  rawEffects,
  use,
} from "./effects.fixture.js";
import {
  applyPower,
  award,
  darkside,
  endEncounter,
  heal,
  oddsOf,
  rollTrial,
  wound,
} from "./index.js";
import { secrets } from "./secrets.fixture.js";
import { ann, brawl, characterIn, gm } from "./table.fixture.js";

/** The command `house` runs `deed`. */
function extended(reactions, deed = () => {}) {
  return extendRuleset(darkside, {
    id: "house",
    version: 1,
    schemas: { command: z.strictObject({ type: z.literal("house") }) },
    actions: () => ({ commands: [{ type: "house" }] }),
    validate: () => [],
    resolve: deed,
    reactions,
  });
}

function gathered(reactions, deed) {
  const empty = given(extended(reactions, deed), { content: effects, players: ["ann", "bob"] });
  const seats = { kai: "ann", lee: "bob", foe: "gm" };
  return Object.entries(seats).reduce(
    (scene, [id, player]) => gm(scene, { type: "import", file: adept(id), player }),
    empty,
  );
}

const shot = { type: "attack", character: "kai", target: FOE, weapon: "pistol" };
const HIT = [6, 6, 6];
const fire = (scene, faces = [...HIT, 2, 2, 2, 4]) =>
  gm(ann(scene, shot), { type: "defend", character: FOE }, faces);
const house = (scene, faces) => gm(scene, { type: "house" }, faces);
const types = ({ events }) => events.map(({ type }) => type);

test("each moment comes with what it is about, and a miss or a failure has none", () => {
  // A scene plays each command twice, so each moment is kept once.
  const heard = new Map();
  const listen = (_, moment) => void heard.set(moment.type, moment);
  const ready = fighting(
    gathered(Object.fromEntries(darkside.moments.map((name) => [name, listen]))),
    2,
  );
  const hear = (act) => (heard.clear(), act(), [...heard.values()]);
  expect([...heard.values()]).toEqual([{ type: "turn-start", character: "kai" }]);
  expect(hear(() => fire(ready, [6, 6, 2, 2, 2, 4]))).toEqual([
    { type: "hit", attacker: "kai", target: FOE, weapon: "pistol" },
    { type: "wound", character: FOE, points: 5, by: "kai" },
  ]);
  expect(hear(() => ann(ready, use("sting", FOE), [6, 6]))).toEqual([
    { type: "wound", character: FOE, points: 5, by: "kai" },
    { type: "power", character: "kai", power: "sting", target: FOE },
  ]);
  expect(hear(() => gm(ready, { type: "harm", character: "lee", points: 1 }))).toEqual([
    { type: "wound", character: "lee", points: 1 },
  ]);
  expect(hear(() => [fire(ready, [1, 1]), ann(ready, use("sting", FOE), [1, 1])])).toEqual([]);
  const armoured = gm(
    gm(ready, {
      type: "import",
      file: adept("big", { type: "alien", species: "giant", flaws: ["hunted"] }),
    }),
    { type: "join", character: "npc:big", camp: "opponents" },
  );
  expect(hear(() => ann(armoured, use("sting", "npc:big"), [6, 6]))).toMatchObject([
    { type: "power" },
  ]);
});

test("a reaction that kills at a hit leaves no corpse to damage, and the encounter ends", () => {
  const scene = fire(
    fighting(gathered({ hit: (turn, { target }) => wound(turn, target, 99) })),
    HIT,
  );
  expect(types(scene)).toEqual(["attack-rolled", "hurt", "encounter-ended"]);
});

test("a reaction to a wound comes before the next turn, and sets off no other", () => {
  const scene = fire(fighting(gathered({ wound: (turn, { by }) => wound(turn, by, 2, "Thorns") })));
  expect(types(scene).slice(2)).toEqual(["hurt", "hurt", "turn-started"]);
  expect(scene.events[3]).toMatchObject({ who: { id: "kai" }, points: 2, note: "Thorns" });
});

test("whoever is felled as their turn starts loses it, and the last to fall ends the encounter", () => {
  const felling = (victim) =>
    fighting(
      gathered({
        "turn-start": (turn, { character }) => character === victim && wound(turn, victim, 50),
      }),
    );
  expect(pass(pass(felling("lee"))).state.fight).toMatchObject({ round: 2, turn: "kai" });
  pass(felling(FOE)).thenIncludes({ type: "hurt" }, { type: "encounter-ended", outcome: "win" });
});

test("an encounter in which no one ever gets a turn is a draw", () => {
  const skip = (turn, { character }) =>
    turn.emit({ type: "turn-ended", who: { id: character, name: "" } });
  const { events } = gm(gathered({ "turn-start": skip }), {
    type: "start",
    party: ["kai"],
    opponents: [FOE],
  });
  expect(events.at(-1)).toMatchObject({ outcome: "draw", rounds: 1001 });
});

test.each(["hit", "wound"])("nothing follows a reaction to a %s that ends the game", (moment) => {
  const party = [{ character: adept("kai"), player: "ann" }];
  const content = {
    ...brawl,
    catalogue: rawEffects,
    party,
    opponents: [{ character: adept("foe") }],
  };
  const stop = (turn) => [
    endEncounter(turn, "stopped"),
    endEncounter(turn, "win"),
    wound(turn, "kai", 1),
  ];
  const rules = extended({
    [moment]: stop,
    power: (turn) => turn.emit({ type: "player-seated", player: "late" }),
  });
  const ready = ann(
    gm(given(rules, { content }), { type: "start" }, [...HIT, 1, 1, 1]),
    declare("kai"),
  );
  const scene = moment === "hit" ? fire(ready, HIT) : ann(ready, use("sting", FOE), HIT);
  expect(scene.events.at(-1)).toMatchObject({ type: "encounter-ended", outcome: "stopped" });
});

describe("an added command, while an attack waits", () => {
  const during = (deed, faces) => house(ann(fighting(gathered({}, deed)), shot), faces);
  const leave = (id) => (turn) => turn.emit({ type: "left", who: { id, name: id } });

  test.each([
    (turn) => wound(turn, "kai", 50),
    (turn) => wound(turn, FOE, 99),
    leave("kai"),
    leave(FOE),
  ])("makes it miss if the attacker or the target is gone (%#)", (deed) => {
    const scene = during(deed, []).thenIncludes({ type: "attack-rolled", success: false });
    expect(scene.state.fight?.attack ?? null).toBe(null);
  });

  test("lets it fall on a target who can no longer answer, and else leaves it waiting", () => {
    during((turn) => wound(turn, FOE, 50), [...HIT, 1, 1, 1, 1]).thenIncludes(
      { type: "hurt", left: 2 },
      { type: "encounter-ended" },
    );
    expect(during((turn) => wound(turn, FOE, 1), []).state.fight.attack.target).toBe(FOE);
  });
});

test("the verbs follow the rules", () => {
  let answers;
  const deed = (turn) => {
    heal(turn, "kai", 5);
    wound(turn, "kai", 0);
    wound(turn, "kai", 3);
    heal(turn, "kai", 5);
    applyPower(turn, "bolt", "lee", "kai");
    applyPower(turn, "shield", "lee");
    answers = [
      rollTrial(turn, "kai", { skill: "dodge" }, "difficult"),
      rollTrial(turn, "kai", { power: "dread" }),
    ];
    answers.push(
      award(turn, "kai", { type: "award-xp", xp: 2 }),
      award(turn, "kai", { type: "buy-flame", side: "dark" }),
    );
  };
  const scene = house(fighting(gathered({}, deed)), [1, 1, 3, 3, 2]);
  expect(types(scene)).toEqual([
    "hurt",
    "healed",
    "amount-rolled",
    "hurt",
    "effect-started",
    "rolled",
    "step-taken",
  ]);
  expect(answers).toEqual([{ total: 8, success: true }, undefined, true, false]);
  expect([
    characterIn(scene).damage,
    characterIn(scene, "lee").damage,
    scene.state.fight.turn,
  ]).toEqual([0, 5, "kai"]);
});

test("a verb throws on what no command could ask", () => {
  expect(() => house(gathered({}, (turn) => wound(turn, "kai", 1.5)))).toThrow("At points");
  expect(() => house(gathered({}, (turn) => applyPower(turn, "dread", "kai")))).toThrow("no power");
});

test("odds are unknown where code reacts, and exact where it only adds commands", () => {
  const chances = (reactions) =>
    [
      shot,
      use("sting", FOE),
      { type: "roll", character: "kai", power: "sting" },
      { type: "roll-dice", dice: "3D", difficulty: 8 },
    ].map((command) =>
      oddsOf(fighting(gathered(reactions)).view("gm"), command).chance?.toString(),
    );
  expect(chances({})).toEqual(Array(4).fill("181/216"));
  expect(chances({ hit() {} })).toEqual(Array(4).fill(undefined));
});

describe("an extended rule set", () => {
  const rules = extended(
    {
      hit: (turn, { target }) =>
        turn.roll(1, "venom").total > 4 && applyPower(turn, "curse", target),
      wound: (turn, { by }) => by && wound(turn, by, 2),
      "turn-start": (turn, { character }) => wound(turn, character, 4, "Smoke"),
    },
    (turn) => turn.state.fight && wound(turn, turn.state.fight.turn, 20),
  );
  const opponents = [{ character: adept("foe"), count: 2 }];
  const content = { ...brawl, catalogue: rawEffects, opponents };
  const smart = smartBot();
  const bot = (view, dice) =>
    dice.roll({ count: 1, sides: 8 })[0] === 1 ? { type: "house" } : smart(view);
  const how = { games: process.env.SOAK ? 20 : 1, probes: 3, bot, secrets };
  test.each(conformance(rules, { content }, how))("$name", ({ run }) => expect(run).not.toThrow());
});
