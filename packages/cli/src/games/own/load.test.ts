import { expect, test } from "vitest";
import { auction, project, shanties } from "./own.fixture.js";

test.each([
  ["absent.js", undefined, "Cannot open absent.js: there is no such file"],
  ["a.mjs", "const a = 1;\nexport default {;\n", /a.mjs:2: It could not be loaded. SyntaxError/],
  ["a.cjs", "const a = 1;\nmodule.exports = {;\n", /a.cjs:2: It could not be loaded. SyntaxError/],
  ["a.mjs", '\n\nthrow new Error("No rum");', "a.mjs:3: It could not be loaded. Error: No rum"],
  ["a.cjs", 'throw "No rum";', 'It threw "No rum"'],
  ["a.mjs", 'import "./lost.js";', /Cannot find module .*lost.js/],
  ["a.yaml", "kind: adventure", "Give JavaScript"],
  ["a.mjs", "export const rules = {};", "no default export"],
  ["a.mjs", "export default () => {};", "not a rule set, but a function"],
  ["a.mjs", 'export default { id: "mine", version: 1 };', "what extendRuleset gives"],
  ["a.cjs", auction('evolve: undefined, version: "1",'), "wrong type: version, evolve."],
  ["a.mjs", 'export { df16 as default } from "@pirate/df16";', "an id of its own"],
  ["a.mjs", shanties("df16", { version: 0.5 }), /a.mjs:6: .*whole number as its "version"/],
])("what is wrong with a rule set's file is said: %s, %#", (file, text, said) => {
  const { shell } = project(text === undefined ? {} : { [file]: text });
  const { status, stderr } = shell(`pirate simulate --ruleset ${file}`);
  expect(stderr).toMatch(said);
  expect(status).toBe(2);
});

test("CommonJS that was compiled from an ES module is read", () => {
  const compiled = `${auction()}module.exports = { __esModule: true, default: module.exports };`;
  const { pirate } = project({ "mine.js": compiled });
  expect(pirate("simulate --ruleset mine.js --games 2 --json").json.games).toBe(2);
});

test.each(["resolve", "describe", "actions"])("a throw in %s stops play, with its line", (part) => {
  const source = auction(`${part}() { throw new TypeError("No rum"); },`);
  const line = source.split("\n").findIndex((one) => one.includes("No rum")) + 1;
  const { pirate } = project({ "mine.cjs": source });
  for (const bot of ["", " --bot random"]) {
    const { status, stderr } = pirate(`play --ruleset mine.cjs${bot}`, { input: "1\n1\n1\n" });
    expect(stderr).toContain(`mine.cjs:${line}: The rules failed. TypeError: No rum`);
    expect(status).toBe(1);
  }
});

test("a throw in a simulation gives a seed that repeats it, and one in a replay its record", () => {
  const sing = 'if (turn.roll(1, "voice").total === 1) throw new Error("Hoarse")';
  const { pirate } = project({
    "mine.mjs": shanties("df16", { sing }),
    "sound.mjs": shanties("df16"),
    "mute.mjs": shanties("df16", { sing: "null.sing()" }),
  });
  const call = "short-crossing --bot random --json --ruleset";
  const { error } = pirate(`simulate ${call} mine.mjs --seed s`).json;
  const [, seed] = /^mine.mjs:\d+: .* with seed (s\/\d+)\. Error: Hoarse$/.exec(error.message);
  expect(pirate(`play ${call} mine.mjs --seed ${seed}`).json.error.code).toBe("rule-threw");

  pirate(`play ${call} sound.mjs --seed ${seed} --record a.jsonl`);
  expect(pirate("replay a.jsonl --ruleset mute.mjs --json").json.failures).toMatchObject([
    { file: "a.jsonl", code: "rule-threw", message: expect.stringMatching(/^mute.mjs:\d+/) },
  ]);
});
