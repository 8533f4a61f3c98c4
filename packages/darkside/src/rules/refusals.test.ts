// Each refusal cites its rule and fills in its words: a player reads nothing else.
import { describe, expect, test } from "vitest";
import { declare, fighting, FOE, gathered, pass, use } from "../effects.fixture.js";
import { checkCharacter, darkside } from "../index.js";
import { allThrees, ann, award, begun, bob, buy, catalogue, file, flaw } from "../table.fixture.js";
import { gm, kai, set, soldier, steps } from "../table.fixture.js";

const step = (type, fields) => ({ type, ...fields });
const flame = step("buy-flame", { side: "dark" });
const raise = (attribute = "strength") => step("raise-attribute", { attribute });
const special = (skill, specialty = "x") => step("buy-specialty", { skill, specialty });
const deed = (aims, against) => step("judge-deed", { aims, against });
const place = step("place-force-die", { attribute: "alter" });
const power = (power) => step("buy-power", { power });

function refuses(rows, seat = "gm") {
  test.each(rows.map(([scene, command, ...said]) => [said.join(" "), scene, command, said]))(
    "%s",
    (_, scene, command, said) => {
      const named = /^(start|stop|seat|create|import|set-diff)/.test(command.type)
        ? {}
        : { character: "kai" };
      const reasons = darkside.validate(scene.view(seat), { ...named, ...command });
      expect(reasons.map(({ rule, message }) => `${rule ?? "-"} ${message}`)).toEqual(said);
    },
  );
}

describe("creation", () => {
  const fresh = begun();
  const placed = steps(fresh, ...allThrees, soldier);
  const gifted = steps(placed, flame);
  const master = steps(placed, ...buy("dodge", 4), special("dodge"));
  const giant = begun("alien", { species: "giant" });
  const own = (skills) => step("choose-background", { background: { name: "Mine", skills } });
  refuses([
    [fresh, set("strength", "1D+2"), "DS-1 Strength cannot be 1D+2: its minimum is 2D."],
    [giant, set("strength", "2D"), "DS-3 Strength cannot be 2D: its minimum is 3D."],
    [
      steps(placed, raise()),
      set("strength", "2D"),
      "DS-1 Strength cannot be 2D: its minimum is 2D+1.",
    ],
    [
      giant,
      set("technical", "3D+1"),
      "DS-5 Technical cannot be 3D+1: its maximum at creation is 3D.",
    ],
    [placed, set("strength", "3D+2"), "DS-5 Too many attribute dice: 18D+2 placed of 18D."],
    [
      steps(fresh, set("strength", "3D+1")),
      step("finish"),
      "DS-5 Every attribute die must be placed: 13D+1 placed of 18D.",
      "DS-7 A character needs a background.",
    ],
    [
      steps(begun("humanoid"), ...allThrees, soldier),
      step("finish"),
      "DS-2 A humanoid must have a minor flaw.",
    ],
    [gifted, step("finish"), "DS-15 The flame still has 3D to place."],
    [placed, soldier, "DS-7 A character has only one background."],
    [
      fresh,
      { ...soldier, background: "sodier" },
      'DS-7 The catalogue "small" has no background "sodier". For one of your own, give a name and its skills. Did you mean "soldier"?',
    ],
    [
      fresh,
      own(["dodge", "dodge", "melee", "sneak", "search", "tactics"]),
      "DS-7 A background names 6 different skills; this one has 5 in a list of 6.",
    ],
    [
      fresh,
      own(["dodge", "dodge", "melee", "sneak", "search", "tactics", "stamina"]),
      "DS-7 A background names 6 different skills; this one has 6 in a list of 7.",
    ],
    [
      fresh,
      own(["dodge", "zzz", "melee", "sneak", "search", "tactics"]),
      'DS-7 The catalogue "small" has no skill "zzz".',
    ],
    [
      fresh,
      buy("dodge")[0],
      "DS-7 Choose the background before any skill, since it sets their prices.",
    ],
    [
      fresh,
      flaw("zzz"),
      'DS-8 The catalogue "small" has no flaw "zzz". For one of your own, give a name and a severity.',
    ],
    [steps(fresh, flaw("proud")), flaw("proud"), "DS-8 That flaw is already taken: Proud."],
    [
      steps(begun("humanoid", {}, { flawLimit: 1 }), flaw("proud"), flaw("rash")),
      flaw("vain"),
      "DS-8 Too many flaws: 2 chosen, and the limit is 1.",
    ],
    [
      steps(gifted, ...buy("melee", 1)),
      raise(),
      "DS-1 Too dear: 41 XP spent of 40 (attributes 20, flame 20, skills 1).",
    ],
    [
      steps(begun("human", {}, { humanXp: 15 }), flaw("proud")),
      flame,
      "DS-8 XP from flaws buys no flame or attribute: 20 XP spent on those, of the 15 that may be.",
    ],
    [
      steps(gifted, flaw("proud"), step("buy-fp", { fp: 1 })),
      step("buy-fp", { fp: 2 }),
      "DS-8 Only XP from flaws buys FP: 6 XP spent of 5.",
    ],
    [placed, step("buy-fp", { fp: 1 }), "DS-8 That needs a flame."],
    [master, special("dodge", "y"), "DS-13 Only one specialty is allowed at creation."],
    [begun("droid", { model: "porter" }), flame, "DS-14 A droid cannot have a flame."],
    [
      begun("alien", { species: "hollow" }),
      flame,
      "DS-14 This species cannot have a flame: Hollow.",
    ],
    [gifted, step("convert", { fp: 1 }), "DS-19 FP cannot be converted at creation."],
    ...[
      [award(1), 21],
      [step("award-scenario", { scenario: "easy", part: "active" }), 21],
      [deed(["anger"]), 23],
      [step("gain-flaw", { flaw: "vain" }), 8],
      [step("correct-award"), 33],
    ].map(([command, rule]) => [
      gifted,
      command,
      `DS-${rule} The creation of Kai must be finished first.`,
    ]),
    [fresh, step("harm", { points: 1 }), "- The creation of Kai must be finished first."],
    [fresh, step("roll", { skill: "dodge" }), "- The creation of Kai must be finished first."],
    [
      gifted,
      step("take-back", { step: 8 }),
      "- There is no such step to take back: the ledger has 8, counted from 0.",
    ],
    [
      master,
      step("take-back", { step: 6 }),
      "- A later step depends on that one. Take this back first: Dodge, apprentice.",
    ],
    [
      master,
      step("take-back", { step: 7 }),
      "- A later step depends on that one. Take this back first: Dodge, competent.",
    ],
  ]);
});

