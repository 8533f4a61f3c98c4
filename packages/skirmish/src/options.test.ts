import { createGame, loadRecord, writeRecord } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import { drawView } from "./drawing/index.js";
import { blastAt, blastMultiple, casualtyOf, checkCampaign, checkCrew } from "./index.js";
import { checkScenario, climbNeeds, descentOf, loadOf, lobLanding } from "./index.js";
import { RULEBOOK, skirmish } from "./index.js";
import { at, declaring, ends, fence, figure, HAND, npc, npcsAct } from "./table.fixture.js";
import { plateau, player, scenario, strike, table, wall } from "./table.fixture.js";

const found = ({ problems }) => problems.map(({ code, path }) => `${code} ${path.join(".")}`);
const saga = (options, ...each) => ({
  ...{ kind: "campaign", format: 1, id: "saga", title: "Saga", options },
  scenarios: each.map((one, index) => scenario({ id: `s${index}`, options: one })),
});
const mustering = (options, more) =>
  given(skirmish, { content: scenario(more), players: [{ id: "a" }] }, options)
    .when({ type: "start" })
    .when({ type: "choose-cove", cove: "west" });
const recruit = (more) => ({ type: "recruit", member: { ...HAND, ...more } });

describe("options", () => {
  test("a game's prevail over its campaign's, and those over each scenario's", () => {
    const content = saga({ carry: 7, pushDice: 2 }, { carry: 6, lightLoad: 3 }, { lightLoad: 1 });
    const first = given(skirmish, { content }, { pushDice: 3 });
    const wanted = { ...RULEBOOK, carry: 7, pushDice: 3 };
    expect(first.view().settings).toEqual({ ...wanted, lightLoad: 3 });
    const second = first.when({ type: "withdraw" });
    expect(second.view().settings).toEqual({ ...wanted, lightLoad: 1 });
    expect(loadRecord(skirmish, writeRecord(second.game)).game.state).toEqual(second.state);
  });

  test("one out of range is refused with its key and its range", () => {
    expect(() => createGame(skirmish, { content: scenario() }, { carry: 0 })).toThrow(
      /carry.*from 1 to 20/,
    );
  });

  test.each([
    [{ climbFrom: 6 }, "climbFrom"],
    [{ staysUpTo: 1 }, "staysUpTo"],
    [{ blastCentre: 1 }, "blastCentre"],
    [{ blastOuter: 3 }, "blastOuter"],
    [{ innerRing: 3 }, "innerRing"],
    [{ deadUpTo: 5 }, "deadUpTo"],
  ])("%j is out of order, wherever it is set", (options, key) => {
    const wrong = [`out-of-range options.${key}`];
    expect(found(checkScenario(scenario({ options })))).toEqual(wrong);
    expect(found(checkCampaign(saga(options, {}, {})))).toEqual(wrong);
    expect(() => createGame(skirmish, { content: scenario() }, options)).toThrow(key);
  });

  test("a game's must suit every scenario of its campaign", () => {
    const content = saga({}, {}, { woundedUpTo: 3 });
    expect(createGame(skirmish, { content }, { deadUpTo: 3 }).state.settings.deadUpTo).toBe(3);
    expect(() => createGame(skirmish, { content }, { deadUpTo: 4 })).toThrow(/"woundedUpTo" \(3\)/);
  });

  test("the formulas follow the rulebook unless they are given some", () => {
    const faces = [1, 2, 3, 4, 5, 6];
    const initials = (of, options) => faces.map((face) => of(face, options)[0]).join("");
    expect(initials(casualtyOf)).toBe("ddwwee");
    expect(initials(casualtyOf, { deadUpTo: 0, woundedUpTo: 5 })).toBe("wwwwwe");
    expect(initials(descentOf, { descendsUpTo: 4, staysUpTo: 5 })).toBe("ddddsf");
    const climbs = { climbFrom: 2, ladenClimbFrom: 6, lightLoad: 0 };
    expect([climbNeeds(0, climbs), climbNeeds(1, climbs)]).toEqual([2, 6]);
    expect(loadOf({ objects: ["gem"], gold: 21 }, { goldPerPlace: 10 })).toBe(4);
    expect(blastMultiple(6, 2, { outerRing: 3 })).toBe(1);
  });
});

