import { deepStrictEqual } from "node:assert";

/** Keeps each answer alive, so that the engine cannot skip the work. */
export let lastAnswer;

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(numbers) {
  return Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);
}

const figure = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

function duration(ms) {
  if (ms >= 1000) return `${figure(ms / 1000)} s`;
  return ms >= 1 ? `${figure(ms)} ms` : `${figure(ms * 1000)} µs`;
}

/** Milliseconds for one call, averaged over `calls`. */
async function time(run, calls) {
  const start = performance.now();
  for (let call = 0; call < calls; call++) {
    lastAnswer = run();
    if (lastAnswer instanceof Promise) lastAnswer = await lastAnswer;
  }
  return (performance.now() - start) / calls;
}

/** Warms a contender up, and finds how many calls fill a sample. */
async function calibrate(run, sampleMs) {
  let calls = 1;
  for (const until = performance.now() + sampleMs * 3; performance.now() < until;) {
    calls = Math.min(calls * 4, Math.ceil(sampleMs / (await time(run, calls))));
  }
  return calls;
}

/** The default check: every contender gave the same answer. */
function same(answers) {
  const [[, expected], ...others] = Object.entries(answers);
  for (const [name, answer] of others) deepStrictEqual(answer, expected, `${name} disagrees.`);
}

/**
 * Times contenders in turn, round after round, so that a busy machine slows them all alike.
 *
 * @param contenders `{ name: () => answer }`, ours first. A function may be async.
 * @param options.agree Gets `{ name: answer }` before any timing, and throws if they differ.
 * @param options.units How many things one call does, for the rate column.
 * @returns `ms[name]`, the median time of a call, and `speedup(name, other)`, the median over the
 *   rounds of how many times faster `name` was than `other`.
 */
export async function compare(title, contenders, options = {}) {
  const { agree = same, rounds = 15, sampleMs = 30, units = 1, unit = "calls" } = options;
  const names = Object.keys(contenders);
  const [answers, calls, samples] = [{}, {}, {}];
  for (const name of names) answers[name] = await contenders[name]();
  await agree(answers);
  for (const name of names) {
    calls[name] = await calibrate(contenders[name], sampleMs);
    samples[name] = [];
  }
  for (let round = 0; round < rounds; round++) {
    // A different contender opens each round, so that none always inherits the same garbage.
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      samples[name].push(await time(contenders[name], calls[name]));
    }
  }

  const ms = Object.fromEntries(names.map((name) => [name, median(samples[name])]));
  const speedup = (name, other) => median(samples[other].map((t, at) => t / samples[name][at]));
  const width = Math.max(...names.map((name) => name.length));
  console.log(`\n${title}`);
  for (const name of names) {
    const rate = `${figure((units * 1000) / ms[name])} ${unit}/s`;
    const ratio = `${figure(speedup(names[0], name))}× the time`;
    console.log(
      `  ${name.padEnd(width)} ${duration(ms[name]).padStart(10)} ${rate.padStart(22)}  ${ratio}`,
    );
  }
  return { ms, speedup };
}

/** Prints a figure, beside its target if it has one. A miss makes the run exit with 1. */
export function report(title, value, { atLeast, atMost } = {}) {
  if (atLeast === undefined && atMost === undefined) {
    console.log(`${title}: ${figure(value)}`);
    return;
  }
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const bound = atLeast === undefined ? `at most ${figure(atMost)}` : `at least ${figure(atLeast)}`;
  console.log(`${title}: ${figure(value)} (target: ${bound}, ${met ? "met" : "MISSED"})`);
  if (!met) process.exitCode = 1;
}