describe("advancement", () => {
  const plain = kai({
    skills: { dodge: "master 1" },
    specialties: { dodge: ["x"] },
    weapons: ["knife"],
    gear: [{ name: "Rope", count: 2 }],
  });
  const gifted = kai(
    { flame: { side: "dark", alter: "3D", powers: { telekinesis: 4 } } },
    { convertible: "awarded" },
  );
  const corrected = steps(plain, award(1), step("correct-award"));
  const adept = steps(
    kai(
      { flame: { side: "dark", alter: "3D" } },
      { rank7Fp: 0, rank8Fp: 0, rank9Fp: 0, rank6Fp: 0 },
    ),
    ...Array(9).fill(power("telekinesis")),
  );
  refuses([
    ...[
      [set("strength", "3D"), "DS-5"],
      [soldier, "DS-7"],
      [flaw("vain"), "DS-8"],
      [step("buy-fp", { fp: 1 }), "DS-8"],
      [step("finish"), "DS-5"],
      [step("take-back"), "-"],
    ].map(([command, rule]) => [
      plain,
      command,
      `${rule} That can only be done at creation, which is finished.`,
    ]),
    ...[
      [place, 15],
      [step("buy-force-die", { attribute: "alter" }), 18],
      [power("dread"), 16],
      [step("convert", { fp: 1 }), 19],
      [deed(["anger"]), 23],
      [step("roll", { attribute: "sense" }), 15],
    ].map(([command, rule]) => [plain, command, `DS-${rule} That needs a flame.`]),
    ...[
      [raise(), 6, "attributes 20"],
      [flame, 14, "flame 20"],
    ].map(([command, rule, part]) => [
      kai({}, { humanXp: 19 }),
      command,
      `DS-${rule} Too dear: 20 XP spent of 19 (${part}).`,
    ]),
    [kai({}, { humanXp: 0 }), buy("melee")[0], "DS-10 Too dear: 1 XP spent of 0 (skills 1)."],
    [
      kai({ skills: { melee: "master 1" } }, { humanXp: 7 }),
      special("melee"),
      "DS-13 Too dear: 12 XP spent of 7 (skills 7, specialties 5).",
    ],
    [kai({}, { humanMaximum: 3 }), raise(), "DS-6 Strength cannot be 3D+1: its maximum is 3D."],
    [plain, buy("zzz")[0], 'DS-10 The catalogue "small" has no skill "zzz".'],
    [plain, special("zzz"), 'DS-13 The catalogue "small" has no skill "zzz".'],
    [plain, special("melee"), "DS-13 Only a master of Melee may have a specialty in it."],
    [
      plain,
      special("dodge", "X"),
      "DS-13 A master 1 of Dodge has at most 1 specialty in it.",
      "DS-13 That specialty is already known: X.",
    ],
    [gifted, flame, "DS-14 A character has only one flame."],
    [gifted, place, "DS-15 The flame's own dice are all placed: another costs 25 FP."],
    [
      gifted,
      step("buy-force-die", { attribute: "sense" }),
      "DS-18 Too dear: 41 FP spent of 30 (Force dice 25, powers 16).",
    ],
    [
      steps(gifted, power("telekinesis")),
      power("telekinesis"),
      "DS-17 Too dear: 44 FP spent of 30 (powers 44).",
    ],
    [
      adept,
      step("convert", { fp: 3 }),
      "DS-19 Too dear: 31 FP spent of 30 (powers 28, converted 3).",
    ],
    [adept, power("telekinesis"), "DS-17 Telekinesis is already at rank 9, the highest."],
    [gifted, power("dread"), "DS-16 Dread needs at least a die in: Sense."],
    [gifted, power("zzz"), 'DS-16 The catalogue "small" has no power "zzz".'],
    [
      gifted,
      step("convert", { fp: 1 }),
      "DS-19 Only FP awarded in play convert: 1 asked for, of 0.",
    ],
    [
      gifted,
      deed(["anger", "anger"]),
      "DS-22 A deed names different aims, all of one flame. Judge the others as a second deed.",
    ],
    [
      gifted,
      deed(["love"], true),
      "DS-24 \"against\" is for the flame's own aims. A deed for an opposed flame's aims costs FP without it.",
    ],
    [corrected, step("correct-award"), "DS-33 There is no award to correct."],
    [
      corrected,
      step("correct-award", { line: 1 }),
      "DS-33 Line 1 of the history, counted from 0, is not an award.",
    ],
    [
      corrected,
      step("correct-award", { line: 0 }),
      "DS-33 The award on line 0 has been corrected already.",
    ],
    [
      steps(plain, award(4), step("harm", { points: 72 })),
      step("correct-award"),
      "DS-25 Without the hit points of that award, kai would be dead: heal them first.",
    ],
    [steps(plain, step("harm", { points: 72 })), award(1), "DS-28 kai is dead."],
    [plain, step("heal"), "DS-28 kai is unhurt."],
    [plain, step("equip", { weapon: "knife" }), "- kai already has that weapon: Knife."],
    [plain, step("equip", { weapon: "zzz" }), '- The catalogue "small" has no weapon "zzz".'],
    [plain, step("unequip", { weapon: "dart" }), "- kai does not carry that weapon: Dart."],
    [
      plain,
      step("remove-gear", { name: "rope", count: 3 }),
      "- kai has too few to give up: Rope ×2.",
    ],
    [
      plain,
      step("add-gear", { name: "rope", count: 99_999 }),
      "- kai already has Rope ×2, and the limit is 100000.",
    ],
    [plain, step("seat", { player: "gm" }), '- "gm" is taken: choose another id.'],
    [
      plain,
      step("import", { file: file("kai"), player: "bob" }),
      '- "kai" is taken: choose another id.',
    ],
    [
      plain,
      step("import", { file: file("x"), player: "bobb" }),
      '- There is no player "bobb": seat them first. Did you mean "bob"?',
    ],
    [
      plain,
      step("import", { file: file("x", { type: "npc" }), player: "bob" }),
      "DS-33 A stat block is for the game master's NPCs, not for a player.",
    ],
    [
      plain,
      step("create", { id: "x", name: "X", as: "alien", model: "porter" }),
      "DS-3 An alien needs a species: giant, hollow.",
      "DS-4 Only a droid has a model.",
    ],
    [
      plain,
      step("create", { id: "x", name: "X", as: "droid", model: "zzz" }),
      'DS-4 The catalogue "small" has no droid model "zzz".',
    ],
  ]);

  test("DS-8 as many flaws as the limit are allowed, and any number without one", () => {
    for (const flawLimit of [2, "any"])
      steps(begun("human", {}, { flawLimit }), flaw("proud"), flaw("rash")).thenEvents({
        type: "step-taken",
      });
  });

  test.each([
    [
      { skills: { dodge: "4D" } },
      'skills.dodge Only a stat block, with "type: npc", may give 4D. (DS-33)',
    ],
    [
      { hitPoints: 3 },
      'hitPoints Only a stat block, with "type: npc", may give hitPoints. (DS-33)',
    ],
    [{ finished: false, damage: 1 }, "finished The creation of kai must be finished first."],
    [
      { gear: ["Rope", "rope"] },
      "gear.1 That gear is listed twice: rope. Give it a count instead.",
    ],
    [
      { type: "npc", raises: ["strength"] },
      'raises A stat block is complete and pays for nothing: leave out "raises". (DS-33)',
    ],
    [
      { type: "npc", attributes: { strength: "0D+2" } },
      "attributes.strength Strength cannot be 0D+2: its minimum is 1D. (DS-33)",
    ],
    [{ type: "alien", species: "giant" }, "flaws An alien must have a major flaw. (DS-3)"],
    [{ type: "humanoid" }, "flaws A humanoid must have a minor flaw. (DS-2)"],
    [{ flame: { side: "dark", alter: "2D" } }, "flame The flame still has 1D to place. (DS-15)"],
    [
      { attributes: { strength: "2D" } },
      "attributes Every attribute die must be placed: 17D placed of 18D. (DS-5)",
    ],
  ])("a file with %j is told where and why", (more, said) => {
    const { problems } = checkCharacter(file("kai", more), catalogue);
    expect(problems.map(({ path, message }) => `${path.join(".")} ${message}`)).toEqual([said]);
  });
});

