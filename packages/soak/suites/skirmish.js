import { loadShipped } from "@pirate/content";
import { contextOf, copyJson, extendRuleset, prepareContent } from "@pirate/core";
import { randomInteger, randomItem } from "@pirate/core";
import { playGame } from "@pirate/core/bots";
import { conformance, given } from "@pirate/core/testing";
import { seededDice } from "@pirate/dice";
import { attackChance, skirmish } from "@pirate/skirmish";
import { cure, enchant, evacuate, give, harm, kill, win, wound } from "@pirate/skirmish";
import { randomBot, smartBot } from "@pirate/skirmish/bots";
import assert from "node:assert/strict";
import * as z from "zod/mini";
import { assertWhole } from "../outcomes.js";
import { shelfOf } from "../shelf.js";
import { skirmishOptions, withTraits } from "../skirmish-rules.js";
import { GAMES } from "../tables.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

const { market, npcs } = loadShipped("scenario", "no-quarter");
const half = (type, top) => ({
  type,
  polygon: [
    [4, top],
    [36, top],
    [36, top + 10],
    [4, top + 10],
  ],
});
const HAND = { move: 1, defence: 1, melee: 1, range: 1, shot: 1 };

/** So small a table that shots stray and blasts catch everyone. */
const ARENA = {
  ...{ kind: "scenario", format: 1, id: "arena", title: "Arena", players: 2, rounds: 5 },
  ...{ market, npcs, budget: { dice: 60, gold: 60 } },
  table: {
    ...{ width: 40, depth: 30, terrain: [half("forest", 4), half("marsh", 16)] },
    coves: [0, 40].map((x) => ({ id: `at${x}`, at: [x, 15] })),
  },
  figures: ["giant-crab", "smuggler"].map((npc, index) => ({
    npc,
    at: [20, 2 + 26 * index],
    awake: true,
  })),
  spots: [{ at: [33, 3], npcs: 1, objects: 2 }],
  mainTokens: { npcs: ["grenadier"], objects: ["spike-pit", "emerald"] },
};

const GEAR = [
  "knife",
  "pistol",
  "fire-bottle",
  "fire-bottle",
  "buckler",
  "leather-jerkin",
  "emerald",
];

/** Two crews jumbled together, with every figure of the first declaring something at random. */
function melee(dice) {
  const options = {
    ...skirmishOptions(dice),
    setup: "open",
    leastMembers: 4,
    shootAfterMoving: true,
  };
  const players = ["a", "b"].map((id) => ({ id, crew: { id, members: Array(4).fill(HAND) } }));
  let scene = given(skirmish, { content: withTraits(ARENA, dice, 2), players }, options)
    .when({ type: "start" })
    .when({ type: "choose-cove", cove: "at0" })
    .when({ type: "choose-cove", cove: "at40" });
  const places = seeds(16).map((cell) => [15 + 3.3 * (cell % 4), 10 + 3.3 * Math.floor(cell / 4)]);
  const landing = scene.state.figures
    .filter(({ npc }) => !npc)
    .flatMap(({ id, side }) => [
      {
        type: "followed",
        figure: id,
        to: places.splice(randomInteger(dice, 0, places.length - 1), 1)[0],
      },
      ...seeds(3).map(() => ({
        type: "bought",
        player: side,
        holder: id,
        object: randomItem(dice, GEAR),
        price: 0,
      })),
    ]);
  scene = scene.after(...landing).when({ type: "end-phase" });
  const enemies = scene.state.figures.filter(
    ({ side, npc }) => !npc && side !== scene.state.active,
  );
  const target = randomItem(dice, enemies);
  for (;;) {
    const { commands, bounds } = skirmish.actions(scene.view(scene.state.active));
    const attacks = [
      ...commands.filter((one) => one.target === target.id),
      ...bounds.flatMap(({ type, command }) =>
        type === "aim" ? { ...command, at: target.at } : [],
      ),
    ];
    if (attacks.length === 0) return { scene, target: target.id };
    scene = scene.when(randomItem(dice, attacks));
  }
}

/** Resolves the turn with the rules alone, and gives whether the target's group was beaten. */
function beats({ game }, target, dice) {
  const state = copyJson(game.state);
  let beaten = false;
  const turn = {
    ...{ ...contextOf(game), actor: state.active, state, react() {} },
    roll(count, purpose) {
      const faces = count > 0 ? dice.roll({ count, sides: 6, purpose }) : [];
      return { faces, total: faces.reduce((sum, face) => sum + face, 0) };
    },
    emit(event) {
      skirmish.evolve(state, event);
      beaten ||= event.type === "fought" && event.beaten && event.defenders.includes(target);
    },
  };
  skirmish.resolve(turn, { type: "end-turn" });
  return beaten;
}

const TRIALS = 200;

