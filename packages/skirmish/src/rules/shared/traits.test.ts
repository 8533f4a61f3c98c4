import { createNarrator, describe as tell, SPECTATOR } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import { smartBot } from "../../bots/index.js";
import { attackChance, checkScenario, describeTrait, reachOutline } from "../../index.js";
import { rollOf, skirmish, traitsOf } from "../../index.js";
import {
  at,
  box,
  card,
  casting,
  declaring,
  ends,
  fence,
  figure,
  fought,
} from "../../table.fixture.js";
import { HAND, lob, MARKET, npc, npcsAct, ones, rolled, scenario } from "../../table.fixture.js";
import { shoot, strike, table } from "../../table.fixture.js";

const trait = (dice, by, when) => ({ dice, by, ...(when && { when }) });
const having = (...traits) => ({ traits });

/** The market, with more keys on some objects. */
const market = (more) => ({
  ...MARKET,
  objects: MARKET.objects.map((one) => ({ ...one, ...more[one.id] })),
});
const forest = (more, left = 10, right = 25) => ({
  type: "forest",
  polygon: box(left, 40, right, 60),
  ...more,
});
const dice = (scene, id, key, weapon) => rollOf(scene.view(), figure(scene, id), key, weapon).dice;

/** The dice on each side of the turn's fights, whatever their faces. */
const clashes = (scene) =>
  scene
    .when({ type: "end-turn" })
    .events.flatMap((one) => (one.type === "fought" ? [[one.roll.dice, one.defence.dice]] : []));

describe("SK-54: a weapon's traits", () => {
  const name = { en: "Piercing", fr: "Perforant" };
  const piercing = market({ sword: having({ name, ...trait("enemy-defence", -1) }) });
  const duel = table({
    a: [at(20, 50, { gear: ["sword"] })],
    b: [at(23, 50, { defence: 2 })],
    market: piercing,
  });

  test("count when it is used, and show in the roll and its narration", () => {
    const scene = ends(declaring(duel, strike("a.1", "b.1", { weapon: "sword" })), ones(3), 4);
    scene.thenIncludes(fought({ defence: { dice: 1, total: 4, traits: [{ name, by: -1 }] } }));
    const told = (code) => createNarrator(skirmish, code).say(tell(scene.game, scene.events[0]));
    expect(told("en")).toContain("3d6 [1 1 1] = 3 to 1d6 [4] = 4 (Piercing −1d6).");
    expect(told("fr")).toContain("1d6 [4] = 4 (Perforant −1d6).");
    expect(clashes(declaring(duel, strike("a.1", "b.1")))).toEqual([[1, 2]]);
  });

  test("count in the odds", () => {
    // 3d6 fail to beat 1d6 in 4 + 9 + 12 + 10 of 1296 ways, with totals of 3 to 6.
    const odds = attackChance(declaring(duel).view(), "b.1", [
      strike("a.1", "b.1", { weapon: "sword" }),
    ]);
    expect(`${odds}`).toBe("1261/1296");
  });

  test("count once it is a base weapon", () => {
    const owned = duel.after({ type: "adopted", figure: "a.1", holder: "a.1", object: "sword" });
    expect(clashes(declaring(owned, strike("a.1", "b.1")))).toEqual([[3, 1]]);
  });

  test("of defence count while it is carried by one who can use it", () => {
    const parrying = market({
      sword: having(trait("defence", 1)),
      musket: having(trait("defence", 2)),
    });
    const a = [{ gear: ["sword", "sword"] }, { melee: 0, gear: ["sword", "musket"] }];
    const scene = table({ a, market: parrying });
    expect(["a.1", "a.2"].map((id) => dice(scene, id, "defence"))).toEqual([2, 3]);
  });

  test("pierce for each attacker, and no defence goes below 0", () => {
    const a = [20, 26].map((x) => at(x, 50, { gear: ["sword"] }));
    const strikes = ["a.1", "a.2"].map((id) => strike(id, "b.1", { weapon: "sword" }));
    const against = (defence) =>
      clashes(declaring(table({ a, b: [at(23, 50, { defence })], market: piercing }), ...strikes));
    expect([against(3), against(1.5)]).toEqual([[[6, 1]], [[6, 0]]]);
  });

  test("are multiplied in a blast, and a bomb's count only as it is thrown", () => {
    const bombs = market({ bomb: having(trait("shot", 1), trait("range", -1), trait("move", 5)) });
    const scene = table({ a: [at(20, 50, { gear: ["bomb"] })], b: [at(30)], market: bombs });
    expect([dice(scene, "a.1", "move"), dice(scene, "a.1", "shot", "bomb")]).toEqual([1, 2]);
    ends(declaring(scene, lob("a.1", [30, 50])), 6, ones(6), 6).thenIncludes(
      fought({ roll: { dice: 6, traits: [{ name: "bomb", by: 3 }] } }),
    );
  });
});

