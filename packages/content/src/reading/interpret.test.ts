import { idSchema, textSchema } from "@pirate/core/internal";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod/mini";
import { readContent, shipped, shippedSource } from "../index.js";
import { adventure, contentOf, placesOf, SAMPLE } from "../read.fixture.js";
import { parseSource } from "./document.js";
import { interpret } from "./interpret.js";

const schema = z.strictObject({
  length: z.optional(z.number()),
  count: z._default(z.int(), 0),
  id: idSchema,
  text: textSchema,
  flag: z.boolean(),
  amount: z.union([z.boolean(), z.int(), z.string()]),
  at: z.tuple([z.number(), z.string()]),
});

function read(text) {
  const { data } = parseSource({ file: "a.yaml", data: text });
  return { problems: interpret(data, schema), data };
}

test.each([
  ["length: 2,5", { length: 2.5 }],
  ["length: 0,125", { length: 0.125 }],
  ['length: "2.5"', { length: 2.5 }],
  ["{ length: 2,05, count: 3 }", { length: 2.05, count: 3 }],
  ["count: ' +3 '", { count: 3 }],
  ["count: −3", { count: -3 }],
  ["count: “3”", { count: 3 }],
  ["count: 12\u202F000", { count: 12000 }],
  ["count: 2,5", { count: "2,5" }],
  ["count: three", { count: "three" }],
  ['count: ""', { count: "" }],
  ["id: 007", { id: "007" }],
  ["id: 1e3", { id: "1e3" }],
  ["id: True", { id: "True" }],
  ["id: « quay »", { id: "quay" }],
  ["text: 1.10", { text: "1.10" }],
  [
    "text: { en: “Halt”, fr: «\u00A0Halte\u00A0» }",
    { text: { en: "“Halt”", fr: "«\u00A0Halte\u00A0»" } },
  ],
  ["flag: yes", { flag: true }],
  ["flag: Non", { flag: false }],
  ['amount: "15"', { amount: 15 }],
  ['amount: "false"', { amount: false }],
  ["amount: on", { amount: "on" }],
  ['at: ["1", 2]', { at: [1, "2"] }],
  ['other: "1"', { other: "1" }],
])("%s", (text, data) => {
  expect(read(text)).toEqual({ problems: [], data });
});

test("a comma before three digits is not guessed at", () => {
  const result = readContent(SAMPLE.replace("rivalBooty: 70", "rivalBooty: 1,500"));
  expect(placesOf(result)).toEqual(["6:32 ambiguous-number"]);
  expect(result.diagnostics[0].message).toContain("could be 1500 or 1.5");
});

test.each([
  ["quoted numbers", SAMPLE.replace(/: (-?\d+)(?=[,\n]| })/g, ': "$1"')],
  ["a condition in curly quotes", SAMPLE.replace("if: has(chart)", "if: “has(chart)”")],
  ["non-breaking spaces in a condition", SAMPLE.replace("gold >= 15", "gold\u00A0>=\u00A015")],
])("an adventure with %s is the clean one", (_, text) => {
  expect(text).not.toBe(SAMPLE);
  expect(contentOf(text)).toEqual(contentOf(SAMPLE));
});

test("numbers serve as ids, spelt as they were written", () => {
  const text = adventure(
    "  gate: { choices: [{ id: 1, text: 2, goto: 010 }] }\n  010: { end: win }",
  );
  expect(contentOf(text).sections).toEqual({
    gate: { choices: [{ id: "1", text: "2", goto: "010" }] },
    "010": { end: "win" },
  });
});

test("dice with capitals and spaces, and curly quotes round an item, are read", () => {
  const text = SAMPLE.replace("2d6 * 10", "2D6 + 6").replaceAll("has(chart)", "has(“chart”)");
  expect(readContent(text).diagnostics).toEqual([]);
});

test("a character's dice codes may have spaces, and its levels capitals", () => {
  const { data } = shippedSource("vessa");
  expect(contentOf(data.replaceAll("D+", "D + ").replaceAll("master", "Master"))).toEqual(
    contentOf(data),
  );
});

test.each(shipped)("$id is the same with every number and truth value in quotes", ({ id }) => {
  const { data, file } = shippedSource(id);
  const quoted = JSON.stringify(parse(data), (_, value) =>
    typeof value === "object" ? value : String(value),
  );
  expect(contentOf(quoted, { file })).toEqual(contentOf(data, { file }));
});

test("an NPC's half dice may have decimal commas", () => {
  const { data } = shippedSource("island-folk");
  expect(data).toMatch(/\{.*: \d\.5,/);
  expect(contentOf(data.replace(/(?<=\d)\.(?=\d)/g, ","))).toEqual(contentOf(data));
});
