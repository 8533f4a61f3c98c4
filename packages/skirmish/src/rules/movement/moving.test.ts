import { describe, expect, test } from "vitest";
import {
  contactsOf,
  gapBetween,
  levelAt,
  pathCost,
  pathToward,
  totalOf,
  whoseTurn,
} from "../../index.js";
import {
  at,
  box,
  declaring,
  ends,
  fence,
  figure,
  npc,
  plateau,
  player,
  rolled,
  shoot,
  strike,
  table,
  walks,
  wall,
} from "../../table.fixture.js";

describe("the table", () => {
  test("SK-1: a unit is 2 cm, or 1 by option", () => {
    rolled(table({ a: [at(20)] }), "a.1", 5).thenEvents({ type: "move-rolled", allowance: 10 });
    rolled(table({ a: [at(20)], options: { unit: 1 } }), "a.1", 5).thenEvents({
      type: "move-rolled",
      allowance: 5,
    });
  });

  test("SK-1: distances run edge to edge, and contact is a gap of at most 1 cm", () => {
    const view = table({
      a: [at(20)],
      b: [at(23.5), at(20, 53.6)],
      npcs: [at(15.5, 50, { base: 5 })],
      spots: [{ at: [20, 40], blue: ["gem"] }],
    }).view();
    expect([
      gapBetween(view, "a.1", "b.1"),
      gapBetween(view, "a.1", npc(0)),
      gapBetween(view, "a.1", "pile:1"),
    ]).toEqual([1, 0.75, 7.25]);
    expect(contactsOf(view, "a.1")).toEqual(["b.1", npc(0)]);
  });

  test.each([
    ["an obstacle", wall(21.5)],
    ["a fence", fence(21.5)],
    ["a level", plateau(1, 21.5)],
  ])("SK-1: there is no contact across %s", (_, between) => {
    expect(
      contactsOf(table({ a: [at(20)], b: [at(23)], terrain: [between] }).view(), "a.1"),
    ).toEqual([]);
  });

  test("SK-1: a figure never leaves the table or the land, overlaps another or passes through an enemy", () => {
    const sea = { type: "sea", polygon: box(0, 0, 12, 16) };
    const scene = rolled(
      table({ a: [at(5, 20), at(5, 26)], b: [at(10, 20)], terrain: [sea] }),
      "a.1",
      6,
    );
    walks(scene, "a.1", [1.2, 20]).thenRefused("off-table", "SK-1");
    walks(scene, "a.1", [1e300, 20]).thenRefused("off-table", "SK-1");
    walks(scene, "a.1", [5, 17.2]).thenRefused("into-the-sea", "SK-1");
    walks(scene, "a.1", [5, 23.6]).thenRefused("occupied", "SK-1");
    walks(scene, "a.1", [15, 20]).thenRefused("through-enemy", "SK-1");
    for (const touching of [
      [1.3, 20],
      [5, 23.5],
      [7.5, 20],
    ])
      walks(scene, "a.1", touching).thenEvents({ type: "moved" });
  });

  test.each([NaN, Infinity, -Infinity, "12", null])(
    "SK-1: a coordinate of %s is refused under its rule",
    (bad) => {
      const scene = table({ a: [at(20, 50, { gear: ["bomb"] })] });
      walks(rolled(scene, "a.1", 6), "a.1", [21, bad]).thenRefused("not-a-number", "SK-1");
      scene
        .when({ type: "climb", figure: "a.1", toward: [bad, 1] })
        .thenRefused("not-a-number", "SK-1");
      declaring(scene)
        .when({ type: "lob", figure: "a.1", bomb: "bomb", at: [bad, 1] })
        .thenRefused("not-a-number", "SK-1");
    },
  );

  test("SK-2: a half die is a d6 halved and rounded up, so a 3 gives 2", () => {
    expect([1, 2, 3, 4, 5, 6].map((face) => totalOf(0.5, [face]))).toEqual([1, 1, 2, 2, 3, 3]);
    rolled(table({ a: [at(20, 50, { move: 1.5 })] }), "a.1", 5, 3).thenEvents({
      type: "move-rolled",
      roll: { dice: 1.5, total: 7 },
    });
  });
});

