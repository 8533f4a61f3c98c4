import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Tinypool } from "tinypool";
import runCases, { SUITES } from "./suites.js";

/** The packages' own tests, with their long runs. They have their own seeds and counts. */
const TESTS = "package-tests";
const NAMES = [...Object.keys(SUITES), TESTS];

const USAGE = `Usage: npm run soak -- [--size 1] [--seed 1] [--only TEXT] [--case N] [--jobs N]
  --size  how many times the usual number of cases, such as 0.01 or 10
  --seed  letters and digits; each seed gives other cases
  --only  the suites whose names hold this: ${NAMES.join(", ")}
  --case  one case alone, by its number
  --jobs  threads; by default, one for each core`;

const BATCH = 250;
const MOST_SHOWN = 20;

function settings() {
  const text = (fallback) => ({ type: "string", default: fallback });
  const options = {
    size: text("1"),
    seed: text("1"),
    only: text(""),
    case: text(),
    jobs: text(`${availableParallelism()}`),
  };
  const { values } = parseArgs({ options });
  const names = NAMES.filter((name) => name.includes(values.only));
  const sound = {
    size: values.size > 0 && Number.isFinite(Number(values.size)),
    seed: /^\w+$/.test(values.seed),
    only: names.length > 0,
    case: /^\d+$/.test(values.case ?? "0"),
    jobs: /^[1-9]\d*$/.test(values.jobs),
  };
  const wrong = Object.keys(sound).find((flag) => !sound[flag]);
  if (wrong) throw new Error(`--${wrong} cannot be "${values[wrong]}".`);
  return { ...values, names };
}

function batchesOf(name, { seed, size, case: only }) {
  if (only !== undefined) return [{ name, seed, from: Number(only), cases: 1 }];
  const all = Math.ceil(SUITES[name].long * size);
  return Array.from({ length: Math.ceil(all / BATCH) }, (_, at) => ({
    name,
    seed,
    from: at * BATCH,
    cases: Math.min(BATCH, all - at * BATCH),
  }));
}

const secondsSince = (start) => ((performance.now() - start) / 1000).toFixed(0);

async function soak(name, batches, run) {
  const [start, counts] = [performance.now(), {}];
  let [cases, failed, slowest] = [0, 0, { ms: -1 }];
  await Promise.all(
    batches.map(async (batch) => {
      const result = await run(batch);
      cases += batch.cases;
      if (result.slowest.ms > slowest.ms) slowest = result.slowest;
      for (const [what, by] of Object.entries(result.counts))
        counts[what] = (counts[what] ?? 0) + by;
      for (const failure of result.failures) if (failed++ < MOST_SHOWN) console.log(`${failure}\n`);
      if (process.stderr.isTTY) process.stderr.write(`${name}: ${cases}\r`);
    }),
  );
  const tally = Object.entries(counts)
    .sort()
    .map(([what, count]) => `${what} ${count}`);
  console.log(`${name}: ${cases} cases, ${failed} failed, ${secondsSince(start)} s`);
  console.log(`  ${tally.join(", ")}; slowest: case ${slowest.index}, ${slowest.ms.toFixed(0)} ms`);
  return failed;
}

function runTests() {
  const turbo = fileURLToPath(new URL("../scripts/turbo.js", import.meta.url));
  const options = { stdio: "inherit", env: { ...process.env, SOAK: "1" } };
  const { status } = spawnSync(process.execPath, [turbo, "test", "--filter=@pirate/*"], options);
  console.log(`${TESTS}: ${status === 0 ? "passed" : "failed"}`);
  return Number(status !== 0);
}

let how;
try {
  how = settings();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
const threads = how.case === undefined ? Number(how.jobs) : 1;
const filename = new URL("suites.js", import.meta.url).href;
const pool = threads > 1 && new Tinypool({ filename, minThreads: threads, maxThreads: threads });
const run = pool ? (batch) => pool.run(batch) : runCases;
let failed = 0;
for (const name of how.names.filter((name) => name !== TESTS)) {
  failed += await soak(name, batchesOf(name, how), run);
}
if (pool) await pool.destroy();
if (how.names.includes(TESTS) && how.case === undefined) failed += runTests();
console.log(`Seed ${how.seed}: ${failed} failed, in ${secondsSince(0)} s.`);
process.exitCode = failed > 0 ? 1 : 0;
