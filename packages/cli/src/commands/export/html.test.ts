import { existsSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "../../cli.fixture.js";

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';
const BOOK = `kind: adventure
format: 1
id: quay
title: Quay
markup: markdown
start: quay
sections:
  quay:
    picture: { file: art/quay.svg, alt: An empty quay }
    text: |
      A *very* quiet quay. You have **{gold}** gold, not \\{gold}:

      - a rope
      - a lantern
    choices:
      - { id: go, text: "Pay *all* {gold}", goto: sea }
  sea: { end: win }
`;
const files = { "book/quay.yaml": BOOK, "book/art/quay.svg": SVG };

test("a page replaces an earlier export, and nothing else without --force", () => {
  const { pirate, read, write } = workspace(files);
  const line = "export book/quay.yaml --out quay.html";
  expect(pirate(`${line} --json`).json).toEqual({ file: "quay.html" });
  expect(read("quay.html")).toContain(Buffer.from(SVG).toString("base64"));
  expect(pirate(`${line} --option wound=3`).status).toBe(0);
  expect(read("quay.html")).toContain('"options":{"wound":3}');

  write("quay.html", read("quay.html").replace("<title>", "<title>My "));
  expect(pirate(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
  expect(read("quay.html")).toContain("<title>My ");
  expect(pirate(`${line} --force`).status).toBe(0);
});

test("the wrong ending or kind is refused", () => {
  const { pirate } = workspace(files);
  expect(pirate("export book/quay.yaml --out quay.txt").stderr).toContain(".html");
  expect(pirate("export darkside-starter --out a.html").stderr).toContain("cannot be exported");
});

test("a link cannot bring in a picture from outside the folder", () => {
  const { pirate, path } = workspace({ "book/quay.yaml": BOOK, "private/quay.svg": SVG });
  symlinkSync(path("private"), path("book/art"));
  const { status, json } = pirate("export book/quay.yaml --out quay.html --json");
  expect([status, existsSync(path("quay.html"))]).toEqual([1, false]);
  expect(json.diagnostics).toMatchObject([{ code: "picture-outside", line: 9 }]);
});

test("the terminal shows markup, values and what a picture is of", () => {
  const { pirate } = workspace(files);
  const play = (env) => pirate("play book/quay.yaml --seed 1", { input: "1\n", env }).stdout;
  const plain = play({});
  expect(plain).toContain(
    "  [Picture: An empty quay]\n\nA *very* quiet quay. You have **20** gold, not {gold}:\n\n  • a rope\n  • a lantern\n",
  );
  expect(plain).toMatch(/1 {2}Pay all 20\n[^]*You choose: Pay all 20\n/);
  expect(play({ FORCE_COLOR: "1" })).toContain(
    "A \u001B[3mvery\u001B[0m quiet quay. You have \u001B[1m20\u001B[0m gold",
  );
});

test("import counts a story's pictures from the folder of the adventure", () => {
  const story = ':: Start [win]\n<img src="art/quay.svg" alt="A quay"> Home.';
  const { pirate, read } = workspace({ "book/story.twee": story, "book/art/quay.svg": SVG });
  pirate("import book/story.twee --out quay.yaml");
  expect(read("quay.yaml")).toContain("file: book/art/quay.svg");
  const { diagnostics } = pirate("import book/story.twee --out other/quay.yaml --json").json;
  expect(diagnostics.map(({ code }) => code)).toContain("missing-picture");
  expect(pirate("play other/quay.yaml --bot random").status).toBe(0);
});

test("a page has no paper", () => {
  const { status, stderr } = workspace().pirate("export gull-rock --out a.html --paper a4");
  expect([status, stderr]).toEqual([2, expect.stringContaining("--paper is for a PDF")]);
});
