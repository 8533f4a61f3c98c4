import { expect, test } from "vitest";
import {
  checkCampaign,
  checkCrew,
  checkMarket,
  checkNpcs,
  checkScenario,
  skirmish,
} from "../index.js";
import { box, card, CROWDED, HAND, MARKET, plateau, scenario } from "../table.fixture.js";

const found = ({ problems }) => problems.map(({ code, path }) => `${code} ${path.join(".")}`);
const marsh = (polygon) => ({ terrain: [{ type: "marsh", polygon }] });
const chest = (at, more) => ({
  spots: [{ at, objects: 1 }],
  mainTokens: { objects: ["chest"] },
  objective: { type: "bring", object: "chest" },
  ...more,
});
const rock = { type: "obstacle", polygon: box(40, 40, 60, 60) };
const pen = (type, gap = 0) => ({
  type,
  line: [
    [50 + gap, 40],
    [60, 40],
    [60, 60],
    [40, 60],
    [40, 40],
    [50, 40],
  ],
});
const crew = (...members) => ({ crews: [{ id: "crew", members: [...members, HAND, HAND, HAND] }] });
const coves = (...points) => ({
  players: { min: 1, max: 1 },
  table: {
    width: 100,
    depth: 100,
    terrain: [{ type: "sea", polygon: box(0, 0, 10, 100) }],
    coves: points.map((at, index) => ({ id: `c${index}`, at })),
  },
});

