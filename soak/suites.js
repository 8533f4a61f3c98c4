import { inspect, isDeepStrictEqual } from "node:util";
import { commands } from "./suites/commands.js";
import { content, setups } from "./suites/content.js";
import { games } from "./suites/games.js";
import * as parsers from "./suites/parsers.js";
import { records } from "./suites/records.js";

const suite = (run, quick, long, ...outcomes) => ({ run, quick, long, outcomes });

const damaging = (game, scale) => ({
  [`${game}-commands`]: suite(commands(game), 150, 20_000, "malformed", "refused", "accepted"),
  [`${game}-records`]: suite(records(game), 12 * scale, 2000 * scale, "refused", "only loaded"),
  [`${game}-content`]: suite(content(game), 10 * scale, 1000 * scale, "refused", "played"),
  [`${game}-setups`]: suite(setups(game), 20, 1000, "refused", "played"),
});

/**
 * Each suite runs numbered cases: the first `quick` in `npm test`, and `long` in a soak. Even a
 * quick run must meet all its `outcomes`, or its cases are not getting past the first check.
 */
export const SUITES = {
  "df16-games": suite(games("df16"), 8, 10_000, "records"),
  "darkside-games": suite(games("darkside"), 6, 10_000, "records"),
  "skirmish-games": suite(games("skirmish"), 6, 10_000, "records"),
  notation: suite(parsers.notation, 500, 100_000, "refused", "rolled"),
  "df16-expressions": suite(parsers.df16Expressions, 100, 20_000, "refused", "played"),
  "darkside-codes": suite(parsers.darksideCodes, 100, 10_000, "refused", "read"),
  "content-files": suite(parsers.contentFiles, 12, 2000, "refused", "read"),
  twee: suite(parsers.stories("twee"), 25, 3000, "imported"),
  "twine-html": suite(parsers.stories("twine-html"), 25, 3000, "imported"),
  numbered: suite(parsers.stories("numbered"), 25, 3000, "imported"),
  ...damaging("df16", 3),
  ...damaging("skirmish", 1),
  ...damaging("darkside", 1),
};

/** Where two values first part, so that one edit in a long file is all that is shown. */
function difference(was, is, path = "") {
  if ([was, is].some((one) => typeof one !== "object" || one === null)) return { path, was, is };
  const keys = [...new Set([...Object.keys(was), ...Object.keys(is)])];
  const changed = keys.filter((key) => !isDeepStrictEqual(was[key], is[key]));
  return changed.slice(0, 3).flatMap((key) => difference(was[key], is[key], `${path}/${key}`));
}

function shown({ was, is, ...rest }) {
  const input = { ...rest, ...(was !== undefined && { edits: difference(was, is) }) };
  return inspect(input, { depth: 6, maxStringLength: 1500, breakLength: 100 });
}

/** Runs `cases` of a suite, from the case `from` on. A failure says how to repeat it. */
export default function runCases({ name, seed, from, cases }) {
  const [counts, failures] = [{}, []];
  const count = (what, by = 1) => void (counts[what] = (counts[what] ?? 0) + by);
  let slowest = { ms: -1 };
  for (let index = from; index < from + cases; index++) {
    const start = performance.now();
    try {
      SUITES[name].run(`${seed}/${name}/${index}`, index, count);
    } catch (error) {
      const repeat = `npm run soak -- --only ${name} --seed ${seed} --case ${index}`;
      const stacks = [error.stack, error.cause?.stack ?? []].flat();
      failures.push([`FAILED: ${repeat}`, ...(error.notes ?? []).map(shown), ...stacks].join("\n"));
    }
    const ms = performance.now() - start;
    if (ms > slowest.ms) slowest = { index, ms };
  }
  return { counts, failures, slowest };
}
