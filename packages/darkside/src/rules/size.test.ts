import { expect, test } from "vitest";
import { darkside, LIMITS } from "../index.js";
import { ann, begun, bob, characterOf, empty, file, gm, kai, set } from "../table.fixture.js";

const create = (more) => ({ type: "create", id: "kai", name: "Kai", as: "human", ...more });
const long = (limit) => "x".repeat(limit + 1);
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

test("a text may be as long as its limit, and no longer", () => {
  const [name, notes] = [long(199), long(4999)];
  ann(empty(), create({ name, notes })).thenEvents({ type: "character-added" });
  for (const more of [
    { name: long(200) },
    { name: { en: "Kai", fr: long(200) } },
    { name: { [`en${"-aa".repeat(100)}`]: "Kai" } },
    { notes: long(5000) },
  ]) {
    ann(empty(), create(more)).thenRefused("too-long");
  }
});

test.each([
  ["too-long", { type: "take-flaw", flaw: { name: long(200), severity: "minor" } }],
  ["too-long", { type: "buy-specialty", skill: "blaster", specialty: long(200) }],
  ["too-long", { type: "harm", points: 1, note: long(5000) }],
  ["too-long", { type: "add-gear", name: long(200) }],
  [
    "too-many",
    { type: "choose-background", background: { name: "A", skills: times(201, () => "a") } },
  ],
  [
    "too-many",
    { type: "add-gear", name: Object.fromEntries(times(21, (at) => [`en-a${at}`, "A"])) },
  ],
])("%s is found wherever it is in a command (%#)", (code, command) => {
  gm(kai(), { ...command, character: "kai" }).thenRefused(code);
});

test("a file past a limit still opens, but is not imported", () => {
  const written = file("kai", { name: long(200) });
  expect(characterOf(written).name).toHaveLength(201);
  gm(empty(), { type: "import", file: written }).thenRefused("too-long");
});

test("a seat has at most 10 unfinished characters, whatever the others have", () => {
  const scene = times(10, (at) => create({ id: `c${at}` })).reduce(
    (at, one) => ann(at, one),
    empty(),
  );
  ann(scene, create()).thenRefused("unfinished-limit");
  gm(scene, { type: "import", file: file("kai", { finished: false }), player: "ann" }).thenRefused(
    "unfinished-limit",
  );
  gm(scene, { type: "import", file: file("kai"), player: "ann" }).thenEvents({
    type: "character-added",
  });
  bob(scene, create()).thenEvents({ type: "character-added" });
});

const [made, making] = [kai(), begun()].map((scene) => scene.view("gm"));
const withKai = (view, more) => ({ ...view, characters: [{ ...view.characters[0], ...more }] });
const entry = (step) => ({ step, xp: 0, fp: 0 });
const award = { type: "award-xp", xp: 1 };
const flaw = { name: "A", severity: "minor" };

test.each([
  ["players", (n) => ({ ...made, players: times(n, String) }), { type: "seat", player: "cy" }],
  [
    "characters",
    (n) => ({ ...made, characters: times(n, () => made.characters[0]) }),
    create({ id: "new", player: "ann" }),
  ],
  [
    "creation",
    (n) => withKai(making, { ledger: times(n, () => entry(set("strength", "2D"))) }),
    set("strength", "2D"),
  ],
  [
    "history",
    (n) => withKai(made, { ledger: [entry({ type: "finish" }), ...times(n, () => entry(award))] }),
    award,
  ],
  [
    "list",
    (n) => withKai(made, { flaws: times(n, () => flaw) }),
    { type: "gain-flaw", flaw: "vain" },
  ],
  [
    "list",
    (n) => withKai(made, { gear: times(n, () => ({ name: "A", count: 1 })) }),
    { type: "add-gear", name: "B" },
  ],
  [
    "mastery",
    (n) => withKai(made, { skills: { blaster: n + 2 } }),
    { type: "buy-skill", skill: "blaster" },
  ],
])("the limit on %s holds (%#)", (what, viewWith, command) => {
  const codes = (count) =>
    darkside.validate(viewWith(count), { character: "kai", ...command }).map(({ code }) => code);
  expect([codes(LIMITS[what] - 1), codes(LIMITS[what])]).toEqual([[], [`${what}-limit`]]);
});