test.each([
  [
    "out-of-range table.terrain.0.polygon",
    marsh([
      [1, 1],
      [9, 9],
    ]),
  ],
  [
    "broken-shape table.terrain.0.polygon.3",
    marsh([
      [1, 1],
      [9, 1],
      [9, 9],
      [1, 1],
    ]),
  ],
  ["broken-shape table.terrain.0", { terrain: [{ type: "obstacle" }] }],
  [
    "self-crossing table.terrain.0.polygon.2",
    marsh([
      [1, 1],
      [9, 9],
      [9, 1],
      [1, 9],
    ]),
  ],
  [
    "self-crossing table.terrain.0.polygon.2",
    marsh([
      [1, 1],
      [5, 5],
      [9, 9],
    ]),
  ],
  [
    "self-crossing table.terrain.0.line.1",
    {
      terrain: [
        {
          type: "half-obstacle",
          line: [
            [1, 1],
            [9, 1],
            [5, 1],
          ],
        },
      ],
    },
  ],
  ["off-table table.terrain.0.polygon.1", marsh(box(90, 1, 101, 9))],
  ["overlapping-heights table.terrain.0", { terrain: [plateau(1, 20, 50), plateau(2, 40, 60)] }],
  [
    "overlapping-heights table.terrain.1",
    { terrain: [plateau(1, 20, 50), { ...plateau(1), polygon: box(40, 20, 60, 30) }] },
  ],
  ["off-table spots.0.at", chest([99, 20])],
  ["off-table objective.at", { objective: { type: "hold", at: [120, 5], radius: 5, rounds: 1 } }],
  ["inside-obstacle spots.0.at", chest([50, 50], { terrain: [rock] })],
  [
    "inside-obstacle figures.0.at",
    { terrain: [plateau(1, 20)], figures: [{ npc: "rat", at: [21, 50] }] },
  ],
  ["cove-off-shore table.coves.0.at", coves([5, 50])],
  ["cove-inland table.coves.0.at", coves([30, 50])],
  ["too-few-coves table.coves", { players: { min: 2, max: 5 } }],
  ["out-of-range players.min", { players: { min: 3, max: 2 } }],
  ["overlap figures.1.at", { figures: [30, 32].map((x) => ({ npc: "rat", at: [x, 50] })) }],
  [
    "too-few-tokens mainTokens.objects",
    { spots: [{ at: [30, 30], objects: 2 }], mainTokens: { objects: ["gem"] } },
  ],
  ["too-few-spots spots", { mainTokens: { npcs: ["rat"] } }],
  [
    "too-few-tokens extraTokens.place.objects",
    { extraTokens: { objects: ["gem"], place: { objects: 2 } } },
  ],
  ["empty-spot spots.0", { spots: [{ at: [30, 30] }] }],
  ["over-budget crews.0.members", { budget: { dice: 19, gold: 4 } }],
  [
    "too-dear crews.0.members",
    { budget: { dice: 20, gold: 19 }, ...crew({ ...HAND, gear: ["sword"] }) },
  ],
  ["too-many-dice crews.0.members.0.melee", crew({ ...HAND, melee: 5 })],
  ["too-few-members crews.0.members", crew()],
  ["role-not-allowed crews.0.members.0.role", { roles: [], ...crew({ ...HAND, role: "healer" }) }],
  ["unknown-object crews.0.members.0.gear.0", crew({ ...HAND, gear: ["swrod"] })],
  ["unknown-npc extraTokens.npcs.0", { extraTokens: { npcs: ["rta"] } }],
  ["unknown-object objects.0.object", { objects: [{ object: "canon", at: [30, 30] }] }],
  ["unknown-spell npcs.npcs.4.spells.0", { cards: [card("witch", { spells: ["hex"] })] }],
  ["unknown-npc objective.npc", { objective: { type: "kill", npc: "dragon" } }],
  ["bad-loot npcs.npcs.4.loot.0", { cards: [card("witch", { loot: ["cannon"] })] }],
  ["bad-dice npcs.npcs.4.move", { cards: [card("witch", { move: 1.2 })] }],
  ["duplicate-id npcs.npcs.4.id", { cards: [card("rat")] }],
  ["bad-orders figures.0", { figures: [{ npc: "rat", at: [30, 30], orders: "patrol" }] }],
  ["open-trap objects.0.object", { objects: [{ object: "pit", at: [30, 30] }] }],
  ["impossible-objective objective.npc", { objective: { type: "kill", npc: "rat" } }],
  [
    "impossible-objective objective.object",
    { objective: { type: "bring", object: "sword" }, objects: [{ object: "sword", at: [30, 30] }] },
  ],
  [
    "impossible-objective objective.gold",
    chest([30, 30], { objective: { type: "amass", gold: 101 } }),
  ],
  [
    "uncertain-objective objective.object",
    {
      objective: { type: "bring", object: "gem" },
      extraTokens: { objects: ["gem", "pit"], place: { objects: 1 } },
    },
  ],
  ["unreachable spots.0.at", chest([50, 50], { terrain: [pen("obstacle")] })],
  ["unreachable spots.0.at", chest([50, 50], { terrain: [pen("obstacle", 2.4)] })],
  ["unreachable spots.0.at", chest([50, 50], { terrain: [plateau(2, 20)] })],
  [
    "unreachable objective.at",
    { terrain: [rock], objective: { type: "hold", at: [50, 50], radius: 5, rounds: 1 } },
  ],
  [
    "unreachable figures.0.at",
    {
      terrain: [pen("obstacle")],
      figures: [{ npc: "rat", at: [50, 50] }],
      objective: { type: "kill", npc: "rat" },
    },
  ],
  ["unreachable table.coves.1.at", { terrain: [{ type: "sea", polygon: box(70, 0, 80, 100) }] }],
  ["unknown-key round", { round: 3 }],
])("%s", (problem, more) => {
  expect(found(checkScenario(scenario(more)))).toEqual([problem]);
});

test.each([
  ["a fence to climb", chest([50, 50], { terrain: [pen("half-obstacle")] })],
  ["a gap that a base fits through", chest([50, 50], { terrain: [pen("obstacle", 3)] })],
  [
    "steps up a cliff",
    chest([50, 50], {
      terrain: [plateau(2, 20), { type: "height", level: 1, polygon: box(14, 20, 20, 26) }],
    }),
  ],
  ["a height drawn in two pieces", { terrain: [plateau(1, 20, 50), plateau(1, 50, 60)] }],
  ["a cove on the shoreline and one in a corner", coves([10, 50], [100, 100])],
  ["gold that pays for dice over the budget", { budget: { dice: 19, gold: 5 } }],
])("%s is sound", (_, more) => {
  expect(found(checkScenario(scenario(more)))).toEqual([]);
});

