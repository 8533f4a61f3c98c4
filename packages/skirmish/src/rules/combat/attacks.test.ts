import { describe, expect, test } from "vitest";
import { blastAt, blastMultiple, diceOf, groupOf, lineOfFire, lobLanding } from "../../index.js";
import {
  at,
  box,
  casting,
  declaring,
  ends,
  fence,
  figure,
  fought,
  lob,
  npc,
  ones,
  plateau,
  rolled,
  shoot,
  sixes,
  strike,
  table,
  walks,
  wall,
} from "../../table.fixture.js";

const next = { type: "turn-began" };

describe("declaring", () => {
  const scene = table({ a: [at(20), at(26), at(40)], b: [at(23), at(20, 47)] });

  test("SK-20: one attack a figure, which cannot be changed; no die is rolled yet", () => {
    const one = declaring(scene).when(strike("a.1", "b.1"), { faces: [] });
    one.when(strike("a.1", "b.2")).thenRefused("already-attacking", "SK-20");
    one.when(shoot("a.1", "b.1")).thenRefused("already-attacking", "SK-20");
    ends(one.when(strike("a.2", "b.1")), 1, 1, 6).thenEvents(
      fought({ attackers: ["a.1", "a.2"], roll: { dice: 2 } }),
      next,
    );
  });

  test("SK-20: melee needs contact, and an enemy", () => {
    declaring(scene, strike("a.3", "b.1")).thenRefused("not-in-contact", "SK-20");
    declaring(scene, shoot("a.3", "a.2")).thenRefused("own-side", "SK-20");
    declaring(scene, shoot("a.3", "pile:7")).thenRefused("unknown-target", "SK-20");
  });

  test("SK-21: a shot that reaches joins the melee dice against the same target", () => {
    const both = declaring(
      table({ a: [at(20, 50, { melee: 2 }), at(23, 62.5, { shot: 3 })], b: [at(23)] }),
      strike("a.1", "b.1"),
      shoot("a.2", "b.1"),
    );
    ends(both, 5, ones(5), 6).thenEvents(
      { type: "shot", reach: 10, hit: "b.1" },
      fought({ attackers: ["a.2", "a.1"], roll: { dice: 5 } }),
      next,
    );
    ends(both, 4, ones(2), 6).thenEvents(
      { type: "shot", reach: 8, hit: null },
      fought({ attackers: ["a.1"], roll: { dice: 2 } }),
      next,
    );
  });

  test("SK-21: shooting after moving is an option", () => {
    const moved = (options, ...path) =>
      declaring(
        walks(rolled(table({ a: [at(20)], b: [at(30)], options }), "a.1", 1), "a.1", ...path),
        shoot("a.1", "b.1"),
      );
    moved({}, [21, 50]).thenIncludes({ type: "declared" });
    moved({ shootAfterMoving: false }, [21, 50]).thenRefused("shot-after-moving", "SK-21");
    moved({ shootAfterMoving: false }).thenIncludes({ type: "declared" });
  });

  test("SK-2, SK-37: base weapons are the profile's dice, direct or lobbed, and take no room", () => {
    const arms = (member) =>
      declaring(
        table({
          a: [at(20, 50, { has: ["bomb", "gem", "gem", "gem"], ...member })],
          b: [at(23), at(30, 60)],
        }),
      );
    ends(arms({ melee: 2.5 }).when(strike("a.1", "b.1")), ones(3), 6).thenIncludes(
      fought({ roll: { dice: 2.5 } }),
    );
    arms({ shot: 0 }).when(shoot("a.1", "b.1")).thenRefused("no-dice", "SK-37");
    arms({ melee: 0 }).when(strike("a.1", "b.1")).thenRefused("no-dice", "SK-37");
    arms({ fires: "lob" }).when(shoot("a.1", "b.1")).thenRefused("fires-lobs", "SK-37");
    arms({})
      .when(lob("a.1", [30, 60], { ownDice: true }))
      .thenRefused("fires-direct", "SK-2");
    arms({ fires: "lob", has: [] })
      .when(lob("a.1", [30, 60], { ownDice: true }))
      .thenRefused("not-carried", "SK-27");
    const own = arms({ fires: "lob", range: 3, shot: 2 }).when(
      lob("a.1", [30, 60], { ownDice: true }),
    );
    ends(own, sixes(3), ones(6), 6).thenEvents(
      { type: "spent", object: "bomb" },
      { type: "lobbed" },
      { type: "stance-changed" },
      fought({ roll: { dice: 6 } }),
      next,
    );
  });

  test("SK-38: a carried weapon has its own dice, for those with any skill in it", () => {
    const arms = (member) =>
      declaring(table({ a: [at(20, 50, { gear: ["sword", "musket"], ...member })], b: [at(23)] }));
    ends(
      arms({ melee: 0.5 }).when(strike("a.1", "b.1", { weapon: "sword" })),
      ones(3),
      6,
    ).thenIncludes(fought({ roll: { dice: 3 } }));
    ends(
      arms({}).when(shoot("a.1", "b.1", { weapon: "musket" })),
      ones(3),
      ones(2),
      6,
    ).thenIncludes({ type: "shot", roll: { dice: 3 } }, fought({ roll: { dice: 2 } }));
    arms({ melee: 0 })
      .when(strike("a.1", "b.1", { weapon: "sword" }))
      .thenRefused("no-skill", "SK-38");
    arms({ shot: 0 })
      .when(shoot("a.1", "b.1", { weapon: "musket" }))
      .thenRefused("no-skill", "SK-38");
    arms({})
      .when(strike("a.1", "b.1", { weapon: "axe" }))
      .thenRefused("not-carried", "SK-38");
    arms({})
      .when(strike("a.1", "b.1", { weapon: "musket" }))
      .thenRefused("wrong-weapon", "SK-41");
  });

  test.each([
    [["mail", "shield"], 3],
    [["jerkin", "mail", "shield", "shield"], 3],
    [["mail", "shield", "axe"], 3],
    [["shield", "sword"], 2],
  ])("SK-38: with %j, defence 1 becomes %i", (gear, dice) => {
    const armed = table({ a: [at(20)], b: [at(23, 50, { gear })] });
    expect(diceOf(armed.view().scenario.market, figure(armed, "b.1"), "defence")).toBe(dice);
    ends(declaring(armed, strike("a.1", "b.1")), 1, ones(dice)).thenIncludes(
      fought({ defence: { dice } }),
    );
  });
});

