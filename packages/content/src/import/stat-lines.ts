import { quote } from "@pirate/core";
import type { Crew, Duellist } from "@pirate/df16";
import { TAKEN, type Passage, type Report } from "./story.js";

/** A fight's enemies, in the order given. */
export type Enemies = { kind: "duel"; enemies: Duellist[] } | { kind: "battle"; enemies: Crew[] };

const STRIKE = "combativit[ée]|(?:crew )?strike";
const FIRST = `(?<!\\p{L})(?:skill|habil[ei]t[ée]|(?<strike>${STRIKE}))`;
const SECOND = "(?:stamina|endurance|force(?: d['’][ée]quipage)?|(?:crew )?strength)";
const GAP = "[\\s:=*_]{0,12}";
const STATS = new RegExp(
  `${FIRST}${GAP}(?<first>\\d+)[\\s,;/|*_–—-]{0,40}(?:and |et )?${SECOND}${GAP}(?<second>\\d+)`,
  "giu",
);
/** Several enemies are printed as a table: a line with the two words, then a line for each. */
const ROW = "(.*?)[^\\S\\n](\\d+)[^\\S\\n]+(\\d+)[^\\S\\n]*$";
const TABLE = new RegExp(`${FIRST}[^\\S\\n]+${SECOND}[^\\S\\n]*(?<rows>(?:\\n+${ROW})+)`, "gimu");
const OURS = /\b(your|you have|votre|vos|vous avez)\W*$/i;

/** What an adventure allows. */
const [MOST_SCORE, MOST_ENEMIES] = [999, 50];

interface StatLine {
  readonly at: number;
  readonly crew: boolean;
  readonly name: string;
  readonly scores: readonly [number, number];
}

const bare = (text: string): string => text.replace(/^[\s*_#>•|(:,–—-]+|[\s*_|(:,–—-]{1,80}$/g, "");
const isName = (text: string): boolean =>
  text.length <= 50 && !/[.!?:[\]\0]/.test(text) && text.split(/\s+/).length <= 6;

/** One enemy's line, with the stretch of text that it fills if nothing else is on it. */
function statLine(text: string, found: RegExpExecArray): StatLine & { span?: [number, number] } {
  const { index: at, 0: written, groups = {} } = found;
  const start = text.lastIndexOf("\n", at) + 1;
  const end = `${text}\n`.indexOf("\n", at + written.length);
  const before = bare(text.slice(Math.max(start, at - 200), at));
  const line = {
    at,
    crew: !!groups.strike,
    scores: [Number(groups.first), Number(groups.second)] as const,
  };
  if (!isName(before) || /[\p{L}\p{N}]/u.test(text.slice(at + written.length, end))) {
    // Within a sentence, a book prints the name in capitals.
    return { ...line, name: /(?:\p{Lu}[\p{Lu}'’-]+ ?)+$/u.exec(before.slice(-50))?.[0] ?? "" };
  }
  if (before) return { ...line, name: before, span: [start, end] };
  const above = text.slice(0, start).trimEnd();
  const aboveStart = above.lastIndexOf("\n") + 1;
  const name = bare(above.slice(aboveStart));
  const named =
    isName(name) &&
    /^\p{Lu}\D*$/u.test(name) &&
    (name === name.toUpperCase() || !/[:,]$/.test(above));
  return named
    ? { ...line, name, span: [aboveStart, end] }
    : { ...line, name: "", span: [start, end] };
}

/** The fights that a passage's stat lines make, and its text with those lines blanked out. */
export function fightsIn(passage: Passage, report: Report): { fights: Enemies[]; text: string } {
  const { text } = passage;
  const lines: StatLine[] = [];
  const taken: [number, number][] = [];
  const accept = (found: StatLine[], span?: [number, number]): void => {
    const wrong = found.find(({ scores }) => scores[1] < 1 || Math.max(...scores) > MOST_SCORE);
    if (wrong) {
      const scores = quote(wrong.scores.join("/"));
      return report(
        passage.place(wrong.at),
        "unconverted-rule",
        `An enemy cannot have the scores ${scores}: they are kept as text.`,
      );
    }
    lines.push(...found);
    if (span) taken.push(span);
  };

  for (const found of text.matchAll(STATS)) {
    if (OURS.test(text.slice(Math.max(0, found.index - 20), found.index))) continue;
    const line = statLine(text, found);
    accept([line], line.span);
  }
  for (const { index: at, 0: written, groups = {} } of text.matchAll(TABLE)) {
    const rows = [...(groups.rows ?? "").matchAll(new RegExp(`^${ROW}`, "gm"))];
    const found = rows.map(([, name = "", first, second]) => ({
      at,
      crew: !!groups.strike,
      name: bare(name),
      scores: [Number(first), Number(second)] as const,
    }));
    accept(found, [at, at + written.length]);
  }

  const fights: Enemies[] = [];
  for (const {
    crew,
    name,
    scores: [first, second],
  } of lines.sort((a, b) => a.at - b.at)) {
    const kind = crew ? "battle" : "duel";
    const last = fights.at(-1);
    if (last?.kind !== kind || last.enemies.length === MOST_ENEMIES)
      fights.push({ kind, enemies: [] });
    const scores = crew ? { strike: first, strength: second } : { skill: first, stamina: second };
    (fights.at(-1)?.enemies as (Crew | Duellist)[]).push({ ...(name && { name }), ...scores });
  }
  const blank = (rest: string, [start, end]: [number, number]): string =>
    rest.slice(0, start) + rest.slice(start, end).replace(/[^\n]/g, TAKEN) + rest.slice(end);
  return { fights, text: taken.reduce(blank, text) };
}
