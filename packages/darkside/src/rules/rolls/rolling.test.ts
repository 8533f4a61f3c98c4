import { createNarrator, describe as describeEvent, eventsFor, undo } from "@pirate/core";
import { describe, expect, test } from "vitest";
import { darkside, oddsOf, trialsOf } from "../../index.js";
import { ann, begun, file, gm, kai, sheetIn, table } from "../../table.fixture.js";

const roll = (more) => ({ type: "roll", character: "kai", ...more });
const { say } = createNarrator(darkside);
const told = (scene) => scene.events.map((event) => say(describeEvent(scene.game, event)));
const marksman = {
  attributes: { dexterity: "3D+1", technical: "2D+2" },
  skills: { blaster: "master 2" },
  specialties: { blaster: ["pistol"] },
};

describe("against a difficulty", () => {
  test("DS-29 a total at the difficulty succeeds, and one under it fails", () => {
    const command = roll({ attribute: "strength", difficulty: "difficult" });
    ann(kai(), command, [1, 3, 4]).thenEvents({
      type: "rolled",
      attempt: { total: 8 },
      difficulty: 8,
      success: true,
    });
    ann(kai(), command, [1, 3, 3]).thenEvents({ type: "rolled", success: false });
  });

  test("DS-9 a total is never below 0", () => {
    const scene = ann(kai(marksman), roll({ skill: "first-aid" }), [1]);
    expect(told(scene)).toEqual(["kai rolls First aid 1D-3 [1] = 0."]);
    expect(undo(scene.game).reasons[0].code).toBe("dice-rolled");
  });

  test("DS-13 a specialty adds 1D, and the working and the chance come before the roll", () => {
    const command = roll({ skill: "blaster", specialty: "Pistol", modifier: -2, difficulty: 35 });
    const { working, chance } = oddsOf(kai(marksman).view("ann"), command);
    expect(working[0].steps.map(say)).toEqual([
      "Dexterity 3D+1",
      "master 2: 5D+1",
      "specialty +1D",
      "modifier -2",
    ]);
    expect([working[0].code, String(chance)]).toEqual(["6D-1", "1/46656"]);
    gm(kai(marksman), command, [6, 6, 6, 6, 6, 6]).thenEvents({ type: "rolled", success: true });
    ann(kai(marksman), roll({ skill: "blaster", specialty: "rifle" })).thenRefused(
      "no-specialty",
      "DS-13",
    );
  });

  test("DS-16 a power rolls each attribute, +1 a rank above the first, and costs no FP", () => {
    const scene = kai({ flame: { side: "dark", sense: "1D", alter: "2D", powers: { dread: 3 } } });
    const command = roll({ power: "dread" });
    const met = ann(scene, command, [2, 1, 1]);
    met.thenEvents({
      type: "rolled",
      attempt: { rolls: [{ total: 4 }, { total: 4 }] },
      difficulty: 4,
      success: true,
    });
    expect(sheetIn(met).forcePoints).toEqual(sheetIn(scene).forcePoints);
    ann(scene, command, [1, 6, 6]).thenEvents({ type: "rolled", success: false });
    expect(String(oddsOf(scene.view("ann"), command).chance)).toBe("5/6");
    ann(scene, roll({ power: "telekinesis" })).thenRefused("unlearned-power", "DS-16");
    ann(scene, roll({ attribute: "control", difficulty: 1 }), []).thenEvents({
      type: "rolled",
      success: false,
    });
  });

  test("a roll names one thing that a finished character can roll", () => {
    ann(kai(), roll()).thenRefused("roll-what");
    ann(kai(), roll({ skill: "dodge", attribute: "strength" })).thenRefused("roll-what");
    ann(kai(), roll({ skill: "dodg" })).thenRefused("unknown-skill");
    ann(kai(), roll({ attribute: "sense" })).thenRefused("no-flame");
    ann(begun(), roll({ skill: "dodge" })).thenRefused("unfinished");
    expect(oddsOf(kai().view("ann"), roll({ skill: "dodg" }))).toBeUndefined();
  });
});

test("DS-30 in an opposed roll the higher total wins, and a tie goes to the defender", () => {
  const scene = table({ ann: file("kai"), bob: file("lee") });
  const command = roll({ skill: "sneak", against: { character: "lee", skill: "search" } });
  gm(scene, command, [4, 3]).thenEvents({ type: "opposed", success: true });
  gm(scene, command, [4, 4]).thenEvents({ type: "opposed", success: false });
  expect(String(oddsOf(scene.view("ann"), command).chance)).toBe("5/12");
  gm(scene, { ...command, difficulty: 3 }).thenRefused("difficulty-or-opposed", "DS-30");
  gm(scene, { ...command, character: "lee" }).thenRefused("against-self", "DS-30");
});

test("DS-30 a tie goes to the defender whatever the dice, and one more point wins", () => {
  const scene = table({ ann: file("kai", marksman), bob: file("lee") });
  const against = { character: "lee", attribute: "strength" };
  const command = roll({ attribute: "dexterity", against });
  const outcome = (faces) => gm(scene, command, faces).events[0];
  expect(outcome([3, 3, 3, 4, 3, 3])).toMatchObject({
    attempt: { total: 10 },
    defence: { total: 10 },
    success: false,
  });
  expect(outcome([3, 3, 3, 3, 3, 3]).success).toBe(true);
});

