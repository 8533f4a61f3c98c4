import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import {
  CONTENT_KINDS,
  CONTENT_LIMITS,
  ContentError,
  formatDiagnostic,
  loadContent,
  loadShipped,
} from "./index.js";
import { readContent, readShipped, shipped, shippedSource } from "./index.js";
import { adventure, contentOf, HEADING, placesOf, SAMPLE } from "./read.fixture.js";

describe("diagnostics", () => {
  const faulty = adventure(`  gate:
    txet: A guard.
    do:
      - duel: { enemies: [{ skill: nine, stamina: 6 }] }
      - gian: rope
    choices:
      - { id: pay, text: Pay, if: gld >= 10, goto: twon }
      - { text: Run, goto: town }
  town: { end: win }
`);

  test("come all at once, in the file's order, each with its place", () => {
    expect(placesOf(readContent(faulty))).toEqual([
      "8:5 unknown-key",
      "10:36 wrong-type",
      "11:9 unknown-step",
      "13:35 unknown-name",
      "13:52 unknown-section",
      "14:9 missing-key",
    ]);
  });

  test("say how to fix it", () => {
    const lines = readContent(faulty, { file: "toll.yaml" }).diagnostics.map(formatDiagnostic);
    expect(lines[0]).toBe(
      'toll.yaml:8:5: error unknown-key: Unknown key "txet". Did you mean "text"?',
    );
    expect(lines[1]).toContain('Expected a number, found "nine"');
    expect(lines[2]).toContain('Did you mean "gain"?');
    expect(lines[3]).toContain('Did you mean "gold"?');
    expect(lines[4]).toContain('Did you mean "town"?');
    expect(lines[5]).toContain('"id" is missing');
  });

  test("point into JSON too", () => {
    const json = JSON.stringify(parse(adventure("  gate: { goto: gaet }")), null, 2);
    expect(placesOf(readContent(json))).toEqual(["9:15 unknown-section"]);
  });

  test.each([
    ["", "not-content", "empty"],
    ["- a\n- b", "not-content", "kind: adventure"],
    ["id: toll", "missing-kind", "adventure"],
    ["kind: aventure", "unknown-kind", 'Did you mean "adventure"?'],
    ["kind: adventure\nformat: 2", "newer-format", "upgrade"],
    ['kind: adventure\nformat: "2"', "newer-format", "upgrade"],
    [`${SAMPLE}---\nid: b`, "syntax", "one document"],
    [adventure("  gate:\n    text: He says: halt\n"), "syntax", "in quotes"],
    [adventure("  gate:\n    text: *bold* move\n"), "syntax", "in quotes"],
    [adventure("  gate: { text: Well, then, end: win }"), "unknown-key", "comma"],
    [adventure("  gate:\n    text: #1 of 3\n    end: win"), "wrong-type", "left out"],
    [
      shippedSource("buried-chest").data.replace("[12, 35] }", "[12,5, 35] }"),
      "out-of-range",
      "not 2,5",
    ],
    [`${SAMPLE}id: again`, "duplicate-key", "on line 3"],
    ['{ "kind": "adventure", "kind": "chapter" }', "duplicate-key", "on line 1"],
    ["{ “kind”: “adventure” }", "syntax", "curly quotes"],
    [Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0), "not-text", "plain text"],
  ])("name the cause: case %#", (data, code, words) => {
    expect(readContent(data)).toMatchObject({
      ok: false,
      diagnostics: expect.arrayContaining([
        expect.objectContaining({ code, message: expect.stringContaining(words) }),
      ]),
    });
  });

  test.each([
    ["\n~~~\n" + SAMPLE, "a.yaml", 2],
    ["Here is the file:\n\n```yml\n" + SAMPLE + "```\nEnjoy.", "a.yaml", 3],
    ['```json\r\n{ "kind": "adventure" }\r\n```\r\nEnjoy.', "a.json", 1],
    ["kind: adventure\n```", "a.yaml", 2],
  ])("say that a Markdown fence is one, and nothing else: case %#", (data, file, line) => {
    expect(readContent(data, { file }).diagnostics).toMatchObject([
      { line, code: "markdown-fence", message: expect.stringContaining("Markdown code fence") },
    ]);
  });

  test("a fence inside a text is only text", () => {
    const result = readContent(adventure("  gate:\n    text: |\n      ```\n    end: win"));
    expect(result.content.sections.gate.text).toBe("```\n");
  });

  test("a file that fails its checks still gives a draft, with the files that it names", () => {
    const text = "kind: encounter\nrounds: none\nparty: [character: vessa]";
    expect(readContent(text)).toMatchObject({
      ok: false,
      draft: {
        kind: "encounter",
        data: { rounds: "none", party: [{ character: { id: "vessa" } }] },
      },
    });
    expect(readContent(text.replace("vessa", "nobody"))).not.toHaveProperty("draft");
  });

  test("a warning leaves the content playable", () => {
    const result = readContent(SAMPLE.replace("gold >= 15 and ", ""));
    expect(result.ok).toBe(true);
    expect(placesOf(result)).toContain("19:26 unguarded-charge");
  });

  test("no edit of a sound file makes the reader throw or lose its place", () => {
    const scrap = fc.constantFrom(..."\n\t :-,#&*!|>'\"[]{}?%@\u00A0", "", "<<: ", "---\n", "null");
    const edit = fc.tuple(fc.nat(SAMPLE.length), fc.nat(12), scrap);
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
        const text = edits.reduce(
          (t, [at, cut, put]) => t.slice(0, at) + put + t.slice(at + cut),
          SAMPLE,
        );
        const { ok, diagnostics } = readContent(text);
        expect(ok).toBe(!diagnostics.some(({ severity }) => severity === "error"));
        for (const { line, column } of diagnostics) {
          expect(column).toBeGreaterThan(0);
          expect(column).toBeLessThanOrEqual(text.split("\n")[line - 1].length + 1);
        }
      }),
      { seed: 1, numRuns: process.env.SOAK ? 4000 : 30 },
    );
  });
});

