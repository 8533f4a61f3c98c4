import { extendRuleset } from "@pirate/core";
import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { attackChance, cure, enchant, evacuate, give, harm, kill, NPCS } from "../../index.js";
import { diceOf, skirmish, win, wound } from "../../index.js";
import {
  at,
  declaring,
  ends,
  figure,
  fought,
  lob,
  MARKET,
  npc,
  npcsAct,
} from "../../table.fixture.js";
import { ones, rolled, shoot, sixes, strike, table } from "../../table.fixture.js";

const reacting = (reactions) => extendRuleset(skirmish, { id: "house", version: 1, reactions });

/** A table at which the command `act` runs some code. */
const acting = (deed, more) =>
  table({
    ...more,
    ruleset: extendRuleset(skirmish, {
      ...{ id: "house", version: 1, schemas: { command: z.object({ type: z.literal("act") }) } },
      ...{ actions: () => ({}), validate: () => [], resolve: deed },
    }),
  });
const act = (scene, faces = []) => scene.when({ type: "act" }, { faces });
const types = ({ events }) => events.map(({ type }) => type);
const crew = (side) => [1, 2, 3, 4].map((number) => `${side}.${number}`);
const four = (x) => [20, 30, 40, 50].map((y) => at(x, y));

describe("moments", () => {
  test("come in order, each with what it is about", () => {
    // A scene may resolve a command more than once.
    const seen = new Map();
    const note = (_, moment) => seen.set(JSON.stringify(moment), moment);
    const ruleset = reacting({ turn: note, hit: note, wound: note, death: note });
    const scene = table({ a: [at(20)], b: [at(23), at(26)], ruleset });
    ends(declaring(scene, strike("a.1", "b.1")), 6, 1, 1, 3, 1);
    expect([...seen.values()]).toMatchObject([
      { type: "turn", side: "a", round: 1 },
      { type: "hit", cause: "attack", side: "a", attackers: ["a.1"], defenders: ["b.1", "b.2"] },
      { type: "wound", figure: "b.1", by: "a" },
      { type: "death", figure: "b.2", by: "a", fallen: { at: [26, 50] } },
      { type: "turn", side: "b", round: 1 },
    ]);
  });

  test("a turn's reaction acts before anyone moves, and its events carry names", () => {
    const ruleset = reacting({ turn: (turn, { side }) => side === "b" && wound(turn, "b.1") });
    ends(table({ b: [at(23, 50, { name: "Kit" })], ruleset }))
      .thenEvents({ type: "turn-began" }, { type: "wounded", names: { "b.1": "Kit" } })
      .when({ type: "roll-move", figure: "b.1" })
      .thenRefused("wounded");
  });

  test("one that fells the whole side passes the turn on, or ends the game", () => {
    const ruleset = reacting({
      turn: (turn, { side }) => side === "b" && crew("b").forEach((id) => kill(turn, id)),
    });
    expect(ends(table({ b: four(60), c: [], ruleset })).state.active).toBe("c");
    expect(ends(table({ b: four(60), ruleset })).state.winners).toEqual(["a"]);
  });

  test("one that kills the last NPC as its turn begins leaves no turn waiting", () => {
    const ruleset = reacting({ turn: (turn, { side }) => side === NPCS && kill(turn, npc(0)) });
    expect(npcsAct(table({ npcs: [at(50)], ruleset })).state).toMatchObject({
      active: "a",
      round: 2,
    });
  });

  test("one that kills the quarry in the very first turn ends the scenario", () => {
    const ruleset = reacting({ turn: (turn) => kill(turn, npc(0)) });
    const objective = { type: "kill", npc: "npc0" };
    const content = { npcs: [at(50)], objective, ruleset };
    expect(table(content).state.results).toMatchObject([{ ending: "round-limit" }]);
  });

  test("a figure killed at a hit is not beaten again", () => {
    const ruleset = reacting({
      hit: (turn, { defenders, side }) => kill(turn, defenders[0], side),
    });
    const scene = declaring(
      table({ a: [at(20)], b: [at(23), at(26)], ruleset }),
      strike("a.1", "b.1"),
    );
    ends(scene, 6, 1, 1, 3).thenEvents(
      fought(),
      { type: "died", figure: "b.1", by: "a" },
      { type: "casualty-rolled", figure: "b.2" },
      { type: "wounded" },
      { type: "turn-began" },
    );
  });

  test("an attacker felled by a reaction neither strikes nor shoots, nor stands in the way", () => {
    const duels = { a: [at(20), at(20, 70)], npcs: [at(23), at(23, 70)] };
    const ruleset = reacting({ hit: (turn) => kill(turn, "a.2") });
    const both = declaring(
      table({ ...duels, ruleset }),
      strike("a.1", npc(0)),
      strike("a.2", npc(1)),
    );
    expect(types(ends(both, 6, 1))).toEqual([
      "fought",
      "died",
      "died",
      "attack-lost",
      "turn-began",
    ]);

    const a = [at(20), at(28, 70), at(20, 70), at(26)];
    const shots = [shoot("a.1", "b.1"), shoot("a.2", "b.2"), shoot("a.3", "b.2")];
    ends(
      declaring(table({ a, b: [at(32), at(34, 70)], ruleset }), ...shots),
      6,
      6,
      1,
      3,
      6,
      1,
      6,
    ).thenIncludes(
      { type: "attack-lost", figure: "a.2" },
      { type: "shot", figure: "a.3", hit: "b.2" },
    );
  });

  test("an NPC killed at its first hit does not go on to its second", () => {
    const ruleset = reacting({ hit: (turn, { attackers }) => kill(turn, attackers[0]) });
    const scene = npcsAct(table({ a: [at(20), at(26)], npcs: [at(23)], ruleset }), 6, 1, 3);
    expect(types(scene).filter((type) => type === "fought")).toHaveLength(1);
  });

  test("nothing more is fought once a reaction has ended the scenario", () => {
    const ruleset = reacting({ hit: (turn, { side }) => win(turn, side) });
    const a = [at(20, 50, { has: ["bomb"] }), at(20, 60, { has: ["bomb"] }), at(20, 70)];
    const spots = [at(30, 60, { red: ["rat"] })];
    const orders = [lob("a.1", [30, 50]), lob("a.2", [30, 60]), strike("a.3", "b.2")];
    const scene = ends(
      declaring(table({ a, b: [at(30), at(23, 70)], spots, ruleset }), ...orders),
      sixes(7),
      1,
    );
    expect(types(scene).slice(4)).toEqual([
      "fought",
      "fighting-ended",
      "scenario-won",
      "game-ended",
    ]);
    expect(scene.state.winners).toEqual(["a"]);
  });

  test("nor is anything shot, once one has ended it in the middle of the shooting", () => {
    const ruleset = reacting({ hit: (turn, { side }) => win(turn, side) });
    const scene = table({ a: [at(20), at(32, 60), at(26)], b: [at(32)], ruleset });
    const shots = declaring(scene, shoot("a.1", "b.1"), shoot("a.2", "b.1"));
    expect(types(ends(shots, 6, 6, 1)).slice(0, 3)).toEqual(["shot", "fought", "fighting-ended"]);
    expect(types(ends(shots, 6, 6, 1))).not.toContain("attack-lost");
  });

  test("the odds are unknown under reactions, and known under commands alone", () => {
    const duel = { a: [at(20)], b: [at(23)] };
    const odds = (scene) => attackChance(scene.view(), "b.1", [strike("a.1", "b.1")]);
    expect(odds(table({ ...duel, ruleset: reacting({ hit() {} }) }))).toBeUndefined();
    expect(`${odds(acting(() => {}, duel))}`).toBe("5/12");
  });
});