describe("SK-54: other bearers", () => {
  test("a protection counts only if it is the one worn, and treasure while it is carried", () => {
    const heavy = having(trait("move", -0.5));
    const wares = market({ jerkin: having(trait("move", 1)), mail: heavy, chest: heavy });
    const a = [["jerkin"], ["jerkin", "mail"], ["chest"]].map((has) => ({ has }));
    const scene = table({ a, market: wares });
    expect(["a.1", "a.2", "a.3"].map((id) => dice(scene, id, "move"))).toEqual([2, 0.5, 0.5]);
    rolled(scene, "a.1", 2, 3).thenEvents({
      type: "move-rolled",
      allowance: 10,
      roll: { traits: [{ name: "jerkin", by: 1 }] },
    });
  });

  test("an NPC has its card's, and none from its loot", () => {
    const npcs = [at(23, 50, { loot: ["gem"], ...having(trait("melee", 2)) })];
    const scene = table({ a: [at(20)], npcs, market: market({ gem: having(trait("melee", 5)) }) });
    npcsAct(scene, ones(3), 6).thenIncludes(
      fought({ roll: { traits: [{ name: "npc0", by: 2 }] } }),
    );
  });

  test("a trap has its own, and its victim's defence traits do not add to it", () => {
    const wares = market({
      pit: having(trait("melee", 1)),
      gem: having(trait("defence", 2, { attack: ["trap"] })),
    });
    table({
      a: [at(20, 50, { has: ["gem"] })],
      spots: [at(23, 50, { blue: ["pit"] })],
      market: wares,
    })
      .when({ type: "turn-over", figure: "a.1", pile: "pile:1" }, { faces: ones(5) })
      .thenIncludes(fought({ roll: { dice: 2 }, defence: { dice: 3 } }));
  });

  test("a spell has only its scroll's", () => {
    const wares = market({ scroll: having(trait("shot", 1)), gem: having(trait("shot", 5)) });
    const scene = table({
      a: [at(20, 50, { has: ["scroll", "gem"] })],
      b: [at(24)],
      market: wares,
    });
    const zap = { type: "cast", figure: "a.1", spell: "zap", target: "b.1" };
    expect(clashes(casting(scene, zap))).toEqual([[4, 1]]);
  });

  test("terrain gives its own once, to a base centred in it or touching an obstacle", () => {
    const cover = having(trait("defence", 1));
    const terrain = [
      forest(cover, 10, 20),
      forest(cover, 20, 25),
      { ...fence(40), name: "Fence", ...cover },
    ];
    const scene = table({ a: [at(20), at(25.1), at(37.8), at(37.7, 60), {}], terrain });
    expect([1, 2, 3, 4, 5].map((n) => dice(scene, `a.${n}`, "defence"))).toEqual([2, 1, 2, 1, 1]);
    const names = (id) =>
      traitsOf(scene.view(), figure(scene, id)).map((one) =>
        createNarrator(skirmish, "fr").say(describeTrait(one)),
      );
    expect(["a.1", "a.3"].flatMap(names)).toEqual(["forêt : défense +1d6", "Fence : défense +1d6"]);
  });

  test("so does scenery, and a figure's reach follows", () => {
    const hill = {
      type: "height",
      level: 1,
      polygon: box(5, 5, 95, 95),
      ...having(trait("move", 1)),
    };
    const scene = table({ a: [at(50)] }).after({
      type: "scenery-placed",
      player: "a",
      piece: 0,
      terrain: hill,
    });
    expect(Math.max(...reachOutline(scene.view(), "a.1").map(([x]) => x))).toBe(74);
    rolled(scene, "a.1", 1, 1).thenEvents({
      type: "move-rolled",
      roll: { traits: [{ terrain: "height", by: 1 }] },
    });
  });
});