describe("a shield", () => {
  const armed = (gear, more) =>
    table({ a: [at(20, 50, { gear: ["shield", ...gear], ...more })], b: [at(23)] });
  const struck = (scene, faces) => ends(declaring(scene, strike("b.1", "a.1")), 1, ones(faces));
  const defence = (dice) => fought({ defenders: ["a.1"], defence: { dice } });
  const attacks = (scene, weapon, dice) =>
    ends(declaring(scene, strike("a.1", "b.1", weapon && { weapon })), ones(dice), 6);

  test("SK-38: it does not count after an attack with a two-handed weapon, until the next turn", () => {
    const bare = struck(attacks(armed(["axe"]), "axe", 4), 1).thenIncludes(defence(1));
    struck(ends(bare), 2).thenIncludes(defence(2));
  });

  test("SK-38: it counts for one that only carries such a weapon, or attacks with another", () => {
    struck(ends(armed(["axe"])), 2).thenIncludes(defence(2));
    struck(attacks(armed(["axe"]), undefined, 1), 2).thenIncludes(defence(2));
    struck(attacks(armed(["axe", "sword"]), "sword", 3), 2).thenIncludes(defence(2));
  });

  test("SK-38, SK-53: an adopted two-handed weapon takes its arm in the same way", () => {
    const veteran = armed(["axe"]).after({
      type: "adopted",
      figure: "a.1",
      holder: "a.1",
      object: "axe",
    });
    struck(ends(veteran), 2).thenIncludes(defence(2));
    struck(attacks(veteran, undefined, 4), 1).thenIncludes(defence(1));
  });
});

