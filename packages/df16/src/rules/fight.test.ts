import { describe, expect, test } from "vitest";
import { attack, book, choose, companion, LOSE, reading, running, WIN } from "../games.fixture.js";
import { df16 } from "../index.js";

const foe = (skill, stamina, more = {}) => ({ skill, stamina, ...more });
const ship = (strike, strength) => ({ strike, strength });
const duel = (enemies, more = {}) => ({ type: "duel", enemies, ...more });
const battle = (enemies, more = {}) => ({ type: "battle", enemies, ...more });
const flee = { type: "flee" };
const left = ({ state }) => [
  state.sheet.scores.stamina,
  ...[...state.fight.enemies, ...state.fight.allies].map((one) => one.stamina),
];

describe("DF-6: a duel", () => {
  const fighting = companion().when(duel([foe(8, 4)]));

  test("enemy skill 8 with 6 5 and captain 10 with 4 5 tie at 19, and no one is hurt", () => {
    fighting.when(attack, { faces: [6, 5, 4, 5] }).thenEvents({
      type: "round-fought",
      exchanges: [{ enemyFaces: [6, 5], enemyTotal: 19, faces: [4, 5], total: 19, result: "tie" }],
    });
  });

  test("the lower total loses 2 stamina, until one side is at 0", () => {
    expect(left(fighting.when(attack, { faces: [6, 6, 4, 5] }))).toEqual([16, 4]);
    const hit = fighting.when(attack, { faces: [6, 4, 4, 5] });
    expect(left(hit)).toEqual([18, 2]);
    hit
      .when(attack, WIN)
      .thenIncludes({ type: "fight-ended", result: "won" })
      .when(attack)
      .thenRefused("not-now", "DF-6");
    companion({ stamina: 1 })
      .when(duel([foe(8, 4)]))
      .when(attack, LOSE)
      .thenIncludes({ type: "game-ended", reason: "stamina" });
  });

  test("several enemies are fought one at a time, in order", () => {
    const first = companion().when(duel([foe(8, 2), foe(9, 4)]));
    first.when({ ...attack, target: "enemy-2" }).thenRefused("not-engaged", "DF-6");
    const second = first.when(attack, WIN).when(attack, WIN);
    second.thenIncludes({
      type: "round-fought",
      exchanges: [{ enemy: "enemy-2", enemyTotal: 11 }],
    });
    expect(left(second)).toEqual([18, 0, 2]);
  });

  test("together, each may wound the captain, who can hit only the target", () => {
    const three = companion().when(
      duel([foe(10, 4), foe(10, 4), foe(10, 4, { damage: 3 })], { together: true }),
    );
    const round = three.when({ ...attack, target: "enemy-2" }, { faces: [1, 1, 1, 1, 6, 6, 3, 3] });
    expect(round.events[0].exchanges.map(({ result }) => result)).toEqual([
      "parried",
      "hit",
      "wounded",
    ]);
    expect(left(round)).toEqual([15, 4, 2, 4]);
  });

  test("an ally fights the same enemy after the captain, and drops out at 0", () => {
    const helped = companion().when(duel([foe(8, 10)], { allies: [foe(8, 2, { damage: 3 })] }));
    const both = helped.when(attack, { faces: [...WIN.faces, ...WIN.faces] });
    expect(left(both)).toEqual([18, 5, 2]);
    expect(
      left(both.when(attack, { faces: [...WIN.faces, ...LOSE.faces] }).when(attack, WIN)),
    ).toEqual([18, 1, 0]);
  });

  test("two enemies of one name are told apart", () => {
    const { fight } = companion().when(
      duel([foe(1, 1, { name: "Rat" }), foe(1, 1, { name: "Rat" })]),
    ).state;
    expect(fight.enemies.map(({ id }) => id)).toEqual(["Rat", "Rat 2"]);
  });
});

test("DF-7: a battle uses strike and strength, and none of the captain's own scores", () => {
  const { state } = companion({}, { luckInDuels: true })
    .when(battle([ship(9, 6)]))
    .when(attack, { faces: [3, 4, 3, 3] })
    .thenEvents(
      { type: "round-fought", exchanges: [{ enemyTotal: 16, total: 15, result: "wounded" }] },
      { type: "score-changed", score: "crewStrength", by: -2 },
    );
  expect(state.sheet.scores).toMatchObject({ crewStrength: 10, stamina: 18 });
});