describe("ids that JavaScript objects seem to have", () => {
  test.each(["constructor", "__proto__", "toString", "prototype"])("%s is refused", (id) => {
    const declared = readContent(adventure(`  gate: { goto: ${id} }\n  ${id}: { end: win }`));
    expect(placesOf(declared)).toEqual(["8:3 bad-id"]);
    const undeclared = readContent(adventure(`  gate: { goto: ${id} }`));
    expect(placesOf(undeclared)).toEqual(["7:17 unknown-section"]);
  });

  test("a merged __proto__ stays data", () => {
    const result = readContent(adventure("  gate: { <<: { __proto__: { end: win } } }"));
    expect(result.diagnostics.map(({ code }) => code)).toEqual(["bad-id"]);
    expect({}.end).toBeUndefined();
  });
});

describe("chapters", () => {
  const main = `${HEADING}include: [parts/north.yaml]\nflags: [seen]\nsections:\n  gate: { goto: 12 }\n`;
  const read = (north, text = main) =>
    readContent(text, {
      file: "book/main.yaml",
      open: (file) => ({ "book/parts/north.yaml": north })[file],
    });

  test("are joined, from the adventure's own folder", () => {
    const { content } = read(
      "kind: chapter\nflags: [met]\nsections:\n  12: { text: 1789, end: win }",
    );
    expect(content.sections).toEqual({ gate: { goto: "12" }, 12: { text: "1789", end: "win" } });
    expect(content.flags).toEqual(["seen", "met"]);
  });

  test("keep their own problems", () => {
    const { diagnostics } = read(
      "kind: chapter\nsections:\n  12: { goto: gat }\n  gate: { end: win }",
    );
    expect(diagnostics).toMatchObject([
      { file: "book/parts/north.yaml", line: 3, column: 15, code: "unknown-section" },
      { file: "book/parts/north.yaml", line: 4, code: "duplicate-id" },
    ]);
  });

  test("one that cannot be had is one error, where it is named", () => {
    expect(placesOf(read(undefined))).toEqual(["6:11 missing-file"]);
    expect(placesOf(read(SAMPLE))).toEqual(["6:11 wrong-kind"]);
    expect(readContent(main).diagnostics[0].message).toContain('"open"');
  });

  test("a file cannot name itself", () => {
    const text = `${HEADING}include: main.yaml`;
    const result = readContent(text, { file: "main.yaml", open: () => text });
    expect(placesOf(result)).toEqual(["6:10 circular-include"]);
  });
});

describe("loading", () => {
  test.each(shipped.map(({ id }) => id))("%s reads with no diagnostic", (id) => {
    expect(readShipped(id).diagnostics).toEqual([]);
  });

  test("hands out nothing that a later reading depends on", () => {
    const first = loadShipped("character", "vessa");
    const before = structuredClone(first);
    (function spoil(value) {
      if (typeof value !== "object" || value === null) return;
      Object.values(value).forEach(spoil);
      for (const key of Object.keys(value)) Reflect.set(value, key, null);
    })([first, shipped, CONTENT_KINDS, CONTENT_LIMITS, readContent("kind: character").draft]);
    expect(loadShipped("character", "vessa")).toEqual(before);
    expect(shipped.find(({ id }) => id === "the-wager").title.en).toBe("The Wager");
  });

  test("gives the content, or throws the diagnostics", () => {
    expect(loadShipped("adventure", "short-crossing")).toEqual(contentOf(SAMPLE));
    expect(() => loadShipped("adventure", "short-crosing")).toThrow(
      'Did you mean "short-crossing"?',
    );
    expect(() => loadContent("chapter", SAMPLE)).toThrow(ContentError);
    expect(() => loadContent("adventure", "kind: x", { file: "a.yaml" })).toThrow("a.yaml:1:7");
  });
});
