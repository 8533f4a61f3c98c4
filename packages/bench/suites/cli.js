// Whole runs of the built `pirate` command, start-up included.
import { deepStrictEqual, equal } from "node:assert";
import { execFileSync, spawnSync } from "node:child_process";
import { linkSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compare, report } from "../harness.js";

const bin = fileURLToPath(new URL("../../cli/bin/pirate.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "pirate-bench-"));
process.on("exit", () => rmSync(cwd, { recursive: true }));

// Settings such as NODE_EXTRA_CA_CERTS slow every start alike, which would flatter the ratios.
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^NODE_/.test(key)));
const node = (...args) => execFileSync(process.execPath, args, { cwd, env, encoding: "utf8" });
const pirate = (words) => node(bin, ...words.split(" "));

const starts = await compare(
  "Starting, rolling and ending",
  { "node -e 0": () => node("-e", "0"), "pirate roll 2d6": () => pirate("roll 2d6") },
  {
    agree(answers) {
      const [, a, b, total] = /\[([1-6]), ([1-6])\] = (\d+)/.exec(answers["pirate roll 2d6"]);
      equal(Number(a) + Number(b), Number(total));
    },
    rounds: 40,
    unit: "runs",
  },
);
report("Times a bare start", starts.speedup("node -e 0", "pirate roll 2d6"), { atMost: 1.6 });

/** A folder with each of some simulated records many times over, as links to save the disk. */
function copies(times) {
  const folder = `x${times}`;
  mkdirSync(join(cwd, folder));
  for (const name of readdirSync(join(cwd, "played"))) {
    const names = name.endsWith(".jsonl")
      ? Array.from({ length: times }, (_, copy) => `${copy}-${name}`)
      : [name];
    for (const copy of names) linkSync(join(cwd, "played", name), join(cwd, folder, copy));
  }
  return folder;
}

writeFileSync(
  join(cwd, "peak.cjs"),
  `if (require("worker_threads").isMainThread)
    process.on("exit", () => require("fs").writeSync(2, String(process.resourceUsage().maxRSS)));`,
);

/** One run: its answer, how long it took, and the most memory that it held. */
function measure(words) {
  const args = ["--require", "./peak.cjs", bin, ...words.split(" "), "--json"];
  const start = performance.now();
  const run = spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  equal(run.status, 0, run.stderr);
  return { answer: JSON.parse(run.stdout), seconds, megabytes: Number(run.stderr) / 1024 };
}

/**
 * Each thread loads and compiles the rules for itself, which takes about a second, so the work must
 * be long, and there is time for only three runs. One job goes between the others, to cancel drift.
 */
function threads(title, words) {
  console.log(`\n${title}`);
  const [first, alone, last] = [2, 1, 2].map((jobs) => measure(`${words} --jobs ${jobs}`));
  for (const { answer } of [first, last]) deepStrictEqual(answer, alone.answer);
  const paired = (first.seconds + last.seconds) / 2;
  report("Seconds with one job", alone.seconds);
  report("Seconds with two", paired);
  report("Times one job's rate", alone.seconds / paired, { atLeast: 1.6 });
  return alone;
}

const GAMES = 200_000;
const simulated = threads(
  `Simulating ${GAMES} random games of The Wager`,
  `simulate the-wager --games ${GAMES} --bot random --seed 1`,
);
equal(simulated.answer.games, GAMES);

const [PLAYED, COPIES] = [100, 60];
const RECORDS = PLAYED * COPIES;
pirate(`simulate the-wager --games ${PLAYED} --seed 1 --record played`);
const many = threads(`Replaying ${10 * RECORDS} records of it`, `replay ${copies(10 * COPIES)}`);
const few = measure(`replay ${copies(COPIES)}`);
deepStrictEqual([few.answer.passed, many.answer.passed], [RECORDS, 10 * RECORDS]);

console.log("\nPeak memory of a replay with one job");
report(`MB for ${RECORDS} records`, few.megabytes);
report(`MB for ${10 * RECORDS} records`, many.megabytes);
report("Times the memory for ten times the records", many.megabytes / few.megabytes, { atMost: 2 });