describe("half dice", () => {
  const duel = (ours, theirs) =>
    table({ a: [at(20, 50, ours), at(26, 50, ours)], b: [at(23, 50, theirs)] });

  test("SK-2, SK-31: two attackers' are rolled apart", () => {
    const scene = declaring(duel({ melee: 1.5 }), strike("a.1", "b.1"), strike("a.2", "b.1"));
    ends(scene, [1, 1, 3, 1], 5).thenIncludes(fought({ attack: 1 + 1 + 2 + 1, beaten: false }));
  });

  test("SK-2, SK-38: so are a figure's own and its armour's", () => {
    const scene = declaring(duel({}, { defence: 1.5, gear: ["jerkin"] }), strike("a.1", "b.1"));
    ends(scene, 1, [4, 5, 6]).thenIncludes(fought({ defence: { dice: 2, total: 4 + 3 + 3 } }));
  });

  test("SK-2, SK-28: a blast has three of them at its centre", () => {
    const scene = table({
      a: [at(20, 50, { shot: 0.5, fires: "lob", gear: ["bomb"] })],
      b: [at(30)],
    });
    ends(declaring(scene, lob("a.1", [30, 50], { ownDice: true })), 6, [1, 2, 3], 6).thenIncludes(
      fought({ attack: 1 + 1 + 2 }),
    );
  });

  test.each([
    [{ defence: 2 }, [4, 4], 4 + 2],
    [{ defence: 1.5, gear: ["jerkin"] }, [4, 4], 4 + 2],
    [{ defence: 0.5 }, [], 0],
  ])("SK-2, SK-30: a spell takes one from %j", (theirs, faces, total) => {
    const scene = declaring(
      duel({ role: "magician", spells: ["rust"] }, theirs),
      strike("a.1", "b.1"),
    );
    ends(
      declaring(scene, { type: "cast", figure: "a.2", spell: "rust", target: "b.1" }),
      1,
      faces,
      total ? [] : 3,
    ).thenIncludes(fought({ defence: { total } }));
  });
});

describe("a stopped lob", () => {
  const thrown = (terrain, b, from = [20, 50]) =>
    declaring(table({ a: [at(...from, { gear: ["bomb"] })], b, terrain }), lob("a.1", b[0].at));

  test.each([
    ["behind a wall of 3 levels", wall(30)],
    ["on a cliff of 5", plateau(5, 30)],
  ])("SK-27: its blast does not reach a figure %s", (_, terrain) => {
    ends(thrown([terrain], [at(31.5)]), 6, 6).thenEvents(
      { type: "spent" },
      { type: "lobbed", result: "stopped", at: [29.9, 50] },
      next,
    );
  });

  test("SK-27: nor does it when it is thrown along the wall, and rounds toward it", () => {
    ends(thrown([wall(30)], [at(31.3, 50)], [28.7, 30]), 6, 6).thenEvents(
      { type: "spent" },
      { type: "lobbed", result: "stopped" },
      next,
    );
  });

  test("SK-27, SK-28: it catches those on its own side, and a lower wall shields no one", () => {
    ends(thrown([wall(30)], [at(31.5), at(28.5, 52)]), [6, 6], [1, 1], 6).thenIncludes(
      fought({ defenders: ["b.2"], roll: { dice: 2 } }),
    );
    const caught = (levels) =>
      blastAt(table({ b: [at(31.5)], terrain: [wall(30, { levels })] }).view(), [29, 50]);
    expect([caught(2), caught(3)]).toEqual([[{ ids: ["b.1"], multiple: 2 }], []]);
  });
});

