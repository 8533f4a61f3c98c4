import { createNarrator } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { seededDice } from "@pirate/dice";
import { describe, expect, test } from "vitest";
import { skirmish } from "../index.js";
import { at, casting, declaring, ends, fence, figure, HAND, lob, npc } from "../table.fixture.js";
import { plateau, rolled, scenario, shoot, strike, table, walks } from "../table.fixture.js";
import { watchful } from "../watchful.fixture.js";

const order = (type, id, more) => ({ type, figure: id, ...more });

describe("refusals", () => {
  const scene = table({
    a: [
      at(20, 50, { has: ["gem"], role: "magician", spells: ["mend", "fury"] }),
      at(40, 20, { wounded: true }),
      { has: ["gem"] },
      {},
      at(17),
    ],
    b: [at(23)],
    npcs: [at(20, 53)],
    spots: [at(70, 70, { blue: ["gem"] })],
    objects: [
      { object: "cannon", at: [80, 20] },
      { object: "ball", at: [20, 47] },
    ],
  });
  const gem = { object: "gem" };
  const push = (piece, ...figures) => ({ type: "roll-push", piece, figures });

  test.each([
    [order("turn-over", "a.1", { pile: "pile:1" }), "not-in-contact", "SK-40"],
    [order("turn-over", "a.3", { pile: "pile:1" }), "not-in-contact", "SK-40"],
    [order("turn-over", "a.1", { pile: "pile:9" }), "unknown-pile", "SK-40"],
    [order("turn-over", "a.1", { pile: "pile:3" }), "nothing-to-turn", "SK-40"],
    [order("drop", "a.1"), "nothing-named", "SK-40"],
    [order("drop", "a.1", { object: "axe" }), "not-there", "SK-40"],
    [order("drop", "a.1", { gold: 1 }), "not-that-much-gold", "SK-40"],
    [order("drop", "a.3", gem), "aboard", "SK-52"],
    [order("stow", "a.1", gem), "not-aboard", "SK-52"],
    [order("give", "a.1", { to: "a.1", ...gem }), "unknown-figure", "SK-40"],
    [order("give", "a.1", { to: "a.4", ...gem }), "not-in-contact", "SK-40"],
    [order("give", "a.3", { to: "b.4", ...gem }), "not-in-contact", "SK-40"],
    [order("give", "a.1", { to: npc(0), ...gem }), "npcs-carry-nothing", "SK-50"],
    [order("take", "a.1", { from: "b.1", ...gem }), "not-your-figure", "SK-40"],
    [order("take", "a.1", { from: "hold:a", ...gem }), "not-aboard", "SK-52"],
    [order("take", "a.1", { from: "hold:z", ...gem }), "unknown-player", "SK-52"],
    [order("roll-move", "a.9"), "unknown-figure", "SK-4"],
    [order("roll-move", "a.1", { escorting: "a.2" }), "not-in-contact", "SK-34"],
    [order("roll-move", "a.1", { escorting: "a.5" }), "not-wounded-friend", "SK-34"],
    [order("move", "a.1", { path: [] }), "roll-first", "SK-14"],
    [order("climb", "a.3", { toward: [9, 9] }), "aboard", "SK-11"],
    [order("climb", "a.1", { toward: [9, 9] }), "not-at-edge", "SK-16"],
    [push("piece:9", "a.1", "a.5"), "unknown-piece", "SK-18"],
    [push("piece:2", "a.1", "a.5"), "not-in-contact", "SK-18"],
    [{ type: "land-piece", object: "cannon", figures: ["a.3", "a.4"] }, "no-piece-aboard", "SK-18"],
    [{ type: "offer-truce", to: "a" }, "unknown-player", "SK-19"],
    [{ type: "accept-truce", from: "b" }, "no-offer", "SK-19"],
    [{ type: "break-truce", with: "b" }, "no-truce", "SK-19"],
    [order("activate", npc(0)), "rules-only", "SK-44"],
  ])("in movement, %j is %s", (command, code, rule) => {
    scene.when(command).thenRefused(code, rule);
  });

  test.each([
    [strike("a.1", "b.1", { weapon: "axe" }), "not-carried", "SK-38"],
    [strike("a.1", "b.1", { weapon: "gem" }), "wrong-weapon", "SK-41"],
    [strike("a.1", "b.9"), "unknown-target", "SK-20"],
    [shoot("a.1", "pile:1"), "unknown-target", "SK-20"],
    [lob("a.1", [30, 30]), "not-carried", "SK-27"],
    [lob("a.1", [30, 30], { ownDice: true }), "fires-direct", "SK-2"],
    [order("fire", "a.1", { piece: "piece:9" }), "unknown-piece", "SK-18"],
    [order("cure", "a.1", { target: "a.9" }), "unknown-target", "SK-20"],
    [order("cure", "a.1", { target: "a.5" }), "not-wounded", "SK-34"],
    [order("cure", "a.1", { target: "a.2" }), "not-in-contact", "SK-34"],
    [order("cure", "a.5", { target: "a.2" }), "not-a-healer", "SK-34"],
  ])("in the attack phase, %j is %s", (command, code, rule) => {
    declaring(scene, command).thenRefused(code, rule);
  });

  test.each([
    [{ spell: "zap", target: "b.1" }, "unknown-spell", "SK-30"],
    [{ spell: "fury" }, "needs-target", "SK-30"],
    [{ spell: "fury", target: "a.2" }, "out-of-reach", "SK-30"],
    [{ spell: "fury", target: "a.3" }, "target-off-table", "SK-11"],
  ])("in the magic phase, %j is %s", (spell, code, rule) => {
    casting(scene, order("cast", "a.1", spell)).thenRefused(code, rule);
  });

  test("SK-34: the wounded are escorted once a turn", () => {
    const escorted = table({ a: [at(20), at(23, 50, { wounded: true }), at(26)] }).when(
      order("roll-move", "a.1", { escorting: "a.2" }),
    );
    walks(escorted, "a.1")
      .when(order("roll-move", "a.3", { escorting: "a.2" }))
      .thenRefused("already-moved", "SK-34");
  });

  test("SK-34: an escort needs room for the wounded where it stops", () => {
    const terrain = [48.5, 51.5].map((y) => ({
      type: "obstacle",
      line: [
        [25, y],
        [45, y],
      ],
    }));
    const a = [at(20), at(14.5, 50, { wounded: true, base: 8 })];
    const scene = table({ a, terrain }).when(order("roll-move", "a.1", { escorting: "a.2" }), {
      faces: [6],
    });
    walks(scene, "a.1", [32, 50]).thenRefused("no-room-to-follow", "SK-34");
  });

  test("SK-50: a keeper has no crew to make a truce for", () => {
    table({ keeper: "kim" })
      .when({ type: "offer-truce", to: "a" }, { actor: "kim" })
      .thenRefused("no-crew", "SK-50");
  });

  test("SK-40, SK-52: but figures aboard one boat pass objects", () => {
    expect(figure(scene.when(order("give", "a.3", { to: "a.4", ...gem })), "a.4").objects).toEqual([
      "gem",
    ]);
  });
});

