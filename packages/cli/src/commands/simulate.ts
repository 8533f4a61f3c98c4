import { existsSync } from "node:fs";
import { contentHash, createNarrator, suggest } from "@pirate/core";
import type { Shard } from "@pirate/core/bots";
import { loadNamed } from "../content.js";
import { freshSeed } from "../dice/seed.js";
import { EXIT, usage, type ExitCode } from "../errors.js";
import type { Expectation } from "../grammar/values.js";
import { botsFor, newGame, setupFor, type GameFlags } from "../games/preparation.js";
import { runBatches, type JobFlags } from "../jobs/batches.js";
import { removeUnused, sharedIn } from "../records/shared.js";
import type { SimulatePlan } from "../simulate/batch.js";
import { recordFile, refuseOverwriting } from "../simulate/folder.js";
import { addUp, type Totals } from "../simulate/totals.js";
import { present, stderr, styled, table, type CommonFlags } from "../terminal/output.js";
import { Progress } from "../terminal/progress.js";
import { percent, wordsFrom } from "../terminal/words.js";

const words = wordsFrom(
  {
    summary: "{games} {games|game|games}, {commands} commands. Bot: {bot}. Seed: {seed}",
    fault: "With seed {seed}: {reason}",
    met: "{outcome} is {share}, within {least} to {most}%.",
    leftover: "{file} and any after it are left from an earlier run.",
    missed: "{outcome} is {share}, outside {least} to {most}%.",
  },
  {
    summary: "{games} {games|partie|parties}, {commands} commandes. Robot : {bot}. Graine : {seed}",
    fault: "Avec la graine {seed} : {reason}",
    met: "{outcome} : {share}, dans la fourchette de {least} à {most} %.",
    leftover: "{file} et les suivants datent d'une simulation précédente.",
    missed: "{outcome} : {share}, hors de la fourchette de {least} à {most} %.",
  },
);

interface Flags extends CommonFlags, GameFlags, JobFlags {
  readonly games: number;
  readonly record?: string;
  readonly force?: boolean;
  readonly expect?: readonly Expectation[];
}

/** Enough to show progress, and for threads to end together. */
const BATCHES = 256;

async function play(plan: SimulatePlan, shard: Shard, jobs: number | undefined): Promise<Totals> {
  const games = Math.max(0, Math.ceil((plan.flags.games - shard.index + 1) / shard.count));
  const batches = Array.from({ length: Math.min(BATCHES, games) }, (_, batch) => ({
    index: shard.index + batch * shard.count,
    count: shard.count * BATCHES,
  }));
  const parts: Totals[] = [];
  const progress = new Progress(games);
  await runBatches({ name: "simulate", plan, jobs }, batches, (part) => {
    parts.push(part);
    progress.add(part.games);
  }).finally(() => progress.clear());
  return addUp(parts);
}

/** A misspelt outcome would be 0% for ever, and so pass any range that starts at 0. */
function checkOutcomes(expected: readonly Expectation[], outcomes: readonly string[]): void {
  const known = [...outcomes, "unfinished", "fault"];
  const named = expected.flatMap(({ outcome }) => outcome.split("+"));
  const stray = named.find((one) => !known.includes(one));
  if (stray) throw usage(`There is no outcome "${stray}".${suggest(stray, known)}`);
}

export async function run(name: string, flags: Flags): Promise<ExitCode> {
  const { games, record, seed = freshSeed(), bot = ["smart"], lang } = flags;
  const { shard = { index: 1, count: 1 } } = flags;
  if (flags.shard && flags.seed === undefined) {
    throw usage("--shard needs --seed, or the parts would not add up to one whole.");
  }
  // Every mistake in the call is found here, before any thread starts.
  const { kind, content } = loadNamed(name);
  const { adapter, setup } = setupFor(kind, content, flags);
  const game = newGame(adapter, setup, { ...flags.option, seed });
  botsFor(adapter, game, setup.content, bot);
  checkOutcomes(flags.expect ?? [], adapter.outcomes(game.ruleset.seats(game.state)));
  if (record !== undefined && !flags.force) refuseOverwriting(record, games, shard);

  const plan = { kind, content: setup.content, flags: { ...flags, seed } };
  const totals = await play(plan, shard, flags.jobs);
  const say = words(lang);
  if (record !== undefined && flags.force && totals.games > 0) {
    const hash = contentHash(setup.content);
    removeUnused(
      record,
      sharedIn(record).filter((other) => other !== hash),
    );
    const file = recordFile(record, games);
    if (existsSync(file)) stderr.line(styled("yellow", say("leftover", { file })));
  }

  const expectations = (flags.expect ?? []).map((expected) => {
    const count = Object.hasOwn(totals.outcomes, expected.outcome)
      ? (totals.outcomes[expected.outcome] ?? 0)
      : 0;
    const actual = (100 * count) / (totals.games || 1);
    return { ...expected, actual, met: actual >= expected.least && actual <= expected.most };
  });
  const more = adapter.report(totals, setup.content, lang);
  const narrator = createNarrator(adapter.ruleset, lang);
  present(flags, { ...totals, tally: undefined, seed, ...more.json, expectations }, () => [
    styled("bold", say("summary", { games: totals.games, commands: totals.commands, bot, seed })),
    ...table(
      Object.entries(totals.outcomes)
        .sort((a, b) => b[1] - a[1])
        .map(([outcome, count]) => [outcome, String(count), percent(count / totals.games, lang)]),
      "  ",
    ),
    ...more.lines,
    ...(totals.faults.length || expectations.length ? [""] : []),
    ...totals.faults.map((fault) =>
      styled(
        "red",
        say("fault", { seed: String(fault.seed), reason: narrator.explain(fault.reason) }),
      ),
    ),
    ...expectations.map(({ met, actual, ...range }) =>
      styled(
        met ? "green" : "red",
        say(met ? "met" : "missed", { ...range, share: percent(actual / 100, lang) }),
      ),
    ),
  ]);
  return totals.faults.length === 0 && expectations.every(({ met }) => met) ? EXIT.ok : EXIT.failed;
}
