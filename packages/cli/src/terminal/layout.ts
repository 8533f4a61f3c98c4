// By columns on the screen, where an accent takes none and an ideogram or an emoji takes two.
import { printable } from "@pirate/core/internal";
import stringWidth from "string-width";

/** Breaks at spaces, to fit a width. */
export function wrap(text: string, width: number, indent = ""): string {
  const lines = text.split("\n").flatMap((paragraph) => {
    const broken = [""];
    for (const word of paragraph.split(" ")) {
      const last = broken.at(-1) as string;
      if (last && stringWidth(`${indent}${last} ${word}`) > width) broken.push(word);
      else broken[broken.length - 1] = last ? `${last} ${word}` : word;
    }
    return broken;
  });
  return lines.map((line) => line && indent + line).join("\n");
}

/** Rows with their columns lined up: on the right for those of figures, or for all with `right`. */
export function table(rows: readonly (readonly string[])[], indent = "", right = false): string[] {
  const columns = (rows[0] ?? []).map((_, column) => {
    const cells = rows.map((row) => printable(row[column] ?? "").replace(/[\t\n]/g, " "));
    const width = cells.reduce((most, cell) => Math.max(most, stringWidth(cell)), 0);
    const figures = right || (column > 0 && /^[\d.,\s%−-]*\d[\s%]*$/.test(cells.at(-1) ?? ""));
    return cells.map((cell) => {
      const gap = " ".repeat(width - stringWidth(cell));
      return figures ? gap + cell : cell + gap;
    });
  });
  return rows.map((_, row) => (indent + columns.map((cells) => cells[row]).join("  ")).trimEnd());
}