describe("boats", () => {
  test("SK-11: a figure leaves by moving from the cove, and boards by ending within 1 cm of it", () => {
    const scene = rolled(table(), "a.1", 5);
    walks(scene, "a.1", [10.1, 50]).thenRefused("too-far", "SK-14");
    expect(figure(walks(scene, "a.1", [10, 50]), "a.1").at).toEqual([10, 50]);
    expect(figure(walks(scene, "a.1"), "a.1").at).toBeNull();
    const back = rolled(table({ a: [at(8)] }), "a.1", 5);
    walks(back, "a.1", [2.3, 50]).thenEvents({ type: "moved" });
    walks(back, "a.1", [2.2, 50]).thenEvents({ type: "moved" }, { type: "boarded" });
    walks(rolled(table({ a: [at(92)] }), "a.1", 5), "a.1", [98, 50]).thenEvents({ type: "moved" });
  });

  test("SK-11: figures aboard can neither attack nor be attacked", () => {
    const scene = declaring(table({ a: [at(96)], b: [at(3)] }));
    scene.when(shoot("a.1", "b.2")).thenRefused("target-off-table", "SK-11");
    scene.when(strike("a.2", "b.1")).thenRefused("aboard", "SK-11");
  });

  test("SK-11: an enemy on the landing place does not shut a crew in", () => {
    walks(rolled(table({ b: [at(1.5)] }), "a.1", 5), "a.1", [6, 50]).thenEvents({ type: "moved" });
  });
});

describe("a turn", () => {
  test("SK-13: movement, attacks, magic and resolution, for each player and then the NPCs", () => {
    const scene = table({ a: [at(20)], b: [at(23)], npcs: [at(80, 80, { orders: "guard" })] });
    const next = (now) => now.when({ type: "end-phase" }, { faces: [] });
    scene.when(strike("a.1", "b.1")).thenRefused("wrong-phase", "SK-13");
    const attacks = next(scene).thenEvents({ type: "phase-began", phase: "attacks" });
    attacks.when({ type: "roll-move", figure: "a.1" }).thenRefused("wrong-phase", "SK-13");
    const magic = next(attacks.when(strike("a.1", "b.1"))).thenEvents({
      type: "phase-began",
      phase: "magic",
    });
    const second = magic
      .when({ type: "end-phase" }, { faces: [1, 1] })
      .thenEvents({ type: "fought" }, { type: "turn-began", side: "b", round: 1 });
    expect(whoseTurn(second.view())).toEqual(["b"]);
    ends(second).thenEvents(
      { type: "turn-began", side: "(npcs)", round: 1 },
      { type: "npc-decided" },
      { type: "turn-began", side: "a", round: 2 },
    );
  });

  test("SK-13: a command out of turn, or for another's figure, is refused", () => {
    const scene = table({ npcs: [at(50)] });
    scene
      .when({ type: "roll-move", figure: "b.1" }, { actor: "b" })
      .thenRefused("not-your-turn", "SK-13");
    scene.when({ type: "roll-move", figure: "b.1" }).thenRefused("not-your-figure", "SK-13");
    scene.when({ type: "roll-move", figure: npc(0) }).thenRefused("not-your-figure", "SK-13");
    scene.when({ type: "roll-move", figure: "a.9" }).thenRefused("unknown-figure");
    scene.when({ type: "activate", figure: npc(0) }).thenRefused("rules-only", "SK-44");
  });
});

