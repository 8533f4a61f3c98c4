import { actions, createGame, describe as describeEvent, dispatch, eventsFor } from "@pirate/core";
import { publicContent, SPECTATOR, stepsOf, view, whyNot } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { describe, expect, test } from "vitest";
import { darkside, oddsOf } from "./index.js";
import { ann, award, bob, brawl, buy, catalogue, empty, file, gm, table } from "./table.fixture.js";

const SPY = "npc:spy";
const armed = { weapons: ["pistol"] };
const party = {
  ann: file("kai", { ...armed, skills: { blaster: "competent", dodge: "competent" } }),
  bob: file("lee"),
};
const weak = file("spy", { ...armed, skills: { blaster: "competent", dodge: "apprentice" } });
const able = file("spy", {
  type: "humanoid",
  flaws: ["proud"],
  attributes: { perception: "4D", technical: "2D" },
  skills: { blaster: "master 1", dodge: "master 1" },
  specialties: { blaster: ["ambushes"] },
  flame: { side: "dark", alter: "3D" },
  weapons: ["pistol", "knife"],
  history: [award(8)],
});

const PROBES = [
  { type: "buy-skill", character: SPY, skill: "search" },
  { type: "buy-skill", character: "npc:spi", skill: "search" },
  { type: "buy-specialty", character: SPY, skill: "blaster", specialty: "ambushes" },
  { type: "roll", character: SPY, power: "dread" },
  {
    type: "roll",
    character: "kai",
    skill: "sneak",
    against: { character: SPY, attribute: "alter" },
  },
  { type: "attack", character: "kai", target: SPY, weapon: "pistol" },
  { type: "attack", character: SPY, target: "kai", weapon: "knife" },
  { type: "defend", character: "kai", skill: "dodge" },
  { type: "defend", character: "kai" },
  { type: "defend", character: SPY, skill: "dodge" },
  { type: "create", id: "spy", name: "Spy", as: "human" },
];

/** All that those who are not the game master can learn, by looking or by asking. */
function known({ game }) {
  return ["ann", "bob", SPECTATOR].map((actor) => {
    const [seen, events] = [view(game, actor), eventsFor(game, actor)];
    const answers = PROBES.map((probe) => [
      dispatch(game, probe, { actor }).reasons,
      JSON.stringify(oddsOf(seen, probe)),
    ]);
    const messages = events.map((event) => describeEvent(game, event));
    return {
      seen,
      events,
      messages,
      answers,
      actions: actions(game, actor),
      content: publicContent(game),
    };
  });
}

describe("DS-33 players cannot tell apart two games that differ only in", () => {
  test("whether an NPC exists, and what the game master does with it", () => {
    let scene = table({ ...party, gm: able });
    for (const command of [
      { ...award(4), character: SPY },
      { type: "buy-skill", character: SPY, skill: "search" },
      { type: "harm", character: SPY, points: 9 },
      { type: "heal", character: SPY },
      { type: "equip", character: SPY, weapon: "dart" },
      { type: "roll", character: SPY, skill: "sneak", difficulty: 3 },
      { type: "create", id: "draft", name: "Draft", as: "human" },
      { type: "take-flaw", character: "npc:draft", flaw: "proud" },
      { type: "take-back", character: "npc:draft" },
      { type: "discard", character: "npc:draft" },
    ]) {
      scene = gm(scene, command);
    }
    expect(known(scene)).toEqual(known(table(party)));
    expect(scene.view("gm").characters.map(({ id }) => id)).toEqual(["kai", "lee", SPY]);
  });

  test("whether a secret roll was made, even in the middle of a turn", () => {
    const started = gm(
      table({ ...party, gm: weak }),
      { type: "start", opponents: [SPY] },
      [6, 6, 6, 1, 1, 1, 2, 2, 2],
    );
    const before = ann(started, { type: "declare", character: "kai", actions: 1 });
    const secret = { type: "roll", character: "kai", skill: "search", secret: true };
    const after = gm(gm(before, secret), {
      ...secret,
      against: { character: SPY, skill: "sneak" },
    });
    expect(known(after)).toEqual(known(before));
    expect(eventsFor(after.game, "gm").slice(-2)).toMatchObject([
      { type: "rolled" },
      { type: "opposed" },
    ]);
    expect(
      stepsOf(after.game)
        .slice(-2)
        .flatMap(({ dice }) => dice.map((draw) => draw.visibility)),
    ).toEqual(["private", "private", "private"]);
  });

  test("an NPC's sheet and dice, all through a fight that goes the same way", () => {
    const shot = { type: "attack", character: SPY, target: "kai", weapon: "pistol" };
    // Each line has the faces for the weak spy, then for the able one.
    const script = [
      [
        gm,
        {
          type: "roll",
          character: "kai",
          skill: "search",
          against: { character: SPY, attribute: "perception" },
        },
        [1, 2, 2, 2],
        [1, 6, 6, 6, 6],
      ],
      [
        gm,
        { type: "start", opponents: [SPY] },
        [6, 6, 6, 1, 1, 1, 2, 2, 2],
        [6, 6, 6, 1, 1, 1, 4, 4, 4, 4],
      ],
      [ann, { type: "declare", character: "kai", actions: 1 }],
      [ann, { type: "attack", character: "kai", target: SPY, weapon: "pistol" }],
      [
        gm,
        { type: "defend", character: SPY, skill: "dodge" },
        [6, 6, 6, 1, 1, 2, 2, 2, 4],
        [6, 6, 6, 3, 3, 3, 3, 2, 2, 2, 4],
      ],
      [gm, { type: "declare", character: SPY, actions: 2 }],
      [gm, (at) => (at ? { ...shot, specialty: "ambushes" } : shot)],
      [
        ann,
        { type: "defend", character: "kai", skill: "dodge" },
        [6, 1, 1, 2, 2, 2, 6],
        [5, 5, 5, 1, 1, 1, 1, 1, 7],
      ],
      [gm, { type: "roll", character: SPY, attribute: "perception", difficulty: 2 }, [3], [6, 6]],
      [gm, (at) => ({ type: "harm", character: SPY, points: at + 1 })],
      [gm, { type: "heal", character: SPY }],
    ];
    let scenes = [weak, able].map((spy) => table({ ...party, gm: spy }));
    for (const [send, command, ...faces] of script) {
      scenes = scenes.map((scene, at) =>
        send(scene, command.type ? command : command(at), faces[at]),
      );
      expect(known(scenes[1])).toEqual(known(scenes[0]));
    }
    expect(scenes[0].view("ann").characters[0].damage).toBe(6);
    expect(eventsFor(scenes[1].game, "gm")).not.toEqual(eventsFor(scenes[0].game, "gm"));
  });

  test("the opponents that an encounter file holds, before it starts", () => {
    const [one, other] = [weak, able].map((character) =>
      given(darkside, { content: { ...brawl, opponents: [{ character }] } }),
    );
    expect(known(other)).toEqual(known(one));
  });
});