describe("crews", () => {
  const big = { id: "big", members: [{ ...HAND, melee: 5, gear: Array(5).fill("ball") }] };
  const options = { mostDice: 5, leastMembers: 1, carry: 5 };

  test("are checked by their scenario's limits, their campaign's, or alone by their own", () => {
    const file = { kind: "crew", format: 1, ...big };
    expect(found(checkCrew(file))).toEqual([
      "too-many-dice members.0.melee",
      "overloaded members.0.gear",
      "too-few-members members",
    ]);
    expect(checkCrew({ ...file, options }).ok).toBe(true);
    expect(checkScenario(scenario({ crews: [big], options })).ok).toBe(true);
    expect(checkScenario(scenario({ crews: [{ ...big, options }] })).ok).toBe(false);
    expect(found(checkCampaign(saga({ leastMembers: 5 }, {})))).toEqual([
      "too-few-members scenarios.0.crews.0.members",
    ]);
  });

  test("a ready-made one must suit the game's", () => {
    const more = { crews: [big], options };
    expect(() => createGame(skirmish, { content: scenario(more) }, { carry: 1 })).toThrow(
      "at most 1 object, 25 gold",
    );
    const choice = { type: "choose-crew", crew: "big" };
    mustering({ mostDice: 4 }, more).when(choice).thenRefused("too-many-dice", "SK-3");
    mustering({}, more).when(choice).when({ type: "ready" }).thenIncludes({ type: "turn-began" });
  });

  test("SK-3, SK-4: recruits follow the limits", () => {
    const scene = mustering({ mostDice: 2, leastMembers: 2 });
    expect(skirmish.actions(scene.view()).bounds[0].mostDice).toBe(10);
    expect(skirmish.validate(scene.view(), recruit({ move: 2.5 }))[0].message).toBe(
      "A crew member has at most 2 dice of move, not 2.5.",
    );
    const one = scene.when(recruit({ move: 2 }));
    expect(skirmish.validate(one.view(), { type: "ready" })[0].message).toBe(
      "A crew needs at least 2 members, and this one has 1.",
    );
    one.when(recruit()).when({ type: "ready" }).thenIncludes({ type: "turn-began" });
  });

  test("SK-53: a crew gets `replacementDice` for each member that it is short of", () => {
    const scene = table({
      b: null,
      campaign: [{ options: { leastMembers: 6, replacementDice: 7 }, crews: [] }],
    });
    expect(player(scene.when({ type: "withdraw" }), "a").dice).toBe(14);
  });
});

