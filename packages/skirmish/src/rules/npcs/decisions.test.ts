import { stepsOf } from "@pirate/core";
import { describe, expect, test } from "vitest";
import { gapBetween, splitAttack } from "../../index.js";
import {
  at,
  box,
  declaring,
  ends,
  fence,
  figure,
  fought,
  MARKET,
  npc,
  npcsAct,
  ones,
  plateau,
  rolled,
  shoot,
  sixes,
  strike,
  table,
  walks,
} from "../../table.fixture.js";

const decided = (reason, more) => ({ type: "npc-decided", reason, ...more });
const decisions = ({ events }) => events.filter(({ type }) => type === "npc-decided");
const archer = { range: 2, shot: 1 };

describe("waking", () => {
  const spots = [{ at: [30, 50], red: ["rat"] }];

  test("SK-43: a face-down or sleeping NPC does nothing", () => {
    npcsAct(table({ a: [at(25)], spots, npcs: [at(25, 55, { awake: false })] })).thenEvents({
      type: "turn-began",
      side: "a",
      round: 2,
    });
  });

  test("SK-43: touching a token turns it face up, wakes it for good and ends the move", () => {
    const scene = rolled(table({ a: [at(20, 50, { move: 2 })], spots }), "a.1", 6, 6);
    walks(scene, "a.1", [26.2, 50]).thenEvents({ type: "moved" });
    walks(scene, "a.1", [26.3, 50], [20, 50]).thenRefused("past-token", "SK-43");
    const touched = walks(scene, "a.1", [27, 50]).thenIncludes(
      { type: "token-turned", identity: "rat" },
      { type: "stopped" },
    );
    expect(figure(touched, "rat#1")).toMatchObject({ at: [30, 50], awake: true });
    npcsAct(touched, 1, 6).thenIncludes(decided("in-contact", { figure: "rat#1" }));
    const sleeper = rolled(table({ a: [at(20)], npcs: [at(30, 50, { awake: false })] }), "a.1", 6);
    walks(sleeper, "a.1", [27, 50]).thenIncludes({ type: "woke", figure: npc(0) });
  });

  test("SK-43: a face-down token can be shot at, and turns over only if the shot reaches", () => {
    const scene = declaring(table({ a: [at(20)], spots }), shoot("a.1", "pile:1"));
    expect(ends(scene, 3).state.piles[0].red).toBe(1);
    const hit = ends(scene, 4, 1, 6).thenIncludes(
      { type: "shot", hit: "pile:1" },
      { type: "token-turned" },
      fought({ defenders: ["rat#1"] }),
    );
    expect(figure(hit, "rat#1").awake).toBe(true);
  });

  test("SK-6: a pile's characters are all revealed, on the nearest free spots, and guard its objects until gone", () => {
    const scene = table({
      a: [at(20)],
      spots: [{ at: [30, 50], red: ["rat", "bat"], blue: ["gem"] }],
    });
    const turnOver = { type: "turn-over", figure: "a.1", pile: "pile:1" };
    const met = walks(rolled(scene, "a.1", 6), "a.1", [27, 50]);
    expect([figure(met, "bat#2"), figure(met, "rat#1")]).toMatchObject([
      { at: [30, 50], guarding: "pile:1" },
      { at: [30, 47.5], guarding: "pile:1" },
    ]);
    met.when(turnOver).thenRefused("guarded", "SK-6");
    ends(ends(declaring(met, strike("a.1", "bat#2")), 6, 1, 1))
      .when(turnOver)
      .thenIncludes({ type: "token-turned", identity: "gem" });
  });
});

