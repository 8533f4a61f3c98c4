import type { Coverage } from "@pirate/core";
import { styled, type Line } from "../terminal/output.js";
import { percent, wordsFrom } from "../terminal/words.js";

const words = wordsFrom(
  {
    title: "Coverage of {id}:",
    kind: "{kind}: {met} of {total} ({share})",
    missing: "Not met: {names}",
    more: "{count} more",
  },
  {
    title: "Couverture de {id} :",
    kind: "{kind} : {met} sur {total} ({share})",
    missing: "Manquent : {names}",
    more: "{count} de plus",
  },
);

/** How many are named in a line. JSON names them all. */
const MOST_NAMED = 5;

/** A line for each kind of part. Kinds keep the names that `--min-coverage` takes. */
export function coverageLines(id: string, coverage: Coverage, lang: string): Line[] {
  const say = words(lang);
  const lines = Object.entries(coverage).flatMap(([kind, { met, total, missing }]): Line[] => {
    if (total === 0) return [];
    const count = missing.length - MOST_NAMED;
    const names = [...missing.slice(0, MOST_NAMED), ...(count > 0 ? [say("more", { count })] : [])];
    const rest = missing.length > 0 ? `. ${say("missing", { names: names.join(", ") })}` : "";
    return [
      [
        `  ${say("kind", { kind, met, total, share: percent(met / total, lang) })}`,
        styled("dim", rest),
      ],
    ];
  });
  return lines.length > 0 ? [say("title", { id }), ...lines] : [];
}