describe("an encounter", () => {
  const calm = gathered();
  const ready = fighting();
  const opened = gm(calm, { type: "start", party: ["kai"], opponents: [FOE] }, [6, 6, 6, 1, 1, 1]);
  const shot = (more) => step("attack", { target: FOE, weapon: "pistol", ...more });
  const aimed = ann(ready, { character: "kai", ...shot() });
  const felled = (points) => gm(ready, { type: "harm", character: "lee", points });
  const foe = (command) => ({ ...command, character: FOE });
  const lee = (command) => ({ ...command, character: "lee" });
  const roll = (more) => step("roll", { skill: "dodge", ...more });
  const WAITS = "DS-31 An attack is waiting for its target's answer.";
  refuses([
    ...[
      step("stop"),
      step("set-difficulty"),
      step("join", { camp: "party" }),
      step("leave"),
      shot(),
    ].map((command) => [calm, command, "DS-31 No encounter is under way."]),
    [ready, step("start"), "DS-31 An encounter is already under way."],
    ...[{}, { party: [], opponents: [FOE] }].map((sides) => [
      calm,
      step("start", sides),
      "DS-31 An encounter needs someone on each side: name the party and the opponents.",
    ]),
    [
      calm,
      step("start", { party: ["kai"], opponents: ["kai"] }),
      "DS-31 kai is already in the encounter.",
    ],
    [
      gathered({ lee: { damage: 50 } }),
      step("start", { party: ["lee"], opponents: [FOE] }),
      "DS-28 lee is incapacitated, and cannot act.",
    ],
    [ready, step("join", { camp: "party" }), "DS-31 kai is already in the encounter."],
    [opened, lee(declare()), "DS-31 lee is not in the encounter."],
    [opened, lee(step("leave")), "DS-31 lee is not in the encounter."],
    [felled(50), lee(step("end-turn")), "DS-28 lee is incapacitated, and cannot act."],
    [ready, declare("kai"), "DS-31 This turn's actions are already declared: 1."],
    [pass(ready), declare("kai"), "DS-31 It is the turn of foe."],
    [opened, shot(), "DS-31 Declare the number of actions first."],
    [opened, roll(), "DS-31 Declare the number of actions first."],
    ...[
      lee(step("leave")),
      step("harm", { points: 1 }),
      step("correct-award"),
      step("end-turn"),
    ].map((command) => [aimed, command, WAITS]),
    ...[buy("melee")[0], step("discard")].map((command) => [
      ready,
      command,
      "DS-31 That must wait until kai is out of the encounter.",
    ]),
    [ready, shot({ weapon: "zzz" }), '- The catalogue "effects" has no weapon "zzz".'],
    [ready, shot({ weapon: "dart" }), "- kai does not carry that weapon: Dart."],
    [ready, shot({ target: "kai" }), "DS-31 A character cannot be its own opponent."],
    [
      ready,
      shot({ target: "npc:fo" }),
      '- There is no character "npc:fo". Did you mean "npc:foe"?',
    ],
    [ann(opened, declare("kai")), shot({ target: "lee" }), "DS-31 lee is not in the encounter."],
    [felled(99), shot({ target: "lee" }), "DS-28 lee is dead."],
    [ready, shot({ specialty: "x" }), "DS-13 kai has no such specialty here: x."],
    [aimed, step("defend"), "DS-31 No one is attacking kai."],
    [
      aimed,
      foe(step("defend", { skill: "melee" })),
      "DS-31 Melee does not answer this attack: a dodge answers any, a parry only a blow in contact.",
    ],
    [
      aimed,
      foe(step("defend", { skill: "zzz" })),
      'DS-9 The catalogue "effects" has no skill "zzz".',
    ],
    [
      aimed,
      foe(step("defend", { specialty: "x" })),
      "- Name one thing to roll: a skill, an attribute or a power.",
    ],
    [calm, step("roll", { power: "zzz" }), 'DS-16 The catalogue "effects" has no power "zzz".'],
    [calm, step("roll", { power: "dread" }), "DS-16 kai has not learned Dread."],
    [
      calm,
      roll({ against: { character: "kai", skill: "dodge" } }),
      "DS-30 A character cannot be its own opponent.",
    ],
    [
      calm,
      roll({ against: { character: "lee", skill: "dodge" }, difficulty: 3 }),
      "DS-30 A roll is against a difficulty or against someone, not both.",
    ],
    [
      calm,
      use("telekinesis"),
      'DS-35 Telekinesis has no effect of its own: send a "roll", and the game master says what it does.',
    ],
    [calm, use("shield", "lee"), "DS-35 Shield works only on its user."],
    [calm, use("mend"), "DS-28 kai is unhurt."],
    [felled(99), use("boon", "lee"), "DS-28 lee is dead."],
    [
      bob(calm, { type: "create", id: "new", name: "New", as: "human" }),
      use("boon", "new"),
      "- The creation of New must be finished first.",
    ],
    [calm, step("end-effect", { power: "boon" }), "DS-35 kai is not under Boon."],
  ]);

  describe("for a player", () =>
    refuses(
      [
        ...[
          step("stop"),
          step("start"),
          step("join", { camp: "party" }),
          step("set-difficulty"),
          step("seat", { player: "x" }),
          step("discard"),
          step("heal"),
          step("harm", { points: 1 }),
          step("roll-dice", { dice: "1D" }),
          step("correct-award"),
          award(1),
          roll({ free: true }),
        ].map((command) => [calm, command, "DS-33 Only the game master may do that."]),
        [calm, lee(roll()), "DS-33 lee is not your character."],
        [ready, foe(roll()), "DS-33 foe is not your character."],
        [
          calm,
          { ...roll(), character: "kaii" },
          '- There is no character "kaii". Did you mean "kai"?',
        ],
        [
          calm,
          roll({ against: { character: "lee", skill: "dodge" } }),
          "DS-33 Only the game master can call a roll against lee.",
        ],
        [calm, use("sting", "lee"), "DS-33 Only the game master can call a roll against lee."],
        [
          calm,
          roll({ against: { character: "lee", skill: "dodge", modifier: 1 } }),
          "DS-33 Only the game master adds to a roll.",
        ],
        [
          calm,
          step("create", { id: "x", name: "X", as: "human", player: "bob" }),
          "DS-33 A player makes characters only for themselves.",
        ],
        [pass(ready), step("leave"), "DS-31 It is the turn of foe."],
        ...[step("equip", { weapon: "dart" }), step("add-gear", { name: "Rope" })].map(
          (command) => [ready, command, "DS-31 That must wait until kai is out of the encounter."],
        ),
      ],
      "ann",
    ));
});