describe("orders", () => {
  test("SK-44: NPCs act in token order, each as a command of its own, moving and attacking before the next", () => {
    const scene = npcsAct(table({ a: [at(30)], npcs: [at(40), at(27)] }), [6, 1, 6], [1, 6]);
    scene.thenIncludes(
      decided("nearest-enemy", { figure: npc(0), rule: "SK-49" }),
      { type: "moved" },
      fought({ attackers: [npc(0)] }),
      decided("in-contact"),
      fought({ attackers: [npc(1)] }),
    );
    expect(
      stepsOf(scene.game)
        .slice(-2)
        .map(({ command }) => command),
    ).toEqual([0, 1].map((index) => ({ type: "activate", figure: npc(index) })));
  });

  test("SK-44: one does not shoot after moving, and one on a pile does not move", () => {
    const moved = npcsAct(table({ a: [at(30)], npcs: [at(50, 50, archer)] }), 5).thenIncludes({
      type: "moved",
      path: [[40, 50]],
    });
    expect(moved.events.some(({ type }) => type === "shot")).toBe(false);
    npcsAct(
      table({ a: [at(30)], npcs: [at(40)], spots: [{ at: [40, 50], blue: ["gem"] }] }),
    ).thenIncludes(decided("on-pile", { action: "wait" }));
  });

  test("SK-44: ties go to the nearest, then the earliest player, then the lowest number", () => {
    const target = (a, b) => decisions(npcsAct(table({ a, b, npcs: [at(50)] }), 1))[0].target;
    expect([
      target([at(30)], [at(69)]),
      target([{}, at(30)], [at(70)]),
      target([{}, at(50, 30), at(30)], []),
    ]).toEqual(["b.1", "a.2", "a.2"]);
  });

  test("SK-44: a card or a scenario may order it to hold, to hunt or to patrol", () => {
    const ordered = (more, ...faces) =>
      npcsAct(
        table({
          a: [at(10)],
          npcs: [at(50, 50, more)],
          objects: [{ object: "gem", at: [60, 50] }],
        }),
        ...faces,
      );
    ordered({ orders: "hold" }).thenIncludes(decided("holding", { action: "wait" }));
    ordered({ orders: "hunt" }, 1).thenIncludes(decided("hunting", { target: "a.1" }), {
      type: "moved",
      path: [[48, 50]],
    });
    const out = ordered(
      {
        orders: "patrol",
        route: [
          [50, 60],
          [50, 40],
        ],
      },
      6,
    ).thenIncludes(decided("patrolling"), { type: "moved", path: [[50, 60]] });
    npcsAct(out, 2).thenIncludes({ type: "moved", path: [[50, 56]] });
  });

  test("SK-12: a scenario places NPCs face up, and a guard holds its post even against three", () => {
    const guard = [at(50, 50, { orders: "guard" })];
    npcsAct(table({ a: [at(30)], npcs: guard })).thenIncludes(
      decided("at-post", { rule: "SK-12" }),
    );
    const mobbed = npcsAct(
      table({ a: [at(47), at(53), at(50, 53)], npcs: guard }),
      3,
      sixes(3),
    ).thenIncludes(decided("cornered", { action: "fight" }));
    expect(figure(mobbed, npc(0)).at).toEqual([50, 50]);
  });
});

