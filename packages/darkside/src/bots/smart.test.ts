import { simulate } from "@pirate/core/bots";
import { expect, test } from "vitest";
import { darkside } from "../index.js";
import { ann, brawl, file, gm, table } from "../table.fixture.js";
import { randomBot, smartBot, tollOf } from "./index.js";

const wins = (master, players) =>
  simulate(
    darkside,
    { content: brawl },
    { bot: { gm: master, ann: players, bob: players }, seed: 1, games: 60 },
  ).outcomes.win ?? 0;

test("in an even fight, the smart side nearly always beats the random one", () => {
  expect(wins(randomBot(), smartBot())).toBeGreaterThan(54);
  expect(wins(smartBot(), randomBot())).toBeLessThan(6);
});

test("it takes its best weapon to the most badly hurt enemy, who dodges only if that helps", () => {
  const kai = file("kai", { skills: { blaster: "competent" }, weapons: ["knife", "pistol"] });
  const nimble = file("a", { skills: { dodge: "master 3" } });
  let scene = table({ ann: kai, gm: [nimble, file("b", { damage: 30 })] });
  scene = gm(scene, { type: "start", opponents: ["npc:a", "npc:b"] }, [6, 6, 6, 1, 1, 1, 1, 1, 1]);
  scene = ann(scene, { type: "declare", character: "kai", actions: 1 });
  const shot = smartBot()(scene.view("ann"));
  expect(shot).toEqual({ type: "attack", character: "kai", target: "npc:b", weapon: "pistol" });
  const answer = (target) => smartBot()(ann(scene, { ...shot, target }).view("gm")).skill;
  expect([answer("npc:a"), answer("npc:b")]).toEqual(["dodge", undefined]);
});

test("the toll gives the rounds, and the side that lost is all down", () => {
  const onGame = (game) => {
    const { rounds, characters } = tollOf(game);
    expect(rounds).toBe(
      game.steps.flatMap(({ events }) => events).filter(({ type }) => type === "round-started")
        .length,
    );
    const losers = characters.filter(
      ({ camp }) => camp === (game.outcome === "win" ? "opponents" : "party"),
    );
    expect(losers.map(({ state }) => /incapacitated|mortally|dead/.test(state))).toEqual([
      true,
      true,
    ]);
  };
  expect(
    simulate(darkside, { content: brawl }, { bot: smartBot(), seed: 2, games: 10, onGame }).games,
  ).toBe(10);
});