describe("lines of fire", () => {
  const aiming = (terrain, ours = 20, theirs = 40) =>
    table({ a: [at(ours, 50, { range: 3 })], b: [at(theirs)], terrain });
  const fires = (...args) => declaring(aiming(...args), shoot("a.1", "b.1"));

  test("SK-22: an obstacle or higher ground between stops a direct shot", () => {
    fires([wall(30)]).thenRefused("shot-obstacle", "SK-22");
    fires([plateau(1, 28, 32)]).thenRefused("shot-high-ground", "SK-22");
    fires([
      {
        type: "obstacle",
        line: [
          [30, 50],
          [30, 60],
        ],
      },
    ]).thenRefused("shot-obstacle", "SK-22");
    fires([
      {
        type: "obstacle",
        line: [
          [30, 50.1],
          [30, 60],
        ],
      },
    ]).thenIncludes({ type: "declared" });
    fires([plateau(2, 15, 25), plateau(2, 35, 45), wall(30, { levels: 2 })]).thenIncludes({
      type: "declared",
    });
    expect(lineOfFire(aiming([wall(30)]).view(), "a.1", "b.1")).toMatchObject({
      blocked: { code: "shot-obstacle", rule: "SK-22" },
      distance: 17.5,
      pips: 9,
    });
  });

  const crowded = (a, b = []) =>
    declaring(
      table({ a: [at(20, 50, { range: 2 }), ...a], b: [at(40), ...b] }),
      shoot("a.1", "b.1"),
    );

  test("SK-23: a friend in the way takes the shot, alone and at once, and then does not fight", () => {
    const scene = crowded([at(37), at(37, 53)]).when(strike("a.2", "b.1"));
    const hit = [
      { type: "shot", hit: "a.2" },
      fought({ cause: "friendly-fire", defenders: ["a.2"] }),
    ];
    ends(scene, 6, 6, 6, 1, 3).thenEvents(
      ...hit,
      { type: "casualty-rolled" },
      { type: "wounded" },
      { type: "attack-lost", figure: "a.2" },
      next,
    );
    ends(scene, 6, 6, 1, 1, 1, 1).thenEvents(
      ...hit,
      fought({ attackers: ["a.2"], defenders: ["b.1"] }),
      next,
    );
    ends(scene, 3, 4, 1, 1).thenIncludes({ type: "shot", hit: null });
  });

  test("SK-23: an enemy in the way makes its group the target; friends touching the shooter are never in it", () => {
    ends(crowded([], [at(30, 51), at(30, 54)]), 6, 6, 1, 6, 6).thenIncludes(
      { type: "shot", hit: "b.2" },
      fought({ defenders: ["b.2", "b.3"] }),
    );
    ends(crowded([at(23.5)]), 6, 6, 1, 6).thenIncludes({ type: "shot", hit: "b.1" });
    ends(crowded([at(23.6)]), 6, 6, 1, 6).thenIncludes({ type: "shot", hit: "a.2" });
    ends(crowded([at(30, 51.3)]), 6, 6, 1, 6).thenIncludes({ type: "shot", hit: "b.1" });
  });

  test("SK-24: a shot up or down needs the higher figure within 1 cm of the edge crossed", () => {
    fires([plateau(1, 30)], 20, 32.2).thenIncludes({ type: "declared" });
    fires([plateau(1, 30)], 20, 32.3).thenRefused("shot-target-not-at-edge", "SK-24");
    fires([plateau(1, 30)], 32.2, 20).thenIncludes({ type: "declared" });
    fires([plateau(1, 30)], 32.3, 20).thenRefused("shot-shooter-not-at-edge", "SK-24");
    fires([plateau(1, 30, 42)], 40.5, 20).thenRefused("shot-shooter-not-at-edge", "SK-24");
    fires([plateau(1, 10)], 20, 40).thenIncludes({ type: "declared" });
  });

  test("SK-25: a half obstacle protects a figure that touches it, and otherwise halves the range", () => {
    fires([fence(38)]).thenRefused("shot-cover", "SK-25");
    ends(fires([fence(42)]), 3, 3, 3, 1, 1).thenIncludes({
      type: "shot",
      reach: 18,
      halved: false,
      hit: "b.1",
    });
    for (const x of [22, 30])
      ends(fires([fence(x)]), 6, 6, 5).thenIncludes({
        type: "shot",
        reach: 17,
        halved: true,
        hit: null,
      });
  });

  test("SK-25: cover does not protect a figure that shot across it on its latest turn", () => {
    const exposed = ends(fires([fence(22)]), ones(3));
    declaring(exposed, shoot("b.1", "a.1")).thenIncludes({ type: "declared" });
    declaring(ends(ends(exposed)), shoot("b.1", "a.1")).thenRefused("shot-cover", "SK-25");
  });

  test("SK-26: a line that touches forest has half the range, and halvings do not stack", () => {
    const forest = (...corners) => ({ type: "forest", polygon: box(...corners) });
    for (const terrain of [
      [forest(10, 10, 90, 90)],
      [forest(28, 50, 32, 60)],
      [forest(25, 40, 28, 60), fence(30)],
    ]) {
      ends(fires(terrain), sixes(3), 1, 1).thenIncludes({
        type: "shot",
        reach: 18,
        halved: true,
        hit: "b.1",
      });
    }
    ends(
      fires([forest(28, 50.1, 32, 60), { type: "marsh", polygon: box(25, 40, 35, 60) }]),
      ones(3),
    ).thenIncludes({ type: "shot", reach: 6 });
  });
});

