import { createNarrator } from "@pirate/core";
import { expect, test } from "vitest";
import { darkside } from "../../index.js";
import { ann, catalogue, file, gm, table } from "../../table.fixture.js";

const flame = { side: "dark", sense: "1D", alter: "2D", powers: { dread: 1, telekinesis: 1 } };
const scene = table({ ann: file("kai", { flame }), bob: file("lee"), gm: file("thug") });
const told = ({ events }, viewer, language = "en") =>
  events
    .flatMap((event) => darkside.viewEvent(event, viewer) ?? [])
    .map((event) =>
      createNarrator(darkside, language).say(darkside.describe(event, { content: catalogue })),
    );
const why = (command) =>
  darkside.validate(scene.view("ann"), { character: "kai", ...command }).map((one) => one.message);

test("DS-16 a power's roll names each attribute, and says which counts", () => {
  const roll = (power, faces) => ann(scene, { type: "roll", character: "kai", power }, faces);
  expect(told(roll("dread", [3, 5, 6]), "ann")).toEqual([
    "kai rolls Dread (Sense 1D [3] = 3, Alter 2D [5 6] = 11: the lowest counts) against 4: failure.",
  ]);
  expect(told(roll("telekinesis", [1, 3]), "ann")).toEqual([
    "kai rolls Telekinesis (Alter 2D [1 3] = 4) against 4: success.",
  ]);
});

test("a power taken for a skill is said to be a power", () => {
  expect(why({ type: "roll", skill: "dread" })).toEqual([
    expect.stringMatching(/^The catalogue "small" has no skill "dread"\. That is a power/),
  ]);
});

test("DS-33 a player who opposes another's character is sent to the game master", () => {
  const against = { character: "lee", skill: "willpower" };
  expect(why({ type: "roll", power: "dread", against })).toEqual([
    "Only the game master can call a roll against lee.",
  ]);
});

test("DS-33 harm and healing keep their note, which players see unless it is an NPC's", () => {
  const harm = (at, character) => gm(at, { type: "harm", character, points: 10, note: "Dread" });
  const hurt = harm(scene, "lee");
  expect(told(hurt, "ann")).toEqual(["Dread: lee takes 10 damage, is down to 44 and is stunned."]);
  expect(gm(hurt, { type: "heal", character: "lee", note: "Rest" }).events).toMatchObject([
    { type: "healed", points: 10, note: "Rest" },
  ]);
  const fight = gm(
    scene,
    { type: "start", party: ["kai"], opponents: ["npc:thug"] },
    [6, 6, 6, 1, 1, 1],
  );
  expect(told(harm(fight, "npc:thug"), "ann")).toEqual(["thug is stunned."]);
  expect(told(harm(fight, "npc:thug"), "gm")[0]).toContain("Dread: thug takes 10");
});
