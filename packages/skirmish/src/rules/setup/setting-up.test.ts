import { createGame, eventsFor, stepsOf } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import { importance, skirmish, whoseTurn } from "../../index.js";
import { box, card, figure, HAND, player, rolled, scenario, walks } from "../../table.fixture.js";
import { watchful } from "../../watchful.fixture.js";
import { countDown } from "../shared/tokens.js";

const seats = (...ids) => ids.map((id) => ({ id, crew: "hands" }));
const fresh = (more, options, players = seats("a", "b")) =>
  given(watchful, { content: scenario(more), players }, options);
const start = { type: "start" };

describe("mustering", () => {
  const mustering = (more) =>
    fresh({ budget: { dice: 30, gold: 50 }, ...more }, {}, [{ id: "a" }, { id: "b" }])
      .when(start, { faces: [6, 1] })
      .when({ type: "choose-cove", cove: "west" })
      .when({ type: "choose-cove", cove: "east" });
  const recruit = (member) => ({ type: "recruit", member: { ...HAND, ...member } });
  const giant = { move: 4, defence: 4, melee: 4, range: 4, shot: 4 };

  test("SK-4, SK-11: crews are mustered last, once the table is laid and the coves are chosen", () => {
    const choose = { type: "choose-crew", crew: "hands" };
    const placing = fresh({ extraTokens: { objects: ["gem"] } }, {}, [
      { id: "a" },
      ...seats("b"),
    ]).when(start);
    placing.when(choose, { actor: "a" }).thenRefused("wrong-phase", "SK-4");
    const landing = placing.when(
      { type: "place-extra", colour: "blue", at: [50, 50] },
      { faces: [1, 6] },
    );
    landing.when(choose, { actor: "a" }).thenRefused("wrong-phase", "SK-4");
    const landed = landing
      .when({ type: "choose-cove", cove: "west" })
      .when({ type: "choose-cove", cove: "east" })
      .thenEvents({ type: "cove-chosen", player: "a" }, { type: "mustering-began" });
    expect(whoseTurn(landed.view())).toEqual(["a"]);
    landed
      .when(choose)
      .when({ type: "ready" })
      .thenEvents({ type: "readied", player: "a" }, { type: "turn-began", side: "b", round: 1 });
  });

  test("SK-2: the five characteristics go in halves", () => {
    expect(figure(mustering().when(recruit({ move: 2.5, shot: 0.5 })), "a.1").dice).toEqual({
      move: 2.5,
      defence: 1,
      melee: 1,
      range: 1,
      shot: 0.5,
    });
    for (const move of [1.25, -1])
      mustering().when(recruit({ move })).thenRefused("bad-dice", "SK-2");
  });

  test("SK-3: a member has at most 4 dice in a characteristic and 20 in all, gear aside; an NPC has no cap", () => {
    expect(
      importance(figure(mustering().when(recruit({ ...giant, gear: ["mail"] })), "a.1").dice),
    ).toBe(20);
    mustering()
      .when(recruit({ melee: 4.5 }))
      .thenRefused("too-many-dice", "SK-3");
    expect(
      skirmish.checkContent(scenario({ cards: [card("dragon", { defence: 40, melee: 59 })] })).ok,
    ).toBe(true);
  });

  test("SK-3, SK-4: a crew shares the budget, and gold buys more men and weapons", () => {
    const first = mustering().when(recruit(giant));
    expect(player(first, "a")).toMatchObject({ dice: 10, gold: 50 });
    expect(player(first.when(recruit({ ...giant, shot: 0 })), "a")).toMatchObject({
      dice: 0,
      gold: 20,
    });
    first.when(recruit({ ...giant, gear: ["ball"] })).thenRefused("over-budget", "SK-3");
    const buy = (object) => ({ type: "buy", figure: "a.1", object });
    const armed = first.when(buy("axe"));
    expect([player(armed, "a").gold, figure(armed, "a.1").objects]).toEqual([20, ["axe"]]);
    armed.when(buy("musket")).thenRefused("too-dear", "SK-4");
    armed.when(buy("runeblade")).thenRefused("not-for-sale", "SK-4");
    ["ball", "ball", "ball"]
      .reduce((scene, id) => scene.when(buy(id)), armed)
      .when(buy("ball"))
      .thenRefused("overloaded", "SK-39");
    expect(player(armed.when({ type: "sell", figure: "a.1", object: "axe" }), "a").gold).toBe(50);
  });

  test("SK-4: a crew has at least 4 members, numbered from the captain; a dismissal is refunded", () => {
    const three = [1, 2, 3].reduce(
      (scene, move) => scene.when(recruit({ move, gear: ["bomb"] })),
      mustering(),
    );
    three.when({ type: "ready" }).thenRefused("too-few-members", "SK-4");
    expect(whoseTurn(three.when(recruit({})).when({ type: "ready" }).view())).toEqual(["b"]);
    const two = three.when({ type: "dismiss", figure: "a.1" });
    expect(two.state.figures).toMatchObject([
      { id: "a.1", number: 1, dice: { move: 2 } },
      { id: "a.2", number: 2 },
    ]);
    expect(player(two, "a")).toMatchObject({ dice: 17, gold: 30 });
  });

  test("SK-4: a ready-made crew is taken whole, by any player at any time", () => {
    const chosen = mustering().when({ type: "choose-crew", crew: "hands" }, { actor: "b" });
    expect(chosen.state.figures.map(({ id }) => id)).toEqual(["b.1", "b.2", "b.3", "b.4"]);
    chosen
      .when({ type: "choose-crew", crew: "hands" }, { actor: "b" })
      .thenRefused("crew-begun", "SK-4");
  });

  test("SK-30: a crew has a magician only if the scenario allows, and pays for its spells", () => {
    const wizard = recruit({ role: "magician", spells: ["zap"] });
    expect(player(mustering().when(wizard), "a").gold).toBe(40);
    mustering({ roles: undefined }).when(wizard).thenRefused("role-not-allowed", "SK-30");
    mustering()
      .when(recruit({ spells: ["zap"] }))
      .thenRefused("not-a-magician", "SK-30");
  });

  test.each([
    [{ players: seats("a", "b", "c", "d", "e") }, /seats 1 to 4, not 5/],
    [{ players: seats("a", "a") }, /used twice/],
    [{ players: [{ id: "a", crew: "hand" }] }, /Did you mean "hands"/],
    [{ players: [{ id: "a", crew: { id: "few", members: [HAND] } }] }, /at least 4 members/],
    [{ players: seats("a"), keeper: "a" }, /keeper cannot also/],
    [{ players: seats("nobody") }, /names an outcome/],
  ])("a wrong set-up is explained (%#)", (setup, words) => {
    expect(() => createGame(skirmish, { content: scenario(), ...setup })).toThrow(words);
  });
});

