import { describe, expect, test } from "vitest";
import { contactsOf, diceOf, loadOf, trapDice } from "../../index.js";
import {
  at,
  declaring,
  ends,
  figure,
  fought,
  lob,
  MARKET,
  npc,
  ones,
  plateau,
  player,
  rolled,
  shoot,
  strike,
  table,
  walks,
} from "../../table.fixture.js";

describe("casualties", () => {
  const beaten = (options, ...faces) =>
    ends(
      declaring(
        table({
          a: [at(20, 50, { range: 2 })],
          b: [at(30, 50, { has: ["gem"], gold: 5 })],
          options,
        }),
        shoot("a.1", "b.1"),
      ),
      6,
      6,
      6,
      1,
      ...faces,
    );

  test("SK-32: a beaten NPC dies, with no casualty roll", () => {
    const scene = ends(
      declaring(table({ a: [at(20)], npcs: [at(23)] }), strike("a.1", npc(0))),
      2,
      1,
    );
    scene.thenEvents(
      fought({ beaten: true }),
      { type: "died", figure: npc(0) },
      { type: "turn-began" },
    );
    expect(figure(scene, npc(0))).toBeUndefined();
  });

  test("SK-33: in a deathmatch a beaten crew member dies", () => {
    expect(figure(beaten({ casualties: "deathmatch" }), "b.1")).toBeUndefined();
  });

  test.each([
    [1, undefined],
    [2, undefined],
    [3, { status: "wounded", at: [30, 50], objects: ["gem"] }],
    [4, { status: "wounded", at: [30, 50], objects: ["gem"] }],
    [5, { status: "standing", at: null, objects: [] }],
    [6, { status: "standing", at: null, objects: [] }],
  ])(
    "SK-33: in a campaign, a %i leaves %j; the dead and the evacuated drop their loads",
    (face, left) => {
      const scene = beaten({}, face);
      expect(figure(scene, "b.1")).toEqual(left && expect.objectContaining(left));
      expect(scene.state.piles).toMatchObject(
        left?.status === "wounded" ? [] : [{ at: [30, 50], objects: ["gem"], gold: 5 }],
      );
    },
  );

  test("SK-33: the evacuated are back next turn, or by option out of the scenario", () => {
    rolled(beaten({}, 5), "b.1", 3).thenEvents({ type: "move-rolled" });
    beaten({ evacuated: "out" }, 5)
      .when({ type: "roll-move", figure: "b.1" })
      .thenRefused("out", "SK-33");
  });
});

