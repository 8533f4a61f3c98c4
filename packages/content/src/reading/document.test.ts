import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { importStory } from "../import/index.js";
import { CONTENT_LIMITS, readContent } from "../index.js";
import { adventure, contentOf, HEADING, placesOf, SAMPLE } from "../read.fixture.js";

const clean = contentOf(SAMPLE);
const json = JSON.stringify(parse(SAMPLE), null, 2);
const tabs = (text, width) =>
  text.replace(/^ +/gm, (run) => run.replaceAll(" ".repeat(width), "\t"));

describe("files as people save them", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");

  test.each([
    ["a byte-order mark", Buffer.from(`\uFEFF${SAMPLE}`)],
    ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
    ["CR", SAMPLE.replaceAll("\n", "\r")],
    ["UTF-16", utf16(`\uFEFF${SAMPLE}`)],
    ["big-endian UTF-16", utf16(`\uFEFF${SAMPLE}`).swap16()],
    ["Windows-1252", Buffer.from(SAMPLE, "latin1")],
    ["decomposed accents", SAMPLE.normalize("NFD")],
    [
      "non-breaking indentation",
      SAMPLE.replace(/^[ -]+/gm, (run) => run.replaceAll(" ", "\u00A0")),
    ],
    ["non-breaking spaces round colons", SAMPLE.replaceAll(": ", "\u202F:\u00A0")],
    ["a tab for two spaces", tabs(SAMPLE, 2)],
    ["a tab for four spaces", tabs(SAMPLE, 4)],
    ["a tab for eight spaces", tabs(SAMPLE, 8)],
    ["a tab after each key", SAMPLE.replaceAll(": ", ":\t")],
    ["document markers", `---\n${SAMPLE}---\n`],
    ["a Markdown fence", "```yaml\n" + SAMPLE + "```\n"],
    ["JSON in a Markdown fence", `\n~~~\n${json}\n~~~`],
    [
      "keywords in capitals",
      SAMPLE.replace("adventure", "ADVENTURE").replace("end: wager", "end: Wager."),
    ],
    ["a keyword in wide letters", SAMPLE.replace("adventure", "ａｄｖｅｎｔｕｒｅ")],
    ["JSON", json],
    ["JSON with non-breaking spaces", json.replace(/^ +/gm, "\u00A0")],
    ["JSON with tabs", tabs(json, 2)],
    ["JSON with comments", `// Mine\n${json.replaceAll("[\n", "[ /* a\n b */ // c\n")}`],
    ["JSON with trailing commas", json.replace(/(\n *[}\]])/g, ",$1")],
    ["JSON with its schema", json.replace("{", '{ "$schema": "a.json",')],
  ])("%s", (_, data) => {
    expect(contentOf(data)).toEqual(clean);
  });

  const titled = (...parts) =>
    contentOf(Buffer.concat([Buffer.from(SAMPLE.replace(/title.*\n/, "") + "title: "), ...parts]))
      .title;

  test("Windows-1252 has letters and quotes that Latin-1 lacks", () => {
    expect(titled(Buffer.from("\xAB\xA0l\x92\x9Cil ferm\xE9\xA0\xBB", "latin1"))).toBe(
      "«\u00A0l’œil fermé\u00A0»",
    );
  });

  test("UTF-16 with no mark is to be saved as UTF-8", () => {
    expect(readContent(utf16(SAMPLE)).diagnostics).toMatchObject([
      { code: "not-text", message: expect.stringContaining("UTF-8") },
    ]);
  });

  test("a web address in JSON is no comment", () => {
    expect(contentOf(json.replace("A Short Crossing", "http://a /* b */")).title.en).toBe(
      "http://a /* b */",
    );
  });

  test("a tab that could mean two things is refused", () => {
    const text = adventure("  gate:\n    do:\n      - luck:\n\tgoto: gate\n");
    expect(placesOf(readContent(text))).toEqual(["10:1 tab-indent"]);
  });

  test("columns count a tab as one", () => {
    const text = adventure("\tgate:\n\t\tgoto: gaet\n");
    expect(placesOf(readContent(text))).toEqual(["8:9 unknown-section"]);
  });

  test("anchors and merges are followed", () => {
    const text = adventure("  gate: &last { text: A, end: win }\n  other: { <<: *last, text: B }");
    expect(contentOf(text).sections.other).toEqual({ text: "B", end: "win" });
  });
});

