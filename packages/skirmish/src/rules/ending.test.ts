import { eventsFor, outcomeOf, SPECTATOR, undo } from "@pirate/core";
import { describe, expect, test } from "vitest";
import { diceOf, stanceOf, whoseTurn } from "../index.js";
import {
  at,
  declaring,
  ends,
  figure,
  HAND,
  lob,
  npc,
  npcsAct,
  ones,
  player,
  rolled,
  shoot,
  strike,
  table,
} from "../table.fixture.js";

const ended = (ending, winners) => ({ type: "fighting-ended", ending, winners });
const stow = (goods, id = "a.1") => ({ type: "stow", figure: id, ...goods });
const withdraw = { type: "withdraw" };

describe("truces", () => {
  const scene = table({ a: [at(20, 50, { gear: ["bomb"] })], b: [at(23)], c: [at(20, 65)] });
  const stances = ({ state }) =>
    [
      ["a", "b"],
      ["c", "a"],
      ["b", "c"],
    ].map((pair) => stanceOf(state, ...pair));
  const allied = scene
    .when({ type: "offer-truce", to: "a" }, { actor: "b" })
    .when({ type: "accept-truce", from: "b" });

  test("SK-19: players are at peace until one attacks another, even by a blast", () => {
    expect(stances(scene)).toEqual(["peace", "peace", "peace"]);
    expect(stances(declaring(scene, strike("a.1", "b.1")))).toEqual(["war", "peace", "peace"]);
    expect(stances(ends(declaring(scene, lob("a.1", [20, 65])), 6, 6, ones(3), 6))).toEqual([
      "peace",
      "war",
      "peace",
    ]);
  });

  test("SK-19: truces are made and broken at any time, and bind no one", () => {
    scene.when({ type: "accept-truce", from: "b" }).thenRefused("no-offer", "SK-19");
    scene.when({ type: "break-truce", with: "b" }).thenRefused("no-truce", "SK-19");
    expect(stances(allied)[0]).toBe("allied");
    expect(stances(allied.when({ type: "break-truce", with: "a" }, { actor: "b" }))[0]).toBe(
      "peace",
    );
    expect(stances(declaring(allied, strike("a.1", "b.1")))[0]).toBe("war");
  });

  test("SK-19: a secret message reaches only its addressee, and cannot be taken back", () => {
    const sent = scene.when({ type: "whisper", to: "c", text: "Together?" }, { actor: "b" });
    for (const viewer of ["b", "c"]) {
      expect(sent.view(viewer).letters).toEqual([{ from: "b", to: "c", text: "Together?" }]);
      expect(eventsFor(sent.game, viewer, sent.events)).toHaveLength(1);
    }
    for (const viewer of ["a", SPECTATOR])
      expect([sent.view(viewer), eventsFor(sent.game, viewer)]).toEqual([
        scene.view(viewer),
        eventsFor(scene.game, viewer),
      ]);
    expect(undo(sent.game).reasons[0].code).toBe("secret-revealed");
    scene.when({ type: "whisper", to: "d", text: "Hello" }).thenRefused("unknown-player", "SK-19");
  });
});

