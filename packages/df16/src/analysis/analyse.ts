import { contextOf, createGame, error, quote, warning, type Problem } from "@pirate/core";
import type { Df16Command } from "../commands.js";
import type { Adventure } from "../content/adventure.js";
import { allNodes, nodeAt } from "../content/flow.js";
import { watchedSections } from "../content/variables.js";
import { Allowance, withinBudget } from "../planning/allowance.js";
import type { Reading } from "../planning/moves.js";
import { df16 } from "../ruleset.js";
import { Inquiry } from "./proving/inquiry.js";
import { COMMAND } from "./proving/scout.js";
import { choicesOn, recordOf, type Trail } from "./proving/trail.js";
import { missingTranslations, neverGiven, orphans, tableProblems } from "./structure.js";

/** A problem, with a real game that leads to it where there is one. */
export interface Finding extends Problem {
  /** A record that verifies, while the budget lasts. For a fault it stops one command short, since that one is refused. */
  readonly record?: string;
}

/** How hard to search. */
export interface AnalyseOptions {
  /** How many commands the search may play; a long one counts as several. By default, 200,000. */
  readonly budget?: number;
}

const MOST_NAMED = 8;
/** However small the search, what it finds is reported with this budget. */
const LEAST_REPORTING = 20_000;

function some(ids: readonly string[]): string {
  const more = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : "";
  return (
    ids
      .slice(0, MOST_NAMED)
      .map((id) => quote(id))
      .join(", ") + more
  );
}

const atSection = (problem: Problem): Problem => ({ ...problem, atKey: true });

function withWay(reading: Reading, problem: Problem, trail: Trail, then?: Df16Command): Finding {
  const choices = choicesOn(trail, then);
  const shown = choices.length > 12 ? ["…", ...choices.slice(-12)] : choices;
  const way = choices.length ? ` One way there: ${shown.join(" → ")}.` : "";
  const record =
    reading.allowance.left > 0 ? withinBudget(() => recordOf(reading, trail)) : undefined;
  return { ...problem, message: problem.message + way, ...(record !== undefined && { record }) };
}

function faultFindings(reading: Reading, { scout }: Inquiry): Finding[] {
  return Array.from(scout.faults, ([at, { reason, trail, command }]) => {
    const [section] = at.split(".") as [string];
    const path = at === section ? ["sections", section] : nodeAt(reading.content, at).path;
    const problem =
      reason.code === "no-choice"
        ? atSection(
            error(
              "no-choice",
              path,
              `In section ${quote(section)} the player can be left with no choice. Add one that is always open.`,
            ),
          )
        : error(reason.code, path, `In section ${quote(section)}: ${reason.message}`);
    return withWay(reading, problem, trail, command);
  });
}

function unreachable(
  { content }: Reading,
  { possible }: Inquiry,
  lost: ReadonlySet<string>,
): Problem[] {
  return Object.entries(content.sections).flatMap(([id, { choices = [] }]) => {
    if (lost.has(id)) {
      return [
        atSection(
          warning(
            "orphan-section",
            ["sections", id],
            `Nothing leads to section ${quote(id)}. Link to it, or remove it.`,
          ),
        ),
      ];
    }
    if (!possible) return [];
    if (!possible.sections.has(id)) {
      const message = `No game can reach section ${quote(id)}: every way to it is closed, or is itself out of reach.`;
      return [atSection(warning("unreachable-section", ["sections", id], message))];
    }
    return choices.flatMap((choice, index) => {
      if (possible.choices.has(`${id}.${choice.id}`)) return [];
      const why = choice.if
        ? `"${choice.if}" is never true when it is offered`
        : "the section's steps never get as far as its choices";
      const message = `No game can take choice ${quote(choice.id)} of section ${quote(id)}: ${why}.`;
      return [
        warning(
          "unreachable-choice",
          ["sections", id, "choices", index, choice.if ? "if" : "id"],
          message,
        ),
      ];
    });
  });
}