test("every problem is reported at once, whatever else is misshapen, with what to do about it", () => {
  const result = checkScenario(
    scenario({
      rounds: "ten",
      ...chest([99, 20]),
      extraTokens: { npcs: ["rta"] },
      ...crew({ ...HAND, gear: ["swrod"] }),
    }),
  );
  expect(result.problems.map(({ message }) => message)).toEqual([
    'Expected a number, found "ten".',
    "This spot, 3 cm across, does not fit on the table, which is 100 by 100 cm.",
    `There is no NPC "rta" in the scenario's "npcs". Did you mean "rat"?`,
    'The market has no object "swrod" (SK-41). Did you mean "sword"?',
  ]);
});

test("a cove out at sea is shown the nearest shore, and an everyday word the one to write", () => {
  const messages = (more) => checkScenario(scenario(more)).problems.map(({ message }) => message);
  expect(messages({ tokens: [] })).toEqual([expect.stringContaining('"mainTokens"')]);
  expect(messages(coves([7, 50]))).toEqual([expect.stringMatching(/as at \[10(\.1)?, 50\]\.$/)]);
  expect(
    messages({ terrain: ["water", "hill", "lava"].map((type) => ({ ...rock, type })) }),
  ).toEqual([
    'There is no type "water": write "sea".',
    'There is no type "hill": write "height".',
    expect.stringContaining("Use one of: sea, height"),
  ]);
});

test("one number of players is both the fewest and the most", () => {
  expect(checkScenario(scenario({ players: 2 })).value.players).toEqual({ min: 2, max: 2 });
  expect([0, 5, { min: 2 }].map((players) => found(checkScenario(scenario({ players }))))).toEqual([
    ["out-of-range players"],
    ["too-few-coves table.coves"],
    ["missing-key players.max"],
  ]);
});

test("checked content passes again unchanged", () => {
  const { value } = checkScenario(CROWDED);
  expect(checkScenario(JSON.parse(JSON.stringify(value)))).toEqual({
    ok: true,
    value,
    problems: [],
  });
});

test.each([null, 7, "text", [], {}, { kind: "campaign", scenarios: [3, {}] }])(
  "%j is refused without a throw",
  (raw) => {
    expect(skirmish.checkContent(raw).ok).toBe(false);
  },
);

test("a campaign's problems name their scenario, and its scenarios must suit each other", () => {
  const campaign = (...scenarios) =>
    found(
      checkCampaign({
        kind: "campaign",
        format: 1,
        id: "saga",
        title: "Saga",
        scenarios: scenarios.map(scenario),
      }),
    );
  expect(campaign({}, chest([99, 20]))).toEqual(["off-table scenarios.1.spots.0.at"]);
  expect(campaign({}, { market: { id: "bare" } })).toEqual(["market-differs scenarios.1"]);
  expect(campaign({ players: { min: 1, max: 1 } }, { players: { min: 2, max: 2 } })).toEqual([
    "player-count scenarios",
  ]);
});

test("a market, a list of NPCs and a crew are checked on their own", () => {
  const objects = MARKET.objects.filter(({ id }) => id !== "ball");
  expect(found(checkMarket({ kind: "market", format: 1, id: "m", objects }))).toEqual([
    "unknown-ammunition objects.5.ammunition",
    "unknown-spell objects.14.spell",
  ]);
  expect(
    found(checkNpcs({ kind: "npcs", format: 1, id: "n", npcs: [card("rat", { defence: -1 })] })),
  ).toEqual(["out-of-range npcs.0.defence"]);
  expect(
    found(checkCrew({ kind: "crew", format: 1, id: "c", members: [{ ...HAND, shot: 4.5 }] })),
  ).toEqual(["too-many-dice members.0.shot", "too-few-members members"]);
});
