import { actions, createNarrator } from "@pirate/core";
import { describe, expect, test } from "vitest";
import { smartBot } from "../../bots/index.js";
import { declare, effects, fighting, FOE, gathered, pass } from "../../effects.fixture.js";
import { seenBy, toldTo, use } from "../../effects.fixture.js";
import { darkside, describeEffect, oddsOf, powerUses } from "../../index.js";
import { sheetText } from "../../sheet/index.js";
import { ann, bob, characterIn, gm } from "../../table.fixture.js";

const [calm, ready] = [gathered(), fighting()];
const WORKS = [3, 3, 2];
const on = (scene, id) => characterIn(scene, id).effects;
const shown = (scene, viewer) => scene.view(viewer).fight.fighters.map((one) => one.effects);

describe("DS-35 harm", () => {
  test("must meet the difficulty and beat the resistance, and grows with the rank", () => {
    const hit = ann(ready, use("bolt", FOE), [3, 2, 2, 3, 2, 2, 4, 5]);
    hit.thenEvents(
      {
        type: "power-used",
        attempt: { total: 8 },
        difficulty: 8,
        defence: { total: 7 },
        action: true,
      },
      { type: "amount-rolled", roll: { dice: 2, modifier: 3 } },
      { type: "hurt", points: 12, left: 42 },
      { type: "turn-started", who: { id: FOE } },
    );
    expect(toldTo(hit, "gm").slice(0, 2)).toEqual([
      "kai uses Bolt on foe: Bolt (Alter 3D+1 [3 2 2] = 8) against 8, resisted with Willpower 3D [3 2 2] = 7, success.",
      "kai rolls 2D+3 [4 5] = 12 for its effect.",
    ]);
    for (const faces of [
      [3, 2, 2, 3, 3, 2],
      [2, 2, 2, 1, 1, 1],
    ]) {
      ann(ready, use("bolt", FOE), faces).thenEvents(
        { type: "power-used", success: false },
        { type: "turn-started" },
      );
    }
  });

  test("is not resisted by the fallen, nor weakened for the target's own actions", () => {
    const fallen = fighting(calm, 2);
    gm(
      gm(fallen, { type: "harm", character: "lee", points: 45 }),
      use("bolt", "lee"),
      [6, 6, 1, 1],
    ).thenIncludes({ type: "hurt", points: 5 });
    const busy = gm(pass(fallen), declare(FOE));
    const back = use("bolt", "kai", FOE);
    gm(busy, back, [1, 1, 1, 1, 1, 1]).thenIncludes({ type: "power-used", defence: { total: 3 } });
    expect(oddsOf(busy.view("gm"), back).chance).toEqual(
      oddsOf(ready.view("gm"), use("bolt", FOE)).chance,
    );
  });

  test("of a fixed amount rolls no more dice, and has no wild die when it does", () => {
    ann(ready, use("sting", FOE), WORKS).thenIncludes({ type: "hurt", points: 5 });
    const wild = gathered({ kai: { damage: 20 } }, { wildDie: "drop" });
    ann(wild, use("mend"), [...WORKS, 6]).thenIncludes({ type: "healed", points: 7 });
  });

  test("has the odds that every fall of the dice gives, where the target's sheet is seen", () => {
    const totals = [...Array(216).keys()].map(
      (n) => 3 + (n % 6) + (Math.floor(n / 6) % 6) + Math.floor(n / 36),
    );
    const wins = totals.flatMap((own) => totals.filter((other) => own + 1 >= 8 && own + 1 > other));
    expect(oddsOf(ready.view("gm"), use("bolt", FOE)).chance.toNumber()).toBe(
      wins.length / 216 ** 2,
    );
    expect(oddsOf(ready.view("ann"), use("bolt", FOE))).toMatchObject({
      difficulty: 8,
      chance: null,
    });
    expect(String(oddsOf(ready.view("ann"), use("sting", FOE)).chance)).toBe("181/216");
    expect(oddsOf(ready.view("ann"), use("sting", "nobody")).chance).toBe(null);
    expect(oddsOf(ready.view("ann"), use("dread", FOE))).toBeUndefined();
  });
});

test("DS-35 healing gives back no more than was lost, in or out of an encounter", () => {
  const hurt = gathered({ lee: { damage: 3 } });
  const healed = ann(hurt, use("mend", "lee"), [...WORKS, 4]);
  healed.thenEvents(
    { type: "power-used" },
    { type: "amount-rolled" },
    { type: "healed", points: 3, state: "unhurt" },
  );
  expect(healed.events[0]).not.toHaveProperty("action");
  ann(healed, use("mend", "lee")).thenRefused("unhurt", "DS-28");
});