describe("bounds", () => {
  /** The types of bounds on offer, each of whose samples must be accepted. */
  function sampled(scene) {
    const [view, dice] = [scene.view(), seededDice(1)];
    const types = skirmish.actions(view).bounds.map((bounds) => {
      const command = skirmish.schemas.command.parse(skirmish.sample(view, bounds, dice));
      expect([command.type, ...skirmish.validate(view, command)]).toEqual([
        (bounds.command ?? bounds).type,
      ]);
      return command.type;
    });
    return types.filter((type) => type !== "whisper");
  }
  const opened = (more, options) =>
    given(watchful, { content: scenario(more), players: [{ id: "a" }] }, options).when({
      type: "start",
    });

  test("are offered while setting up, and each can be sampled", () => {
    const scenery = [
      {
        type: "half-obstacle",
        line: [
          [-2, 0],
          [2, 0],
        ],
      },
    ];
    const extraTokens = { objects: ["gem"] };
    expect(sampled(opened({ scenery, extraTokens }))).toEqual(["place-scenery"]);
    expect(sampled(opened({ extraTokens }))).toEqual(["place-extra"]);
    const mustering = opened({}, { mostDice: 1 }).when({ type: "choose-cove", cove: "west" });
    const [view, dice] = [mustering.view(), seededDice(1)];
    for (let tried = 0; tried < 20; tried++) {
      const command = skirmish.sample(view, skirmish.actions(view).bounds[0], dice);
      expect(skirmish.validate(view, command)).toEqual([]);
    }
    const polyglot = { ...HAND, name: { en: "x".repeat(101) } };
    mustering.when({ type: "recruit", member: polyglot }).thenRefused("name-too-long", "SK-4");
  });

  test("and in a turn", () => {
    const scene = table({ a: [at(20, 50, { gold: 5, has: ["bomb"] }), at(23)] });
    expect(sampled(scene)).toEqual(["take", "give", "drop"]);
    expect(sampled(rolled(scene, "a.1", 3))).toEqual(["move"]);
    expect(sampled(declaring(scene))).toEqual(["lob"]);
  });

  test("SK-16, SK-17: a way over each edge at hand is listed", () => {
    const scene = table({ a: [at(28), at(62)], terrain: [fence(30), plateau(1, 60)] });
    const ways = skirmish.actions(scene.view()).commands.filter(({ toward }) => toward);
    expect(ways).toMatchObject([order("climb", "a.1"), order("descend", "a.2")]);
  });
});