describe("DF-8: what bars flight", () => {
  const TIE = { faces: [3, 3, 3, 3] };
  const after = (fight, ...rounds) =>
    rounds.reduce((scene, round) => scene.when(attack, round), companion().when(fight));
  const expectBar = (scene, bar) => {
    expect(df16.validate(scene.view(), flee).map(({ code }) => code)).toEqual(bar ? [bar] : []);
    expect(df16.actions(scene.view()).commands.some(({ type }) => type === "flee")).toBe(!bar);
  };

  test.each([
    ["hit and was not hit", [1, 1, 1, 1, 3, 3], undefined],
    ["hit one and tied with the other", [1, 1, 3, 3, 3, 3], undefined],
    ["hit one and was hit by the other", [1, 1, 6, 6, 3, 3], "round-not-won"],
    ["tied with its target and parried the other", [3, 3, 1, 1, 3, 3], "round-not-won"],
    ["was hit by both", [6, 6, 6, 6, 3, 3], "round-not-won"],
  ])("against two ships, a crew that %s", (_, faces, bar) => {
    const fight = battle([ship(9, 8), ship(9, 8)], { together: true, flee: true });
    expectBar(after(fight, { faces }), bar);
  });

  test("an ally's round neither opens flight nor bars it", () => {
    const fight = battle([ship(9, 8)], { allies: [ship(9, 8)], flee: true });
    expectBar(after(fight, { faces: [...TIE.faces, ...WIN.faces] }), "round-not-won");
    expectBar(after(fight, { faces: [...WIN.faces, ...LOSE.faces] }), undefined);
  });

  test("a crew needs both its rounds fought and the last of them won", () => {
    const fight = battle([ship(9, 12)], { fleeAfter: 2 });
    expectBar(after(fight, WIN), "too-soon-to-flee");
    expectBar(after(fight, LOSE, WIN), undefined);
    expectBar(after(fight, WIN, TIE), "round-not-won");
    expectBar(after(fight, WIN, LOSE, WIN), undefined);
  });

  test("a duel may be left before the first round, and after any", () => {
    for (const rounds of [[], [WIN], [TIE], [LOSE]]) {
      expectBar(after(duel([foe(10, 8)], { flee: true }), ...rounds), undefined);
      expectBar(after(duel([foe(10, 8)]), ...rounds), "no-flight");
    }
  });
});

describe("DF-8: flight", () => {
  const open = companion().when(battle([ship(9, 2), ship(9, 4)], { flee: true }));

  test("only where it is offered", () => {
    companion()
      .when(battle([ship(9, 6)]))
      .when(attack, WIN)
      .when(flee)
      .thenRefused("no-flight", "DF-8");
  });

  test("only straight after a round that was won", () => {
    open.when(flee).thenRefused("round-not-won", "DF-8");
    const won = open.when(attack, WIN);
    won.when(attack, LOSE).when(flee).thenRefused("round-not-won", "DF-8");
    won
      .when(attack, { faces: [1, 2, 2, 1] })
      .when(flee)
      .thenRefused("round-not-won", "DF-8");
  });

  test("after sinking one enemy, for 2 crew strength, but never after the last", () => {
    const sunk = open.when(attack, WIN);
    sunk
      .when(flee)
      .thenEvents(
        { type: "score-changed", score: "crewStrength", to: 10 },
        { type: "fight-ended", result: "fled" },
      );
    sunk.when(attack, WIN).when(attack, WIN).when(flee).thenRefused("not-now", "DF-8");
  });

  test("skips the section's remaining steps, and DF-4 applies to its cost", () => {
    const steps = [{ battle: { enemies: [ship(9, 6)], flee: "away" } }, { add: { gold: 50 } }];
    const { state } = running(steps).when(attack, WIN).when(flee);
    expect([state.story.section, state.sheet.counters.gold]).toEqual(["away", 20]);
    running(steps, {}, { captain: { crewStrength: 2 } })
      .when(attack, WIN)
      .when(flee)
      .thenEvents(
        { type: "score-changed", to: 0 },
        { type: "fight-ended", result: "lost" },
        { type: "game-ended", reason: "crewStrength" },
      );
  });

  test("a duel that can be escaped costs 2 stamina, once its rounds are fought", () => {
    running([{ duel: { enemies: [foe(8, 9)], flee: "away", fleeAfter: 1 } }])
      .when(flee)
      .thenRefused("too-soon-to-flee", "DF-8")
      .when(attack, LOSE)
      .when(flee)
      .thenIncludes(
        { type: "score-changed", score: "stamina", to: 14 },
        { type: "section-entered", section: "away" },
      );
  });
});

describe("DF-9: luck in a duel", () => {
  const lucky = { faces: [1, 1] };
  const unlucky = { faces: [6, 6] };
  const fighting = companion({}, { luckInDuels: true }).when(duel([foe(8, 10)]));

  test.each([
    [WIN, lucky, [18, 6]],
    [WIN, unlucky, [18, 9]],
    [LOSE, lucky, [17, 10]],
    [LOSE, unlucky, [15, 10]],
  ])("after %j, a test of %j leaves %j", (round, luck, expected) => {
    const after = fighting.when(attack, round).when({ type: "test-luck" }, luck);
    expect([left(after), after.state.sheet.scores.luck]).toEqual([expected, 6]);
  });

  test("may be declined, and must be settled before the next round", () => {
    const offered = fighting.when(attack, LOSE).when(attack).thenRefused("not-now");
    expect(left(offered.when({ type: "decline-luck" }))).toEqual([16, 10]);
  });

  test("comes before the wound, so it can save a life", () => {
    const dying = companion({ stamina: 2 })
      .when(duel([foe(8, 10)], { luck: true }))
      .when(attack, LOSE);
    expect(left(dying.when({ type: "test-luck" }, lucky))).toEqual([1, 10]);
  });

  test("is off by default, and one duel may overrule the option", () => {
    expect(
      companion()
        .when(duel([foe(8, 10)]))
        .when(attack, WIN)
        .view().phase,
    ).toBe("fight");
    const without = companion({}, { luckInDuels: true }).when(duel([foe(8, 10)], { luck: false }));
    expect(without.when(attack, WIN).view().phase).toBe("fight");
  });
});