test("DS-33 the table is asked for an NPC's dice in private, wild or not", () => {
  let game = createGame(
    darkside,
    { content: brawl },
    { dice: { source: "table" }, wildDie: "drop" },
  );
  const asked = [];
  for (
    game = dispatch(game, { type: "start" }, { actor: "gm" });
    game.request;
    game = game.pending.supply([2, 2, 2])
  ) {
    asked.push(`${game.request.purpose}: ${game.request.visibility}`);
  }
  expect(asked).toEqual([
    "kai initiative: public",
    "lee initiative: public",
    "npc:thug-1 initiative: private",
    "npc:thug-2 initiative: private",
  ]);
});

describe("who may do what", () => {
  const scene = gm(table({ ...party, gm: weak }), { type: "harm", character: "kai", points: 3 });
  const character = "kai";

  test.each([
    { ...award(1), character },
    { type: "award-scenario", character, scenario: "easy", part: "active" },
    { type: "judge-deed", character, aims: ["calm"] },
    { type: "heal", character },
    { type: "harm", character, points: 1 },
    { type: "roll", character, skill: "search", secret: true },
    { type: "roll", character, skill: "search", free: true },
    { type: "import", file: file("rich", { history: [award(999)] }) },
    { type: "discard", character },
    { type: "seat", player: "cy" },
    { type: "start" },
    { type: "join", character, camp: "party" },
    { type: "set-difficulty", difficulty: 1 },
    { type: "stop" },
  ])("DS-33 $type is the game master's alone", (command) => {
    ann(scene, command).thenRefused("game-master-only", "DS-33");
  });

  test("DS-33 a player spends and acts only for their own characters", () => {
    const opposed = {
      type: "roll",
      character: "lee",
      skill: "sneak",
      against: { character, skill: "search" },
    };
    for (const command of [
      { ...buy("search")[0], character },
      { type: "roll", character, skill: "search" },
      opposed,
    ]) {
      const code = command === opposed ? "game-master-opposes" : "not-yours";
      bob(scene, command).thenRefused(code, "DS-33");
      expect(gm(scene, command).events).toHaveLength(1);
    }
    bob(scene, { type: "create", id: "x", name: "X", as: "human", player: "ann" }).thenRefused(
      "not-for-others",
      "DS-33",
    );
    expect(whyNot(darkside, scene.view(SPECTATOR), opposed)).toMatchObject([{ code: "spectator" }]);
  });

  test("a player who comes later is given a seat", () => {
    const bring = { type: "import", file: file("cyd"), player: "cy" };
    const seated = gm(gm(empty(), bring).thenRefused("unknown-player"), {
      type: "seat",
      player: "cy",
    });
    expect(gm(seated, bring).view("cy")).toMatchObject({
      role: "player",
      characters: [{ id: "cyd", player: "cy" }],
    });
    expect(seated.view("cy").catalogue).toBe(catalogue);
  });
});
