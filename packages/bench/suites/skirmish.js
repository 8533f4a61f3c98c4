import { ok } from "node:assert";
import { loadShipped, shipped } from "@pirate/content";
import { dispatch, prepareContent, randomInteger, view } from "@pirate/core";
import { playGame, simulate } from "@pirate/core/bots";
import { given } from "@pirate/core/testing";
import { seededDice } from "@pirate/dice";
import { attackChance, pathToward, skirmish } from "@pirate/skirmish";
import { randomBot, smartBot } from "@pirate/skirmish/bots";
import { compare, geometricMean, report } from "../harness.js";

const NPCS_TIMED = 300;

function distanceToWall([x, y], { line: [[ax, ay], [bx, by]] }) {
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(x - ax - share * (bx - ax), y - ay - share * (by - ay));
}

/** A game whose one player has only to end the turn. Half the figures are awake NPCs. */
function gameOf(figures, walls, side, seed) {
  const dice = seededDice(seed);
  const between = (least, most) => randomInteger(dice, least * 10, most * 10) / 10;
  const terrain = Array.from({ length: walls }, (_, index) => {
    const [x, y, angle, length] = [
      between(12, side - 12),
      between(12, side - 12),
      between(0, 63),
      between(4, 10),
    ];
    const line = [
      [x, y],
      [x + length * Math.cos(angle), y + length * Math.sin(angle)],
    ];
    return { type: index % 2 ? "obstacle" : "half-obstacle", line };
  });
  const places = [];
  while (places.length < figures) {
    const at = [between(4, side - 4), between(4, side - 4)];
    const free = places.every(([x, y]) => Math.hypot(x - at[0], y - at[1]) > 2.6);
    if (free && terrain.every((wall) => distanceToWall(at, wall) > 1.5)) places.push(at);
  }
  const [ours, theirs] = [places.slice(0, figures / 2), places.slice(figures / 2)];
  const brute = { id: "brute", name: "Brute", move: 2, defence: 3, melee: 3 };
  const content = {
    ...{ kind: "scenario", format: 1, id: "bench", title: "Bench", rounds: 9 },
    ...{ players: { min: 1, max: 1 }, budget: { dice: 2000 } },
    table: { width: side, depth: side, terrain, coves: [{ id: "cove", at: [0, 2] }] },
    npcs: { id: "npcs", npcs: [brute, { ...brute, id: "archer", range: 2, shot: 2 }] },
    figures: theirs.map((at, index) => ({ npc: index % 3 ? "brute" : "archer", at, awake: true })),
    crews: [{ id: "crew", members: ours.map(() => ({ move: 2, defence: 3, melee: 3 })) }],
  };
  const landed = ours.map((at, index) => ({ type: "followed", figure: `p1.${index + 1}`, to: at }));
  return given(skirmish, { content }, { seed })
    .when({ type: "start" })
    .when({ type: "choose-cove", cove: "cove" })
    .after(...landed).game;
}

/** As many tables as have 300 NPCs in all, so that every contender activates the same number. */
function phases(figures, walls, side) {
  const games = Array.from({ length: (2 * NPCS_TIMED) / figures }, (_, seed) =>
    gameOf(figures, walls, side, seed),
  );
  return () => games.flatMap((game) => dispatch(game, { type: "end-turn" }).events);
}

function everyNpcActs(answers) {
  for (const [name, events] of Object.entries(answers)) {
    const decisions = events.filter(({ type }) => type === "npc-decided");
    const share = (action) =>
      Math.round((100 * decisions.filter((one) => one.action === action).length) / NPCS_TIMED);
    // Only an NPC that a fellow's stray shot has killed does not.
    ok(decisions.length >= 0.99 * NPCS_TIMED, `${name}: only ${decisions.length} NPCs acted.`);
    console.log(
      `${name}: ${share("approach")}% move, ${share("shoot")}% shoot, ${share("fight")}% fight`,
    );
  }
}

for (const [title, small, large] of [
  ["on a table that grows with them", 100, 316],
  ["on one table, 2 m square", 200, 200],
]) {
  const contenders = {
    "20 figures, 50 walls": phases(20, 50, small),
    "200 figures, 500 walls": phases(200, 500, large),
  };
  const options = { agree: everyNpcActs, units: NPCS_TIMED, unit: "NPCs", sampleMs: 150 };
  const { speedup } = await compare(`NPC phases, ${title}`, contenders, options);
  report("Growth of the cost for each NPC", speedup(...Object.keys(contenders)), { atMost: 3 });
}

const GAMES = 5;

/** The same seeded games at every call, from the first token to the sale, with the fewest players. */
function wholeGames(id, bot) {
  const content = prepareContent(skirmish, loadShipped("scenario", id));
  const players = Array.from({ length: content.players.min }, (_, seat) => ({
    id: `p${seat + 1}`,
  }));
  return () => simulate(skirmish, { content, players }, { bot, games: GAMES, seed: 1 });
}

function everyGameEnds(answers) {
  for (const [id, { outcomes }] of Object.entries(answers))
    ok(!outcomes.unfinished && !outcomes.fault, `${id}: not every game reached its end.`);
}

const scenarios = shipped.filter(({ kind }) => kind === "scenario").map(({ id }) => id);
for (const [name, bot] of Object.entries({ random: randomBot(), smart: smartBot() })) {
  const contenders = Object.fromEntries(scenarios.map((id) => [id, wholeGames(id, bot)]));
  const options = { agree: everyGameEnds, units: GAMES, unit: "games", rounds: 7, sampleMs: 150 };
  const { ms } = await compare(`Whole games, by ${name} bots`, contenders, options);
  const rates = Object.values(ms).map((time) => (1000 * GAMES) / time);
  report(`Games a second by ${name} bots, geometric mean`, geometricMean(rates));
}

/** A server's lot: one question about each of several games, and round again. */
function pathsInTurn() {
  const views = scenarios.map((id) => {
    const content = loadShipped("scenario", id);
    const { game } = playGame(
      skirmish,
      { content },
      { bot: smartBot(), seed: 1, maxCommands: 150 },
    );
    return view(game(), "p1");
  });
  return () =>
    views.map((seen) => {
      const { width, depth } = seen.scenario.table;
      return pathToward(seen, seen.figures.find(({ npc }) => !npc).id, [width / 2, depth / 2]);
    });
}

/** The odds of a crew's blows on each of ten NPCs, in a crowd. */
function oddsOfAttacks() {
  const seen = view(gameOf(20, 0, 30, 1), "p1");
  const [ours, theirs] = [false, true].map((npcs) =>
    seen.figures.filter(({ npc }) => !!npc === npcs),
  );
  return () =>
    theirs.map(({ id: target }) =>
      attackChance(
        seen,
        target,
        ours.map(({ id }) => ({ type: "strike", figure: id, target })),
      ),
    );
}

await compare(
  "Paths on several tables in turn",
  { pathToward: pathsInTurn() },
  { units: scenarios.length },
);
await compare("The odds of attacks", { attackChance: oddsOfAttacks() }, { units: 10 });
