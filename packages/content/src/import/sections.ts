import { quote } from "@pirate/core";
import type { Choice, Section, AdventureStep } from "@pirate/df16";
import { Ids } from "./ids.js";
import type { Enemies } from "./stat-lines.js";
import type { Link, Linked, Passage, Report } from "./story.js";
import {
  CONDITION,
  FLIGHT,
  INSTRUCTION,
  LUCK_TEST,
  LUCKY,
  ON_VICTORY,
  UNLUCKY,
  type Labels,
} from "./wording.js";

/** A passage, with all that was found in it. */
export interface Draft extends Linked {
  readonly id: string;
  readonly passage: Passage;
  readonly fights: readonly Enemies[];
}

/** What a section needs to know of the others. */
export interface Book {
  readonly labels: Labels;
  readonly report: Report;
  draftOf(name: string): Draft;
  /** Whether a passage's way out is back, to one that the player is sure to have come from. */
  leadsBack(draft: Draft): boolean;
}

/** The two links of "If you are lucky… If you are unlucky…". */
function luckLinks(links: readonly Link[]): [Link, Link] | undefined {
  const unlucky = links.find(({ clause }) => UNLUCKY.test(clause));
  const lucky = links.find((link) => link !== unlucky && LUCKY.test(link.clause));
  return links.length === 2 && lucky && unlucky ? [lucky, unlucky] : undefined;
}

function reportRules(
  { passage }: Draft,
  links: readonly Link[],
  luckTested: boolean,
  report: Report,
): void {
  for (const rule of luckTested ? [INSTRUCTION] : [INSTRUCTION, LUCK_TEST]) {
    for (const { 0: written, index } of passage.text.matchAll(new RegExp(rule, "giu"))) {
      report(
        passage.place(index),
        "unconverted-rule",
        `${quote(written)} is kept as text, and has no effect: add a step for it.`,
      );
    }
  }
  for (const { clause, offset } of links) {
    if (!CONDITION.test(clause)) continue;
    report(
      offset,
      "unconverted-rule",
      `${quote(clause)} is open to every player: give the choice an "if".`,
    );
  }
}

/** A passage as a section. One with no link is left with no way on. */
export function sectionOf(draft: Draft, { labels, report, draftOf, leadsBack }: Book): Section {
  const idOf = (link: Link): string => draftOf(link.target as string).id;
  const noting = (link: Link): AdventureStep[] =>
    leadsBack(draftOf(link.target as string)) ? [{ note: draft.id }] : [];
  let links = draft.links.filter(({ target }) => target !== null);

  // The link that a book offers for flight is taken during the fight, not after it.
  const flight =
    draft.fights.length && links.length > 1
      ? links.find(
          (link) =>
            FLIGHT.test(link.clause) && !ON_VICTORY.test(link.clause) && !noting(link).length,
        )
      : undefined;
  links = links.filter((link) => link !== flight);
  const steps = draft.fights.map(
    ({ kind, enemies }) =>
      ({ [kind]: { enemies, ...(flight && { flee: idOf(flight) }) } }) as AdventureStep,
  );
  const luck = luckLinks(links);
  reportRules(draft, luck ? [] : links, !!luck, report);

  // These links make no choice, so their words would be lost.
  const worded = [...(flight ? [flight] : []), ...(luck ?? [])].filter(
    ({ label }) => !draft.prose.toLowerCase().includes(label.toLowerCase()),
  );
  const text = [draft.prose, ...worded.map(({ label }) => label)].join("\n").trim();
  const opening = (more: AdventureStep[] = []): Section => ({
    ...(text && { text }),
    ...(steps.length + more.length > 0 && { do: [...steps, ...more] }),
  });

  if (luck) {
    const [lucky, unlucky] = luck.map((link) => [...noting(link), { goto: idOf(link) }]);
    return opening([{ luck: { lucky, unlucky } }]);
  }
  if (leadsBack(draft)) {
    return {
      ...opening(),
      choices: [{ id: "back", text: draft.links[0]?.label || labels.back, do: [{ return: true }] }],
    };
  }
  const [first] = links;
  if (!first) {
    for (const { offset, label } of draft.links)
      report(
        offset,
        "unconverted-code",
        `The link ${quote(label || labels.back)} has nowhere to go back to, and is left out.`,
      );
    return opening();
  }
  if (links.length === 1 && first.automatic && !noting(first).length)
    return { ...opening(), goto: idOf(first) };

  const ids = new Ids();
  const distinct = new Map(links.map((link) => [JSON.stringify([link.label, link.target]), link]));
  const choices = [...distinct.values()].map((link): Choice => {
    if (link.automatic) {
      report(
        link.offset,
        "unconverted-code",
        `The story goes to or shows ${quote(link.target)} by itself: here it is a choice.`,
      );
    }
    const notes = noting(link);
    return {
      id: ids.for(`to ${idOf(link)}`, "on"),
      text: link.label,
      ...(notes.length > 0 && { do: notes }),
      goto: idOf(link),
    };
  });
  return { ...opening(), choices };
}
