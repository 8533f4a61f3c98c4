import { quote } from "@pirate/core";
import { withClauses, type Span } from "./sentences.js";
import { TAKEN, tidy, type Link, type Linked, type Passage, type Report } from "./story.js";

type Found = Pick<Link, "target" | "label" | "automatic"> & { readonly setter?: string };

const string = (name: string): string =>
  String.raw`(?<q${name}>["'])(?<${name}>(?:(?!\k<q${name}>).){1,200})\k<q${name}>`;
const [LABEL, TARGET] = [string("label"), string("target")];

/** How Harlowe, SugarCube and Chapbook each write a link, a jump and a way back. */
const FORMS: readonly (readonly [source: string, kind: "link" | "jump" | "back"])[] = [
  [String.raw`<<(?:goto|include|display) +\[\[(?<inner>[^\]\n]{1,200})\]\] *>>`, "jump"],
  [
    String.raw`<<(?:link|button) +\[\[(?<inner>[^\]\n]{1,200})\]\] *>>(?:<</(?:link|button)>>)?`,
    "link",
  ],
  [String.raw`\[\[(?!\[)(?<inner>.{1,500}?)\](?:\[(?<setter>.{1,200}?)\])?\]`, "link"],
  [String.raw`\(link-goto: *${LABEL} *, *${TARGET} *\)`, "link"],
  [String.raw`\(link-goto: *${TARGET} *\)`, "link"],
  [String.raw`<<(?:link|button) +${LABEL} +${TARGET} *>>(?:<</(?:link|button)>>)?`, "link"],
  [String.raw`\{link to: *${TARGET}(?: *, *label: *${LABEL})? *\}`, "link"],
  [String.raw`\((?:go-?to|display): *${TARGET} *\)`, "jump"],
  [String.raw`<<(?:goto|include|display) +${TARGET} *>>`, "jump"],
  [String.raw`\{embed passage(?: named)?: *${TARGET} *\}`, "jump"],
  [String.raw`\{back link(?: *, *label: *${LABEL})? *\}`, "back"],
  [String.raw`\(link-undo: *${LABEL} *\)`, "back"],
  [String.raw`<<(?:back|return)(?: +${LABEL})? *>>`, "back"],
];
const PATTERNS = FORMS.map(([source, kind]) => [new RegExp(source, "g"), kind] as const);

/** Macros, variables, inserts, modifiers and tags, in any of those formats. */
const CODE =
  /<<|<%|\([a-z][\w-]*:|(?<!\w)\$[a-z_]|\{[^{}\n]{1,200}\}|<\/?[a-z][^<>\n]{0,200}>|\[img\[|^\[[^[\]\n]{1,200}\][ \t]*$/gim;

/** Twine's rule: the last `->` or the first `<-` divides a link, so that its text may hold arrows. */
function divided(inner: string): { label: string; target: string } {
  const parts =
    /^(?<label>.*)->(?<target>.*)$/.exec(inner) ??
    /^(?<target>.*?)<-(?<label>.*)$/.exec(inner) ??
    /^(?<label>.*)\|(?<target>.*)$/.exec(inner);
  const { label = inner, target = inner } = parts?.groups ?? {};
  return { label: label.trim() || target.trim(), target: target.trim() };
}

/** The links of a text, in order, and the text with each blanked out. */
function linksIn(text: string): { spans: (Span & Found)[]; rest: string } {
  const spans: (Span & Found)[] = [];
  let rest = text;
  for (const [form, kind] of PATTERNS) {
    for (const { 0: written, index: start, groups = {} } of rest.matchAll(form)) {
      const { target = null, label = target ?? "" } = groups.inner ? divided(groups.inner) : groups;
      spans.push({
        start,
        end: start + written.length,
        target,
        label,
        automatic: kind === "jump",
        setter: groups.setter,
      });
    }
    rest = rest.replace(form, (written) => TAKEN.repeat(written.length));
  }
  return { spans: spans.sort((a, b) => a.start - b.start), rest };
}

/** Reports each line that holds a story format's code. */
function reportCode(passage: Passage, rest: string, report: Report): void {
  // Chapbook sets its variables above a line of two dashes.
  const variables = /^--$/m.exec(rest)?.index ?? 0;
  const kept = (at: number, what: string): void =>
    report(passage.place(at), "unconverted-code", `${what} kept as text.`);
  if (variables) kept(rest.search(/\S/), "These variables are not converted, and are");
  let lineEnd = variables;
  for (const { index } of rest.matchAll(CODE)) {
    if (index < lineEnd) continue;
    lineEnd = `${rest}\n`.indexOf("\n", index);
    kept(index, `${quote(passage.text.slice(index, lineEnd), 40)} is not converted, and is`);
  }
}

/** Takes the links out of a Twine passage, whose `text` has lost its stat lines. */
export function twineLinks(
  passage: Passage,
  text: string,
  known: (name: string) => boolean,
  report: Report,
): Linked {
  const { spans, rest } = linksIn(text);
  reportCode(passage, rest, report);
  const leadsOn = spans.some(({ target }) => target !== null && known(target));
  const placed: (Span & Omit<Link, "clause">)[] = [];
  // `whole` has every link's words, and `prose` lacks those that stand alone on their line.
  let [whole, prose, from] = ["", "", 0];
  let [lineEnd, hasWords] = [-1, false];
  for (const { start, end, setter, ...link } of spans) {
    const [offset, written, { target }] = [passage.place(start), text.slice(start, end), link];
    const usable = target === null ? !leadsOn : known(target);
    const isWeb = /^[a-z]+:\/\/|^mailto:/i.test(target ?? "");
    if (isWeb) report(offset, "web-link", `${quote(target)} is a web address: it is kept as text.`);
    else if (!usable && target !== null)
      report(
        offset,
        "broken-link",
        `There is no passage ${quote(target)}: this link is kept as text.`,
      );
    else if (!usable || setter)
      report(
        offset,
        "unconverted-code",
        `${quote(setter ?? written)} is not converted, and is kept as text.`,
      );

    const label = link.automatic ? "" : link.label;
    const words = isWeb
      ? `${link.label} (${target})`
      : !usable
        ? written
        : setter
          ? `${label} [${setter}]`
          : label;
    if (start > lineEnd) {
      lineEnd = `${rest}\n`.indexOf("\n", end);
      hasWords = /[\p{L}\p{N}]/u.test(rest.slice(rest.lastIndexOf("\n", start) + 1, lineEnd));
    }
    const alone = usable && !setter && !hasWords;
    whole += text.slice(from, start);
    if (usable)
      placed.push({ ...link, offset, start: whole.length, end: whole.length + words.length });
    whole += words || TAKEN;
    prose += text.slice(from, start) + (alone ? TAKEN : words);
    from = end;
  }
  const links = withClauses(whole + text.slice(from), placed).flatMap(({ found }) => found);
  return {
    prose: tidy(prose + text.slice(from)),
    // "12" tells a player nothing, where "If you go west, turn to 12" does.
    links: links.map((link) =>
      /^\d+$/.test(link.label) && !link.automatic ? { ...link, label: link.clause } : link,
    ),
  };
}
