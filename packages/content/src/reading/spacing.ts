// What editors do to the white space that YAML depends on. Lines keep their numbers throughout.
import { createScanner } from "jsonc-parser";

const JSON_START = /^\s*(\/[/*]|\{\s*")/;
const NO_BREAK = /[\u00A0\u202F]/g;

/** A non-breaking space in the indentation, or after a key's colon or a bracket. */
const STRUCTURE = /^[ \t\u00A0\u202F-]+|[:,[{][ \u00A0\u202F]+/gm;

const blank = (text: string): string => text.replace(/[^\n]+/g, (run) => " ".repeat(run.length));

/** JSON is YAML, but for its comments, tabs and odd spaces. Blanking them keeps every position. */
function fromJson(text: string): string {
  const scanner = createScanner(text.replace(NO_BREAK, " "), true);
  const parts: string[] = [];
  let copied = 0;
  for (let end = 0; end < text.length; end = scanner.getPosition()) {
    scanner.scan();
    const between = text.slice(end, scanner.getTokenOffset());
    if (!/[^ \n]/.test(between)) continue;
    parts.push(text.slice(copied, end), blank(between));
    copied = end + between.length;
  }
  return parts.join("") + text.slice(copied);
}

export function asYaml(file: string, text: string): string {
  if (/\.json[c5]?$/i.test(file) || JSON_START.test(text)) return fromJson(text);
  // Typography puts them before a colon and inside guillemets, where they are kept.
  return text.replace(STRUCTURE, (found) => found.replace(NO_BREAK, " "));
}

/** How wide editors show a tab. */
export const TAB_WIDTHS = [2, 4, 8];

/** The text as an editor shows it, and how many columns each line has gained. */
export function expandTabs(text: string, width: number): { text: string; gains: number[] } {
  const gains: number[] = [];
  const lines = text.split("\n").map((line) => {
    const expanded = line.replace(/^[ \t]*(?:-[ \t]+)*/, (indent) =>
      indent
        .split("\t")
        .reduce((done, next) => done + " ".repeat(width - (done.length % width)) + next),
    );
    gains.push(expanded.length - line.length);
    return expanded;
  });
  return { text: lines.join("\n"), gains };
}
