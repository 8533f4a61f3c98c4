// Stryker's Vitest runner, in a sandbox. Tests run in a thread, so this one can watch the CPU time.
import { strykerPlugins } from "@stryker-mutator/vitest-runner";
import { silent } from "./silent.js";

const options = { vitest: { configFile: "vitest.config.js", related: false } };
const runner = strykerPlugins[0].factory({
  provideValue: (_, namespace) => ({
    injectClass: (Runner) => new Runner(options, silent, namespace),
  }),
});
const ready = runner.init();

/** The runner overlooks a file that throws as it loads, since it has no test to fail. */
const brokenFile = () => runner.ctx.state.getFiles().find(({ result }) => result?.errors?.length);

async function dryRun() {
  const { tests = [], mutantCoverage: coverage, errorMessage } = await runner.dryRun({});
  const [failed, broken] = [tests.find(({ failureMessage }) => failureMessage), brokenFile()];
  const problem =
    errorMessage ??
    (failed && `${failed.id}: ${failed.failureMessage}`) ??
    (broken && `${broken.name}: ${broken.result.errors[0].message}`);
  return { tests: tests.length, coverage, problem };
}

async function mutantRun({ id, tests: testFilter, hitLimit }) {
  const run = { activeMutant: { id }, mutantActivation: "static", testFilter, hitLimit };
  const { status, errorMessage } = await runner.mutantRun(run);
  if (status === "error") return { status, problem: errorMessage };
  // The runner's only time-out is the limit on hits.
  if (status === "timeout") return { status: "endless" };
  return { status: brokenFile() ? "killed" : status };
}

process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.on("message", async (request) => {
  const start = process.cpuUsage();
  const cpu = () => Object.values(process.cpuUsage(start)).reduce((a, b) => a + b) / 1e6;
  await ready;
  let watch;
  const hanging = new Promise((resolve) => {
    const check = () => cpu() > request.cpuLimit && resolve({ status: "endless", hung: true });
    watch = setInterval(check, 500);
  });
  const answer = await Promise.race([hanging, "id" in request ? mutantRun(request) : dryRun()]);
  clearInterval(watch);
  process.send({ ...answer, cpu: cpu() });
});
