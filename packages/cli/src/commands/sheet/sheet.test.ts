import { expect, test } from "vitest";
import { workspace } from "../../cli.fixture.js";

const HOUSE = `kind: catalogue
format: 1
id: house
extends: darkside-starter
models:
  crab:
    name: Crab droid
    baseDice: 12D
    attributes:
${["dexterity", "knowledge", "mechanical", "perception", "strength", "technical"].map((one) => `      ${one}: { min: 1D, max: 5D }`).join("\n")}
`;

test("the sheet comes as JSON, as text in either language, and as a page", () => {
  const { pirate, read } = workspace();
  expect(pirate("sheet vessa --json").json).toMatchObject({
    hitPoints: 57,
    xp: { unspent: 3.5 },
    forcePoints: { unspent: 14 },
    flameLevel: 1,
    skills: { blaster: "5D+1" },
    ledger: expect.arrayContaining([
      expect.objectContaining({ what: "Dark flame", xp: -20, fp: 30 }),
    ]),
  });
  expect(pirate("sheet vessa --lang fr").stdout).toMatch(/Esquive \* +Dextérité +maître 1 +4D\+1/);
  expect(pirate("sheet vessa --out v.html").status).toBe(0);
  expect(read("v.html")).toContain("<h1>Vessa Korr</h1>");
  expect(pirate("sheet ilan --out v.html").status).toBe(2);
  expect(read("v.html")).toContain("Vessa");
});

test.each([
  ["sheet short-crossing", 2, "is of kind adventure"],
  ["sheet dockside-ambush", 2, "with --character: vessa, tally-9, npc:dock-thug-1"],
  ["sheet dockside-ambush --character vesa", 2, 'Did you mean "vessa"?'],
  ["sheet vessa --out v.pdf", 2, "--out ends in .html"],
  ["sheet bad.yaml", 1, "bad.yaml:1:1"],
  ["generate --type droid --flame dark", 2, "A droid cannot have a flame. (DS-14)"],
  ["generate --catalogue vessa", 2, "needs a catalogue"],
])("%s fails with %d", (args, status, text) => {
  const { pirate } = workspace({ "bad.yaml": "kind: character\n" });
  expect(pirate(args)).toMatchObject({ status, stderr: expect.stringContaining(text) });
});

test("a generated character is a valid file, even away from the catalogue that made it", () => {
  const { pirate, write } = workspace({ "house.yaml": HOUSE });
  write(
    "plain.yaml",
    pirate(["generate", "--seed", "1", "--flame", "light", "--xp", "30", "--name", "No: #1"])
      .stdout,
  );
  expect(pirate("sheet plain.yaml --json").json).toMatchObject({
    name: "No: #1",
    flameLevel: 1,
    xp: { earned: 30 },
  });
  pirate("generate --seed 1 --catalogue house.yaml --model crab --out npcs/crab.json");
  write("house.yaml", "");
  expect(pirate("sheet npcs/crab.json").stdout).toContain("Droid · Crab droid");
});