describe("an added command", () => {
  const duel = { a: [at(20), at(26)], b: [at(23)] };

  test.each([kill, wound, evacuate])(
    "leaves no declaration or move of a figure that it fells",
    (verb) => {
      const scene = acting((turn) => verb(turn, "a.1"), duel);
      const declared = act(declaring(scene, strike("a.1", "b.1"), strike("a.2", "b.1")));
      expect(declared.state.declarations).toMatchObject([{ figure: "a.2" }]);
      ends(declared, 1, 1).thenIncludes(fought({ attackers: ["a.2"] }));
      expect(act(rolled(scene, "a.1", 1)).state.move).toBeNull();
      expect(act(rolled(scene, "a.2", 1)).state.move).toMatchObject({ figure: "a.2" });
    },
  );

  test("nor any attack on one that it kills", () => {
    const scene = declaring(
      acting((turn) => kill(turn, "b.1"), duel),
      strike("a.1", "b.1"),
    );
    expect(act(scene).state.declarations).toEqual([]);
  });

  test("ends the game when it should", () => {
    const objective = { type: "kill", npc: "npc0" };
    const slain = act(acting((turn) => kill(turn, npc(0), "b"), { npcs: [at(50)], objective }));
    expect(slain.state).toMatchObject({ phase: "over", winners: ["b"] });
    const wiped = acting((turn) => crew("b").forEach((id) => wound(turn, id)), { b: four(60) });
    expect(act(wiped).state.results).toMatchObject([{ ending: "last-player", winners: ["a"] }]);
  });
});