describe("lobs and blasts", () => {
  const thrower = at(20, 50, { gear: ["bomb", "bomb"] });

  test("SK-27: a lob uses up its bomb, and a short roll lands it that far along the line", () => {
    const scene = declaring(table({ a: [thrower], terrain: [fence(25)] }), lob("a.1", [40, 50]));
    const short = ends(scene, 2, 3).thenEvents(
      { type: "spent" },
      { type: "lobbed", result: "short", at: [31.3, 50] },
      next,
    );
    expect(figure(short, "a.1").objects).toEqual(["bomb"]);
    ends(scene, 5, 5).thenIncludes({ type: "lobbed", result: "on-target", at: [40, 50] });
  });

  test("SK-27: it clears 2 levels above the thrower's, and bursts at the foot of a third", () => {
    const landing = (...terrain) =>
      lobLanding(table({ a: [thrower], terrain }).view(), "a.1", [40, 50]);
    expect(landing(plateau(2, 30)).result).toBe("on-target");
    expect(landing(plateau(1, 26), plateau(2, 30, 90), plateau(3, 34, 85))).toEqual({
      result: "stopped",
      at: [33.9, 50],
    });
    expect(landing(plateau(1, 10), plateau(3, 30, 90)).result).toBe("on-target");
    expect([2, 3].map((levels) => landing(wall(30, { levels })).result)).toEqual([
      "on-target",
      "stopped",
    ]);
    const stopped = declaring(
      table({ a: [thrower], terrain: [plateau(3, 30)] }),
      lob("a.1", [40, 50]),
    );
    ends(stopped, 6, 6).thenIncludes({ type: "lobbed", result: "stopped", at: [29.9, 50] });
    ends(stopped, 1, 2).thenIncludes({ type: "lobbed", result: "short" });
  });

  test("SK-28: three times the dice under the base, twice within a unit, once within two", () => {
    expect([0, 0.1, 2, 2.1, 4, 4.1].map((gap) => blastMultiple(gap, 2))).toEqual([
      3, 2, 2, 1, 1, 0,
    ]);
    const multiples = (unit) => {
      const view = table({ b: [at(40)], options: { unit } }).view();
      return [41.2, 41.3, 43.2, 43.3, 45.2, 45.3].map((x) => blastAt(view, [x, 50])[0]?.multiple);
    };
    expect(multiples(2)).toEqual([3, 2, 2, 1, 1, undefined]);
    expect(multiples(1)).toEqual([3, 2, 1, undefined, undefined, undefined]);
  });

  const gunner = (gear, more) =>
    table({
      a: [at(20, 50, { gear, ...more }), at(22, 53, { gear })],
      b: [at(40)],
      objects: [{ object: gear[0] === "bolt" ? "ballista" : "cannon", at: [22, 50] }],
    });
  const fire = (aim, id = "a.1") => ({ type: "fire", figure: id, piece: "piece:1", ...aim });

  test("SK-18, SK-28: a cannon's 3-dice ball is 9 dice at the centre, for one round of its ammunition", () => {
    ends(declaring(gunner(["ball"]), fire({ at: [40, 50] })), sixes(4), ones(9), 6, 1).thenIncludes(
      { type: "spent", object: "ball" },
      { type: "lobbed", roll: { dice: 4 } },
      fought({ cause: "blast", roll: { dice: 9 } }),
    );
  });

  test("SK-18: a piece is fired once, by a figure in contact with shot dice and a round, as the piece states", () => {
    ends(declaring(gunner(["bolt"]), fire({ target: "b.1" })), sixes(3), ones(4), 6).thenIncludes(
      { type: "shot", hit: "b.1" },
      fought({ roll: { dice: 4 } }),
    );
    declaring(gunner(["bolt"]), fire({ at: [40, 50] })).thenRefused("needs-target", "SK-18");
    declaring(gunner(["ball"]), fire({ target: "b.1" })).thenRefused("needs-point", "SK-18");
    declaring(gunner(["bomb"]), fire({ at: [40, 50] })).thenRefused("not-carried", "SK-18");
    declaring(gunner(["ball"], { shot: 0 }), fire({ at: [40, 50] })).thenRefused(
      "no-skill",
      "SK-18",
    );
    declaring(gunner(["ball"], { at: [10, 50] }), fire({ at: [40, 50] })).thenRefused(
      "not-in-contact",
      "SK-18",
    );
    declaring(gunner(["ball"]), fire({ at: [40, 50] }), fire({ at: [40, 50] }, "a.2")).thenRefused(
      "piece-fired",
      "SK-18",
    );
  });

  test("SK-28: each group caught, of any side, defends once against its highest multiple", () => {
    const scene = table({
      a: [thrower, at(35)],
      b: [at(40), at(43), at(46)],
      spots: [{ at: [40, 46.5], red: ["rat"] }],
    });
    const faces = [[6, 6], [1, 6], ones(3), sixes(3), [1, 1, 6]];
    const blast = ends(declaring(scene, lob("a.1", [40, 50])), ...faces).events.filter(
      ({ type }) => type === "fought",
    );
    expect(blast.map(({ defenders, roll }) => [defenders, roll.dice])).toEqual([
      [["a.2"], 1],
      [["b.1", "b.2", "b.3"], 3],
      [["rat#1"], 2],
    ]);
  });
});