const laid = {
  spots: [
    { at: [40, 40], npcs: 1, objects: 1 },
    { at: [60, 60], npcs: 1 },
  ],
  mainTokens: { npcs: ["rat", "bat"], objects: ["chest"] },
};
const identities = ({ state }) => state.tokens.map(({ pile, identity }) => [pile, identity]);

describe("placing", () => {
  const main = (colour, spot) => ({ type: "place-main", colour, spot });
  const extra = (at, colour = "blue") => ({ type: "place-extra", colour, at });
  const scenery = (at, turns) => ({ type: "place-scenery", piece: 0, at, turns });
  const all = {
    ...laid,
    scenery: [
      {
        type: "obstacle",
        line: [
          [0, 0],
          [8, 0],
        ],
      },
    ],
    extraTokens: { objects: ["gem"] },
  };

  test("SK-6, SK-7: an extra red token may go on blue ones, and then guards them", () => {
    const blue = fresh({ extraTokens: { npcs: ["rat", "bat"], objects: ["gem", "gem"] } })
      .when(start)
      .when(extra([40, 40]));
    blue.when(extra([40, 40])).thenRefused("overlaps", "SK-7");
    expect(
      blue.when(extra([41, 40.5], "red")).when(extra([40, 40], "red")).state.piles,
    ).toMatchObject([{ at: [40, 40], red: 2, blue: 1 }]);
    blue
      .when(extra([60, 60], "red"))
      .when(extra([60, 60], "red"))
      .thenRefused("overlaps", "SK-7");
  });

  test("SK-5: a face-down token shows its colour alone; each colour is numbered from 1 to at most 36", () => {
    const scene = fresh(laid)
      .when(start)
      .when(main("red", 0))
      .thenIncludes({ type: "token-placed" })
      .when(main("blue", 0));
    expect(scene.view().piles).toEqual([
      {
        id: "pile:1",
        at: [40, 40],
        red: 1,
        blue: 1,
        marked: { red: [], blue: [] },
        objects: [],
        gold: 0,
      },
    ]);
    expect(
      [...scene.state.tokens.filter(({ colour }) => colour === "red"), ...scene.state.decks.red]
        .map(({ number }) => number)
        .sort(),
    ).toEqual([1, 2]);
    const many = (count) =>
      skirmish
        .checkContent(scenario({ extraTokens: { objects: Array(count).fill("gem") } }))
        .problems.map(({ code }) => code);
    expect([many(36), many(37)]).toEqual([[], ["too-many-tokens"]]);
  });

  test("SK-7: players take turns with the shuffled main tokens, then the scenery, then the extra tokens", () => {
    const first = fresh(all).when(start, { faces: [2] });
    first.when(main("red", 0), { actor: "b" }).thenRefused("not-your-turn", "SK-7");
    first.when(main("blue", 1)).thenRefused("spot-full", "SK-7");
    first.when(scenery([20, 20])).thenRefused("place-main-now", "SK-7");
    const mains = first
      .when(main("red", 1), { actor: "a" })
      .when(main("blue", 0), { actor: "b" })
      .when(main("red", 0), { actor: "a" });
    mains.when(extra([20, 20])).thenRefused("place-scenery-now", "SK-7");
    const done = mains
      .when(scenery([20, 20], 1), { actor: "b" })
      .when(extra([80, 20]), { actor: "a" });
    expect(identities(done)).toEqual([
      ["pile:2", "bat"],
      ["pile:1", "chest"],
      ["pile:1", "rat"],
      ["pile:3", "gem"],
    ]);
    expect([done.state.scenery[0].line, done.state.phase]).toEqual([
      [
        [20, 20],
        [20, 28],
      ],
      "landing",
    ]);
  });

  test("SK-7: a placement may not overlap anything, lie within 10 cm of a cove or cut a token off", () => {
    const pen = {
      type: "obstacle",
      line: [
        [35.5, 45],
        [34, 45],
        [34, 34],
        [46, 34],
        [46, 45],
        [44.5, 45],
      ],
    };
    const terrain = [
      pen,
      {
        type: "obstacle",
        line: [
          [70, 70],
          [80, 70],
          [80, 80],
          [70, 80],
          [70, 70],
        ],
      },
    ];
    const scene = fresh({ ...all, terrain }, { setup: "blind" }).when(start);
    scene.when(scenery([36, 45])).thenRefused("cuts-off", "SK-7");
    for (const at of [
      [56, 61],
      [30, 40],
    ])
      scene.when(scenery(at)).thenRefused("overlaps", "SK-7");
    scene.when(scenery([10, 50])).thenRefused("near-cove", "SK-7");
    scene.when(scenery([95, 20])).thenRefused("off-table", "SK-7");
    const tokens = scene.when(scenery([10.1, 50]));
    tokens.when(extra([75, 75])).thenRefused("cuts-off", "SK-7");
    for (const at of [
      [62.9, 60],
      [69, 75],
    ])
      tokens.when(extra(at)).thenRefused("overlaps", "SK-7");
    tokens.when(extra([88.5, 50])).thenRefused("near-cove", "SK-7");
    tokens.when(extra([30, 20], "red")).thenRefused("none-left", "SK-7");
    tokens.when(extra([88.4, 50])).thenIncludes({ type: "token-placed" });
  });

  test("SK-7: any player may have their placements made for them, or the game may make them all", () => {
    const placers = (scene) =>
      scene.events.flatMap(({ type, player: by }) => (type.endsWith("-placed") ? by : []));
    const delegated = fresh(all).when(start).when({ type: "auto-place" });
    expect([placers(delegated), whoseTurn(delegated.view())]).toEqual([["a"], ["b"]]);
    expect(placers(delegated.when(main("red", 1)))).toEqual(["b", "a"]);
    expect(placers(fresh(all, { placement: "automatic" }).when(start))).toEqual([
      "a",
      "b",
      "a",
      "b",
      "a",
    ]);
  });

  test("SK-7: what finds no legal place is left out", () => {
    const table = {
      width: 20,
      depth: 20,
      coves: [0, 20].map((x) => ({ id: `at${x}`, at: [x, 10] })),
      terrain: [box(0, 0, 20, 5), box(0, 15, 20, 20)].map((polygon) => ({ type: "sea", polygon })),
    };
    fresh(
      { table, players: { min: 2, max: 2 }, extraTokens: { objects: ["gem"] } },
      { placement: "automatic" },
    )
      .when(start)
      .thenIncludes({ type: "left-out", colour: "blue" }, { type: "order-rolled" });
  });

  const four = {
    extraTokens: {
      npcs: ["rat", "bat", "cat", "dog"],
      objects: ["gem", "pit"],
      place: { npcs: 3, objects: 1 },
    },
  };

  test("SK-8: down the list A B C D, faces 3, 3, 5 give C, D, A; characters and objects are drawn separately", () => {
    const { decks } = fresh(four, { identities: "die" }).when(start, { faces: [3, 3, 5, 4] }).state;
    expect([decks.red, decks.blue].map((deck) => deck.map(({ identity }) => identity))).toEqual([
      ["cat", "dog", "rat"],
      ["pit"],
    ]);
    expect([countDown(4, 3), countDown(3, 3), countDown(2, 5)]).toEqual([2, 2, 0]);
  });

  test("SK-8: or the cards are shuffled; either way the dice are secret", () => {
    expect(
      fresh(four)
        .when(start, { faces: [4, 1, 2, 2] })
        .state.decks.red.map(({ identity }) => identity),
    ).toEqual(["dog", "rat", "cat"]);
    for (const identities of ["shuffle", "die"]) {
      const { game } = fresh(four, { identities }).when(start);
      expect(new Set(stepsOf(game)[0].dice.map(({ visibility }) => visibility))).toEqual(
        new Set(["secret"]),
      );
      expect(JSON.stringify(eventsFor(game, "a"))).not.toMatch(/"(rat|bat|cat|dog|gem|pit)"/);
    }
  });

  const mixed = {
    ...laid,
    extraTokens: {
      npcs: ["cat", "dog"],
      objects: ["gem", "pit", "sword"],
      place: { npcs: 1, objects: 1 },
    },
  };
  const landed = (setup, ...faces) =>
    fresh(mixed, { setup })
      .when(start, { faces: [] })
      .when(extra([13, 50]))
      .when(extra([11, 57], "red"), { faces: [...faces, 6, 1] })
      .when({ type: "choose-cove", cove: "west" })
      .when({ type: "choose-cove", cove: "east" });
  const turnOver = { type: "turn-over", figure: "a.1", pile: "pile:3" };

  test("SK-9: in an open set-up the main tokens go where the scenario says, NPCs are face up, and objects are rolled when found", () => {
    const scene = landed("open", 2);
    expect(scene.state.figures.filter(({ npc }) => npc)).toMatchObject([
      { id: "rat#1", at: [40, 40], awake: false },
      { id: "bat#2", at: [60, 60] },
      { id: "dog#3", at: [11, 57] },
    ]);
    expect(identities(scene)).toEqual([
      ["pile:1", "chest"],
      ["pile:3", null],
    ]);
    walks(rolled(scene, "a.1", 6), "a.1", [10, 50])
      .when(turnOver, { faces: [6] })
      .thenIncludes({ type: "token-turned", identity: "sword", face: 6 });
  });

  test("SK-10: in a blind set-up the state holds nothing that the players do not know, and tokens are rolled when met", () => {
    const scene = landed("blind");
    expect(identities(scene)).toEqual([
      ["pile:1", "rat"],
      ["pile:1", "chest"],
      ["pile:2", "bat"],
      ["pile:3", null],
      ["pile:4", null],
    ]);
    expect(scene.view().piles[0].marked).toEqual({ red: ["rat"], blue: ["chest"] });
    const met = rolled(scene, "a.1", 6).when(
      { type: "move", figure: "a.1", path: [[9, 55]] },
      { faces: [4] },
    );
    expect([figure(met, "dog#3").awake, met.state.undrawn.red]).toEqual([true, ["cat"]]);
  });
});

test("SK-11: the highest d6 chooses a cove first, ties are rolled again, and play goes in that order", () => {
  const scene = fresh({}, {}, seats("a", "b", "c")).when(start, { faces: [4, 2, 4, 3, 3, 1, 5] });
  scene.thenIncludes({
    type: "order-rolled",
    rolls: [
      { player: "c", faces: [4, 3, 5] },
      { player: "a", faces: [4, 3, 1] },
      { player: "b", faces: [2] },
    ],
  });
  const cove = (id) => ({ type: "choose-cove", cove: id });
  scene.when(cove("west"), { actor: "a" }).thenRefused("not-your-turn", "SK-11");
  const landed = scene
    .when(cove("north"))
    .when(cove("north"))
    .thenRefused("cove-taken", "SK-11")
    .when(cove("west"))
    .when(cove("east"));
  landed.thenIncludes(
    { type: "cove-chosen", player: "b" },
    { type: "turn-began", side: "c", round: 1 },
  );
  expect(landed.state.figures.every(({ at }) => at === null)).toBe(true);
  landed.when({ type: "end-turn" }).thenEvents({ type: "turn-began", side: "a" });
});