describe("SK-54: conditions", () => {
  test("the kind of attack, of which any in a total will do", () => {
    const npcs = [at(23, 50, having(trait("defence", 2, { attack: ["shot", "lob"] })))];
    const scene = table({ a: [at(20), at(27)], npcs });
    const [blow, shot] = [strike("a.1", npc(0)), shoot("a.2", npc(0))];
    expect(
      [[blow], [shot], [blow, shot]].flatMap((all) => clashes(declaring(scene, ...all))),
    ).toEqual([
      [1, 1],
      [1, 3],
      [2, 3],
    ]);
  });

  test("the bearer's terrain", () => {
    const lurker = having(trait("melee", 2, { terrain: ["forest", "sea"] }));
    const terrain = [forest(), { type: "marsh", polygon: box(30, 40, 50, 60) }];
    const scene = table({ npcs: [at(20, 50, lurker), at(40, 50, lurker)], terrain });
    expect([0, 1].map((index) => dice(scene, npc(index), "melee"))).toEqual([3, 1]);
  });

  test.each([
    ["undead", 3],
    ["npc", 3],
    ["npc1", 3],
    ["crew", 1],
  ])("a tag of any member of the target's group: %s", (tag, wanted) => {
    const wares = market({ gem: having(trait("melee", 2, { against: [tag] })) });
    const npcs = [at(23), at(26, 50, { tags: ["undead"] })];
    const scene = table({ a: [at(20, 50, { has: ["gem"] })], npcs, market: wares });
    expect(clashes(declaring(scene, strike("a.1", npc(0))))).toEqual([[wanted, 2]]);
  });

  test.each([
    ["silver", "sword", 1],
    ["silver", undefined, 2],
    ["sapper", undefined, 1],
    ["crew", undefined, 1],
  ])("a tag of an attacker, or of its weapon: %s, %s", (tag, weapon, wanted) => {
    const npcs = [at(23, 50, { defence: 2, ...having(trait("defence", -1, { against: [tag] })) })];
    const a = [at(20, 50, { role: "sapper", gear: ["sword"] })];
    const scene = table({ a, npcs, market: market({ sword: { tags: ["silver"] } }) });
    expect(clashes(declaring(scene, strike("a.1", npc(0), weapon && { weapon })))[0][1]).toBe(
      wanted,
    );
  });

  test("a face-down token's tags count only once it is turned over", () => {
    const wares = market({ gem: having(trait("shot", 2, { against: ["rat"] })) });
    const a = [at(20, 50, { has: ["gem"] }), at(20, 60, { shot: 0, has: ["gem"] })];
    const scene = table({ a, spots: [at(24.5, 50, { red: ["rat"] })], market: wares });
    expect(clashes(declaring(scene, shoot("a.1", "pile:1")))).toEqual([[3, 1]]);
    declaring(scene, shoot("a.2", "pile:1")).thenRefused("no-dice");
  });
});