describe("the priority list", () => {
  test("SK-45: 31 splits into 16 and 15, and against 10 and 20 only the first is beaten", () => {
    const scene = table({
      a: [at(47, 50, { defence: 2 })],
      b: [at(53, 50, { defence: 4 })],
      npcs: [at(50, 50, { melee: 6 })],
    });
    npcsAct(scene, [6, 5, 5, 5, 5, 5], [5, 5], 3, [5, 5, 5, 5]).thenIncludes(
      { type: "attack-split", shares: [16, 15] },
      fought({ defenders: ["a.1"], attack: 16, defence: { total: 10 }, beaten: true }),
      fought({ defenders: ["b.1"], attack: 15, defence: { total: 20 }, beaten: false }),
    );
    expect(splitAttack(32, 3)).toEqual([12, 10, 10]);
  });

  test("SK-45: two figures of one group defend whole, against the whole total", () => {
    npcsAct(table({ a: [at(47.5, 48.5), at(47.5, 51.5)], npcs: [at(50)] }), 5, 6, 6).thenIncludes(
      fought({ defenders: ["a.1", "a.2"], attack: 5 }),
    );
  });

  const mob = [at(47), at(48.5, 47.4), at(48.5, 52.6)];

  test("SK-46: in contact with three, even of one group, it flees as far as it can and does not attack", () => {
    const fled = npcsAct(table({ a: mob, npcs: [at(50)] }), 5).thenIncludes(
      decided("outnumbered", { action: "flee" }),
      { type: "moved" },
    );
    expect(figure(fled, npc(0)).at).toEqual([60, 50]);
    expect(fled.events.some(({ type }) => type === "fought")).toBe(false);
  });

  test("SK-46: it takes the least obstructed way, and on a tie the one nearest a free fellow", () => {
    const terrain = [{ type: "obstacle", polygon: box(54, 46, 70, 54) }];
    const end = (y) =>
      figure(
        npcsAct(table({ a: mob, terrain, npcs: [at(50), at(70, y, { awake: false })] }), 6),
        npc(0),
      ).at;
    const [north, south] = [end(20), end(80)];
    expect(north[1]).toBeLessThan(46);
    expect(south).toEqual([north[0], expect.closeTo(100 - north[1])]);
  });

  test("SK-46: one that cannot move fights", () => {
    npcsAct(
      table({ a: [at(47.4), at(51.3, 47.8), at(51.3, 52.2)], npcs: [at(50)] }),
      3,
      sixes(3),
    ).thenIncludes(decided("cornered"), fought({}));
  });

  test("SK-47: it shoots, without moving, along a clear line within its average range", () => {
    const scene = (x, more, ...faces) =>
      npcsAct(table({ a: [at(x)], npcs: [at(50, 50, archer)], ...more }), ...faces);
    scene(33.5, {}, 6, 6, 1, 6).thenEvents(
      { type: "turn-began" },
      decided("enemy-in-range"),
      { type: "shot" },
      fought({}),
      { type: "turn-began" },
    );
    scene(33.4, {}, 1).thenIncludes(decided("nearest-enemy"));
    scene(
      40,
      {
        terrain: [
          {
            type: "obstacle",
            line: [
              [45, 48],
              [45, 52],
            ],
          },
        ],
      },
      1,
    ).thenIncludes(decided("nearest-enemy"));
    scene(40, { terrain: [{ type: "forest", polygon: box(44, 40, 46, 60) }] }, 1).thenIncludes(
      decided("nearest-enemy"),
    );
    scene(40, { npcs: [at(50, 50, archer), at(45, 50, { awake: false })] }, 1).thenIncludes(
      decided("nearest-enemy"),
    );
  });

  test("SK-47: its last attacker comes first", () => {
    const shot = ends(
      declaring(
        table({ a: [at(44), at(50, 62)], npcs: [at(50, 50, archer)] }),
        shoot("a.2", npc(0)),
      ),
      6,
      1,
      6,
    );
    ends(shot, 1, 1).thenIncludes(decided("attacker-in-range", { target: "a.2" }));
  });

  test("SK-30, SK-47: an NPC's magic and bombs work as its weapons", () => {
    const attack = (more, ...faces) =>
      npcsAct(table({ a: [at(40)], npcs: [at(50, 50, more)] }), ...faces);
    attack({ ...archer, spells: ["zap"] }, 6, 6, ones(3), 6).thenIncludes(
      { type: "shot" },
      fought({ roll: { dice: 3 } }),
    );
    const thrown = attack(
      { ...archer, fires: "lob", loot: ["bomb"] },
      6,
      6,
      ones(3),
      6,
    ).thenIncludes({ type: "spent" }, fought({ cause: "blast" }));
    npcsAct(thrown, 1).thenIncludes(decided("nearest-enemy"));
    const close = table({ a: [at(45)], npcs: [at(50, 50, { spells: ["boom"], orders: "hold" })] });
    npcsAct(close).thenIncludes(decided("holding"));
  });

  test("SK-48: it moves toward the last enemy that shot at it, and attacks on contact", () => {
    const shot = ends(
      declaring(table({ a: [at(44), at(50, 62)], npcs: [at(50)] }), shoot("a.2", npc(0))),
      6,
      1,
      6,
    );
    ends(shot, 2).thenIncludes(decided("shot-at", { target: "a.2", rule: "SK-48" }), {
      type: "moved",
      path: [[50, 54]],
    });
    ends(shot, 6, 1, 6).thenIncludes({ type: "moved" }, fought({ defenders: ["a.2"] }));
  });

  test("SK-49: it makes for the nearer of an object and an enemy, the enemy on a tie, and guards an object reached", () => {
    const scene = (x, ...faces) =>
      npcsAct(
        table({
          a: [at(40, 50, { base: 3 })],
          npcs: [at(50)],
          objects: [{ object: "gem", at: [x, 50] }],
        }),
        ...faces,
      );
    scene(60, 1).thenIncludes(decided("nearest-enemy"));
    const guarding = scene(59.9, 6).thenIncludes(decided("nearest-object"), {
      type: "guard-mounted",
      pile: "pile:1",
    });
    npcsAct(guarding).thenIncludes(decided("on-pile"));
  });

  test("SK-49: an enemy engaged by 3 NPCs is passed over", () => {
    const round = [at(37), at(40, 47), at(40, 53)].map((one) => ({ ...one, awake: false }));
    const target = (others) =>
      decisions(npcsAct(table({ a: [at(40), at(80)], npcs: [at(50), ...others] }), 1))[0].target;
    expect([target(round.slice(1)), target(round)]).toEqual(["a.1", "a.2"]);
  });

  test("SK-49: it finds its way round obstacles", () => {
    const pen = {
      type: "obstacle",
      line: [
        [54, 46],
        [45, 46],
        [45, 54],
        [54, 54],
      ],
    };
    const scene = npcsAct(
      table({ a: [at(40)], npcs: [at(50, 50, { move: 3 })], terrain: [pen] }),
      sixes(3),
      1,
      6,
    );
    expect(gapBetween(scene.view(), npc(0), "a.1")).toBeLessThan(1);
  });

  test.each([[fence(45)], [plateau(1, 20, 45)]])(
    "SK-16, SK-49: it stops at the foot of what must be climbed, and climbs next turn (%#)",
    (barrier) => {
      const foot = npcsAct(table({ a: [at(35)], npcs: [at(50)], terrain: [barrier] }), 6);
      expect(figure(foot, npc(0)).at[0]).toBeCloseTo(46.4);
      expect(
        figure(npcsAct(foot, 4).thenIncludes({ type: "climbed", result: "up" }), npc(0)).at[0],
      ).toBe(43.7);
    },
  );
});