describe("DS-35 a modifier", () => {
  test("lasts for this round and its own rounds more", () => {
    const cursed = ann(ann(fighting(calm, 2), use("boon"), [4, 4]), use("curse", FOE), [4, 4]);
    expect([on(cursed, "kai"), on(cursed, FOE)]).toEqual([
      [{ power: "boon", until: 1 }],
      [{ power: "curse", until: 2 }],
    ]);
    expect(toldTo(cursed, "ann", "fr")[1]).toBe(
      "foe est sous l'effet de Curse (-1D à tous les jets) jusqu'à la fin du round 2.",
    );
    const second = pass(pass(cursed));
    second.thenEvents(
      { type: "turn-ended" },
      { type: "effect-ended", power: "boon" },
      { type: "round-started" },
      { type: "turn-started" },
    );
    expect(shown(second, "ann")).toEqual([undefined, ["curse"], undefined]);
    const third = pass(pass(pass(second)));
    expect(toldTo(third, "ann")).toContain("foe is no longer under Curse.");
    expect(on(third, FOE)).toBeUndefined();
  });

  test("is renewed and never doubled, and ends with the encounter only for those in it", () => {
    let scene = bob(
      ann(ann(calm, use("shield"), WORKS), use("shield"), WORKS),
      use("boon", "lee", "lee"),
      WORKS,
    );
    expect(on(scene, "kai")).toEqual([{ power: "shield" }]);
    expect(sheetText(characterIn(scene), effects)).toContain("Under Shield: -3 to damage taken.");
    scene = gm(scene, { type: "start", party: ["kai"], opponents: [FOE] });
    scene = bob(scene, use("boon", "lee", "lee"), WORKS);
    scene = pass(pass(scene));
    expect(on(scene, "kai")).toHaveLength(1);
    scene = gm(scene, { type: "stop" });
    expect([on(scene, "kai"), on(scene, "lee")]).toEqual([
      undefined,
      [{ power: "boon", until: 0 }],
    ]);
  });

  test("is ended by the game master, but not while an attack waits", () => {
    const [scene, end] = [
      ann(ann(calm, use("boon"), WORKS), use("shield"), WORKS),
      { type: "end-effect", character: "kai", power: "shield" },
    ];
    expect(actions(scene.game, "gm").commands).toContainEqual(end);
    ann(scene, end).thenRefused("game-master-only");
    expect(on(gm(scene, end), "kai")).toEqual([{ power: "boon", until: 0 }]);
    gm(gm(scene, end), end).thenRefused("not-affected", "DS-35");
    const shot = { type: "attack", character: "kai", target: FOE, weapon: "pistol" };
    gm(ann(fighting(scene), shot), end).thenRefused("attack-waiting");
  });
});

const making = bob(calm, { type: "create", id: "new", name: "New", as: "human" });
const apart = gm(calm, { type: "start", party: ["lee"], opponents: [FOE] });

test.each([
  [ready, use("telekinesis", FOE), "no-effect", "DS-35"],
  [ready, use("dread", FOE), "unlearned-power", "DS-16"],
  [ready, use("shield", "lee"), "power-for-self", "DS-35"],
  [ready, use("sting"), "power-for-other", "DS-35"],
  [ready, { ...use("sting", FOE), modifier: 1 }, "game-master-adds", "DS-33"],
  [ready, { ...use("sting", FOE), difficulty: 7 }, "game-master-sets", "DS-33"],
  [pass(ready), use("sting", FOE), "not-your-turn", "DS-31"],
  [gm(ready, { type: "harm", character: "lee", points: 99 }), use("mend", "lee"), "dead", "DS-28"],
  [gm(ready, { type: "leave", character: "lee" }), use("boon", "lee"), "not-in-encounter", "DS-31"],
  [apart, use("boon", "lee"), "not-in-encounter", "DS-31"],
  [calm, use("sting", FOE), "unknown-character", null],
  [calm, use("sting", "lee"), "game-master-opposes", "DS-33"],
  [calm, use("curse", "lee"), "game-master-opposes", "DS-33"],
  [making, use("boon", "new"), "unfinished", null],
  [gathered({ kai: { damage: 50 } }), use("mend"), "cannot-act", "DS-28"],
])("a use is refused (%#)", (scene, command, code, rule) => {
  expect(darkside.validate(scene.view("ann"), command)).toMatchObject([{ code, rule }]);
});