describe("the end", () => {
  test("SK-51, SK-52: bringing the object wins once it is stowed, whoever is richer", () => {
    const scene = table({
      a: [{ has: ["chest"] }],
      b: [{ has: ["gem", "gem"] }],
      spots: [{ at: [50, 50], blue: ["chest"] }],
      objective: { type: "bring", object: "chest" },
    });
    expect(outcomeOf(ends(scene).game)).toBeUndefined();
    const won = scene.when(stow({ object: "chest" })).thenIncludes(ended("objective", ["a"]));
    expect(outcomeOf(won.game)).toBe("a");
    won.when({ type: "end-turn" }).thenRefused("game-over", "SK-51");
  });

  test("SK-51: killing the named NPC wins", () => {
    const scene = table({
      a: [at(20)],
      npcs: [at(23), at(17)],
      objective: { type: "kill", npc: "npc0" },
    });
    expect(
      [0, 1].map((index) =>
        outcomeOf(ends(declaring(scene, strike("a.1", npc(index))), 6, 1).game),
      ),
    ).toEqual(["a", undefined]);
  });

  test("SK-51: a place is held by the only side standing in it, at the end of so many rounds in a row", () => {
    const holding = (b) =>
      table({ a: [at(50)], b, objective: { type: "hold", at: [50, 50], radius: 5, rounds: 2 } });
    const once = npcsAct(holding([at(56.3), at(45, 50, { wounded: true })])).thenIncludes({
      type: "place-held",
      player: "a",
      rounds: 1,
    });
    npcsAct(once).thenIncludes(ended("objective", ["a"]));
    npcsAct(once.after({ type: "followed", figure: "b.1", to: [56.2, 50] })).thenIncludes({
      type: "place-held",
      player: "a",
      rounds: 0,
    });
  });

  test("SK-51, SK-52: amassing counts stowed gold and treasure, and not the purse or gear", () => {
    const scene = table({
      a: [{ has: ["gem", "musket"], gold: 40 }],
      spots: [{ at: [50, 50], blue: ["chest"] }],
      objective: { type: "amass", gold: 100 },
    });
    const short = scene.when(stow({ object: "gem", gold: 39 })).when(stow({ object: "musket" }));
    expect([outcomeOf(short.game), outcomeOf(short.when(stow({ gold: 1 })).game)]).toEqual([
      undefined,
      "a",
    ]);
  });

  test("SK-41, SK-51: a magic weapon is treasure, and is amassed at its price", () => {
    const stowing = (gold) =>
      table({
        a: [{ has: ["runeblade"] }],
        spots: [{ at: [50, 50], blue: ["chest"] }],
        objective: { type: "amass", gold },
      }).when(stow({ object: "runeblade" }));
    expect([90, 91].map((gold) => outcomeOf(stowing(gold).game))).toEqual(["a", undefined]);
  });

  test("SK-51: the last player wins; a player is out on withdrawing, or with no one standing or due back", () => {
    table()
      .when(withdraw)
      .thenIncludes({ type: "player-out", player: "a" }, ended("last-player", ["b"]));
    const three = table({ c: [] }).when(withdraw).thenIncludes({ type: "turn-began", side: "b" });
    ends(ends(three)).thenEvents({ type: "turn-began", side: "b", round: 2 });
    const fallen = [at(23), ...[60, 70, 80].map((x) => at(x, 50, { wounded: true }))];
    const struck = (face) =>
      outcomeOf(
        ends(declaring(table({ a: [at(20)], b: fallen }), strike("a.1", "b.1")), 6, 1, face).game,
      );
    expect([1, 3, 5].map(struck)).toEqual(["a", "a", undefined]);
  });

  test("SK-51: at the round limit the richest after the sale wins, and ties are shared", () => {
    const limit = (has) =>
      npcsAct(table({ a: [{ has: ["gem"] }], b: [{ has }], rounds: 1 })).thenIncludes(
        ended("round-limit", []),
      );
    expect(
      [["sword"], ["chest"], ["sword", "musket"]].map((has) => outcomeOf(limit(has).game)),
    ).toEqual(["a", "b", "a+b"]);
  });

  test("SK-51: a game begun with one player ignores the last-player ending", () => {
    const alone = ends(table({ b: null })).thenEvents({ type: "turn-began", side: "a", round: 2 });
    expect(outcomeOf(alone.when(withdraw).thenIncludes(ended("all-out", [])).game)).toBe("nobody");
    expect(outcomeOf(table({ b: null, keeper: "kim" }).when(withdraw).game)).toBe("kim");
  });

  test("SK-52: the sale takes the hold and what standing survivors carry, at the market's prices", () => {
    const a = [
      { has: ["chest"] },
      at(20, 50, { has: ["sword"], gold: 7 }),
      at(30, 50, { has: ["gem"], wounded: true }),
    ];
    const sold = npcsAct(table({ a, rounds: 1 }).when(stow({ object: "chest" })));
    expect(player(sold, "a")).toMatchObject({ gold: 500 + 100 + 20 + 7, hold: { objects: [] } });
  });
});