describe("a plain roll", () => {
  const plain = (more) => ({ type: "roll-dice", dice: "2D+1", ...more });

  test("DS-29 DS-32 it has odds and no wild die, and everyone sees it", () => {
    const scene = kai({}, { wildDie: "drop" });
    const command = plain({ difficulty: "difficult", note: "The bridge" });
    // 21 of the 36 throws of 2d6 reach 7.
    expect(String(oddsOf(scene.view("gm"), command).chance)).toBe("7/12");
    const rolled = gm(scene, command, [6, 1]);
    expect(createNarrator(darkside).tell(rolled.game, "ann").at(-1)).toBe(
      "The bridge: The game master rolls 2D+1 [6 1] = 8 against 8: success.",
    );
    expect(told(gm(scene, plain({ dice: "1d6-3" }), [2]))).toEqual([
      "The game master rolls 1D-3 [2] = 0.",
    ]);
  });

  test("DS-33 it is the game master's, and may be secret", () => {
    ann(kai(), plain()).thenRefused("game-master-only", "DS-33");
    const { game } = gm(kai(), plain({ secret: true }), [1, 2]);
    expect(eventsFor(game, "ann")).toEqual(eventsFor(kai().game, "ann"));
    for (const dice of ["0D", "100D", "2d8", "D"])
      gm(kai(), plain({ dice })).thenRefused("malformed-command");
  });
});

test("DS-33 only the game master adds to a roll, or eases a power", () => {
  const flame = { side: "dark", sense: "1D", alter: "2D", powers: { dread: 1 } };
  const scene = table({ ann: [file("kai", { flame }), file("lee")] });
  const against = { character: "lee", skill: "search", modifier: -100 };
  ann(scene, roll({ skill: "sneak", modifier: 100 })).thenRefused("game-master-adds", "DS-33");
  ann(scene, roll({ skill: "sneak", against })).thenRefused("game-master-adds", "DS-33");
  ann(scene, roll({ power: "dread", difficulty: 3 })).thenRefused("game-master-sets", "DS-33");
  ann(scene, roll({ power: "dread", difficulty: 4, modifier: 0 }), [4, 2, 2]).thenEvents({
    type: "rolled",
    success: true,
  });
  gm(scene, roll({ power: "dread", difficulty: 2, modifier: 1 }), [1, 1, 1]).thenEvents({
    type: "rolled",
    success: true,
  });
});

test("odds with too many dice to work out are unknown", () => {
  const view = kai().view("gm");
  const characters = [{ ...view.characters[0], skills: { blaster: 500_000 } }];
  const odds = oddsOf({ ...view, characters }, roll({ skill: "blaster", difficulty: 8 }));
  expect(odds).toMatchObject({ working: [{ code: "500001D" }], chance: null });
});

test("all that a character can roll is listed with its name, and is accepted", () => {
  const flame = { side: "dark", sense: "1D", alter: "2D", powers: { dread: 1 } };
  const scene = kai({ ...marksman, flame });
  const { characters, catalogue } = scene.view("ann");
  const trials = trialsOf(characters[0], catalogue);
  // 6 attributes, 3 of the Force, a power, 11 skills and a specialty.
  expect(trials).toHaveLength(22);
  expect(trials.slice(8, 12).map(({ name }) => say(name))).toEqual([
    "Alter",
    "Dread",
    "Blaster",
    "Blaster (Pistol)",
  ]);
  for (const { trial } of trials) ann(scene, roll(trial)).thenEvents({ type: "rolled" });
});

describe("the wild die", () => {
  const skilled = {
    attributes: { dexterity: "3D+2", technical: "2D+1" },
    skills: { blaster: "master 1" },
  };
  const shot = (wildDie, faces) =>
    told(ann(kai(skilled, { wildDie }), roll({ skill: "blaster" }), faces))[0];

  test("DS-32 it is off by default", () => {
    expect(shot(undefined, [6, 3, 1, 1])).toBe("kai rolls Blaster 4D+2 [6 3 1 1] = 13.");
  });

  test.each(["complication", "drop"])(
    "DS-32 with %s, a 6 adds and rolls again, and a later 1 is a 1",
    (wildDie) => {
      expect(shot(wildDie, [6, 6, 1, 1, 6, 1])).toBe("kai rolls Blaster 4D+2 [6 6 1 1 6 1] = 23.");
    },
  );

  test("DS-32 4D+2 with a wild 1 and 3 1 1 is 4 when dropping, or 8 with a complication", () => {
    expect(shot("drop", [1, 3, 1, 1])).toBe("kai rolls Blaster 4D+2 [(1) (3) 1 1] = 4.");
    expect(shot("complication", [1, 3, 1, 1])).toBe(
      "kai rolls Blaster 4D+2 [1 3 1 1] = 8 with a complication.",
    );
  });
});
