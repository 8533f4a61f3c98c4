import { expect, test } from "vitest";
import { checkScenario, pathToward, scenarioSchema } from "../index.js";
import {
  at,
  box,
  card,
  CROWDED,
  declaring,
  lob,
  scenario,
  shoot,
  table,
} from "../table.fixture.js";
import { drawScenario, drawView } from "./index.js";

const words = (svg) => [...svg.matchAll(/>([^<>\n]+)<\/text>/g)].map(([, text]) => text);

test("a scenario shows its terrain, coves, spots and face-up things, in either language", () => {
  const { value } = checkScenario(CROWDED);
  expect(words(drawScenario(value))).toEqual(
    expect.arrayContaining([
      "level 2",
      "marsh",
      "south",
      "×2",
      "37",
      "#4 cannon",
      "60 × 44 cm · Bring to the boat: chest.",
    ]),
  );
  expect(words(drawScenario(value, { language: "fr" }))).toEqual(
    expect.arrayContaining(["niveau 2", "marais", "Au sol"]),
  );
});

test("a scenario lists its main tokens, spot by spot unless they are shuffled", () => {
  const listed = (setup) =>
    words(drawScenario(checkScenario({ ...CROWDED, options: { setup } }).value)).join(" ");
  expect(listed("open")).toContain(
    "#1 rat · chest #2 ogre, archer · pit, coins #3 ballista, runeblade",
  );
  expect(listed("hidden")).toContain(
    "#1 to #3, shuffled: rat, ogre, archer · chest, pit, coins, ballista, runeblade",
  );
});

test("a scenario with faults is drawn, so long as it has the shape of one", () => {
  const faulty = scenario({
    figures: [{ npc: "yeti", at: [120, 50] }],
    objects: [{ object: "bell", at: [50, 50] }],
    spots: [{ at: [50, 50], npcs: 2 }],
    objective: { type: "kill", npc: "kraken" },
  });
  expect(checkScenario(faulty).ok).toBe(false);
  expect(words(drawScenario(scenarioSchema.parse(faulty))).join(" ")).toMatch(
    /Kill: kraken.*37\. yeti.*bell/,
  );
});

test("a view shows crews, loads and declarations, and no face-down identity", () => {
  const scene = declaring(
    table({
      a: [at(20, 50, { gear: ["bomb"] }), at(20, 60)],
      b: [at(40, 50, { wounded: true })],
      spots: [{ at: [60, 60], red: ["rat"] }],
    }),
    lob("a.1", [40, 50]),
    shoot("a.2", "pile:1"),
  );
  const svg = drawView(scene.view());
  expect(words(svg)).toEqual(
    expect.arrayContaining([
      "west (a)",
      "1. 1/1/1/1/1 · bomb",
      "1. 1/1/1/1/1 (wounded)",
      "×3",
      "?",
    ]),
  );
  expect(svg).not.toMatch(/\brat\b|NaN|undefined/);
});

test("an author's words stay text", () => {
  const name = '</text><script>alert("x")</script>&\u0007\u202E\ud800';
  const { value } = checkScenario(
    scenario({
      title: name,
      terrain: [{ type: "marsh", name, polygon: box(5, 5, 20, 20) }],
      cards: [card("imp", { name })],
      figures: [{ npc: "imp", at: [50, 50] }],
    }),
  );
  const svg = drawScenario(value);
  expect(svg).not.toMatch(/<script|&(?!#\d+;)|[^\P{C}\n]/u);
  expect(svg).toContain("&#60;script&#62;");
});

/** The diagrams of the rules page. `vitest -u` draws them again. */
function diagram(name, { terrain = [], depth, caption, ...more }, marks) {
  const coves = [
    { id: "west", at: [0, depth - 2] },
    { id: "east", at: [56, depth - 2] },
  ];
  const scene = table({
    title: name,
    players: { min: 2, max: 2 },
    table: { width: 56, depth, terrain, coves },
    ...more,
  });
  const view = scene.view();
  const svg = drawView(view, { caption, roster: false, marks: marks(view) });
  return expect(svg).toMatchFileSnapshot(
    `../../../../docs/rules/skirmish/${name.toLowerCase()}.svg`,
  );
}

const lines = (count) => () =>
  Array.from({ length: count }, (_, row) => ({
    type: "line",
    figure: `a.${row + 1}`,
    target: `b.${row + 1}`,
  }));
const fence = (x, y) => ({
  type: "half-obstacle",
  line: [
    [x, y - 2.5],
    [x, y + 2.5],
  ],
});

test("the diagram of sight", () =>
  diagram(
    "Sight",
    {
      caption: "Direct shots from left to right. A pip is 2 cm.",
      depth: 48,
      a: [...[4, 11, 18, 25, 33, 41].map((y) => at(8, y)), at(30, 18.6)],
      b: [at(46, 4), at(46, 11), at(46, 18), at(46, 25), at(38, 33), at(46, 41)],
      terrain: [
        { type: "obstacle", polygon: box(30, 9, 33, 13) },
        { type: "forest", polygon: box(29, 22.5, 38, 27) },
        { type: "height", level: 1, polygon: box(36, 29.5, 50, 45.5) },
      ],
    },
    lines(6),
  ));

test("the diagram of cover", () =>
  diagram(
    "Cover",
    {
      caption:
        "A half obstacle protects only a figure that touches it. Any other shot across it has half its range.",
      depth: 28,
      a: [5, 13, 21].map((y) => at(8, y)),
      b: [5, 13, 21].map((y) => at(46, y)),
      terrain: [fence(44, 5), fence(34, 13), fence(10, 21)],
    },
    lines(3),
  ));

test("the diagram of blasts", () =>
  diagram(
    "Blast",
    {
      caption:
        "Each group faces the highest multiple that reaches a member. A third level stops a lob.",
      depth: 34,
      a: [at(6, 9), at(6, 24)],
      b: [at(38, 9), at(41, 9), at(44, 9), at(31.5, 13), at(30.5, 21.5)],
      npcs: [at(36, 4.5)],
      terrain: [fence(24, 9), { type: "height", level: 3, polygon: box(33, 19, 50, 31) }],
    },
    () => [
      { type: "lob", from: "a.1", at: [37.4, 9] },
      { type: "lob", from: "a.2", at: [44, 24] },
    ],
  ));

test("the diagram of paths", () =>
  diagram(
    "Paths",
    {
      caption: "The best paths that pathToward finds, and their costs.",
      depth: 32,
      a: [at(6, 8), at(6, 24)],
      b: [at(36, 11.5)],
      terrain: [
        {
          type: "obstacle",
          line: [
            [20, 1],
            [22, 11],
          ],
        },
        {
          type: "marsh",
          polygon: [
            [18, 21],
            [26, 19],
            [36, 22],
            [34, 31],
            [20, 30],
          ],
        },
      ],
    },
    (view) =>
      [
        ["a.1", [48, 9]],
        ["a.2", [48, 25]],
      ].map(([figure, to]) => ({
        type: "path",
        figure,
        path: pathToward(view, figure, to, { allowance: 80 }).path,
      })),
  ));