describe("SK-54: first dice", () => {
  const unarmed = { melee: 0, range: 0, shot: 0 };
  const arms = having(
    trait("range", 1),
    trait("shot", 1),
    trait("melee", 1, { against: ["crew"] }),
  );

  test("give a figure that action", () => {
    const offered = (has) => {
      const a = [at(20, 50, { ...unarmed, has })];
      const scene = table({ a, b: [at(23)], npcs: [at(17)], market: market({ gem: arms }) });
      const { commands } = skirmish.actions(declaring(scene).view());
      return commands.flatMap(({ type, target }) => (target ? `${type} ${target}` : []));
    };
    expect(offered([])).toEqual([]);
    expect(offered(["gem"]).sort()).toEqual(["shoot b.1", `shoot ${npc(0)}`, "strike b.1"]);
  });

  test("and an NPC too", () => {
    const deed = (x, card) =>
      ends(table({ a: [at(20)], npcs: [at(x, 50, { ...unarmed, move: 0, ...card })] }))
        .when({ type: "end-turn" })
        .events.find(({ type }) => type === "npc-decided").action;
    expect([deed(23, {}), deed(23, arms), deed(27, arms)]).toEqual(["wait", "fight", "shoot"]);
    expect(deed(60, having(trait("move", 1)))).toBe("approach");
  });
});

test("the smart bot takes the weapon that its traits make the better", () => {
  const choice = (sword) => {
    const a = [at(20, 50, { gear: ["sword", "axe"] })];
    const scene = table({ a, b: [at(23, 50, { defence: 3 })], market: market({ sword }) });
    return smartBot()(declaring(scene).view()).weapon;
  };
  expect([{}, having(trait("enemy-defence", -2))].map(choice)).toEqual(["axe", "sword"]);
});

test("a trait is put into words", () => {
  const when = { attack: ["shot", "lob"], terrain: ["marsh"], against: ["fire"] };
  expect(createNarrator(skirmish, "en").say(describeTrait(trait("defence", -0.5, when)))).toBe(
    "defence −0.5d6, if the attack is a direct shot or a lob, in or at marsh, against fire",
  );
});

test.each([
  [trait("melee", 0), "futile-trait by"],
  [trait("melee", 0.3), "bad-dice by"],
  [trait("luck", 1), "wrong-value dice"],
  [trait("melee", 1, { attack: ["shot"] }), "futile-trait when.attack"],
  [trait("move", 1, { against: ["crew"] }), "futile-trait when.against"],
  [trait("melee", 1, { against: ["undaed"] }), "unknown-tag when.against.0"],
  [trait("melee", 1, { against: ["undead", "kraken"] }), undefined],
])("the checks of %j", (one, problem) => {
  const cards = [card("ghoul", { tags: ["undead"], traits: [one] })];
  const { problems } = checkScenario(scenario({ cards }));
  expect(problems.map(({ code, path }) => `${code} ${path.slice(5).join(".")}`)).toEqual(
    problem ? [problem] : [],
  );
});

test("meta is shown wherever its entry is, and tells nothing of a face-down token", () => {
  const meta = (icon) => ({ meta: { icon } });
  const content = scenario({
    ...meta("scenario"),
    terrain: [forest(meta("terrain"))],
    market: market({ gem: meta("gem") }),
    cards: [card("ghoul", meta("ghoul"))],
    crews: [{ id: "hands", members: [{ ...HAND, ...meta("member") }, HAND, HAND, HAND] }],
    figures: [{ npc: "rat", at: [70, 20], ...meta("figure") }],
    objects: [{ object: "ball", at: [70, 30], ...meta("lying") }],
    spots: [{ at: [70, 70], npcs: 1, objects: 1, ...meta("spot") }],
    mainTokens: { npcs: ["ghoul"], objects: ["gem"] },
  });
  const scene = given(skirmish, { content }, { placement: "automatic" }).when({ type: "start" });
  const icons = (value) =>
    [...JSON.stringify(value).matchAll(/"icon":"(\w+)/g)].map(([, one]) => one).sort();
  const { scenario: briefing, ...rest } = scene.view(SPECTATOR);
  expect(icons(briefing)).toEqual([
    "gem",
    "ghoul",
    "lying",
    "member",
    "scenario",
    "spot",
    "terrain",
  ]);
  expect([icons(rest), icons(scene.events)]).toEqual(Array(2).fill(["figure", "member"]));
});
