import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { SAMPLE, workspace } from "../cli.fixture.js";
import { inertJson, inertMarkup, inertText } from "./inert.js";
import { inertYaml } from "./yaml.js";

/** The lines that may be commands, by `TryParseV2` and `TryParse` in actions/runner. */
const commandsIn = (text) =>
  text.split(/[\r\n]/).filter((line) => /^[\s\u0085]*::/.test(line) || line.includes("##["));

function textOf(xml) {
  let text = "";
  const parser = new SaxesParser();
  parser.on("text", (more) => (text += more));
  parser.write(xml).close();
  return text;
}

test("text is made inert, and JSON, YAML and markup keep their meaning too", () => {
  const pieces = fc.constantFrom(...":,::,#,##[,[,\n, ,\t,\u00A0,\u2028,a,\\,',\"".split(","));
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 12 }), (text) => {
      const value = { text, [text]: [text] };
      const made = [
        inertText(text),
        inertJson(JSON.stringify(value, null, 2)),
        inertYaml(stringify(value)),
        inertMarkup(`<a>${text}</a>`),
      ];
      expect(made.flatMap(commandsIn)).toEqual([]);
      expect(made[0].replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      expect([JSON.parse(made[1]), parse(made[2]), textOf(made[3])]).toEqual([
        value,
        parse(stringify(value)),
        text,
      ]);
    }),
    { seed: 1, numRuns: process.env.SOAK ? 20_000 : 300 },
  );
});

test("YAML whose line is folded just before `::` is inert too", () => {
  const made = inertYaml("text: >-\n  one\n  ::error::two\n");
  expect([commandsIn(made), parse(made)]).toEqual([[], { text: "one ::error::two" }]);
});

const TEXT = "a ##[error]b\n::error::c\n \u00A0::error::d\r::error::e";
const env = { GITHUB_ACTIONS: "true" };

test("in GitHub Actions, no command prints one of an author's, a file name's or a record's", () => {
  const { pirate, read, write } = workspace({
    "sea.yaml": SAMPLE.replace(/^title:.*/m, `title: ${JSON.stringify(TEXT)}`).replace(
      "text: Cast off",
      `text: ${JSON.stringify(TEXT)}`,
    ),
    "story.txt": `1\n${TEXT}\nTurn to 2.\n2\nYou have won.\n`,
    [`odd/${TEXT}.jsonl`]: TEXT,
    "::error::f.yaml": "kind: nothing",
  });
  pirate(["generate", "--name", "::error::g ##[error]h", "--out", "hero.yaml"]);
  pirate("play sea.yaml --record a.jsonl", { input: "2\n" });
  write(
    "b.jsonl",
    read("a.jsonl").replace(/"purpose":"[^"]*"/, `"purpose":${JSON.stringify(TEXT)}`),
  );
  const calls = [
    ...["play sea.yaml", "draw sea.yaml", "import story.txt", "sheet hero.yaml"],
    ...["replay odd b.jsonl --format text", "validate ::error::f.yaml --format text"],
  ].map((call) => call.split(" "));
  calls.push(["roll", "1d6[##[error]"], ["roll", "1d6", `--${TEXT}`], ["list", TEXT], [TEXT]);
  for (const call of calls.flatMap((call) => [call, [...call, "--json"]])) {
    const { stdout, stderr } = pirate(call, { env, input: "##[error]i\n" });
    expect(stdout + stderr, call.join(" ")).toMatch(/error(::|\])/);
    expect([stdout, stderr].flatMap(commandsIn), call.join(" ")).toEqual([]);
  }
  expect(commandsIn(pirate("replay odd --format github").stdout)).toEqual([
    expect.stringMatching(/^::error file=odd\/a ## \[error\]b%0A/),
  ]);
});

test("data that is printed there means the same, and elsewhere text is left alone", () => {
  const { pirate } = workspace();
  const name = "::error::g ##[error]h";
  const generate = (...more) => pirate(["generate", "--name", name, ...more], { env });
  expect([parse(generate().stdout).name, generate("--json").json.name]).toEqual([name, name]);
  generate("--out", "hero.yaml");
  expect(pirate("sheet hero.yaml").stdout).toContain(name);
});