describe("moving", () => {
  const runner = at(20, 50, { move: 2 });

  test("SK-14: 11 gives 22 cm, along a path given after the roll", () => {
    const scene = table({ a: [runner] });
    walks(scene, "a.1", [21, 50]).thenRefused("roll-first", "SK-14");
    const eleven = rolled(scene, "a.1", 5, 6).thenEvents({ type: "move-rolled", allowance: 22 });
    walks(eleven, "a.1", [32, 50], [32, 60]).thenEvents({ type: "moved", cost: 22, left: 0 });
    walks(eleven, "a.1", [32, 50], [32, 60.1]).thenRefused("too-far", "SK-14");
  });

  test("SK-14: figures move once each, in any order, one at a time", () => {
    const second = rolled(table({ a: [at(20), at(30)] }), "a.2", 3);
    second.when({ type: "roll-move", figure: "a.1" }).thenRefused("move-unfinished", "SK-14");
    const moved = walks(second, "a.2", [31, 50]);
    moved.when({ type: "roll-move", figure: "a.2" }).thenRefused("already-moved", "SK-14");
    walks(moved, "a.2", [32, 50]).thenRefused("already-moved", "SK-14");
    rolled(moved, "a.1", 1);
    rolled(ends(ends(moved)), "a.2", 1).thenEvents({ type: "move-rolled" });
  });

  test("SK-14: a figure leaves contact freely and crosses friends and blue tokens, but not red ones", () => {
    const spots = [
      { at: [28, 50], blue: ["gem"] },
      { at: [20, 56], red: ["rat"] },
    ];
    const scene = rolled(table({ a: [runner, at(24)], b: [at(17)], spots }), "a.1", 6, 6);
    walks(scene, "a.1", [40, 50]).thenEvents({ type: "moved" });
    walks(scene, "a.1", [20, 65]).thenRefused("through-token", "SK-14");
  });

  test.each(["marsh", "forest"])("SK-15: only the stretch inside %s costs double", (type) => {
    const scene = rolled(
      table({ a: [runner], terrain: [{ type, polygon: box(25, 40, 30, 60) }] }),
      "a.1",
      5,
      5,
    );
    walks(scene, "a.1", [35, 50]).thenEvents({ type: "moved", cost: 20 });
    walks(scene, "a.1", [35.1, 50]).thenRefused("too-far");
  });

  test("SK-15: forest on marsh is still double, and the outline is not inside", () => {
    const view = table({
      a: [runner],
      terrain: ["marsh", "forest"].map((type) => ({ type, polygon: box(20, 40, 30, 60) })),
    }).view();
    expect([pathCost(view, "a.1", [[30, 50]]), pathCost(view, "a.1", [[20, 60]])]).toEqual([
      20, 10,
    ]);
  });

  test("the best path goes round a wall or a marsh, and stops where the roll does", () => {
    const short = {
      type: "obstacle",
      line: [
        [30, 46],
        [30, 90],
      ],
    };
    const round = pathToward(table({ a: [runner], terrain: [short] }).view(), "a.1", [40, 50]);
    // Two tangents of 10.7 cm to a circle of 1.25 cm, and an arc of 1.25 cm between them.
    expect(round.arrives).toBe(true);
    expect(round.cost).toSatisfy((cost) => cost >= 22.6 && cost <= 22.9);
    const marsh = table({
      a: [runner],
      terrain: [{ type: "marsh", polygon: box(24, 47, 36, 60) }],
    });
    expect(pathToward(marsh.view(), "a.1", [40, 50])).toEqual({
      path: [
        [24, 47],
        [36, 47],
        [40, 50],
      ],
      cost: 22,
      arrives: true,
    });
    expect(pathToward(rolled(marsh, "a.1", 1, 1).view(), "a.1", [40, 50])).toMatchObject({
      cost: 4,
      arrives: false,
    });
  });
});

