import { printable } from "@pirate/core/internal";
import type { Character, DarksideCatalogue } from "../model/index.js";
import type { Block } from "./blocks.js";
import { layOut } from "./layout.js";

/** A user's text must not move the cursor, break a row or turn the line round. */
function inert(text: string): string {
  return printable(text.replace(/[\t\r\n\u2028\u2029]+/g, " "));
}

const width = (cell: string): number => [...cell.normalize()].length;

function table({ title, head, rows, figures, notes = [] }: Block): string[] {
  const cells = [...(head ? [head] : []), ...rows].map((row) => row.map(inert));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, width(row[column] ?? "")), 0),
  );
  const lines = cells.map((row) =>
    row
      .map((cell, column) => {
        const gap = " ".repeat((widths[column] ?? 0) - width(cell));
        return column < figures ? cell + gap : gap + cell;
      })
      .join("  "),
  );
  return ["", title, ...[...lines, ...notes.map(inert)].map((line) => `  ${line}`.trimEnd())];
}

/** A character's sheet and ledger as plain text, in English or French. */
export function sheetText(
  character: Character,
  catalogue: DarksideCatalogue,
  language = "en",
): string {
  const { name, summary, notes, blocks } = layOut(character, catalogue, language);
  const heading = [name, summary, ...notes.split(/\r?\n/)].filter(Boolean).map(inert);
  return `${[...heading, ...blocks.flatMap(table)].join("\n")}\n`;
}