function unwinnable({ content }: Reading, { possible }: Inquiry): Problem[] {
  if (possible?.win !== false) return [];
  const ends = allNodes(content).flatMap((node) =>
    node.kind === "end" && node.step.end !== "lose" ? [node] : [],
  );
  const [end] = [...ends.filter(({ section }) => possible.sections.has(section)), ...ends];
  if (!end)
    return [
      error(
        "unwinnable",
        ["start"],
        `No game from section ${quote(content.start)} can be won: no section has "end: win" or "end: wager".`,
      ),
    ];
  const { wager } = content;
  const why =
    wager && end.step.end === "wager" && possible.sections.has(end.section)
      ? `no captain can reach section ${quote(end.section)} in time with booty worth more than ${wager.rivalBooty}`
      : `no captain can reach the ending in section ${quote(end.section)}${wager ? ` in under ${wager.days} days` : ""}`;
  return [
    error(
      "unwinnable",
      end.path,
      `The ${end.step.end === "wager" ? "wager" : "adventure"} cannot be won: ${why}.`,
    ),
  ];
}

function unknown(what: string, section?: string): Problem {
  const path = section ? ["sections", section] : ["sections"];
  return atSection(
    warning(
      "not-checked",
      path,
      `Not checked: ${what}. The search did not settle it within its budget.`,
    ),
  );
}

function notChecked(inquiry: Inquiry): Problem[] {
  const open = inquiry.open();
  if (!open)
    return [
      unknown("whether everything can be reached, and whether every game can be finished and won"),
    ];
  const sectionOf = (at: string): string => at.split(".")[0] as string;
  const sections = new Set(open.sections);
  const choices = open.choices.filter((id) => !sections.has(sectionOf(id)));
  return [
    ...(open.sections.length
      ? [unknown(`whether a game can reach section ${some(open.sections)}`, open.sections[0])]
      : []),
    ...(choices.length
      ? [
          unknown(
            `whether a game can take choice ${some(choices)}`,
            sectionOf(choices[0] as string),
          ),
        ]
      : []),
    ...open.faults.map(([at, code]) =>
      unknown(
        `whether the fault ${code} can happen in section ${quote(sectionOf(at))}`,
        sectionOf(at),
      ),
    ),
    ...(open.traps.length
      ? [unknown(`whether there is always a way out of section ${some(open.traps)}`, open.traps[0])]
      : []),
    ...(open.win ? [unknown("whether the adventure can be won")] : []),
  ];
}

/**
 * Finds what would spoil a game of a checked adventure, under the default options. Each problem is
 * proved: by a real game that meets it, or by ruling out every game. What is neither is `not-checked`.
 */
export function analyse(
  adventure: Adventure,
  { budget = 200_000 }: AnalyseOptions = {},
): Finding[] {
  const context = contextOf(createGame(df16, { content: adventure }, { seed: 0 }));
  const content = context.content as Adventure;
  // Tables and records each have an allowance, beside those of the search.
  const allowance = (): Allowance => new Allowance(Math.max(budget, LEAST_REPORTING) * COMMAND);
  const reading = {
    ...context,
    content,
    allowance: allowance(),
    watched: watchedSections(content),
  };
  const nodes = allNodes(content);
  const inquiry = new Inquiry(reading, budget);
  inquiry.run();

  const forTables = allowance();
  const tables = nodes.flatMap((node): Finding[] => {
    if (node.kind !== "table") return [];
    const met = inquiry.scout.faults.get(node.at);
    const problems = forTables.left > 0 && withinBudget(() => tableProblems(node, forTables));
    if (!problems)
      return [unknown(`the rows of the table in section ${quote(node.section)}`, node.section)];
    return problems.map((problem) => {
      if (problem.code !== "table-gap" || met?.reason.code !== "table-gap") return problem;
      // It is one problem, better told by the table than by the one total that was met.
      inquiry.scout.faults.delete(node.at);
      return withWay(reading, problem, met.trail, met.command);
    });
  });
  const traps = inquiry.traps.map(({ sections, trail }) => {
    const message = `The player can be trapped in section ${some(sections)}, with no way to any ending.`;
    return withWay(
      reading,
      atSection(error("trapped", ["sections", sections[0] as string], message)),
      trail,
    );
  });
  return [
    ...faultFindings(reading, inquiry),
    ...traps,
    ...unwinnable(reading, inquiry),
    ...tables,
    ...unreachable(reading, inquiry, new Set(orphans(content, nodes))),
    ...neverGiven(content, nodes),
    ...missingTranslations(content),
    ...notChecked(inquiry),
  ];
}
