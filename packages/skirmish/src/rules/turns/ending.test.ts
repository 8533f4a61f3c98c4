import { eventsFor, outcomeOf, SPECTATOR, undo } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import { attackChance, diceOf, skirmish, stanceOf, whoseTurn } from "../../index.js";
import { drawView } from "../../drawing/index.js";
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
  scenario,
  shoot,
  strike,
  table,
} from "../../table.fixture.js";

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

  test("SK-52: the sale takes the hold and what survivors carry, the wounded included, at the market's prices", () => {
    const a = [
      { has: ["chest"] },
      at(20, 50, { has: ["sword"], gold: 7 }),
      at(30, 50, { has: ["gem"], wounded: true }),
    ];
    const sold = npcsAct(table({ a, rounds: 1 }).when(stow({ object: "chest" })));
    expect(player(sold, "a")).toMatchObject({
      gold: 500 + 100 + 20 + 7 + 60,
      hold: { objects: [] },
    });
  });
});

describe("an objective that no one can meet", () => {
  const early = { ...ended("round-limit", []), early: true };
  const slain = (more) =>
    table({
      a: [{ has: ["gem"] }],
      npcs: [at(50, 50, { awake: false })],
      objective: { type: "kill", npc: "npc0" },
      ...more,
    }).after({ type: "died", figure: npc(0), by: "(npcs)" });

  test("SK-47, SK-51: an NPC's short lob kills the quarry, and the richest wins there and then", () => {
    const npcs = [
      at(50, 50, { awake: false }),
      at(56, 50, { range: 2, shot: 1, fires: "lob", loot: ["bomb"] }),
    ];
    const scene = table({
      a: [at(43, 50, { has: ["gem"] })],
      npcs,
      objective: { type: "kill", npc: "npc0" },
    });
    const over = npcsAct(scene, [1, 1], [6, 6, 6], 1, [1, 6]).thenIncludes(
      { type: "died", figure: npc(0) },
      early,
    );
    expect(outcomeOf(over.game)).toBe("a");
  });

  test("SK-51: play goes on while another with the quarry's card may be face down", () => {
    ends(slain({ spots: [{ at: [80, 80], red: ["rat"] }] })).thenIncludes(early);
    expect(ends(slain({ spots: [{ at: [80, 80], red: ["npc0"] }] })).state.phase).toBe("movement");
  });

  test("SK-51: the prize sails away with a crew that withdraws", () => {
    const scene = table({
      c: [],
      objects: [{ object: "chest", at: [50, 50] }],
      objective: { type: "bring", object: "chest" },
    });
    expect(scene.when(withdraw).state.phase).toBe("movement");
    scene
      .after({
        type: "goods-moved",
        from: "pile:1",
        to: "a.1",
        objects: ["chest"],
        gold: 0,
        how: "taken",
      })
      .when(withdraw)
      .thenIncludes(early);
  });

  test("SK-51, SK-52: too much gold is safe in rival holds, unless they can be robbed", () => {
    const shared = (plunder) =>
      table({
        plunder,
        objects: [
          { object: "chest", at: [50, 50] },
          { object: "gem", at: [50, 60] },
        ],
        objective: { type: "amass", gold: 150 },
      })
        .after(
          {
            type: "goods-moved",
            from: "pile:1",
            to: "a.1",
            objects: ["chest"],
            gold: 0,
            how: "taken",
          },
          {
            type: "goods-moved",
            from: "pile:2",
            to: "hold:b",
            objects: ["gem"],
            gold: 0,
            how: "stowed",
          },
        )
        .when(stow({ object: "chest" }));
    expect([false, true].map((plunder) => outcomeOf(shared(plunder).game))).toEqual([
      "a",
      undefined,
    ]);
  });

  test("SK-51: too few rounds are left to hold the place", () => {
    const held = (a) =>
      npcsAct(
        table({ a, rounds: 3, objective: { type: "hold", at: [50, 50], radius: 5, rounds: 3 } }),
      );
    held([]).thenIncludes(early);
    expect(held([at(50)]).state.round).toBe(2);
  });
});

