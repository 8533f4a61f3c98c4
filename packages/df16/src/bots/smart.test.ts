import { playGame } from "@pirate/core/bots";
import { seededDice } from "@pirate/dice";
import { expect, test } from "vitest";
import { attack, book, choose, companion, LOSE, reading, running, WIN } from "../games.fixture.js";
import { checkAdventure, df16 } from "../index.js";
import { smartBot } from "./index.js";

const move = (content, scene) =>
  smartBot(checkAdventure(content).value)(scene.view(), seededDice("bot"));
const to = (id) => ({ id, text: "", goto: id });
const duel = (skill, stamina) => ({
  do: [{ duel: { enemies: [{ skill, stamina }] } }],
  end: "win",
});

test("it weighs fights by their odds", () => {
  const content = book({
    a: { choices: [to("giant"), to("rat")] },
    giant: duel(12, 24),
    rat: duel(5, 4),
  });
  expect(move(content, reading(content))).toEqual(choose("rat"));
});

test("it rests before a hard fight, but not if that would cost the wager", () => {
  const sections = (days) => ({
    a: { do: [{ add: { stamina: -12 } }], choices: [{ ...to("b"), do: [{ add: { days } }] }] },
    b: duel(10, 10),
  });
  const [early, late] = [0, 19].map((days) =>
    book(sections(days), { wager: { days: 20, rivalBooty: 0 } }),
  );
  expect(move(early, reading(early))).toEqual({ type: "rest", days: 12 });
  expect(move(late, reading(late))).toEqual(choose("b"));
});

test("it flees a battle that it is losing, and stays in one that it is winning", () => {
  const against = (strike) =>
    book({
      a: { do: [{ battle: { enemies: [{ strike, strength: 12 }], flee: "b" } }], end: "win" },
      b: { choices: [to("c")] },
      c: { end: "win" },
    });
  expect(move(against(14), reading(against(14)).when(attack, WIN))).toEqual({ type: "flee" });
  expect(move(against(3), reading(against(3)).when(attack, WIN))).toEqual(attack);
});

test("it flees a hard duel once, and fights when there is no other way", () => {
  const content = book({
    beach: { choices: [to("cave")] },
    cave: { do: [{ duel: { enemies: [{ skill: 12, stamina: 24 }], flee: "beach" } }], end: "win" },
  });
  const bot = smartBot(checkAdventure(content).value);
  const { outcome, steps } = playGame(df16, { content }, { bot, seed: 1, maxCommands: 200 });
  expect(outcome).toMatch(/win|lose/);
  expect(steps.filter(({ command }) => command.type === "flee")).toHaveLength(1);
});

test("it leaves a safe round of sections at last, though the only way out is all but hopeless", () => {
  const content = book({
    a: { choices: [to("b"), to("giant")] },
    ...{ b: { choices: [to("c"), to("giant")] }, c: { choices: [to("a"), to("giant")] } },
    giant: duel(12, 60),
  });
  const bot = smartBot(checkAdventure(content).value);
  const { outcome } = playGame(df16, { content }, { bot, seed: 1, maxCommands: 10_000 });
  expect(outcome).toMatch(/win|lose/);
});

test("it spends luck to save its life, and not on a fight already won", () => {
  const hit = (stamina, round) =>
    companion({ stamina })
      .when({ type: "duel", enemies: [{ skill: 7, stamina: 6 }], luck: true })
      .when(attack, round)
      .view();
  expect(smartBot()(hit(2, LOSE))).toEqual({ type: "test-luck" });
  expect(smartBot()(hit(24, WIN))).toEqual({ type: "decline-luck" });
});

test("it gives up at a riddle", () => {
  const riddle = { text: "", answers: ["echo"], right: [{ end: "win" }] };
  const content = book({ here: { do: [{ riddle }], end: "lose" } });
  expect(move(content, running([{ riddle }]))).toEqual({ type: "answer", text: "" });
});

test.each(["1/0", "6 / (1d2 - 1)"])("it steers clear of a gain of %s, which is a fault", (days) => {
  const content = book({
    a: { choices: [to("faulty"), to("sound")] },
    faulty: { do: [{ add: { days } }], end: "win" },
    sound: { end: "win" },
  });
  expect(move(content, reading(content))).toEqual(choose("sound"));
});