test("a misspelt target gets a hint, and the game master may favour a use", () => {
  expect(darkside.validate(calm.view("ann"), use("boon", "leee"))[0].message).toContain('"lee"');
  gm(calm, { ...use("sting", "lee"), modifier: 2, difficulty: 5 }, [1, 1, 1]).thenIncludes({
    type: "hurt",
  });
  const bounds = (seat) =>
    actions(ready.game, seat).bounds.filter(({ type }) => type === "use-power");
  expect([bounds("gm").length, bounds("ann").length]).toEqual([10, 0]);
});

test("actions list every use, and powerUses those that serve one's side", () => {
  const pairs = (uses) => uses.map(({ power, target }) => `${power} ${target}`);
  const sensible = [
    `bolt ${FOE}`,
    `sting ${FOE}`,
    "shield kai",
    "boon kai",
    "boon lee",
    `curse ${FOE}`,
  ];
  expect(pairs(powerUses(ready.view("ann"), "kai"))).toEqual(sensible);
  expect(pairs(actions(ready.game, "ann").commands)).toEqual(
    expect.arrayContaining([...sensible, "sting lee", `boon ${FOE}`]),
  );
  expect(pairs(powerUses(calm.view("ann"), "kai"))).toEqual(["shield kai", "boon kai", "boon lee"]);
  expect(pairs(powerUses(calm.view("gm"), "kai"))).toContain("sting lee");
  const undeclared = pass(pass(ready));
  for (const [scene, seat, id] of [
    [ready, "bob", "kai"],
    [ready, "bob", "lee"],
    [ready, "ann", FOE],
    [undeclared, "bob", "lee"],
  ])
    expect(powerUses(scene.view(seat), id)).toEqual([]);
});

describe("DS-33 of an NPC's powers", () => {
  const turn = gm(pass(ready), declare(FOE));

  test("players learn one that is used on them, and none of its dice", () => {
    const struck = gm(turn, use("bolt", "kai", FOE), [6, 6, 6, 1, 1, 1, 1, 1]);
    expect(toldTo(struck, "ann").slice(0, 2)).toEqual([
      "foe uses Bolt on kai: resisted with Willpower 3D [1 1 1] = 3, success.",
      "kai takes 5 damage, is down to 49 and is stunned.",
    ]);
    expect(seenBy(ann(ready, use("bolt", FOE)), "ann")[0].defence).toBeUndefined();
  });

  test("they do not learn what it does to itself, even when that ends", () => {
    const blessed = gm(turn, use("boon", FOE, FOE), WORKS);
    expect(toldTo(blessed, "ann")).toEqual([
      "foe uses a power: success.",
      "It is the turn of lee.",
    ]);
    expect([shown(blessed, "ann")[1], shown(blessed, "gm")[1]]).toEqual([undefined, ["boon"]]);
    expect(JSON.stringify(seenBy(pass(blessed), "ann"))).not.toContain("boon");
    expect(seenBy(gm(calm, use("shield", FOE, FOE), WORKS), "ann")).toEqual([]);
    expect(seenBy(gm(calm, use("boon", "kai", FOE), WORKS), "ann")).toHaveLength(2);
  });

  test("what they saw put on it stays in sight when it renews that", () => {
    const given = gm(ann(ready, use("boon", FOE), WORKS), declare(FOE));
    expect(shown(gm(given, use("boon", FOE, FOE), WORKS), "ann")[1]).toEqual(["boon"]);
  });
});

test("an effect is put into words", () => {
  const { say } = createNarrator(darkside);
  const words = (id) => say(describeEffect(effects.powers[id].effect, effects));
  expect(["bolt", "mend", "shield", "boon", "curse"].map(words)).toEqual([
    "On another: 2D+1 damage, +2 for each rank above the first. Resisted with Willpower",
    "On anyone: heals 1D+1",
    "On oneself: -3 to damage taken, to the end of the encounter",
    "On anyone: +1D to attacks, for this round",
    "On another: -1D to every roll, for this round and 1 more",
  ]);
});

test("the smart bot takes a power that is worth more than its weapons, and none twice", () => {
  const knowing = (powers) =>
    fighting(gathered({ kai: { flame: { side: "dark", alter: "3D", powers }, weapons: [] } }), 2);
  const choice = (scene) => smartBot()(scene.view("ann"));
  expect(choice(knowing({ bolt: 4, mend: 1 }))).toEqual(use("bolt", FOE));
  expect(choice(gm(knowing({ mend: 1 }), { type: "harm", character: "lee", points: 42 }))).toEqual(
    use("mend", "lee"),
  );
  const guarded = knowing({ shield: 1 });
  expect(choice(guarded)).toEqual(use("shield", "kai"));
  expect(choice(ann(guarded, use("shield"), [6, 6])).type).toBe("attack");
});
