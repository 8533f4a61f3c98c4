import { describe, expect, test } from "vitest";
import { readContent } from "../index.js";
import { adventure, contentOf, placesOf } from "../read.fixture.js";

const withText = (text) => readContent(adventure(`  gate:\n    text: ${text}\n    end: win\n`));
const withStep = (step) =>
  readContent(
    `${adventure(`  gate:\n    do:\n      - ${step}\n    end: win\n  shore: { end: win }\n`)}flags: [alarm]`,
  );

describe("prose", () => {
  test.each([
    "You land at pier #3 and meet a crab.",
    "Piers #3 and #4: both wet",
    "1789 #2",
    "&c. is all that the last line says.",
    "&amp; so on",
    "&c.",
    "!Fuego cries the gunner.",
    "!Fuego",
    '! "Fuego"',
    "!!Fuego at gun #3",
    ">3",
    "<<Bonjour>>",
  ])("%s is whole", (text) => {
    expect(withText(text)).toMatchObject({
      content: { sections: { gate: { text } } },
      diagnostics: [],
    });
  });

  test.each([
    ["A pier # a comment", "A pier"],
    ["Pier #3 # a comment", "Pier #3"],
    ["A pier #TODO more", "A pier"],
    ['"A pier" #3', "A pier"],
    ["Pier #3 is wet. #TODO", "Pier #3 is wet."],
    ["A pier\n    #3 is a comment", "A pier"],
    ["You land at pier\n      #3 in the rain.", "You land at pier #3 in the rain."],
    ["#3 is\n      yours.", "#3 is yours."],
    ["!!str 12", "12"],
    ['&unused "Hello"', "Hello"],
    ["!fr |\n      Salut", "Salut\n"],
    ["{ en: !Fuego now, fr: &c. encore }", { en: "!Fuego now", fr: "&c. encore" }],
  ])("%j is %j", (written, text) => {
    const { content, diagnostics } = withText(written);
    expect([content.sections.gate.text, diagnostics]).toEqual([text, []]);
  });

  test.each([
    ["It is marked #fragile and leaks.", "It is marked #fragile and leaks.", 24],
    ["You land. #reword this.", "You land.", 21],
    ["The Pier #draft", "The Pier", 20],
    ["&intro You wake.", "You wake.", 11],
    ["&Sons is on the crate.", "&Sons is on the crate.", 11],
  ])("%j could be two things, opens as %j, and says so", (written, text, column) => {
    const result = withText(written);
    expect(result.content.sections.gate.text).toBe(text);
    expect(placesOf(result)).toEqual([`8:${column} unclear-sign`]);
  });

  test.each([
    ["*Crack* goes the mast", '"*"'],
    ["**Crack**", '"*"'],
    ["& so on", '"&"'],
    ["!Fuego! he cries", '"!"'],
    ["? you say", '"?"'],
    ["- Bonjour", '"-"'],
    ["| a bar", '"|"'],
    ["> a quote", '">"'],
    ["%5 off", "%"],
    ["@home", "@"],
    ["`Tis", "`"],
    ["[Laughs]", "bracket"],
    ["{ en: Well, then }", "comma"],
    ["{ en: Pier #3, fr: Quai }", '"#3,"'],
    ["Pier #3 is\n      wet.", '"#3"'],
  ])("%j is an error that names %s", (written, sign) => {
    const [{ severity, line, message }] = withText(written).diagnostics;
    expect([severity, line]).toEqual(["error", 8]);
    expect(message).toContain(sign);
    expect(message).toContain("in quotes");
  });

  test("an alias or a merge repeats the whole text, as it is spelt", () => {
    const { sections } = contentOf(
      adventure(`  gate:
    text: &pier Pier #3
    end: win
  again: { text: *pier, end: win }
  year: &year { text: 1.10, end: win }
  merged: { <<: *year }`),
    );
    const texts = Object.values(sections).map(({ text }) => text);
    expect(texts).toEqual(["Pier #3", "Pier #3", "1.10", "1.10"]);
  });
});

describe("other values", () => {
  test.each([
    ["add:\n          gold: 3 #three", { add: { gold: 3 } }],
    ["add:\n          gold: &unused 1d6 #3", { add: { gold: "1d6" } }],
    ["goto: shore #later", { goto: "shore" }],
  ])("%j has a comment", (written, step) => {
    const { content, diagnostics } = withStep(written);
    expect([content.sections.gate.do, diagnostics]).toEqual([[step], []]);
  });

  test.each([
    ["! alarm", "not alarm"],
    ["!alarm", "not alarm"],
    ["!(alarm or gold != 3)", "not (alarm or gold != 3)"],
  ])("if: %s says to write %s", (written, fix) => {
    expect(withStep(`if: ${written}\n        then: [goto: shore]`).diagnostics).toMatchObject([
      { line: 9, column: 13, severity: "error", message: expect.stringContaining(`"${fix}"`) },
    ]);
  });

  test("a key cannot be negated", () => {
    expect(placesOf(withStep("set: { ! alarm: true }"))).toEqual(["9:18 syntax"]);
  });
});