describe("play", () => {
  test("SK-39: `carry` and `goldPerPlace`", () => {
    const a = [at(20, 50, { has: Array(5).fill("gem") }), at(23, 50, { gold: 30 })];
    const scene = table({ a, options: { carry: 6, goldPerPlace: 10 } });
    const take = (gold) => ({ type: "take", figure: "a.1", from: "a.2", gold });
    expect(figure(scene.when(take(10)), "a.1").gold).toBe(10);
    expect(skirmish.validate(scene.view(), take(11))[0].message).toBe(
      "A figure carries at most 6 objects, 10 gold counting as one, and that would make 7.",
    );
  });

  test("SK-36: gold is looted a place at a time", () => {
    const options = { carry: 2, goldPerPlace: 10 };
    const scene = table({ a: [at(20), at(26)], npcs: [at(23, 50, { gold: 25 })], options });
    const won = ends(declaring(scene, strike("a.1", npc(0)), strike("a.2", npc(0))), 6, 6, 1);
    expect(["a.1", "a.2"].map((id) => figure(won, id).gold)).toEqual([15, 10]);
  });

  test("SK-33: the casualty table", () => {
    const scene = table({ a: [at(20)], b: [at(23)], options: { deadUpTo: 0, woundedUpTo: 1 } });
    const struck = declaring(scene, strike("a.1", "b.1"));
    ends(struck, 6, 1, 1).thenIncludes({ type: "wounded" });
    ends(struck, 6, 1, 2).thenIncludes({ type: "evacuated" });
  });

  test("SK-16, SK-17: the faces that climb and descend", () => {
    const over = (type, x) => ({ type, figure: "a.1", toward: [x, 50] });
    table({ a: [at(28)], terrain: [fence(30)], options: { climbFrom: 2 } })
      .when(over("climb", 35), { faces: [2] })
      .thenIncludes({ type: "climbed", needed: 2, result: "up" });
    table({ a: [at(32)], terrain: [plateau(1, 30)], options: { staysUpTo: 6 } })
      .when(over("descend", 25), { faces: [6] })
      .thenIncludes({ type: "descended", result: "stayed" });
  });

  test("SK-18: `pushDice`", () => {
    const objects = [{ object: "cannon", at: [23, 50] }];
    table({ a: [at(20), at(26)], objects, options: { pushDice: 2 } })
      .when({ type: "roll-push", piece: "piece:1", figures: ["a.1", "a.2"] }, { faces: [3, 4] })
      .thenEvents({ type: "move-rolled", allowance: 14 });
  });

  test("SK-27: `lobClears`", () => {
    const result = (lobClears) =>
      lobLanding(
        table({ a: [at(20)], terrain: [wall(30)], options: { lobClears } }).view(),
        "a.1",
        [40, 50],
      ).result;
    expect([2, 3].map(result)).toEqual(["stopped", "on-target"]);
  });

  test("SK-28: a blast's rings, in play and as drawn", () => {
    const options = { blastCentre: 5, blastInner: 4, blastOuter: 2, innerRing: 3, outerRing: 7 };
    const view = table({ b: [at(40), at(47), at(55), at(40, 66)], options }).view();
    expect(blastAt(view, [40, 50]).map(({ multiple }) => multiple)).toEqual([5, 4, 2]);
    const rings = (settings) => {
      const svg = drawView({ ...view, settings }, { marks: [{ type: "blast", at: [40, 50] }] });
      return [...svg.matchAll(/<circle[^>]* r="([\d.]+)"[^>]*"#c24e00"/g)].map(([, r]) =>
        Number(r),
      );
    };
    const [outer, inner] = rings(view.settings);
    expect(outer / inner).toBeCloseTo(7 / 3, 1);
    expect(rings({ ...view.settings, blastOuter: 0 })).toEqual([inner]);
  });

  test("SK-46: `fleesFrom`", () => {
    npcsAct(table({ a: [at(20)], npcs: [at(23)], options: { fleesFrom: 1 } }), 3).thenIncludes({
      type: "npc-decided",
      reason: "outnumbered",
    });
  });

  test("SK-49: `engagedBy`", () => {
    const npcs = [at(23, 50, { melee: 0, orders: "guard" }), at(30)];
    const quarry = (engagedBy) =>
      npcsAct(table({ a: [at(20), at(60)], npcs, options: { engagedBy } }), 1).events.findLast(
        ({ type }) => type === "npc-decided",
      ).target;
    expect([2, 1].map(quarry)).toEqual(["a.1", "a.2"]);
  });

  test("SK-7: `coveClearance`", () => {
    const content = scenario({ extraTokens: { objects: ["gem"] } });
    const scene = given(skirmish, { content }, { coveClearance: 20 }).when({ type: "start" });
    const refusals = (x) =>
      skirmish.validate(scene.view(), { type: "place-extra", colour: "blue", at: [x, 50] });
    expect([refusals(21.5)[0].message, refusals(21.6)]).toEqual([
      "Nothing may be placed within 20 cm of a cove.",
      [],
    ]);
  });
});
