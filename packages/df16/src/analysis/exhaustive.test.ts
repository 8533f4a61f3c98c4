import { verifyRecord } from "@pirate/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { df16 } from "../index.js";
import { playEverything, smallBooks } from "./books.fixture.js";
import { analyse, solve } from "./index.js";

const numRuns = process.env.SOAK ? 1500 : 100;

const played = fc
  .sample(smallBooks, { seed: 6, numRuns })
  .map((adventure) => ({ adventure, truth: playEverything(adventure) }))
  .filter(({ truth }) => truth);

test("the generated books are varied enough to prove something", () => {
  const count = (holds) => played.filter(({ truth }) => holds(truth)).length;
  expect(count(({ win }) => win > 0.001 && win < 0.999)).toBeGreaterThan(3);
  expect(played.filter(({ adventure }) => adventure.items.flask?.use).length).toBeGreaterThan(10);
  expect(count(({ trapped }) => trapped)).toBeGreaterThan(3);
  expect(count(({ faults }) => faults.size > 0)).toBeGreaterThan(3);
});

test("solve agrees with playing every game", () => {
  for (const { adventure, truth } of played) {
    expect(solve(adventure), JSON.stringify(adventure)).toMatchObject({
      exact: true,
      win: expect.closeTo(truth.win, 9),
    });
  }
});

test("analysis raises no false alarm, and calls nothing fine that is not", () => {
  let decided = 0;
  for (const { adventure, truth } of played) {
    const findings = analyse(adventure, { budget: 4000 });
    const about = JSON.stringify([findings.map(({ message }) => message), adventure]);
    const codes = new Set(findings.map(({ code }) => code));
    const named = (code) => findings.filter((one) => one.code === code).map(({ path }) => path);
    const faults = ["no-choice", "no-number", "no-route", "nothing-noted", "bad-amount"].filter(
      (code) => codes.has(code),
    );

    for (const [, id] of named("unreachable-section"))
      expect(truth.sections, about).not.toContain(id);
    for (const [, id, , index] of named("unreachable-choice"))
      expect(truth.choices, about).not.toContain(`${id}.c${index}`);
    for (const code of faults) expect(truth.faults, about).toContain(code);
    if (codes.has("unwinnable")) expect(truth.win, about).toBe(0);
    if (codes.has("trapped")) expect(truth.trapped, about).toBe(true);
    for (const { record } of findings) if (record) expect(verifyRecord(df16, record).ok).toBe(true);
    if (codes.has("not-checked")) continue;

    decided++;
    expect([codes.has("unwinnable"), codes.has("trapped"), faults.length > 0], about).toEqual([
      truth.win === 0,
      truth.trapped,
      truth.faults.size > 0,
    ]);
    if (truth.faults.size > 0) continue;
    const lost = [...named("unreachable-section"), ...named("orphan-section")].map(([, id]) => id);
    expect([...truth.sections, ...lost].sort(), about).toEqual(
      Object.keys(adventure.sections).sort(),
    );
  }
  expect(decided / played.length).toBeGreaterThan(0.8);
});
