import { actions, createGame, dispatch, view } from "@pirate/core";
import fc from "fast-check";
import { book } from "../games.fixture.js";
import { someItem, someOptions } from "../house-rules.fixture.js";
import { checkAdventure, df16 } from "../index.js";

const IDS = ["a", "b", "c", "d"];
const one = fc.constantFrom;
const condition = one(
  ...[
    "has(key)",
    "not has(key)",
    "alarm",
    "gold >= 2",
    "gold == 1",
    "gold < 2 and not alarm",
    "visited(b)",
    "visited(a) or has(key)",
  ],
  ...[
    "days > 1",
    "stamina < start.stamina",
    "luck >= 7",
    "rat.stamina < 3",
    "at(x)",
    "gold + stamina > 5",
  ],
);
const simple = one(
  ...[
    { gain: "key" },
    { lose: "key" },
    { set: { alarm: true } },
    { set: { alarm: false, gold: 1 } },
    { note: "c" },
    { sail: "y" },
  ],
  ...[
    { add: { gold: 1 } },
    { add: { gold: -2 } },
    { add: { gold: "1d2" } },
    { add: { days: 1 } },
    { add: { stamina: -1 } },
  ],
  ...[{ add: { stamina: 1 } }, { add: { gold: "2 / gold" } }, { say: "" }],
);
const leaving = one(...IDS.map((goto) => ({ goto })), { end: "lose" }, { return: true });
const few = fc.array(
  fc.oneof({ arbitrary: simple, weight: 5 }, { arbitrary: leaving, weight: 1 }),
  { maxLength: 1 },
);
const duel = fc.record(
  {
    enemies: one(["rat"], [{ skill: 8, stamina: 2 }]),
    ...{
      flee: one(...IDS),
      rounds: one(1, 2),
      firstHit: one(true),
      luck: one(true),
      onWound: few,
      stopped: few,
    },
  },
  { requiredKeys: ["enemies"] },
);
const step = fc.oneof(
  { arbitrary: simple, weight: 6 },
  { arbitrary: fc.record({ if: condition, then: few, else: few }), weight: 2 },
  {
    arbitrary: fc.record({
      check: fc.record({
        roll: one("1d3"),
        under: one("gold", 2, "stamina"),
        pass: few,
        fail: few,
      }),
    }),
    weight: 1,
  },
  { arbitrary: fc.record({ luck: fc.record({ lucky: few, unlucky: few }) }), weight: 1 },
  { arbitrary: one({ ask: { text: "", into: "gold", min: 1, max: "gold" } }), weight: 1 },
  { arbitrary: fc.record({ duel }), weight: 1 },
);
const choice = fc.record(
  {
    if: condition,
    once: one(true),
    do: fc.array(step, { maxLength: 1 }),
    goto: one(...IDS, "z", "z"),
  },
  { requiredKeys: [] },
);
const section = fc.record({
  rest: fc.boolean(),
  do: fc.array(step, { maxLength: 2 }),
  choices: fc
    .array(choice, { minLength: 1, maxLength: 3 })
    .map((all) => all.map((own, at) => ({ id: `c${at}`, text: "", ...own }))),
});

const itemSteps = fc.array(
  fc.oneof(
    { arbitrary: simple, weight: 5 },
    {
      arbitrary: one({ harm: 1 }, { harm: "1d2" }, { add: { stamina: 2 } }, { lose: "flask" }),
      weight: 4,
    },
    { arbitrary: fc.record({ if: condition, then: few }), weight: 2 },
    { arbitrary: leaving, weight: 1 },
  ),
  { minLength: 1, maxLength: 2 },
);

/** An adventure's own options, what its key does, and a flask that the captain sets out with. */
const houseRules = fc.record({
  options: someOptions,
  key: someItem(itemSteps),
  flask: someItem(itemSteps),
});

/**
 * Small adventures with loops, locks, fights and faults, few enough in states to play them all. Half
 * of them have house rules.
 */
export const smallBooks = fc
  .record({
    ...{ a: section, b: section, c: section, d: section, timed: fc.boolean() },
    house: fc.option(houseRules, { freq: 2, nil: undefined }),
  })
  .map(({ timed, house, ...sections }) => {
    const place = { name: "", x: 0, y: 0 };
    const raw = book(
      {
        ...(house && { dock: { do: [{ gain: "flask" }], goto: "a" } }),
        ...sections,
        b: { ...sections.b, place: "x" },
        z: { end: timed ? "wager" : "win" },
      },
      {
        captain: { crewStrike: 7, crewStrength: 7, skill: 8, stamina: 3, luck: 3 },
        ...(timed && { wager: { days: 3, rivalBooty: 1 } }),
        options: house?.options,
        items: {
          key: { ...house?.key, name: "", modifiers: { attack: 1, luckRolls: -4 } },
          flask: house?.flask,
        },
        flags: ["alarm"],
        counters: { gold: { start: 1, max: 2 }, days: timed ? {} : { max: 2 } },
        enemies: { rat: { skill: 7, stamina: 3 } },
        map: { places: { x: place, y: place }, routes: [{ from: "x", to: "y", days: 1 }] },
      },
    );
    return checkAdventure(JSON.parse(JSON.stringify(raw))).value;
  })
  .filter((adventure) => adventure !== undefined);

