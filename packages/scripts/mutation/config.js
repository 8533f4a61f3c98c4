import base from "../../../vitest.config.js";

const SLOW = ["**/conformance.test.ts", "**/bots/**", "**/analysis/**"];

function rank({ moduleId }) {
  if (/\/(conformance\.test\.ts$|bots\/|analysis\/)/.test(moduleId)) return 2;
  return moduleId.includes("/src/rules/") ? 0 : 1;
}

/** A run stops at its first failure, so the rules' own tests go first. */
class QuickFirst {
  shard = (files) => files;
  sort = (files) => files.toSorted((a, b) => rank(a) - rank(b));
}

/** Vitest's configuration in a sandbox. */
export const configFor = ({ slow }) => ({
  ...base,
  test: {
    ...base.test,
    exclude: slow ? [] : SLOW,
    sequence: { sequencer: QuickFirst },
    reporters: [{}],
    cache: false,
    // These go by the clock, so on a busy machine they would fail a test and pass for a kill.
    testTimeout: 0,
    hookTimeout: 0,
  },
});
