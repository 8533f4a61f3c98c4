import { dirname, basename } from "node:path";
import { expect, test } from "vitest";
import { SAMPLE, workspace } from "../cli.fixture.js";

const BROKEN = SAMPLE.replace("goto: open-sea", "goto: open-see");

test("in GitHub Actions, problems are annotations placed from the repository's root", () => {
  const { pirate, cwd } = workspace({ "a.yaml": BROKEN });
  const env = { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: dirname(cwd) };
  const { status, stdout } = pirate("validate a.yaml", { env });
  expect(status).toBe(1);
  expect(stdout).toContain(
    `::error file=${basename(cwd)}/a.yaml,line=22,col=47,title=unknown-section::`,
  );
  expect(pirate("validate a.yaml --format text", { env }).stdout).toMatch(/^a\.yaml:22:47: error/);
  expect(pirate("validate a.yaml --json", { env }).json.errors).toBe(1);
});

test("an author's text cannot start a command of its own", () => {
  const text = SAMPLE.replace("if: has(chart)", 'if: "100%0A\\n::warning::mine \\e[2J"');
  const { pirate } = workspace({ "a,b.yaml": text });
  const lines = pirate("validate a,b.yaml --format github").stdout.trimEnd().split("\n");
  expect(lines).toEqual([
    expect.stringMatching(/^::warning file=a%2Cb\.yaml,.*title=garbled-text::/),
    expect.stringMatching(/^::error file=a%2Cb\.yaml,.*100%250A%0A::warning::mine/),
    expect.stringContaining("1 error"),
  ]);
  expect(lines.join()).not.toContain("\u001B");
});
