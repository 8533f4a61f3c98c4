import { escapeMarkup } from "@pirate/core/internal";
import type { Character, DarksideCatalogue } from "../model/index.js";
import type { Block } from "./blocks.js";
import { layOut } from "./layout.js";

const STYLE = `
@page { margin: 14mm; }
body { font: 10pt/1.3 system-ui, sans-serif; color: #111; background: #fff; max-width: 182mm; margin: 0 auto; overflow-wrap: anywhere; }
@media screen { body { padding: 8mm 4mm; } }
header { border-bottom: 2.5pt solid; padding-bottom: 2mm; }
h1 { font-size: 22pt; margin: 0; }
header p { margin: 1mm 0 0; white-space: pre-line; }
header p + p { font-style: italic; }
main { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 2fr); column-gap: 8mm; }
@media screen and (max-width: 140mm) { main { display: block; } }
section { margin-top: 4mm; }
main section, tr { break-inside: avoid; }
h2 { font-size: 9.5pt; text-transform: uppercase; letter-spacing: 0.06em; margin: 0; border-bottom: 1pt solid; break-after: avoid; }
table { width: 100%; border-collapse: collapse; }
th, td { text-align: left; padding: 0.6mm 2mm 0.6mm 0; border-bottom: 0.4pt solid #bbb; vertical-align: top; }
th { font-size: 8pt; font-weight: normal; color: #555; }
.figure { text-align: right; white-space: nowrap; padding: 0.6mm 0 0.6mm 2mm; font-variant-numeric: tabular-nums; }
main td.figure { font-weight: 600; }
.under td { color: #444; font-size: 9pt; }
.under td:first-child { padding-left: 3mm; }
section p { font-size: 8.5pt; color: #444; margin: 1mm 0 0; }
`;

const SIDEBAR = ["attributes", "health", "flame", "flaws"];

function section({ id, title, head, rows, figures, notes = [] }: Block): string {
  const row = (tag: string, cells: readonly string[]): string => {
    const inner = cells.map(
      (cell, column) =>
        `<${tag}${column < figures ? "" : ' class="figure"'}>${escapeMarkup(cell.trim())}</${tag}>`,
    );
    return `<tr${cells[0]?.startsWith("  ") ? ' class="under"' : ""}>${inner.join("")}</tr>`;
  };
  return [
    `<section id="${id}">`,
    `<h2>${escapeMarkup(title)}</h2>`,
    `<table>${head ? `<thead>${row("th", head)}</thead>` : ""}<tbody>`,
    ...rows.map((cells) => row("td", cells)),
    "</tbody></table>",
    ...notes.map((note) => `<p>${escapeMarkup(note)}</p>`),
    "</section>",
  ].join("\n");
}

/** A character's sheet and ledger as one printable page, which loads and runs nothing. */
export function sheetHtml(
  character: Character,
  catalogue: DarksideCatalogue,
  language = "en",
): string {
  const { name, summary, notes, blocks } = layOut(character, catalogue, language);
  const column = (ids: (id: string) => boolean): string =>
    blocks
      .filter(({ id }) => ids(id))
      .map(section)
      .join("\n");
  return `<!doctype html>
<html lang="${escapeMarkup(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(name)}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>${escapeMarkup(name)}</h1>
<p>${escapeMarkup(summary)}</p>${notes && `\n<p>${escapeMarkup(notes)}</p>`}
</header>
<main>
<div>${column((id) => SIDEBAR.includes(id))}</div>
<div>${column((id) => id !== "ledger" && !SIDEBAR.includes(id))}</div>
</main>
${column((id) => id === "ledger")}
</body>
</html>
`;
}