describe("returning fire", () => {
  // Two range dice carry 14 cm on average and 24 at best. A base is 2.5 cm across.
  const facing = (gap, more, rest) =>
    table({ a: [at(20)], npcs: [at(22.5 + gap, 50, { ...archer, ...more })], ...rest });

  test.each([
    ["a guard", { orders: "guard" }],
    ["one that holds its ground", { orders: "hold" }],
    ["one with no move", { move: 0 }],
    ["one on a pile", {}, { objects: [{ object: "gem", at: [46.5, 50] }] }],
  ])("SK-47: %s shoots as far as its best roll", (_, more, rest) => {
    npcsAct(facing(24, more, rest), [6, 6], 1, 6).thenIncludes(decided("enemy-in-range"), {
      type: "shot",
      hit: "a.1",
    });
    expect(decisions(npcsAct(facing(24.1, more, rest)))).toMatchObject([{ action: "wait" }]);
  });

  test("SK-47: one that may move comes nearer instead", () => {
    npcsAct(facing(15), 1).thenIncludes(decided("nearest-enemy"));
  });

  test("SK-47: a guard's long shot is for its attacker first, with its longest weapon", () => {
    const scene = table({
      a: [at(20), at(50, 60)],
      npcs: [at(50, 50, { range: 3, shot: 1, spells: ["zap"], orders: "guard" })],
    });
    npcsAct(
      scene.after({ type: "provoked", figure: npc(0), attacker: "a.1" }),
      ones(3),
    ).thenIncludes(decided("attacker-in-range", { target: "a.1" }), {
      type: "shot",
      roll: { dice: 3 },
    });
  });
});

describe("coins", () => {
  const dropped = (gold) =>
    table({ a: [at(20)], npcs: [at(50)] }).after(
      { type: "pile-made", pile: "pile:1", at: [53, 50] },
      { type: "goods-appeared", pile: "pile:1", objects: [], gold },
    );

  test("SK-49: less than 25 gold is no object to an NPC", () => {
    npcsAct(dropped(24), 1).thenIncludes(decided("nearest-enemy"));
    npcsAct(dropped(25)).thenIncludes(decided("nearest-object"), { type: "guard-mounted" });
  });

  test("SK-44, SK-49: one that a saved game has guarding a coin leaves it", () => {
    const left = npcsAct(
      dropped(1).after({ type: "guard-mounted", figure: npc(0), pile: "pile:1" }),
      3,
    );
    expect([figure(left, npc(0)).at, figure(left, npc(0)).guarding]).toEqual([[44, 50], undefined]);
  });
});