/** Under random settings and traits, the exact odds agree with simulated attacks. */
export function skirmishOdds(seed, _, count) {
  const dice = seededDice(seed);
  let scene, target, odds;
  // Most jumbles are all but won or lost, and would show little.
  for (let left = 4; left > 0 && !(odds > 0.05 && odds < 0.95); left--) {
    ({ scene, target } = melee(dice));
    odds = attackChance(scene.view(), target)?.toNumber();
  }
  if (odds === undefined) return count("unknown");
  const won = seeds(TRIALS).filter(() => beats(scene, target, dice)).length;
  const [off, spread] = [won - odds * TRIALS, Math.sqrt(TRIALS * odds * (1 - odds))];
  // 4.5 standard errors, and two more trials where the odds are too extreme for that to hold.
  const allowed = spread > 0 ? 4.5 * spread + 2 : 0;
  assert.ok(Math.abs(off) <= allowed, `${won} of ${TRIALS} attacks won, at odds of ${odds}.`);
  count(spread > 2 ? "compared" : "nearly certain");
  // About 1 in 20 of those compared, unless the odds are often a little wrong.
  if (spread > 2 && Math.abs(off) > 2 * spread) count("over two standard errors");
}

const DEEDS = [
  ...[kill, wound, evacuate, cure, cure],
  (turn, id) => harm(turn, id, 1.5),
  (turn, id) => give(turn, id, { objects: ["grenade"], gold: 30 }),
  (turn, id) => enchant(turn, id, { spell: "rum", characteristic: "move", by: -1, rounds: 1 }),
  (turn) => turn.roll(1, "fate").total === 1 && win(turn, turn.state.players[0].id),
];

/** Does anything to anyone. */
function meddle(turn) {
  const { figures } = turn.state;
  if (figures.length > 0) randomItem(turn.dice, DEEDS)(turn, randomItem(turn.dice, figures).id);
}

const meddled = extendRuleset(skirmish, {
  id: "meddled",
  version: 1,
  schemas: { command: z.object({ type: z.literal("meddle") }) },
  actions: () => ({ commands: [{ type: "meddle" }] }),
  validate: () => [],
  resolve: meddle,
  reactions: { turn: meddle, hit: meddle, wound: meddle, death: meddle },
});

function botFor(ruleset) {
  const bots = [randomBot(), smartBot(), smartBot(), smartBot()];
  return (view, dice) =>
    ruleset === meddled && view.round > 0 && randomInteger(dice, 1, 12) === 1
      ? { type: "meddle" }
      : randomItem(dice, bots)(view, dice);
}

const secrets = {
  state(state) {
    for (const token of state.tokens) token.identity = "other";
  },
  event(event) {
    if (event.type === "tokens-dealt") event.decks = { red: [], blue: [] };
  },
};

/** The conformance suite, under random settings and traits, and every other time under reactions. */
export function skirmishHouseRules(seed, index, count) {
  const [dice, ruleset] = [seededDice(seed), index % 2 ? meddled : skirmish];
  const players = [{ id: "a" }, { id: "b" }];
  const setup = {
    content: withTraits(ARENA, dice),
    players,
    ...(index % 3 === 2 && { keeper: "kim" }),
  };
  const how = {
    games: 1,
    probes: 4,
    seed,
    secrets,
    bot: botFor(ruleset),
    options: skirmishOptions(dice),
  };
  for (const { run } of conformance(ruleset, setup, how)) run();
  count(ruleset.id);
}

/** No game waits on a referee, so these rules ask it first. */
const refereed = { ...skirmish, waitingOn: (state) => ["ref", ...skirmish.waitingOn(state)] };

/** Steps in now and then, and more often while a move or an attack hangs on what it does. */
function referee(view, dice) {
  const hanging = view.move?.open || view.declarations.length > 0;
  if (randomInteger(dice, 1, hanging ? 3 : 12) > 1) return undefined;
  const { bounds } = skirmish.actions(view);
  return bounds.length > 0 ? skirmish.sample(view, randomItem(dice, bounds), dice) : undefined;
}

/** A whole game under random house rules, checked by the invariants. */
function playOn(content, seed, { smart, withReferee, replayed }, count) {
  const dice = seededDice(`${seed}/table`);
  const options = skirmishOptions(dice);
  const seated = GAMES.skirmish.seat(content, smart, dice, options);
  const setup = { content, ...seated.setup, ...(withReferee && { referee: "ref" }) };
  setup.content = prepareContent(skirmish, setup.content);
  const bot = (view, choices) => (view.viewer === "ref" ? referee : seated.bot)(view, choices);
  const played = playGame(withReferee ? refereed : skirmish, setup, { bot, seed, options });
  for (const { actor, command } of played.steps) if (actor === "ref") count(command.type);
  assertWhole({ ruleset: skirmish, setup, options, played }, replayed, count);
}

/** Games of the shipped scenarios, in which a referee does anything at any time. */
export function skirmishReferee(seed, index, count) {
  const { content } = randomItem(seededDice(`${seed}/content`), shelfOf("skirmish"));
  const how = { smart: index % 2 === 0, withReferee: true, replayed: index % 11 === 0 };
  playOn(content, seed, how, count);
}

const arena = prepareContent(skirmish, ARENA);

/** Short games in which the crews meet at once, so that far more of them can be played. */
export function skirmishArena(seed, index, count) {
  const how = { smart: index % 2 === 0, withReferee: index % 3 === 0, replayed: index % 23 === 0 };
  playOn(arena, seed, how, count);
}