describe("climbing", () => {
  const climb = (scene, ...faces) =>
    scene.when({ type: "climb", figure: "a.1", toward: [40, 50] }, { faces });
  const descend = (scene, ...faces) =>
    scene.when({ type: "descend", figure: "a.1", toward: [20, 50] }, { faces });

  test.each([
    [plateau(1, 30), "must-climb"],
    [wall(30), "through-obstacle"],
    [fence(30), "through-obstacle"],
  ])("SK-16: a move stops at the foot (%#)", (barrier, code) => {
    const scene = rolled(table({ a: [at(25)], terrain: [barrier] }), "a.1", 6);
    walks(scene, "a.1", [35, 50]).thenRefused(code, "SK-16");
    climb(walks(scene, "a.1", [28.7, 50])).thenRefused("climb-next-turn", "SK-16");
  });

  test("SK-16: a climb succeeds on 4 to 6, lands on the nearest free spot, and is the whole move", () => {
    const scene = table({ a: [at(28.5)], terrain: [plateau(1, 30)] });
    const failed = climb(scene, 3).thenEvents({ type: "climbed", result: "failed" });
    const up = climb(scene, 4).thenEvents({ type: "climbed", result: "up", to: [31.3, 50] });
    expect(levelAt(up.view(), figure(up, "a.1").at)).toBe(1);
    for (const after of [failed, up])
      after.when({ type: "roll-move", figure: "a.1" }).thenRefused("already-moved");
    for (const over of [fence(30), wall(30, { levels: 1 })])
      climb(table({ a: [at(28.5)], terrain: [over] }), 4).thenEvents({
        type: "climbed",
        to: [31.3, 50],
      });
  });

  test("SK-16: with more than 2 objects it takes 5 or 6", () => {
    const laden = (load) => table({ a: [at(28.5, 50, load)], terrain: [plateau(1, 30)] });
    climb(laden({ has: ["gem", "gem"] }), 4).thenEvents({ type: "climbed", result: "up" });
    climb(laden({ has: ["gem"], gold: 26 }), 4).thenEvents({
      type: "climbed",
      result: "failed",
      needed: 5,
    });
    climb(laden({ has: ["gem", "gem", "gem"] }), 5).thenEvents({ type: "climbed", result: "up" });
  });

  test("SK-16: one level at a time, from the foot, and only if there is room", () => {
    climb(table({ a: [at(28.5)], terrain: [plateau(2, 30)] })).thenRefused("too-steep", "SK-16");
    climb(table({ a: [at(28.5)], terrain: [wall(30)] })).thenRefused("unclimbable", "SK-16");
    climb(table({ a: [at(27.7)], terrain: [plateau(1, 30)] })).thenRefused("not-at-edge", "SK-16");
    climb(table({ a: [at(28.5)], terrain: [plateau(1, 30), plateau(2, 32, 90)] }), 6).thenEvents({
      type: "climbed",
      result: "no-room",
    });
    const beside = climb(table({ a: [at(28.5)], b: [at(31.5)], terrain: [plateau(1, 30)] }), 6);
    expect(figure(beside, "a.1").at).toEqual([31.3, 47.5]);
  });

  const top = table({ a: [at(31.5, 50, { has: ["gem"], gold: 10 })], terrain: [plateau(1, 30)] });

  test("SK-17: on 1 or 2 a figure goes down and moves on; on 3 or 4 it stays", () => {
    walks(rolled(top, "a.1", 6), "a.1", [25, 50]).thenRefused("must-descend", "SK-17");
    for (const face of [1, 2]) {
      const down = descend(top, face).thenEvents({
        type: "descended",
        result: "down",
        to: [28.7, 50],
      });
      walks(rolled(down, "a.1", 2), "a.1", [24.7, 50]).thenEvents({ type: "moved" });
    }
    for (const face of [3, 4]) {
      descend(top, face)
        .thenEvents({ type: "descended", result: "stayed" })
        .when({ type: "roll-move", figure: "a.1" })
        .thenRefused("already-moved");
    }
  });

  test.each([5, 6])(
    "SK-17: on %i it falls back to the boat, and its objects stay where it stood",
    (face) => {
      const fallen = descend(top, face).thenIncludes(
        { type: "descended", result: "fell" },
        { type: "boarded" },
      );
      expect(figure(fallen, "a.1")).toMatchObject({
        at: null,
        status: "standing",
        objects: [],
        gold: 0,
      });
      expect(fallen.state.piles).toMatchObject([{ at: [31.5, 50], objects: ["gem"], gold: 10 }]);
    },
  );

  test("SK-17: a figure that walks to an edge goes down with what is left of its move", () => {
    const edge = walks(
      rolled(table({ a: [at(35.5)], terrain: [plateau(1, 30)] }), "a.1", 5),
      "a.1",
      [31.5, 50],
    );
    const down = descend(edge, 1);
    walks(down, "a.1", [22.6, 50]).thenRefused("too-far");
    walks(down, "a.1", [22.7, 50]).thenEvents({ type: "moved", cost: 6 });
    descend(descend(edge, 3)).thenRefused("already-moved");
  });

  test("SK-17: an NPC that falls stays put", () => {
    const scene = ends(
      ends(table({ a: [at(15)], npcs: [at(31.4)], terrain: [plateau(1, 30)] })),
      6,
    );
    scene.thenIncludes({ type: "descended", figure: npc(0), result: "fell" });
    expect(figure(scene, npc(0)).at).toEqual([31.4, 50]);
  });
});