describe("magic", () => {
  const ward = {
    effect: "change",
    id: "ward",
    name: "ward",
    characteristic: "defence",
    by: 2,
    rounds: 2,
  };
  const caster = (spells, x) =>
    table({
      a: [at(x)],
      npcs: [at(50, 50, { spells, orders: "guard" })],
      market: { ...MARKET, spells: [...MARKET.spells, ward] },
    });
  const cast = (spell, target) => ({
    type: "enchanted",
    figure: target,
    by: npc(0),
    effect: { spell },
  });

  test("SK-30: an NPC raises its own defence first, and casts no spell that it is still under", () => {
    const warded = npcsAct(caster(["fury", "ward"], 47), 1, 6).thenIncludes(
      cast("ward", npc(0)),
      fought({ roll: { dice: 1 } }),
    );
    const held = ends(declaring(warded, strike("a.1", npc(0))), 3, ones(3)).thenIncludes(
      fought({ defence: { dice: 3 }, beaten: false }),
    );
    ends(held, ones(3), 6).thenIncludes(cast("fury", npc(0)), fought({ roll: { dice: 3 } }));
  });

  test("SK-30: it weakens the nearest enemy in reach, unless it casts an attack spell", () => {
    npcsAct(caster(["rust"], 20)).thenIncludes(cast("rust", "a.1"));
    for (const scene of [npcsAct(caster(["rust"], 10)), npcsAct(caster(["ward", "zap"], 40), 1, 1)])
      expect(scene.events.map(({ type }) => type)).not.toContain("enchanted");
  });
});

describe("a keeper", () => {
  const spots = [
    { at: [60, 60], red: ["rat"] },
    { at: [70, 70], red: ["bat"], blue: ["gem"] },
  ];
  const kept = table({
    keeper: "kim",
    a: [at(30)],
    npcs: [at(33, 50, { awake: false }), at(27, 50, archer)],
    spots,
    objects: [{ object: "gem", at: [36, 50] }],
    options: { setup: "open" },
  });
  const theirs = npcsAct(kept);

  test("SK-50: a spare player runs the NPCs, who all wake and may attack together", () => {
    expect(kept.state.figures.filter(({ npc: card }) => card).map(({ awake }) => awake)).toEqual([
      true,
      true,
      true,
      true,
    ]);
    theirs.thenEvents({ type: "turn-began", side: "(npcs)" });
    walks(rolled(theirs, "rat#1", 2), "rat#1", [64, 60]).thenEvents({ type: "moved" });
    ends(declaring(theirs, strike(npc(0), "a.1"), strike(npc(1), "a.1")), 1, 1, 6).thenIncludes(
      fought({ roll: { dice: 2 } }),
      { type: "turn-began", round: 2 },
    );
    theirs.when({ type: "roll-move", figure: "a.1" }).thenRefused("not-your-figure");
    theirs.when({ type: "roll-move", figure: "bat#2" }).thenRefused("on-pile", "SK-44");
    declaring(walks(rolled(theirs, npc(1), 2), npc(1), [24, 50]), shoot(npc(1), "a.1")).thenRefused(
      "shot-after-moving",
      "SK-44",
    );
  });

  test("SK-50: the keeper places nothing, carries nothing and does not know the objects", () => {
    theirs
      .when({ type: "take", figure: npc(0), from: "pile:3", object: "gem" })
      .thenRefused("npcs-carry-nothing", "SK-50");
    table({ keeper: "kim" })
      .when({ type: "auto-place" }, { actor: "kim" })
      .thenRefused("no-crew", "SK-50");
    expect(kept.view("kim").piles.find(({ id }) => id === "pile:2")).toMatchObject({
      blue: 1,
      marked: { blue: [] },
    });
    expect(kept.view("a").piles.find(({ id }) => id === "pile:2").marked.blue).toEqual(["gem"]);
  });
});