const throwsOf = (count) =>
  count === 0
    ? [[]]
    : throwsOf(count - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face]));
const total = (faces) => faces.reduce((sum, face) => sum + face);
const grouped = new Map();

/** One throw of so many d6 for each result that `resultOf` gives, with the chance of that result. */
function oneOfEach(name, count, resultOf) {
  if (!grouped.has(name)) {
    const [groups, all] = [new Map(), throwsOf(count)];
    for (const faces of all) {
      const result = resultOf(faces);
      groups.set(result, [faces, 1 / all.length + (groups.get(result)?.[1] ?? 0)]);
    }
    grouped.set(name, [...groups.values()]);
  }
  return grouped.get(name);
}

/** Faces that stand for all those of a request that lead to the same result, with their chances. */
function throwsFor({ count, sides, purpose }, { fight, side, sheet }) {
  if (purpose === "enemy") {
    const lead = side.skill - fight.enemies[0].skill;
    return oneOfEach(`round ${count} ${lead}`, 2 * count, (faces) =>
      Math.sign(total(faces.slice(count)) + lead - total(faces.slice(0, count))),
    );
  }
  if (count === 1) return Array.from({ length: sides }, (_, face) => [[face + 1], 1 / sides]);
  // Luck and its modifier may have changed within the command, so each total that could matter is kept.
  const most = sheet.starting.luck + 5;
  return oneOfEach(`luck ${count} ${most}`, count, (faces) => Math.min(total(faces), most));
}

function keyOf({ sheet, story, prompt, fight, ending }) {
  const sorted = (list) => list.toSorted();
  const brawl = fight && { ...fight, round: fight.rounds ? fight.round : 0 };
  const { section, firstVisit, noted, wounded } = story;
  const where = [
    section,
    firstVisit,
    noted,
    wounded,
    sorted(story.visited),
    sorted(story.taken),
    story.voyage.at(-1),
  ];
  return JSON.stringify(ending ?? [sheet, where, prompt, brawl]);
}

class TooMany extends Error {}

/**
 * Plays every game of an adventure through `dispatch`, face by face, with nothing from the solver or
 * the search. Gives nothing if there are too many.
 */
export function playEverything(content, most = 4000) {
  const games = [createGame(df16, { content }, { dice: { source: "table" } })];
  const numbers = new Map();
  const facts = { sections: new Set(), choices: new Set(), faults: new Set() };
  let work = 0;

  function ways(result, seen, chance, depth) {
    if (++work > most || depth > 8) throw new TooMany();
    if (result.status === "needs-dice") {
      const { count } = result.request;
      return throwsFor(result.request, seen).flatMap(([faces, odds]) => {
        const next = result.pending.supply(faces.slice(0, count));
        return ways(
          faces.length > count ? next.pending.supply(faces.slice(count)) : next,
          seen,
          chance * odds,
          depth + 1,
        );
      });
    }
    if (result.status === "refused") {
      facts.faults.add(result.reasons[0].code);
      if (result.reasons[0].code === "endless-loop") throw new TooMany();
      return [[-1, chance]];
    }
    for (const event of result.events)
      if (event.type === "section-entered") facts.sections.add(event.section);
    const key = keyOf(result.game.state);
    if (!numbers.has(key)) numbers.set(key, games.push(result.game) - 1);
    return [[numbers.get(key), chance]];
  }

  const moves = [];
  try {
    for (const game of games) {
      const { commands, bounds } = actions(game, "captain");
      const bounded = bounds.flatMap(({ type, min, max }) =>
        Array.from({ length: max - min + 1 }, (_, step) => ({
          type,
          [type === "rest" ? "days" : "value"]: min + step,
        })),
      );
      for (const { choice } of commands)
        if (choice) facts.choices.add(`${game.state.story.section}.${choice}`);
      moves.push(
        [...commands, ...bounded].map((command) =>
          ways(dispatch(game, command), view(game, "captain"), 1, 0),
        ),
      );
    }
  } catch (error) {
    if (error instanceof TooMany) return undefined;
    throw error;
  }

  const values = games.map(({ state }) => Number(state.ending?.outcome === "win"));
  const escapes = games.map(({ state }) => state.ending !== null);
  for (let change = 1; change > 1e-15;) {
    change = 0;
    for (let at = games.length - 1; at >= 0; at--) {
      const best = Math.max(
        values[at],
        ...moves[at].map((all) =>
          all.reduce((sum, [to, chance]) => sum + chance * (values[to] ?? 0), 0),
        ),
      );
      const out = escapes[at] || moves[at].flat().some(([to]) => to < 0 || escapes[to]);
      change = Math.max(change, best - values[at], Number(out !== escapes[at]));
      [values[at], escapes[at]] = [best, out];
    }
  }
  return { ...facts, win: values[0], trapped: escapes.includes(false) };
}
