import { checkAdventure } from "@pirate/df16";
import { expect, test } from "vitest";
import { readContent } from "../index.js";
import { adventure, placesOf } from "../read.fixture.js";
import { decodeExactly } from "./decode.js";
import { garbledIn } from "./garbled.js";

/** The stray byte makes the decoder take UTF-8 for Windows-1252. */
const misread = (text) => decodeExactly(Buffer.from([...Buffer.from(text), 0xff])).slice(0, -1);
const book = (text) => adventure(`  gate:\n    text: ${text}\n    end: win\n`);

const REAL = [
  "L’été, à Noël, où ça ?",
  "«\u00A0ÂME DAMNÉE\u00A0!\u00A0»",
  "Un château, un mât, un cœur",
  "Sûr",
  "À",
  "SÃO JOÃO",
  "«IRMÃ», “MAÇÃ”, AMANHÃ… LÃ—sim, IRMÃ\u00A0!",
  "A letra «Ã» e a letra “Â”",
  "¡Señor! ¿Qué pasó, Ángel?",
  "5 €",
  "l’eau",
  "🦜",
];

test.each(REAL)("%s is sound, until it is misread", (text) => {
  expect(garbledIn(text)).toBeUndefined();
  expect(garbledIn(misread(text))?.message).toContain("UTF-8");
});

test.each([
  ["Un cafÃ© noir", "8:17", "Ã©"],
  ["|\n      Un\n      caf\uFFFD", "10:10", "U+FFFD"],
  ["A \u001B[31mred", "8:13", "U+001B"],
  ['"C:\\a"', "8:11", "U+0007"],
])("%j is reported where it is, and still plays", (text, place, words) => {
  const result = readContent(book(text));
  expect(placesOf(result)).toEqual([`${place} garbled-text`]);
  expect(result.diagnostics[0].message).toContain(words);
  // As a record holds it.
  expect(checkAdventure(result.content)).toEqual({ ok: true, value: result.content, problems: [] });
});

test("a file that mixes two encodings is told to be saved as UTF-8", () => {
  const bytes = Buffer.concat([Buffer.from(book("été")), Buffer.from("# passé", "latin1")]);
  expect(placesOf(readContent(bytes))).toEqual(["8:11 garbled-text"]);
});
