import { expect, test } from "vitest";
import { workspace } from "../../cli.fixture.js";

const sum = (counts) => Object.values(counts).reduce((a, b) => a + b);

test("a bot plays an encounter, which replays, and whose wounds go into an export", () => {
  const { pirate } = workspace();
  const { outcome } = pirate(
    "play dockside-ambush --bot smart --seed 1 --record a.jsonl --json",
  ).json;
  expect(["win", "lose"]).toContain(outcome);
  expect(pirate("replay a.jsonl --json").json).toMatchObject({ passed: 1, failed: 0 });
  const { file, ...after } = pirate("sheet a.jsonl --character vessa --out v.yaml --json").json;
  expect(after.hitPointsLeft).toBeLessThan(57);
  expect(pirate(["sheet", file, "--json"]).json).toEqual(after);
});

test("a simulation says how deadly the fight is", () => {
  const { pirate } = workspace();
  const { outcomes, rounds, characters } = pirate(
    "simulate ash-temple --games 40 --seed 1 --json",
  ).json;
  expect([sum(outcomes), ...characters.map(({ states }) => sum(states))]).toEqual(
    Array(8).fill(40),
  );
  expect(rounds.mean).toBeGreaterThan(rounds.least);
  const standing = ({ states }) => states.unhurt + states.stunned + states.wounded;
  for (const one of characters) {
    expect(standing(one)).toBeLessThanOrEqual(outcomes[one.camp === "party" ? "win" : "lose"]);
  }
  const { stdout } = pirate(
    "simulate dockside-ambush --games 5 --bot random --option wildDie=drop --lang fr",
  );
  expect(stdout).toMatch(/Groupe +indemne +sonné[^]*Nervi des docks 5/);
});

test("a person plays the party, sees the odds, takes back a move, leaves and comes back", () => {
  const { pirate } = workspace();
  const first = pirate("play dockside-ambush --seed 2 --record a.jsonl", {
    input: "1\n2\nu\n1\ns\nr\ntelekinesis\nq\n",
  });
  expect(first.stdout).toContain(
    "Heavy pistol at Dock thug 1  (6D+1 against 6: 100% unless answered)",
  );
  expect(first.stdout).toContain("Alter 1D, rank 4 +3. Chance: 100.0%.");
  expect(first.stdout).toContain("Vessa Korr rolls Telekinesis (Alter 1D+3");
  expect(first.stdout).toContain("41.5 spent of 45");
  expect(first.stdout).not.toMatch(/Dock thug \d.*\d+\/\d+/);
  const rest = pirate("play --resume a.jsonl --json", { input: `1\n${"b\n".repeat(300)}` });
  expect(["win", "lose"]).toContain(rest.json.outcome);
  expect(pirate("replay a.jsonl").status).toBe(0);
});

test("a game master plays the opponents, sees their points, harms one and stops the fight", () => {
  const input = "2\nb\nb\nh\nvessa\n7\nx\n";
  const { stderr, json } = workspace().pirate("play dockside-ambush --seed 2 --json", { input });
  expect(stderr).toMatch(/Dock thug 5 +Opponents +unhurt +39\/39/);
  expect(stderr).toContain("Vessa Korr takes 7 damage, is down to 50");
  expect(json.outcome).toBe("stopped");
});

test("a power that works is followed by a ruling, even when a bot plays the game master", () => {
  const { pirate } = workspace();
  const { stdout } = pirate("play dockside-ambush --seed 2 --record a.jsonl", {
    input: "1\n1\nr\ntelekinesis\nharm\nvessa\n7\nq\n",
  });
  expect(stdout).toMatch(/Telekinesis +\(.*: 100%\)[^]*What does Telekinesis do\?/);
  expect(stdout).toContain("Vessa Korr takes 7 damage, is down to 50");
  expect(pirate("replay a.jsonl").status).toBe(0);
});

test("a power with an effect is used from the menu, which says what it does", () => {
  const { pirate } = workspace();
  const { stdout } = pirate("play dockside-ambush --seed 2 --option moderate=3 --record a.jsonl", {
    input: "1\n1\np\n1\nq\n",
  });
  expect(stdout).toContain("Telekinesis. On another: 2D damage, +1 for each rank");
  expect(stdout).toContain("Telekinesis on Dock thug 1  (1D+3 against 3)");
  expect(stdout).toContain("Vessa Korr uses ");
  expect(pirate("replay a.jsonl").status).toBe(0);
});

test("generate and sheet follow the table's options", () => {
  const dear =
    "{ kind: character, format: 1, id: kai, name: Kai, type: human, background: smuggler, attributes: { dexterity: 4D, knowledge: 3D, mechanical: 3D, perception: 3D, strength: 3D, technical: 3D } }";
  const { pirate } = workspace({ "kai.yaml": dear });
  expect(pirate("sheet kai.yaml").status).toBe(1);
  const { json } = pirate(
    "sheet kai.yaml --option attributeXp=10 --option hitPointsPerStrength=2 --json",
  );
  expect([json.xp.spent, json.hitPoints]).toEqual([30, 36]);
  expect(pirate("sheet kai.yaml --option attributeXp=15").stderr).toContain("45 XP spent of 40");
  expect(pirate("sheet kai.yaml --option attributeXp=-1").stderr).toContain("from 0 to 1000");

  pirate("generate --seed 1 --type human --option humanXp=100 --out rich.yaml");
  expect(pirate("sheet rich.yaml --json").json.xp.gained).toBeGreaterThanOrEqual(100);
});

test("whoever plays everyone can make a ruling on a player's turn", () => {
  const { stdout } = workspace().pirate("play dockside-ambush --seed 2", {
    input: "everyone\nh\nvessa\n7\nq\n",
  });
  expect(stdout).toMatch(/How many actions for Vessa Korr[^]*Vessa Korr takes 7 damage/);
});

test("a game master rolls plain dice, and gives a stat block's shot a modifier and a difficulty", () => {
  const trooper =
    "{ kind: character, format: 1, id: trooper, name: Trooper, type: npc, attributes: { perception: 30D }, skills: { blaster: 4D }, weapons: [blaster-pistol] }";
  const { pirate } = workspace({
    "post.yaml": `{ kind: encounter, format: 1, id: post, party: [{ character: vessa }], opponents: [{ character: ${trooper} }] }`,
  });
  const { stdout } = pirate("play post.yaml --seed 2 --record a.jsonl", {
    input: "npcs\nd\nmany\n2d + 1\n8\n1\nm\n1\n-2\n22\nq\n",
  });
  expect(stdout).toMatch(/The game master rolls 2D\+1 \[\d \d\] = \d+ against 8/);
  expect(stdout).toContain("4D-2 against 22: <1% unless answered");
  expect(stdout).toContain("Trooper attacks Vessa Korr (Blaster pistol, difficulty 22)");
  expect(pirate("replay a.jsonl").status).toBe(0);
});