describe("an author's fights", () => {
  test("modifiers come from the fight, from items held and from lasting effects", () => {
    const items = {
      axe: { name: "", modifiers: { attack: 1, damage: 1, crewAttack: 5 } },
      unowned: { name: "", modifiers: { attack: 9 } },
    };
    const fighting = running(
      [
        { gain: "axe" },
        { modify: { attack: 2, armour: 5 } },
        { duel: { enemies: [foe(12, 20)], modifiers: { attack: -4, damage: 2 } } },
      ],
      { items },
    );
    const hit = fighting
      .when(attack, WIN)
      .thenIncludes({ type: "round-fought", exchanges: [{ total: 21 }] });
    // No armour takes a wound below 1.
    expect(left(hit.when(attack, LOSE))).toEqual([17, 15]);
  });

  test("an effect runs on each hit and each wound, and may leave the fight", () => {
    const onWound = [{ add: { skill: -1 } }, { if: "skill < 9", then: [{ goto: "away" }] }];
    const once = running([
      { duel: { enemies: [foe(8, 20)], onHit: [{ add: { gold: 1 } }], onWound } },
    ])
      .when(attack, WIN)
      .when(attack, LOSE);
    expect([once.state.sheet.counters.gold, once.state.sheet.scores.skill]).toEqual([21, 9]);
    const twice = once.when(attack, LOSE).thenIncludes({ type: "fight-ended", result: "stopped" });
    expect([twice.view().phase, twice.state.story.section]).toEqual(["choice", "away"]);
  });

  test("an effect that leads to another fight does not carry the old round into it", () => {
    const content = book({
      a: {
        do: [
          { duel: { enemies: [foe(8, 9), foe(8, 9)], together: true, onWound: [{ goto: "b" }] } },
        ],
        end: "win",
      },
      b: { do: [{ duel: { enemies: [foe(1, 5)] } }], end: "win" },
    });
    expect(left(reading(content).when(attack, { faces: [6, 6, 6, 6, 1, 1] }))).toEqual([16, 5]);
  });

  test("a fight stops after so many rounds, or at the first hit, and branches on how it ended", () => {
    const ends = { won: [{ add: { gold: 1 } }], stopped: [{ add: { gold: 2 } }] };
    const tie = { faces: [1, 1, 1, 1] };
    const gold = ({ state }) => state.sheet.counters.gold;
    const timed = running([{ duel: { enemies: [foe(10, 4)], rounds: 2, ...ends } }]);
    expect([
      gold(timed.when(attack, tie)),
      gold(timed.when(attack, tie).when(attack, tie)),
    ]).toEqual([20, 22]);
    expect(gold(timed.when(attack, WIN).when(attack, WIN))).toEqual(21);
    const sudden = running([{ duel: { enemies: [foe(10, 4)], firstHit: true, ...ends } }]).when(
      attack,
      tie,
    );
    expect([gold(sudden), gold(sudden.when(attack, WIN)), gold(sudden.when(attack, LOSE))]).toEqual(
      [20, 22, 22],
    );
  });

  test("a named enemy keeps its wounds across sections, and stays beaten", () => {
    const content = book(
      {
        lair: { do: [{ duel: { enemies: ["kraken"], rounds: 1 } }], goto: "shore" },
        shore: {
          do: [{ set: { gold: "kraken.stamina" } }],
          choices: [{ id: "again", text: "", goto: "lair" }],
        },
      },
      { enemies: { kraken: foe(8, 3) } },
    );
    const again = reading(content).when(attack, WIN).when(choose("again"));
    expect([again.state.sheet.counters.gold, left(again)]).toEqual([1, [18, 1]]);
    expect(again.when(attack, WIN).when(choose("again")).view().phase).toBe("choice");
  });
});

describe("a fight in a game of one's own", () => {
  const enemies = [
    { name: "Rat", skill: 9, stamina: 2 },
    { name: "Rat", skill: 9, stamina: 6 },
  ];

  test("says who is left when it ends, and fleeAfter alone allows flight", () => {
    companion()
      .when({ type: "duel", enemies, fleeAfter: 2 })
      .when(attack, WIN)
      .when(attack, WIN)
      .when({ type: "flee" })
      .thenIncludes({ type: "fight-ended", survivors: [{ id: "Rat 2", stamina: 4 }] });
  });

  test("ends when it is lost, too", () => {
    companion({ stamina: 2 })
      .when({ type: "duel", enemies })
      .when(attack, LOSE)
      .thenIncludes({ type: "fight-ended", result: "lost" }, { type: "game-ended" });
  });
});
