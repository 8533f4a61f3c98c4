import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "../../cli.fixture.js";

const BOOK = "1\nA rat bites.\nRAT SKILL 1 STAMINA 2\nTurn to 2, or turn to 9.\n2\nYou have won.\n";

test("a story becomes an adventure that validates and plays", () => {
  const { pirate } = workspace({ "book.txt": BOOK });
  expect(pirate("import book.txt --out new/book.yaml --json").json).toMatchObject({
    sections: 2,
    links: 1,
    fights: 1,
    diagnostics: [{ file: "book.txt", line: 4, column: 23, code: "broken-link" }],
    conversions: [
      { line: 3, kind: "fight" },
      { kind: "ending", source: "You have won." },
    ],
  });
  expect(pirate("validate --strict new").status).toBe(0);
  expect(pirate("play new/book.yaml --bot smart --seed 1 --json").json.outcome).toBe("win");
});

test("it is written as JSON if the name says so, and to standard output with no name", () => {
  const { pirate, read } = workspace({ "book.txt": BOOK });
  expect(pirate("import book.txt --out book.json").stdout).toContain("2 sections, 1 link, 1 fight");
  expect(JSON.parse(read("book.json")).start).toBe("1");
  const piped = pirate("import book.txt");
  expect(piped.stdout).toMatch(/^kind: adventure/);
  expect(piped.stderr).toContain("book.txt:4:23: warning broken-link");
});

test("nothing is overwritten by mistake, and what is no story is refused", () => {
  const { pirate, read } = workspace({ "book.txt": BOOK, "mine.yaml": "mine" });
  expect(pirate("import book.txt --out mine.yaml").status).toBe(2);
  expect(pirate("import book.txt --out ./book.txt --force").status).toBe(2);
  expect([read("mine.yaml"), read("book.txt")]).toEqual(["mine", BOOK]);
  expect(pirate("import mine.yaml --out other.yaml")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not-a-story"),
  });
  expect(pirate("import absent.twee --out other.yaml").status).toBe(2);
});

test("the report leads with what changes the game, and counts the rest", () => {
  const macros = "<<shake>>\n".repeat(40);
  const { pirate } = workspace({ "a.twee": `:: Start\n${macros}[[End]]\n:: End\nDusk falls.` });
  const { status, stdout } = pirate("import a.twee --out a.yaml");
  expect(status).toBe(0);
  expect(stdout.match(/warning [\w-]+:|\d+ warnings have the code [\w-]+/g)).toEqual([
    "warning no-win:",
    "warning guessed-ending:",
    "40 warnings have the code unconverted-code",
    "warning unconverted-code:",
  ]);
  expect(pirate("import a.twee --json").json.diagnostics).toHaveLength(42);
});

test("a result that is plainly not the book is an error, and is still written", () => {
  const { pirate, read } = workspace({ "a.txt": "1\nYou have won.\n2\nGo to 3.\n3\nYou die." });
  const { status, stdout } = pirate("import a.txt --out a.yaml");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^a.txt:1:1: error won-at-once/)]);
  expect(read("a.yaml")).toContain("You die.");
});

const PNG = Buffer.from("\x89PNG\r\n\x1a\nthe inn", "latin1");
// prettier-ignore
const INN = JSON.stringify({
  resolution: { map_size: { x: 12, y: 8 } },
  line_of_sight: [[{ x: 6, y: 0 }, { x: 6, y: 3 }], [{ x: 6, y: 4 }, { x: 6, y: 8 }]],
  portals: [{ bounds: [{ x: 6, y: 3 }, { x: 6, y: 4 }], closed: true }],
  image: PNG.toString("base64"),
});

test("a map becomes a scenario that validates, plays, and is drawn on its picture", () => {
  const { pirate } = workspace({ "inn.json": INN });
  expect(
    pirate("import inn.json --cell 3,5 --open-doors --out new/a.yaml --json").json,
  ).toMatchObject({
    picture: "new/a.png",
    width: 42,
    doors: 1,
    coves: 2,
  });
  expect(pirate("validate --strict new").status).toBe(0);
  expect(pirate("play new/a.yaml --bot smart --seed 1 --json").json.outcome).toBeDefined();
  expect(pirate("draw new/a.yaml --players").stdout).toContain(
    `href="data:image/png;base64,${PNG.toString("base64")}"`,
  );
});

test("a map's picture replaces no other file, and then nothing is written", () => {
  const { pirate, read, path } = workspace({ "inn.uvtt": INN, "a.png": "mine", "b.png": PNG });
  expect(pirate("import inn.uvtt --out a.yaml")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a.png"),
  });
  expect([read("a.png"), existsSync(path("a.yaml"))]).toEqual(["mine", false]);
  expect(pirate("import inn.uvtt --out b.yaml").stdout).toMatch(
    /closed-doors[^]*Its picture is b.png/,
  );
  expect(pirate("import inn.uvtt --out a.yaml --force").status).toBe(0);
  expect(read("a.png")).toContain("the inn");
  expect(pirate("import inn.uvtt").stdout).not.toContain("picture: {");
  expect(pirate("import inn.uvtt --cell 500").status).toBe(2);
});

test("a map may be larger than content may", () => {
  const { pirate } = workspace({ "inn.json": INN + " ".repeat(9_000_000) });
  expect(pirate("import inn.json --json").json.format).toBe("universal-vtt");
});

test("a map's flag on a story is named as the mistake", () => {
  const { pirate } = workspace({ "a.twee": ":: Start\nThe end.\n" });
  const { status, stderr } = pirate("import a.twee --cell 9");
  expect([status, stderr]).toEqual([2, expect.stringContaining("--cell and --open-doors are for")]);
});