describe("the wounded", () => {
  const lying = at(23, 50, { wounded: true });
  const cure = (id, target = "a.1") => ({ type: "cure", figure: id, target });
  const escort = (scene, id, ...faces) =>
    scene.when({ type: "roll-move", figure: id, escorting: "a.1" }, { faces });

  test("SK-34: they neither move nor attack", () => {
    const scene = table({ a: [lying], b: [at(26)] });
    scene.when({ type: "roll-move", figure: "a.1" }).thenRefused("wounded", "SK-34");
    declaring(scene, strike("a.1", "b.1")).thenRefused("wounded", "SK-34");
  });

  test.each(["healer", "magician"])(
    "SK-34: a %s in contact cures one, instead of attacking",
    (role) => {
      const scene = table({
        a: [lying, at(20, 50, { role }), at(26), at(10, 50, { role })],
        b: [at(17)],
      });
      const curing = declaring(scene, cure("a.2"));
      expect(figure(ends(curing), "a.1").status).toBe("standing");
      curing.when(strike("a.2", "b.1")).thenRefused("already-attacking");
      curing.when(cure("a.3")).thenRefused("not-a-healer", "SK-34");
      curing.when(cure("a.4")).thenRefused("not-in-contact", "SK-34");
      declaring(scene, cure("a.2", "b.1")).thenRefused("not-wounded", "SK-34");
    },
  );

  test("SK-34: a standing healer forbids an escort, and a magician does not", () => {
    const crew = (role) => table({ a: [lying, at(20), at(90, 90, { role })] });
    escort(crew("healer"), "a.2").thenRefused("has-healer", "SK-34");
    escort(crew("magician"), "a.2", 3).thenEvents({ type: "move-rolled", escorting: "a.1" });
  });

  test("SK-34: with no healer standing, one friend in contact escorts, and both move on its roll", () => {
    const scene = table({
      a: [lying, at(20), at(26), at(40, 50, { role: "healer", wounded: true }), at(10)],
    });
    const moved = walks(escort(scene, "a.2", 3), "a.2", [20, 44]);
    expect([figure(moved, "a.2").at, figure(moved, "a.1").at]).toEqual([
      [20, 44],
      [23, 44],
    ]);
    escort(walks(escort(scene, "a.2", 3), "a.2"), "a.3").thenRefused("already-moved", "SK-34");
    escort(scene, "a.5").thenRefused("not-in-contact", "SK-34");
  });

  test("SK-34: the two climb, and fall, on the escort's roll", () => {
    const step = (type, x, face) =>
      table({ a: [at(x, 53, { wounded: true }), at(x)], terrain: [plateau(1, 30)] }).when(
        { type, figure: "a.2", escorting: "a.1", toward: [60 - x, 50] },
        { faces: [face] },
      );
    const up = step("climb", 28.5, 4);
    expect(figure(up, "a.1").at[0]).toBeGreaterThan(30);
    expect(contactsOf(up.view(), "a.2")).toEqual(["a.1"]);
    step("descend", 31.5, 6).thenIncludes(
      { type: "boarded", figure: "a.2" },
      { type: "boarded", figure: "a.1" },
    );
  });

  test("SK-34: boarding cures, from the next turn", () => {
    const home = walks(
      escort(table({ a: [at(9, 50, { wounded: true }), at(6)] }), "a.2", 2),
      "a.2",
      [2, 50],
    );
    expect(figure(home, "a.1")).toMatchObject({ at: null, status: "standing" });
    home.when({ type: "roll-move", figure: "a.1" }).thenRefused("already-moved");
    rolled(ends(ends(home)), "a.1", 1).thenEvents({ type: "move-rolled" });
  });

  test("SK-35: a wounded figure counts in its group's defence, and dies if beaten again", () => {
    const scene = declaring(
      ends(ends(table({ a: [at(20)], b: [lying, at(26)] }))),
      strike("a.1", "b.1"),
    );
    ends(scene, 6, 1, 1, 3).thenEvents(
      fought({ defence: { dice: 2 } }),
      { type: "died", figure: "b.1" },
      { type: "casualty-rolled", figure: "b.2" },
      { type: "wounded" },
      { type: "turn-began" },
    );
  });

  test("SK-35: no one finishes it off, player or NPC, until its own player has had a turn", () => {
    const scene = table({
      a: [at(23)],
      b: [at(20)],
      c: [at(26)],
      npcs: [at(23, 53, { orders: "guard" })],
    });
    const fell = ends(declaring(ends(scene), strike("b.1", "a.1")), 6, 1, 3).thenIncludes({
      type: "wounded",
    });
    const spared = ends(declaring(fell, strike("c.1", "a.1"))).thenIncludes(
      { type: "attack-lost", spared: true },
      { type: "npc-decided", action: "wait" },
    );
    ends(declaring(ends(spared), strike("b.1", "a.1")), 6, 1).thenIncludes({
      type: "died",
      figure: "a.1",
    });
  });

  test("SK-35, SK-42: one that a trap lays low is safe until its player's next turn", () => {
    const scene = table({ a: [at(20)], b: [at(17)], spots: [{ at: [23, 50], blue: ["pit"] }] });
    const fell = scene.when(
      { type: "turn-over", figure: "a.1", pile: "pile:1" },
      { faces: [6, 1, 3] },
    );
    ends(declaring(ends(fell), strike("b.1", "a.1"))).thenIncludes({
      type: "attack-lost",
      spared: true,
    });
  });

  test("SK-35: it cannot be finished off in the turn in which it fell", () => {
    const scene = declaring(
      table({ a: [at(20), at(23, 35, { gear: ["bomb"] })], b: [at(23)] }),
      strike("a.1", "b.1"),
      lob("a.2", [26, 50]),
    );
    const fell = ends(scene, [6, 6], [6, 6, 1], 3).thenIncludes(
      { type: "wounded" },
      { type: "attack-lost", figure: "a.1" },
    );
    ends(declaring(ends(fell), strike("a.1", "b.1")), 2, 1).thenIncludes({
      type: "died",
      figure: "b.1",
    });
  });
});

