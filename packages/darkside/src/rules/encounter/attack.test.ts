import { actions, createNarrator, eventsFor, whyNot } from "@pirate/core";
import { expect, test } from "vitest";
import { darkside, movesOf, oddsOf } from "../../index.js";
import { ann, file, gm, table } from "../../table.fixture.js";

const gunman = (id) =>
  file(id, {
    skills: { blaster: "master 1", dodge: "competent" },
    specialties: { blaster: ["dart"] },
    weapons: ["pistol"],
  });
const cast = table({ ann: gunman("kai"), bob: file("lee"), gm: gunman("thug") });
const [kai, thug] = ["kai", "npc:thug"];
/** Kai is first and the thug second. Each rolls 4D to shoot, and 3D to dodge. */
const opened = gm(cast, { type: "start", opponents: [thug] }, [6, 6, 6, 1, 1, 1, 3, 3, 3]);
const declare = (character) => ({ type: "declare", character, actions: 1 });
const ready = ann(opened, declare(kai));
const shot = (more) => ({
  type: "attack",
  character: kai,
  target: thug,
  weapon: "pistol",
  ...more,
});
const answer = (skill) => ({ type: "defend", character: thug, skill });

test("DS-30 an attack that ties with a dodge misses, and one point more hits", () => {
  const aimed = ann(ready, shot());
  const rolled = (faces) => gm(aimed, answer("dodge"), faces).events[0];
  expect(rolled([3, 3, 3, 3, 4, 4, 4])).toMatchObject({
    attempt: { total: 12 },
    defence: { total: 12 },
    success: false,
  });
  expect(rolled([3, 3, 3, 4, 4, 4, 4, 1, 1, 1, 1]).success).toBe(true);
});

test("DS-31 the game master gives one attack a modifier or a difficulty", () => {
  const command = shot({ modifier: -2, difficulty: 22 });
  // Only four sixes make 24.
  expect(String(oddsOf(ready.view("gm"), command).chance)).toBe("1/1296");
  const aimed = gm(ready, command);
  expect(String(oddsOf(aimed.view("gm"), answer()).chance)).toBe("1295/1296");
  expect(createNarrator(darkside).tell(aimed.game, "ann").at(-1)).toBe(
    "kai attacks thug (Pistol, modifier -2, difficulty 22).",
  );
  const missed = gm(aimed, answer(), [6, 6, 6, 5]);
  missed.thenIncludes({
    type: "attack-rolled",
    attempt: { total: 21 },
    difficulty: 22,
    success: false,
  });
  gm(aimed, answer("dodge"), [3, 3, 3, 3, 3, 3, 4]).thenIncludes({
    type: "attack-rolled",
    success: false,
  });
  const reply = shot({ character: thug, target: kai });
  expect(oddsOf(gm(missed, declare(thug)).view("gm"), reply).difficulty).toBe(8);
});

test("DS-33 a player gives neither, nor a specialty in another weapon", () => {
  ann(ready, shot({ modifier: 1 })).thenRefused("game-master-adds", "DS-33");
  ann(ready, shot({ difficulty: 1 })).thenRefused("game-master-sets", "DS-33");
  ann(ready, shot({ specialty: "dart" })).thenRefused("other-weapon", "DS-13");
});

test("DS-33 players learn the difficulty of an NPC's attack, and not its modifier", () => {
  const turn = gm(ann(opened, { type: "end-turn", character: kai }), declare(thug));
  const aimed = gm(turn, shot({ character: thug, target: kai, modifier: 7, difficulty: 12 }));
  for (const seen of [aimed.view("ann").fight.attack, eventsFor(aimed.game, "ann").at(-1)]) {
    expect([seen.difficulty, seen.modifier]).toEqual([12, undefined]);
  }
});

test.each([
  [opened, { ...declare(kai), actions: 20 }],
  [ready, shot({ target: "lee" })],
])("a pointless move is among the actions, and not among the moves (%#)", (scene, command) => {
  expect(whyNot(darkside, scene.view("ann"), command)).toEqual([]);
  expect(actions(scene.game, "ann").commands).toContainEqual(command);
  expect(movesOf(scene.view("ann"))).not.toContainEqual(command);
});