describe("verbs", () => {
  const done = (deed, more, faces) => act(acting(deed, { a: [at(20)], ...more }), faces);

  test("do nothing to a figure that is aboard, dead or unknown", () => {
    const change = { spell: "rum", characteristic: "move", by: 1, rounds: 1 };
    const all = (turn) => {
      for (const id of ["a.2", "a.9"]) {
        for (const verb of [kill, wound, evacuate, cure]) verb(turn, id);
        expect(harm(turn, id, 1)).toBe(false);
        enchant(turn, id, change);
        give(turn, id, { gold: 1 });
      }
    };
    done(all).thenEvents();
  });

  test("the dead drop their load, and NPCs are neither wounded nor sent to a boat", () => {
    const dead = done((turn) => kill(turn, "a.1"), { a: [at(20, 50, { has: ["gem"] })] });
    expect(dead.state.piles).toMatchObject([{ at: [20, 50], objects: ["gem"] }]);
    done((turn) => wound(turn, npc(0)), { npcs: [at(50)] }).thenEvents({ type: "died", by: NPCS });
    done((turn) => evacuate(turn, npc(0)), { npcs: [at(50)] }).thenEvents();
  });

  test("the wounded are cured once, and not wounded twice", () => {
    const deed = (turn) => [wound, wound, cure, cure].forEach((verb) => verb(turn, "a.1"));
    const scene = done(deed).thenEvents({ type: "wounded" }, { type: "cured" });
    expect(skirmish.describe(scene.events[1], { content: scene.view().scenario }).key).toBe(
      "cured.alone",
    );
  });

  test("harm is a fight of the figure alone", () => {
    done((turn) => expect(harm(turn, "a.1", 2)).toBe(true), { a: [at(20), at(23)] }, [
      ...ones(3),
      4,
    ]).thenEvents(
      fought({ cause: "hazard", defenders: ["a.1"] }),
      { type: "casualty-rolled" },
      { type: "wounded" },
    );
  });

  test("a change of dice wears off", () => {
    const change = { spell: "Rum", characteristic: "melee", by: 2, rounds: 1 };
    const scene = done((turn) => enchant(turn, "a.1", change));
    const melee = (now) => diceOf(MARKET, figure(now, "a.1"), "melee");
    expect([scene, ends(scene), ends(ends(scene))].map(melee)).toEqual([3, 3, 1]);
  });

  test("what a figure has no room for is left at its feet", () => {
    const scene = done((turn) => give(turn, "a.1", { objects: ["gem"], gold: 30 }), {
      options: { carry: 2 },
    });
    expect([figure(scene, "a.1"), ...scene.state.piles]).toMatchObject([
      { objects: ["gem"], gold: 25 },
      { objects: [], gold: 5 },
    ]);
    expect(done((turn) => give(turn, "a.1", { gold: 1 })).state.piles).toEqual([]);
  });

  test.each([
    [(turn) => kill(turn, "a.1", "a.2"), /a player or NPCS, found "a.2"/],
    [(turn) => harm(turn, "a.1", 0.3), /in halves/],
    [(turn) => give(turn, "a.1", { objects: ["cannon"] }), /can be carried, found "cannon"/],
    [(turn) => give(turn, "a.1", { gold: -1 }), /gold/],
    [
      (turn) => enchant(turn, "a.1", { spell: "x", characteristic: "luck", by: 1, rounds: 1 }),
      /"luck"/,
    ],
    [(turn) => win(turn, "zoe"), /some players/],
  ])("a wrong argument throws, and names the cause", (deed, words) => {
    expect(() => done(deed)).toThrow(words);
  });
});