describe("landing a piece", () => {
  const land = (object = "cannon", figures = ["a.1", "a.2"]) => ({
    type: "land-piece",
    object,
    figures,
  });
  const laden = table({ a: [{}, {}, at(20)] }).after(
    ...["cannon", "gem"].map((object) => ({
      type: "bought",
      player: "a",
      holder: "hold:a",
      object,
      price: 0,
    })),
  );
  const push = { type: "roll-push", piece: "piece:1", figures: ["a.1", "a.2"] };

  test("SK-18: two figures aboard land one from the hold as their move, and push it from the next turn", () => {
    const ashore = laden.when(land());
    expect([
      player(ashore, "a").hold.objects,
      ashore.state.pieces[0].at,
      contactsOf(ashore.view(), "piece:1"),
    ]).toEqual([["gem"], [1.5, 50], ["a.1", "a.2"]]);
    rolled(ashore, "a.1").thenRefused("already-moved");
    ashore.when(push).thenRefused("piece-just-reached", "SK-18");
    expect(
      walks(ends(ends(ashore)).when(push, { faces: [5] }), "a.1", [11.5, 50]).state.pieces[0].at,
    ).toEqual([11.5, 50]);
  });

  test("SK-18: it takes two who are aboard, and a piece that is there", () => {
    laden.when(land("cannon", ["a.1", "a.1"])).thenRefused("two-pushers", "SK-18");
    laden.when(land("cannon", ["a.1", "a.3"])).thenRefused("not-aboard", "SK-18");
    for (const object of ["gem", "ballista"])
      laden.when(land(object)).thenRefused("no-piece-aboard", "SK-18");
  });
});

test("SK-14, SK-19: an ally may be crossed, but not stood on, and only while the truce lasts", () => {
  const stance = (one) =>
    rolled(
      table({ a: [at(20)], b: [at(25)] }).after({
        type: "stance-changed",
        by: "a",
        with: "b",
        stance: one,
      }),
      "a.1",
      6,
    );
  walks(stance("allied"), "a.1", [30, 50]).thenEvents({ type: "moved", cost: 10 });
  walks(stance("allied"), "a.1", [25, 50]).thenRefused("occupied");
  walks(stance("peace"), "a.1", [30, 50]).thenRefused("through-enemy");
});

describe("heavy pieces", () => {
  const objects = [{ object: "cannon", at: [30, 50] }];
  const push = (scene, ...faces) =>
    scene.when({ type: "roll-push", piece: "piece:1", figures: ["a.1", "a.2"] }, { faces });
  const crew = [at(28, 48, { move: 4 }), at(28, 52)];

  test("SK-18: two figures and the piece move together, by one die", () => {
    const scene = push(table({ a: crew, objects }), 3).thenEvents({
      type: "move-rolled",
      allowance: 6,
    });
    walks(scene, "a.1", [36.1, 50]).thenRefused("too-far");
    const pushed = walks(scene, "a.2", [36, 50]);
    expect(
      [pushed.state.pieces[0], figure(pushed, "a.1"), figure(pushed, "a.2")].map((one) => one.at),
    ).toEqual([
      [36, 50],
      [34, 48],
      [34, 52],
    ]);
    pushed.when({ type: "roll-move", figure: "a.2" }).thenRefused("already-moved");
  });

  test("SK-18: only from the turn after it is reached, by two, and on one level", () => {
    const arrived = walks(
      rolled(table({ a: [crew[0], at(24, 52)], objects }), "a.2", 2),
      "a.2",
      [28, 52],
    );
    push(arrived).thenRefused("piece-just-reached", "SK-18");
    push(ends(ends(arrived)), 1).thenEvents({ type: "move-rolled" });
    push(table({ a: [crew[0], at(10)], objects })).thenRefused("not-in-contact", "SK-18");
    table({ a: crew, objects })
      .when({ type: "roll-push", piece: "piece:1", figures: ["a.1", "a.1"] })
      .thenRefused("two-pushers", "SK-18");
    walks(
      push(table({ a: crew, objects, terrain: [plateau(1, 34)] }), 6),
      "a.1",
      [40, 50],
    ).thenRefused("piece-changes-level", "SK-18");
  });

  test("a piece pushed to the boat is stowed", () => {
    const scene = table({
      a: [at(10, 48), at(10, 52)],
      objects: [{ object: "cannon", at: [8, 50] }],
    });
    const home = walks(push(scene, 3), "a.1", [2, 50]);
    expect([home.state.pieces, player(home, "a").hold.objects]).toEqual([[], ["cannon"]]);
  });
});