describe("withdrawing", () => {
  const leaves = (scene, actor) => scene.when(withdraw, { actor });
  const seated = (ids, more) =>
    given(skirmish, {
      content: scenario({ extraTokens: { objects: ["gem", "gem"] } }),
      players: ids.map((id) => ({ id })),
      ...more,
    });

  test("SK-51: out of turn, it leaves the turn to go on, and an attack on the crew is lost (SK-31)", () => {
    const scene = declaring(
      table({ a: [at(20)], b: [at(30, 50, { has: ["gem"] })], c: [at(20, 60)] }),
      shoot("a.1", "b.1"),
    );
    const left = leaves(scene, "b");
    expect([left.state.phase, whoseTurn(left.view()), left.state.piles[0].objects]).toEqual([
      "attacks",
      ["a"],
      ["gem"],
    ]);
    expect([
      attackChance(left.view(), "c.1").toNumber(),
      drawView(left.view()).slice(0, 4),
    ]).toEqual([0, "<svg"]);
    leaves(left, "b").thenRefused("player-out", "SK-51");
    ends(left).thenEvents(
      { type: "attack-lost", figure: "a.1" },
      { type: "turn-began", side: "c" },
    );
    expect(outcomeOf(leaves(left, "c").game)).toBe("a");
  });

  test.each(["new", "placing", "landing", "mustering"])(
    "SK-51: in the phase %s, the others play on",
    (phase) => {
      let scene = seated(["a", "b", "c"]);
      let gone;
      while (scene.state.round === 0) {
        const [actor] = whoseTurn(scene.view());
        expect(actor).not.toBe(gone);
        const { coves } = scene.view().scenario.table;
        const cove = coves.find(({ id }) => scene.state.players.every((one) => one.cove !== id)).id;
        const crew = figure(scene, `${actor}.1`)
          ? { type: "ready" }
          : { type: "choose-crew", crew: "hands" };
        const wishes = {
          new: { type: "start" },
          placing: { type: "auto-place" },
          landing: { type: "choose-cove", cove },
          mustering: crew,
        };
        const leaving = !gone && scene.state.phase === phase;
        scene = scene.when(leaving ? withdraw : wishes[scene.state.phase], { actor });
        if (leaving) gone = actor;
      }
      const playing = [scene, ends(scene), ends(ends(scene))].map(({ state }) => state.active);
      expect([playing.includes(gone), playing[0], new Set(playing).size]).toEqual([
        false,
        playing[2],
        2,
      ]);
    },
  );

  test("SK-51: of two players, the other wins before a crew has landed", () => {
    expect(outcomeOf(leaves(seated(["a", "b"]), "b").game)).toBe("a");
  });

  test("SK-51, SK-53: a winner who never mustered has the next scenario's budget", () => {
    const content = {
      kind: "campaign",
      format: 1,
      id: "saga",
      title: "Saga",
      scenarios: [scenario(), scenario()],
    };
    expect(player(leaves(seated(["a", "b"], { content }), "b"), "a").dice).toBe(200);
  });

  test("SK-50, SK-51: a keeper leaves the NPCs to the rules, and wins nothing", () => {
    const scene = table({ b: null, npcs: [at(50, 50, { orders: "guard" })], keeper: "kim" });
    leaves(ends(scene), "kim").thenIncludes({ type: "turn-began", side: "a", round: 2 });
    const left = leaves(scene, "kim");
    ends(left).thenIncludes({ type: "npc-decided" }, { type: "turn-began", side: "a" });
    expect(outcomeOf(leaves(left, "a").game)).toBe("nobody");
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
    expect(player(next, "a")).toMatchObject({ gold: 500 + 60 + 100 + 40 + 20, dice: 0 });
    expect(figure(next, "a.2")).toMatchObject({ status: "standing", at: null, objects: [] });
    expect(diceOf(next.view().scenario.market, figure(next, "a.1"), "melee")).toBe(6);
    expect(
      player(next.when({ type: "recruit", member: { ...HAND, gear: ["sword"] } }), "a").gold,
    ).toBe(720 - 25 - 20);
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
    expect([next.state.phase, player(next, "a").gold]).toEqual(["landing", 500 + 60 + 100 + 20]);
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

  const kept = { foundWeapons: "lootable", spareWeapons: "kept" };
  const take = (object) => ({ type: "take", figure: "a.1", from: "hold:a", object });

  test("SK-52, SK-53: a wounded survivor keeps the weapons that are not sold", () => {
    const next = first(kept, {}, [
      {},
      at(30, 50, { wounded: true, has: ["sword", "gem"], gold: 9 }),
    ]);
    expect([figure(next, "a.2").objects, player(next, "a").gold]).toEqual([
      ["sword"],
      500 + 60 + 9,
    ]);
  });

  test.each([
    { type: "amass", gold: 90 },
    { type: "bring", object: "runeblade" },
  ])("SK-52: what was kept from the last game does not meet an objective to $type", (objective) => {
    const objects = [{ object: "runeblade", at: [50, 50] }];
    const stowed = table({
      a: [{ has: ["runeblade", "runeblade"] }],
      rounds: 1,
      options: kept,
      campaign: [{ objective, objects }],
    }).when(stow({ object: "runeblade" }));
    const blade = stow({ object: "runeblade" });
    const next = landed(npcsAct(stowed, 6, 1))
      .when(blade)
      .when(take("runeblade"))
      .when(take("runeblade"))
      .when(blade);
    expect(ends(ends(next)).state.phase).toBe("movement");
    const found = next.after({
      type: "goods-moved",
      from: "pile:1",
      to: "a.1",
      objects: ["runeblade"],
      gold: 0,
      how: "taken",
    });
    expect(ends(ends(found)).state.phase).toBe("movement");
    found.when(blade).thenIncludes(ended("objective", ["a"]));
  });

  test("SK-18, SK-53: a kept cannon is landed in the next game, and fired", () => {
    const stowed = table({
      a: [{ has: ["ball"] }],
      rounds: 1,
      options: kept,
      campaign: [{}],
    }).after({ type: "bought", player: "a", holder: "hold:a", object: "cannon", price: 0 });
    const ashore = landed(npcsAct(stowed, 6, 1)).when({
      type: "land-piece",
      object: "cannon",
      figures: ["a.1", "a.2"],
    });
    ends(
      declaring(ashore, { type: "fire", figure: "a.1", piece: "piece:1", at: [30, 50] }),
      6,
      6,
      6,
      6,
    ).thenIncludes({ type: "lobbed", result: "on-target" });
  });

  test("SK-51, SK-53: one who withdraws between games loses nothing, and is not waited for", () => {
    const next = first()
      .when(withdraw)
      .thenIncludes({ type: "scenario-won", winners: ["b"] }, { type: "scenario-opened" });
    expect(player(next, "a")).toMatchObject({ gold: 500 + 90 + 60 + 100 + 40 + 20, out: false });
  });

  test("SK-53: the campaign goes to whoever won most scenarios", () => {
    const last = landed(landed(first({ foundWeapons: "lootable" })).when(withdraw)).when(withdraw);
    expect([last.state.results.map(({ winners }) => winners), outcomeOf(last.game)]).toEqual([
      [["a"], ["b"], ["b"]],
      "b",
    ]);
  });
});
