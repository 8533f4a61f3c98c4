import { fork } from "node:child_process";

/** A mutant loops for ever once it has run this many times as often as in the dry run. */
const HITS = { factor: 100, spare: 1000 };

/** Or once it has used this much more CPU time than all the tests did, which load cannot cause. */
const CPU = { factor: 3, spare: 10 };

/** Runs tests in another process, which is replaced whenever a mutant hangs or crashes it. */
export class Tester {
  #child;

  constructor(sandbox, number) {
    this.options = {
      cwd: sandbox,
      env: { ...process.env, SOAK: "", STRYKER_MUTATOR_WORKER: String(number) },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    };
    process.on("exit", () => this.stop());
  }

  stop() {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }

  async #ask(request) {
    const child = (this.#child ??= fork(new URL("worker.js", import.meta.url), this.options));
    // Vitest warns of the runner's own settings, so what it prints is kept only for a crash.
    let printed = "";
    child.stderr.removeAllListeners("data").on("data", (text) => (printed += text));
    const answer = await new Promise((resolve) => {
      child.once("message", resolve);
      child.once("close", () =>
        resolve({ status: "error", problem: `Crashed. ${printed}`, cpu: 0 }),
      );
      child.send(request);
    });
    child.removeAllListeners("close");
    if (answer.status === "error" || answer.hung) this.stop();
    return answer;
  }

  /** Runs every test with no mutant, to learn which tests reach which. */
  dryRun() {
    return this.#ask({});
  }

  async judge({ id }, { coverage = { static: {}, perTest: {} }, cpu }) {
    const reaching = Object.entries(coverage.perTest).filter(([, hits]) => hits[id]);
    const onLoad = coverage.static[id] ?? 0;
    const hits = reaching.reduce((sum, [, hits]) => sum + hits[id], onLoad);
    if (hits === 0) return { status: "uncovered", cpu: 0 };
    const request = {
      id,
      // What runs as modules load may matter to any test.
      tests: onLoad > 0 ? undefined : reaching.map(([test]) => test),
      hitLimit: HITS.factor * hits + HITS.spare,
      cpuLimit: CPU.factor * cpu + CPU.spare,
    };
    const answer = await this.#ask(request);
    // A busy machine can upset Vitest itself. That is never a kill, but is worth a second try.
    return answer.status === "error" ? this.#ask(request) : answer;
  }
}