describe("limits", () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`);

  test.each([
    ["too-large", " ".repeat(CONTENT_LIMITS.size + 1)],
    ["too-deep", `a: ${"[".repeat(1e4)}`],
    ["too-deep", "- ".repeat(1e4)],
    ["too-deep", '{"a":'.repeat(1e4)],
    ["too-deep", "a: &a [*a]"],
    ["too-large", "\n".repeat(CONTENT_LIMITS.lines + 1)],
    ["too-many-values", "[".repeat(CONTENT_LIMITS.openings + 1)],
    ["syntax", "a: 1\n---\n".repeat(1000)],
    ["too-many-aliases", `a: &a ${"x".repeat(1e5)}\nb: [${"*a,".repeat(1000)}]`],
  ])("%s, case %#", (code, text) => {
    expect(readContent(text).diagnostics).toMatchObject([{ code }]);
  });

  test.runIf(process.env.SOAK).each([
    ["too-many-values", `[${",".repeat(CONTENT_LIMITS.tokens)}]`],
    ["too-many-values", `[${"1,".repeat(CONTENT_LIMITS.entries + 1)}]`],
    ["too-many-aliases", `a0: &a0 x\n${doubling.join("")}`],
  ])("%s, slow case %#", (code, text) => {
    expect(readContent(text).diagnostics).toMatchObject([{ code }]);
  });

  test("what is not YAML at all is not reported line by line", () => {
    expect(readContent("]\n".repeat(1e3)).diagnostics).toHaveLength(CONTENT_LIMITS.syntaxErrors);
  });

  test("the limits are shared by all the files that are named", () => {
    const open = () => `kind: chapter\n# ${"-".repeat(7e6)}`;
    const result = readContent(`${HEADING}include: [a.yml, b.yml, c.yml, d.yml, e.yml, f.yml]`, {
      open,
    });
    expect(result.diagnostics).toMatchObject([{ file: "e.yml", code: "too-large" }]);
  });

  test("past the limit of problems, errors are kept and the last says so", () => {
    const each = (write) => Array.from({ length: 2100 }, (_, n) => write(n)).join("");
    const garbled = each((n) => `  s${n}: { text: Ã©, end: win }\n`);
    const { ok, diagnostics } = readContent(adventure(garbled) + each((n) => `k${n}: 1\n`));
    expect(ok).toBe(false);
    expect(diagnostics).toHaveLength(CONTENT_LIMITS.diagnostics + 1);
    expect(diagnostics.pop().code).toBe("too-many-problems");
    expect(diagnostics.every(({ severity }) => severity === "error")).toBe(true);
  });

  test.runIf(process.env.SOAK)("more problems than zod can gather", () => {
    const section = (n) => `  s${n}: { choices: [${"{},".repeat(40_000)}] }\n`;
    const { diagnostics } = readContent(adventure([1, 2, 3].map(section).join("")));
    expect(diagnostics.at(-1).code).toBe("too-many-problems");
  });

  test.each([
    ["passages", ":: a\n".repeat(CONTENT_LIMITS.passages + 1)],
    ["characters", `1\n${"a".repeat(CONTENT_LIMITS.passageSize)}`],
  ])("a story with too many %s", (what, text) => {
    expect(importStory(text).diagnostics).toMatchObject([
      { code: "too-large", message: expect.stringContaining(what) },
    ]);
  });

  test("too many files", () => {
    const names = Array.from({ length: CONTENT_LIMITS.files + 1 }, (_, n) => `${n}.yaml`);
    const result = readContent(`${HEADING}include: [${names}]`, { open: () => "kind: chapter" });
    expect(result.diagnostics).toMatchObject([{ code: "too-many-files" }]);
  });
});

test("a merge conflict is named, at its first marker", () => {
  const merged = `${HEADING}<<<<<<< HEAD\nstart: a\n=======\nstart: b\n>>>>>>> theirs\n`;
  expect(readContent(merged).diagnostics).toMatchObject([
    { line: HEADING.split("\n").length, message: expect.stringContaining("merge conflict") },
  ]);
});