describe("groups", () => {
  const chain = [
    at(23, 50, { defence: 1.5 }),
    at(26.5, 50, { defence: 0.5 }),
    at(30, 50),
    at(33.6, 50),
  ];

  test("SK-29: figures of one side linked by gaps of at most 1 cm are a group", () => {
    const view = table({ a: [at(20)], b: chain, npcs: [at(26.5, 53), at(26.5, 56)] }).view();
    expect(groupOf(view, "b.3")).toEqual(["b.1", "b.2", "b.3"]);
    expect([groupOf(view, "b.4"), groupOf(view, "a.1"), groupOf(view, npc(0))]).toEqual([
      ["b.4"],
      ["a.1"],
      [npc(0), npc(1)],
    ]);
  });

  test("SK-29: attacks on any members make one total against their summed defence, and all lose together", () => {
    const scene = declaring(
      table({ a: [at(20), at(30, 53)], b: chain }),
      strike("a.1", "b.1"),
      strike("a.2", "b.3"),
    );
    const lost = ends(scene, 6, 6, ones(4), 1, 3, 5).thenIncludes(
      fought({ defenders: ["b.1", "b.2", "b.3"], roll: { dice: 2 }, defence: { dice: 3 } }),
    );
    lost.thenIncludes(
      { type: "died", figure: "b.1" },
      { type: "wounded", figure: "b.2" },
      { type: "evacuated", figure: "b.3" },
    );
  });

  test("SK-29: a group wakes together", () => {
    const scene = table({
      a: [at(20, 50, { range: 2 })],
      npcs: [30, 33, 40].map((x) => at(x, 50, { awake: false })),
    });
    const { figures } = ends(declaring(scene, shoot("a.1", npc(0))), 6, 6, 1, 6, 6).state;
    expect(figures.filter(({ npc: card }) => card).map(({ awake }) => awake)).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("SK-29: a group is fixed at declaration, though its link is shot away", () => {
    const crew = [
      at(20, 50, { range: 2 }),
      at(40, 50),
      at(40, 47),
      at(40, 53),
      at(40, 70, { gear: ["bomb"] }),
    ];
    const scene = declaring(
      table({ a: crew, b: [at(60)] }),
      shoot("a.1", "b.1"),
      lob("a.5", [40, 57]),
    );
    ends(scene, [6, 6], [6, 1, 1], [6, 6], [1, 6, 6]).thenIncludes(
      { type: "died", figure: "a.2" },
      fought({ cause: "blast", defenders: ["a.3", "a.4"] }),
    );
  });
});

describe("magic", () => {
  const wizard = at(20, 50, { role: "magician", spells: ["zap", "boom", "mend", "fury", "rust"] });
  const cast = (spell, aim, id = "a.1") => ({ type: "cast", figure: id, spell, ...aim });

  test("SK-30: a spell is declared in the magic phase, and an attack spell is the figure's one attack", () => {
    const scene = table({ a: [wizard], b: [at(23)] });
    declaring(scene, cast("zap", { target: "b.1" })).thenRefused("wrong-phase", "SK-13");
    ends(casting(scene, cast("zap", { target: "b.1" })), 1, 1, ones(3), 6).thenEvents(
      { type: "shot", roll: { dice: 2 } },
      fought({ roll: { dice: 3 } }),
      next,
    );
    const struck = declaring(declaring(scene, strike("a.1", "b.1")));
    struck.when(cast("zap", { target: "b.1" })).thenRefused("already-attacking", "SK-20");
    struck
      .when(cast("fury", { target: "a.1" }))
      .when(cast("rust", { target: "b.1" }))
      .thenRefused("already-casting", "SK-30");
  });

  test("SK-30: a blast spell is a lob with no bomb, and a cure needs contact", () => {
    const scene = table({
      a: [wizard, at(17, 50, { wounded: true }), at(10, 50, { wounded: true })],
      b: [at(35)],
    });
    ends(casting(scene, cast("boom", { at: [35, 50] })), 6, 6, ones(3), 6).thenIncludes(
      { type: "lobbed" },
      fought({ cause: "blast", roll: { dice: 3 } }),
    );
    ends(casting(scene, cast("mend", { target: "a.2" }))).thenEvents(
      { type: "cured", figure: "a.2" },
      next,
    );
    casting(scene, cast("mend", { target: "a.3" })).thenRefused("not-in-contact", "SK-34");
  });

  test("SK-30: a change of dice, one's own or another's, lasts its number of rounds", () => {
    const scene = table({ a: [wizard, at(25)], b: [at(28)] });
    const hits = (now) => declaring(now, strike("a.2", "b.1"));
    const first = ends(
      declaring(hits(scene), cast("fury", { target: "a.2" })),
      ones(3),
      6,
    ).thenEvents({ type: "enchanted" }, fought({ roll: { dice: 3 } }), next);
    const second = ends(hits(ends(first)), ones(3), 6);
    ends(
      hits(ends(second).thenEvents(next, { type: "spell-ended", figure: "a.2" })),
      1,
      6,
    ).thenIncludes(fought({ roll: { dice: 1 } }));
    ends(declaring(hits(scene), cast("rust", { target: "b.1" })), 1, 6).thenIncludes(
      fought({ defence: { dice: 0.5, total: 3 } }),
    );
    casting(table({ a: [wizard, at(32.6)] }), cast("fury", { target: "a.2" })).thenRefused(
      "out-of-reach",
      "SK-30",
    );
  });

  test("SK-30: anyone may read a scroll, once; a magic weapon is a weapon, only stronger", () => {
    const scene = table({
      a: [at(20, 50, { shot: 0, gear: ["scroll"], has: ["runeblade"] })],
      b: [at(23)],
    });
    const read = ends(
      casting(scene, cast("zap", { target: "b.1" })),
      1,
      1,
      ones(3),
      6,
    ).thenIncludes({ type: "spent", object: "scroll" });
    casting(ends(read), cast("zap", { target: "b.1" })).thenRefused("unknown-spell", "SK-30");
    ends(declaring(scene, strike("a.1", "b.1", { weapon: "runeblade" })), ones(6), 6).thenIncludes(
      fought({ roll: { dice: 6 } }),
    );
  });
});

describe("resolution", () => {
  test("SK-31: only a higher attack wins, and a failed one costs nothing", () => {
    const scene = declaring(table({ a: [at(20)], b: [at(23)] }), strike("a.1", "b.1"));
    for (const attack of [3, 4])
      expect(
        ends(scene, attack, 4)
          .thenEvents(fought({ beaten: false }), next)
          .state.figures.map(({ at, status }) => [at, status]),
      ).toEqual(scene.state.figures.map(({ at, status }) => [at, status]));
    ends(scene, 5, 4, 3).thenIncludes(fought({ attack: 5, beaten: true }));
  });

  test("SK-31: spells, range rolls, blasts, then combined attacks, which are lost on a target already gone", () => {
    const crew = [
      at(37),
      at(40, 35, { gear: ["bomb"] }),
      at(40, 60),
      at(30, 50, { role: "magician", spells: ["fury"] }),
    ];
    const declared = declaring(
      table({ a: crew, npcs: [at(40)] }),
      strike("a.1", npc(0)),
      lob("a.2", [43, 50]),
      shoot("a.3", npc(0)),
    );
    ends(
      declaring(declared, { type: "cast", figure: "a.4", spell: "fury", target: "a.1" }),
      [6, 6],
      [6],
      [6, 6, 1],
    ).thenEvents(
      ...[
        "enchanted",
        "spent",
        "lobbed",
        "shot",
        "fought",
        "died",
        "attack-lost",
        "attack-lost",
        "turn-began",
      ].map((type) => ({ type })),
    );
  });
});