describe("objects", () => {
  const take = (goods, from = "pile:1", id = "a.1") => ({
    type: "take",
    figure: id,
    from,
    ...goods,
  });
  const turnOver = { type: "turn-over", figure: "a.1", pile: "pile:1" };
  const finding = (blue, member) =>
    table({ a: [at(20, 50, member), at(17)], spots: [{ at: [23, 50], blue }] });

  test("SK-36: loot goes to victors in contact with room, the rest stays, and base weapons are not loot", () => {
    const victors = [
      at(20, 50, { has: ["gem", "gem", "gem"] }),
      at(26, 50, { has: ["gem", "gem"] }),
      at(23, 60),
    ];
    const scene = table({
      a: victors,
      npcs: [at(23, 50, { melee: 4, loot: ["sword", "mail"], gold: 40 })],
    });
    const won = ends(
      declaring(scene, strike("a.1", npc(0)), strike("a.2", npc(0)), shoot("a.3", npc(0))),
      6,
      [6, 6, 6],
      1,
    );
    expect(
      ["a.1", "a.2", "a.3"].map((id) => [figure(won, id).objects.at(-1), figure(won, id).gold]),
    ).toEqual([
      ["sword", 0],
      ["mail", 25],
      [undefined, 0],
    ]);
    expect(won.state.piles).toMatchObject([{ at: [23, 50], objects: [], gold: 15 }]);
  });

  test("SK-36: the victors take one thing each in turn, 25 gold being one", () => {
    const scene = table({
      a: [at(20), at(26)],
      npcs: [at(23, 50, { loot: ["sword", "mail", "gem"], gold: 60 })],
    });
    const won = ends(declaring(scene, strike("a.1", npc(0)), strike("a.2", npc(0))), 6, 6, 1);
    expect([figure(won, "a.1"), figure(won, "a.2")]).toMatchObject([
      { objects: ["sword", "gem"], gold: 25 },
      { objects: ["mail"], gold: 35 },
    ]);
  });

  test("SK-29, SK-36: the turns go on from one of a beaten group to the next", () => {
    const npcs = [at(23, 48.7, { loot: ["gem"] }), at(23, 51.3, { loot: ["chest"] })];
    const won = ends(
      declaring(table({ a: [at(20), at(26)], npcs }), strike("a.1", npc(0)), strike("a.2", npc(0))),
      6,
      6,
      1,
      1,
    );
    expect(["a.1", "a.2"].map((id) => figure(won, id).objects)).toEqual([["gem"], ["chest"]]);
  });

  test("SK-36, SK-38: looting a two-handed weapon does not weaken a victor", () => {
    const scene = table({
      a: [at(20, 50, { gear: ["shield"] })],
      npcs: [at(23, 50, { loot: ["axe"] })],
    });
    const won = ends(declaring(scene, strike("a.1", npc(0))), 6, 1);
    expect([
      figure(won, "a.1").objects,
      diceOf(won.view().scenario.market, figure(won, "a.1"), "defence"),
    ]).toEqual([["shield", "axe"], 2]);
  });

  const give = (goods, from = "a.1", to = "a.2") => ({ type: "give", figure: from, to, ...goods });
  const chest = { object: "chest" };

  test("SK-40: another player's figure takes a gift only from an ally", () => {
    const scene = table({ a: [at(20, 50, { has: ["chest"] })], b: [at(23)] });
    scene.when(give(chest, "a.1", "b.1")).thenRefused("not-an-ally", "SK-40");
    const allied = scene.after({ type: "stance-changed", by: "a", with: "b", stance: "allied" });
    expect(figure(allied.when(give(chest, "a.1", "b.1")), "b.1").objects).toEqual(["chest"]);
  });

  test.each([[chest], [{ gold: 5 }]])(
    "SK-40: %j that has been carried a move is not carried a second",
    (goods) => {
      const scene = table({ a: [at(20, 50, { has: ["chest"], gold: 5 }), at(33), at(36)] });
      const handed = walks(rolled(scene, "a.1", 5), "a.1", [30, 50]).when(give(goods));
      rolled(handed, "a.2").thenRefused("relay", "SK-40");
      rolled(handed.when(give(goods, "a.2", "a.3")), "a.3").thenRefused("relay", "SK-40");
      rolled(handed.when(take(goods, "a.2")), "a.2", 1).thenEvents({ type: "move-rolled" });
      rolled(ends(ends(handed)), "a.2", 1).thenEvents({ type: "move-rolled" });
    },
  );

  test("SK-40: what was picked up after a move, or never moved, may be carried on", () => {
    const scene = table({
      a: [at(20, 50, { has: ["chest"] }), at(33), at(36, 50, { has: ["gem"] })],
      objects: [{ object: "chest", at: [30, 53] }],
    });
    const found = walks(rolled(scene, "a.1", 5), "a.1", [30, 50])
      .when(take(chest))
      .when(give(chest));
    rolled(found.when(give({ object: "gem" }, "a.3")), "a.2", 1).thenEvents({
      type: "move-rolled",
    });
    rolled(found.when(give(chest)), "a.2").thenRefused("relay", "SK-40");
  });

  test("SK-40: there is no relay through the hold (SK-52), the wounded (SK-34) or a descent (SK-17)", () => {
    const home = walks(
      rolled(table({ a: [at(6, 50, { has: ["chest"] })] }), "a.1", 2),
      "a.1",
      [2, 50],
    );
    rolled(
      home.when({ type: "stow", figure: "a.1", ...chest }).when(take(chest, "hold:a", "a.2")),
      "a.2",
    ).thenRefused("relay");
    const scene = table({
      a: [at(20, 50, { has: ["chest"] }), at(33, 50, { wounded: true }), at(36)],
    });
    walks(rolled(scene, "a.1", 5), "a.1", [30, 50])
      .when(give(chest))
      .when({ type: "roll-move", figure: "a.3", escorting: "a.2" })
      .thenRefused("relay");
    const down = table({
      a: [at(31.5, 50, { has: ["chest"] }), at(25.5), at(22.5)],
      terrain: [plateau(1, 30)],
    }).when({ type: "descend", figure: "a.1", toward: [20, 50] }, { faces: [1] });
    rolled(down, "a.1", 1).thenEvents({ type: "move-rolled" });
    rolled(down.when(give(chest)), "a.2").thenRefused("relay");
    rolled(down.when(take(chest, "a.1", "a.2")).when(give(chest, "a.2", "a.3")), "a.3").thenRefused(
      "relay",
    );
  });

  test("SK-39: a figure carries 4 objects, each 25 gold begun being one, so 26 gold takes two", () => {
    expect([0, 1, 25, 26, 100].map((gold) => loadOf({ objects: [], gold }))).toEqual([
      0, 1, 1, 2, 4,
    ]);
    const laden = (member) =>
      table({
        a: [at(20, 50, member)],
        objects: ["gem", "coins"].map((object) => ({ object, at: [23, 50] })),
      });
    laden({ gear: ["bomb", "bomb", "ball", "bomb"] })
      .when(take({ object: "gem" }))
      .thenRefused("overloaded", "SK-39");
    const three = laden({ gear: ["bomb", "bomb", "ball"] });
    three.when(take({ gold: 26 })).thenRefused("overloaded", "SK-39");
    three
      .when(take({ gold: 20 }))
      .when(take({ gold: 5 }))
      .when(take({ gold: 1 }))
      .thenRefused("overloaded", "SK-39");
  });

  test("SK-40: a figure in contact turns a token over, and takes, gives and drops freely", () => {
    const found = finding(["coins", "gem"])
      .when(turnOver)
      .thenIncludes({ type: "token-turned", identity: "gem" })
      .when(turnOver);
    found.when(turnOver).thenRefused("nothing-to-turn", "SK-40");
    found.when(take({ gold: 61 })).thenRefused("not-that-much-gold", "SK-40");
    found.when(take({ object: "chest" })).thenRefused("not-there", "SK-40");
    found.when(take({})).thenRefused("nothing-named", "SK-40");
    const shared = found
      .when(take({ object: "gem" }))
      .when(take({ gold: 60 }))
      .thenIncludes({ type: "pile-cleared" })
      .when({ type: "give", figure: "a.1", to: "a.2", gold: 7 })
      .when({ type: "drop", figure: "a.1", object: "gem" });
    expect([figure(shared, "a.1"), figure(shared, "a.2"), ...shared.state.piles]).toMatchObject([
      { objects: [], gold: 53 },
      { gold: 7 },
      { at: [20, 50], objects: ["gem"] },
    ]);
  });

  test("SK-40: only in contact, only after moving, and never from an enemy", () => {
    const scene = table({
      a: [at(20, 50, { has: ["gem"] }), at(30)],
      b: [at(17, 50, { has: ["chest"] })],
      spots: [{ at: [23.8, 50], blue: ["gem"] }],
    });
    scene.when(turnOver).thenRefused("not-in-contact", "SK-40");
    scene
      .when({ type: "give", figure: "a.1", to: "a.2", object: "gem" })
      .thenRefused("not-in-contact", "SK-40");
    scene.when(take({ object: "chest" }, "b.1")).thenRefused("not-your-figure", "SK-40");
    scene
      .when({ type: "drop", figure: "a.1", object: "gem" })
      .when({ type: "roll-move", figure: "a.1" })
      .thenRefused("already-moved");
    rolled(scene, "a.1", 1)
      .when({ type: "drop", figure: "a.1", object: "gem" })
      .thenRefused("move-unfinished");
    walks(rolled(scene, "a.1", 1), "a.1", [21, 50])
      .when(turnOver)
      .thenIncludes({ type: "token-turned" });
  });

  test("SK-41: each kind of object is found as what it is", () => {
    const kinds = new Map(MARKET.objects.map(({ type, id }) => [type, id]));
    const found = [...kinds].map(([type, id]) => [
      type,
      finding([id]).when(turnOver).events[2].type,
    ]);
    expect(Object.fromEntries(found)).toEqual({
      ...Object.fromEntries(
        ["melee", "ranged", "lobbed", "ammunition", "protection", "treasure", "scroll"].map(
          (type) => [type, "goods-appeared"],
        ),
      ),
      heavy: "piece-appeared",
      trap: "fought",
    });
  });

  test("SK-42: a trap attacks its finder alone with that figure's defence dice, and is spent", () => {
    const scene = finding(["pit"], { defence: 2, gear: ["mail"] });
    const held = scene.when(turnOver, { faces: ones(6) }).thenIncludes(
      fought({
        cause: "trap",
        defenders: ["a.1"],
        roll: { dice: 3 },
        defence: { dice: 3 },
        beaten: false,
      }),
    );
    expect(held.state.piles).toEqual([]);
    expect(figure(scene.when(turnOver, { faces: [2, ...ones(5), 4] }), "a.1").status).toBe(
      "wounded",
    );
  });

  test("SK-42: a sapper of defence 2 faces 1 die; halves round up to a half die", () => {
    finding(["pit"], { defence: 2, role: "sapper" })
      .when(turnOver, { faces: ones(3) })
      .thenIncludes(fought({ roll: { dice: 1 }, defence: { dice: 2 } }));
    expect([0.5, 1, 1.5, 2.5, 3].map((defence) => trapDice(defence, true))).toEqual([
      0.5, 0.5, 1, 1.5, 1.5,
    ]);
  });

  test("SK-52: figures aboard stow and take freely, and the hold has no limit", () => {
    let scene = table({
      a: [
        { has: ["gem", "gem", "gem", "gem"] },
        { has: ["chest"], gold: 70 },
        at(10, 50, { has: ["gem"] }),
      ],
    });
    for (const [id, goods] of [
      ...Array(4).fill(["a.1", { object: "gem" }]),
      ["a.2", { object: "chest", gold: 70 }],
    ])
      scene = scene.when({ type: "stow", figure: id, ...goods });
    expect(player(scene, "a").hold).toEqual({
      objects: ["gem", "gem", "gem", "gem", "chest"],
      gold: 70,
    });
    scene.when({ type: "stow", figure: "a.3", object: "gem" }).thenRefused("not-aboard", "SK-52");
    rolled(scene.when(take({ object: "chest" }, "hold:a")), "a.1", 1).thenEvents({
      type: "move-rolled",
    });
  });

  test("SK-52: stowed booty cannot be stolen, unless the scenario says so", () => {
    const raid = (plunder, x) =>
      ends(
        table({ a: [{ has: ["gem"] }], b: [at(x)], plunder }).when({
          type: "stow",
          figure: "a.1",
          object: "gem",
        }),
      ).when(take({ object: "gem" }, "hold:a", "b.1"));
    raid(false, 2).thenRefused("hold-is-safe", "SK-52");
    raid(true, 3).thenRefused("not-in-contact", "SK-52");
    expect(figure(raid(true, 2), "b.1").objects).toEqual(["gem"]);
  });
});