describe("a campaign", () => {
  const finders = [
    at(20, 50, { has: ["runeblade", "gem"] }),
    at(30, 50, { wounded: true, has: ["chest"] }),
    { has: ["musket", "mail"], shot: 0 },
  ];
  const first = (options, next = {}, a = finders) =>
    ends(
      table({
        a,
        b: [{ has: ["gem"] }],
        rounds: 1,
        options,
        campaign: [{ budget: { dice: 200, gold: 0 }, ...next }, { rounds: 1 }],
      }),
    ).when({ type: "end-turn" });
  const adopt = (object, id = "a.1") => ({ type: "adopt", figure: id, object });
  const ready = { type: "ready" };
  /** On to the muster, with a first in the order of play, whatever was rolled. */
  const mustering = (scene) =>
    scene
      .after(
        { type: "order-rolled", rolls: ["a", "b"].map((id) => ({ player: id, faces: [] })) },
        { type: "cove-offered", player: "a" },
      )
      .when({ type: "choose-cove", cove: "west" })
      .when({ type: "choose-cove", cove: "east" });
  const landed = (scene) => mustering(scene).when(ready).when(ready);

  test("SK-53: weapons are adopted before the sale; survivors heal; the proceeds buy recruits and gear", () => {
    const adopting = first();
    expect([adopting.state.phase, whoseTurn(adopting.view())]).toEqual(["adopting", ["a"]]);
    for (const command of [adopt("gem"), adopt("musket", "a.3"), adopt("sword")])
      adopting.when(command).thenRefused("cannot-adopt", "SK-53");
    const opened = adopting
      .when(adopt("runeblade"))
      .when(ready)
      .thenIncludes(
        { type: "scenario-won", winners: ["a"] },
        { type: "scenario-opened", stage: 1 },
      );
    const next = mustering(opened);
    expect(player(next, "a")).toMatchObject({ gold: 500 + 60 + 40 + 20, dice: 0 });
    expect(figure(next, "a.2")).toMatchObject({ status: "standing", at: null, objects: [] });
    expect(diceOf(next.view().scenario.market, figure(next, "a.1"), "melee")).toBe(6);
    expect(
      player(next.when({ type: "recruit", member: { ...HAND, gear: ["sword"] } }), "a").gold,
    ).toBe(620 - 25 - 20);
    next.when({ type: "dismiss", figure: "a.1" }).thenRefused("veteran", "SK-53");
  });

  test("SK-53: an adopted weapon can be neither given away nor looted, and the old one is discarded", () => {
    const a = [{ has: ["sword", "runeblade"] }];
    const second = landed(
      first({ casualties: "deathmatch" }, {}, a)
        .when(adopt("sword"))
        .when(adopt("runeblade"))
        .thenIncludes({ type: "adopted", discarded: "sword" }, { type: "scenario-opened" }),
    );
    expect([figure(second, "a.1").adopted, player(second, "a").gold]).toEqual([["runeblade"], 500]);
    second
      .when({ type: "give", figure: "a.1", to: "a.2", object: "runeblade" })
      .thenRefused("base-weapon", "SK-53");
    const ashore = second.after(
      { type: "followed", figure: "a.1", to: [20, 50] },
      { type: "followed", figure: "b.1", to: [23, 50] },
    );
    const killed = ends(declaring(ends(ashore), strike("b.1", "a.1")), 6, 1).thenIncludes({
      type: "died",
      figure: "a.1",
    });
    expect([figure(killed, "b.1").objects, killed.state.piles]).toEqual([[], []]);
  });

  test("SK-53: by option, found weapons always stay lootable, and spare ones are kept", () => {
    const next = first({ foundWeapons: "lootable", spareWeapons: "kept" });
    expect([next.state.phase, player(next, "a").gold]).toEqual(["landing", 500 + 60 + 20]);
    expect(["a.1", "a.3"].map((id) => figure(next, id).objects)).toEqual([
      ["runeblade"],
      ["musket"],
    ]);
  });

  test("SK-4, SK-33, SK-53: the dead are replaced, and the evacuated are kept for the next scenario", () => {
    const scene = table({
      a: [at(20, 50, { shot: 4 })],
      b: [at(25), at(28), { role: "magician" }],
      rounds: 1,
      options: { evacuated: "out" },
      campaign: [{ roles: [] }],
    });
    const next = mustering(
      ends(ends(declaring(scene, shoot("a.1", "b.1")), 6, ones(4), ones(2), 1, 5), 6, 1),
    );
    expect(
      next.state.figures.filter(({ side }) => side === "b").map(({ id, status }) => [id, status]),
    ).toEqual([
      ["b.1", "standing"],
      ["b.2", "standing"],
      ["b.3", "out"],
    ]);
    expect(player(next, "b")).toMatchObject({ dice: 20, dead: 1 });
    next.when(ready, { actor: "b" }).thenRefused("too-few-members", "SK-4");
    rolled(next, "a.1").thenRefused("wrong-phase");
  });

  test("SK-53: the campaign goes to whoever won most scenarios", () => {
    const last = landed(landed(first({ foundWeapons: "lootable" })).when(withdraw)).when(withdraw);
    expect([last.state.results.map(({ winners }) => winners), outcomeOf(last.game)]).toEqual([
      [["a"], ["b"], ["b"]],
      "b",
    ]);
  });
});
