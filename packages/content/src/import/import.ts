import { quote } from "@pirate/core";
import { fileError, inOrder, type Diagnostic } from "../diagnostics.js";
import { linesOf, textOf } from "../reading/document.js";
import { CONTENT_LIMITS, stop, Unreadable } from "../reading/limits.js";
import { addEndings } from "./endings.js";
import { Ids } from "./ids.js";
import { readNumbered } from "./numbered.js";
import { sectionOf, type Book, type Draft } from "./sections.js";
import { fightsIn } from "./stat-lines.js";
import type { Passage, Report, Story } from "./story.js";
import { numberedLinks } from "./turn-to.js";
import { twineLinks } from "./twine-links.js";
import { readTwee, readTwineHtml } from "./twine.js";
import { labelsFor } from "./wording.js";
import { writeAdventure } from "./write.js";

/** What `importStory` reads. */
export type StoryFormat = "twee" | "twine-html" | "numbered";

/** How to import a story. */
export interface ImportOptions {
  /** The name to give in diagnostics. It is also the title of a story that has none. */
  readonly file?: string;
}

/** An adventure made of a story. Each warning is something to finish by hand, placed in the story. */
export type ImportResult = { readonly diagnostics: readonly Diagnostic[] } & (
  | { readonly ok: false }
  | {
      readonly ok: true;
      readonly format: StoryFormat;
      /** The adventure, which `readContent` accepts. */
      readonly yaml: string;
      readonly sections: number;
      /** The story's links that lead to one of its passages. */
      readonly links: number;
      readonly fights: number;
    }
);

interface Placed {
  readonly offset: number;
  readonly diagnostic: Diagnostic;
}

const READERS = { twee: readTwee, "twine-html": readTwineHtml, numbered: readNumbered };

function formatOf(text: string): StoryFormat {
  if (/<tw-storydata\b/i.test(text) && /^\s*</.test(text)) return "twine-html";
  return /^::/m.test(text) ? "twee" : "numbered";
}

/** Each passage by its name. Of two with one name, links lead to the first. */
function byName({ passages }: Story, report: Report): Map<string, Passage> {
  const named = new Map<string, Passage>();
  for (const passage of passages) {
    if (!named.has(passage.name.trim())) named.set(passage.name.trim(), passage);
    else
      report(
        passage.offset,
        "repeated-section",
        `There is already a passage ${quote(passage.name)}: this one is kept, but no link leads to it.`,
      );
  }
  return named;
}

function startOf(story: Story, named: ReadonlyMap<string, Passage>, report: Report): Passage {
  const given = named.get(story.start?.trim() ?? "Start");
  if (given) return given;
  const first = story.passages[0] as Passage;
  report(
    first.offset,
    "guessed-start",
    `No passage is marked as the start, so ${quote(first.name)} is taken. Change "start" if it is not.`,
  );
  return first;
}

/** What to write above each section: its tags, and what is left to do in it. */
function notesOf(drafts: readonly Draft[], found: readonly Placed[]): Map<string, string[]> {
  const notes = new Map(
    drafts.map(({ id, passage: { tags } }) => [id, tags.length ? [`Tags: ${tags.join(" ")}`] : []]),
  );
  let at = -1;
  for (const {
    offset,
    diagnostic: { line, code, message },
  } of found.toSorted((a, b) => a.offset - b.offset)) {
    while ((drafts[at + 1]?.passage.offset ?? Infinity) <= offset) at++;
    if (code !== "not-a-passage")
      notes.get(drafts[at]?.id ?? "")?.push(`TODO, from line ${line}: ${message}`);
  }
  return notes;
}

function checkLimit(count: number, most: number, what: string, offset: number): void {
  if (count > most) stop(offset, "too-large", `There are over ${most} ${what}: split it.`);
}

/** Turns Twee 3, Twine 2 HTML or numbered text into an adventure. It never throws. */
export function importStory(data: string | Uint8Array, options: ImportOptions = {}): ImportResult {
  const { file = "story" } = options;
  const source = textOf({ file, data });
  if (typeof source !== "string") return { ok: false, diagnostics: [source] };
  try {
    return adventureOf(file, source);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const { line } = linesOf(source).linePos(error.offset);
    return { ok: false, diagnostics: [{ ...fileError(file, error.code, error.message), line }] };
  }
}

function adventureOf(file: string, source: string): ImportResult {
  const { passages, passageSize, storyParts } = CONTENT_LIMITS;
  const lines = linesOf(source);
  const found: Placed[] = [];
  let parts = 0;
  const count = (more: number, offset: number): void =>
    checkLimit((parts += more), storyParts, "links, enemies and warnings in the story", offset);
  const report: Report = (offset, code, message) => {
    count(1, offset);
    const { line, col: column } = lines.linePos(offset);
    found.push({ offset, diagnostic: { file, line, column, severity: "warning", code, message } });
  };

  const format = formatOf(source);
  // Twine's passages are slow to read, so they are counted first.
  const twine = source.split(/^::|<tw-passagedata/im, passages + 2).length - 1;
  checkLimit(twine, passages, "passages in the story", 0);
  const story = READERS[format](source, report);
  checkLimit(story.passages.length, passages, "passages in the story", 0);
  if (story.passages.length === 0) {
    const message =
      'No passage was found. Give Twee (":: Name"), HTML from Twine 2, or text in which each section starts with its number.';
    return {
      ok: false,
      diagnostics: [fileError(file, "not-a-story", message)],
    };
  }

  const named = byName(story, report);
  const start = startOf(story, named, report);
  const ids = new Ids();
  const linksOf = format === "numbered" ? numberedLinks : twineLinks;
  const drafts = new Map(
    story.passages.map((passage): [Passage, Draft] => {
      const { offset, name, tags } = passage;
      const size = name.length + tags.length + passage.text.length;
      checkLimit(size, passageSize, "characters in this passage", offset);
      const { fights, text } = fightsIn(passage, report);
      const linked = linksOf(passage, text, (name) => named.has(name), report);
      count(
        linked.links.length + fights.flatMap(({ enemies }): unknown[] => enemies).length,
        offset,
      );
      return [passage, { id: ids.for(name, "passage"), passage, fights, ...linked }];
    }),
  );
  const all = [...drafts.values()];
  const targets = new Set(
    all.flatMap(({ links }) => links.map(({ target }) => target !== null && named.get(target))),
  );
  const book: Book = {
    leadsBack: ({ passage, links }) =>
      passage !== start && targets.has(passage) && links[0]?.target === null,
    labels: labelsFor(all.map(({ prose }) => prose).join("\n")),
    report,
    draftOf: (name) => drafts.get(named.get(name) as Passage) as Draft,
  };
  const sections = new Map(all.map((draft) => [draft.id, sectionOf(draft, book)]));
  const first = (drafts.get(start) as Draft).id;
  addEndings(sections, new Map(all.map((draft) => [draft.id, draft])), first, book);

  const title = story.title || file.replace(/^.*[/\\]|(?<=.)\.[^/\\]*$/g, "");
  const { description } = story;
  const heading = {
    kind: "adventure",
    format: 1,
    id: new Ids().for(title, "story"),
    title,
    ...(description && { description }),
    start: first,
  } as const;
  return {
    ok: true,
    format,
    yaml: writeAdventure(heading, sections, notesOf(all, found), story.asides),
    sections: sections.size,
    links: all
      .flatMap(({ links }) => links)
      .filter(({ target, automatic }) => target !== null && !automatic).length,
    fights: all.flatMap(({ fights }) => fights).length,
    diagnostics: inOrder(found.map(({ diagnostic }) => diagnostic)),
  };
}
