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