test("SK-25: a shot lists the half obstacles that it crosses in the terrain's order", () => {
  const scene = table({ a: [at(20)], b: [at(50)], terrain: [fence(40), fence(30), fence(35)] });
  ends(declaring(scene, shoot("a.1", "b.1")), 1).thenIncludes({ type: "shot", across: [0, 1, 2] });
});

test("SK-51: a blue token is never taken for the quarry that was left in the box", () => {
  const scene = table({
    npcs: [at(50)],
    objective: { type: "kill", npc: "npc0" },
    spots: [at(70, 70, { blue: ["gem"] })],
    extraTokens: { npcs: ["npc0"], place: { npcs: 0 } },
  }).after({ type: "died", figure: npc(0), by: "(npcs)" });
  ends(scene).thenIncludes({ type: "fighting-ended", early: true });
});

test("SK-30: a magician learns no spell that the market lacks", () => {
  given(watchful, { content: scenario(), players: [{ id: "a" }] })
    .when({ type: "start" })
    .when({ type: "choose-cove", cove: "west" })
    .when({ type: "recruit", member: { ...HAND, role: "magician", spells: ["hex"] } })
    .thenRefused("spell-not-taught", "SK-30");
});

test("SK-50: a keeper's turn goes on though no NPC is left to act", () => {
  const scene = ends(ends(table({ npcs: [at(50)], keeper: "kim" })));
  const spent = scene.after({
    type: "npc-decided",
    figure: npc(0),
    action: "wait",
    reason: "holding",
    rule: "SK-44",
  });
  expect(walks(rolled(spent, npc(0), 1), npc(0)).state.active).toBe("(npcs)");
});

test.each([
  [{ type: "attack-lost", figure: "a.1" }, "The attack of a's captain is lost."],
  [{ type: "attack-lost", figure: "a.1", spared: true }, "cannot be finished off"],
  [{ type: "evacuated", figure: "a.1", out: true }, "out of this scenario"],
  [{ type: "evacuated", figure: "a.1", out: false }, "sent to the boat"],
  [
    {
      type: "attack-split",
      figure: "rat#1",
      roll: { dice: 1, faces: [5], total: 5 },
      shares: [3, 2],
    },
    "split as 3 + 2",
  ],
  [{ type: "cured", figure: "a.1", by: "a.2" }, "a's no. 2 cures"],
  [{ type: "moved", figure: "a.1", path: [], cost: 0, left: 0 }, "stays put"],
  [
    {
      type: "moved",
      figure: "a.1",
      path: [
        [1, 2],
        [3, 4],
      ],
      cost: 5,
      left: 0,
    },
    "goes to (3, 4)",
  ],
  [{ type: "declared", figure: "a.1", manner: "lob", spell: "boom", at: [1, 2] }, "cast boom at"],
  [{ type: "declared", figure: "a.1", manner: "shot", spell: "zap", target: "b.1" }, "cast zap on"],
  [{ type: "declared", figure: "a.1", manner: "melee", target: "b.1" }, "will strike"],
  [{ type: "turn-began", side: "a", round: 2 }, "a's turn"],
  [{ type: "turn-began", side: "(npcs)", round: 2 }, "the NPCs' turn"],
  [{ type: "place-held", player: "a", rounds: 0 }, "no longer holds"],
  [{ type: "place-held", player: "a", rounds: 2 }, "for 2 rounds"],
  [{ type: "player-out", player: "a", withdrew: true }, "withdraws"],
  [{ type: "player-out", player: "a", withdrew: false }, "no one left standing"],
  [{ type: "fighting-ended", ending: "round-limit", winners: [], early: true }, "any more"],
  [{ type: "scenario-won", winners: [] }, "No one wins"],
  [{ type: "scenario-won", winners: ["a"] }, "goes to a"],
  [{ type: "game-ended", winners: [] }, "no winner"],
  [{ type: "game-ended", winners: ["a"] }, "won by a"],
  [{ type: "token-placed", colour: "red", pile: "pile:1" }, "The scenario puts a red"],
  [{ type: "token-placed", player: "a", colour: "red", pile: "pile:1" }, "a puts a red"],
])("%j is told: %s", (event, words) => {
  const message = skirmish.describe(event, { content: scenario() });
  expect(createNarrator(skirmish, "en").say(message)).toContain(words);
});
