import { isMapping } from "@pirate/core";
import { LineCounter } from "yaml";
import { fileError, type Diagnostic } from "../diagnostics.js";
import { Converter, TooMuch } from "./convert.js";
import { decodeText } from "./decode.js";
import { CONTENT_LIMITS } from "./limits.js";
import type { Origin } from "./places.js";
import { asYaml, expandTabs, TAB_WIDTHS } from "./spacing.js";
import { parseYaml } from "./syntax.js";

/** A file's name and what is in it. */
export interface Source {
  readonly file: string;
  readonly data: string | Uint8Array;
}

export interface Parsed {
  /** Nothing, if the file could not be read at all. */
  readonly data?: unknown;
  readonly diagnostics: Diagnostic[];
}

/** A file's text, or why it has none that can be read. */
export function textOf({ file, data }: Source): string | Diagnostic {
  if (data.length > CONTENT_LIMITS.size) {
    return fileError(
      file,
      "too-large",
      `The file is over ${CONTENT_LIMITS.size / 1_000_000} MB: split it.`,
    );
  }
  const text = decodeText(data);
  return text.includes("\0") || /^(%PDF-|\{\\rtf)/.test(text)
    ? fileError(file, "not-text", "This is not plain text: save it as such, in UTF-8.")
    : text;
}

/** Counted here, since the parser misses line ends as it recovers from an error. */
export function linesOf(text: string): LineCounter {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  return lines;
}

/** `gains` are the columns that each line has gained since it was read. */
function parseText(file: string, text: string, gains: readonly number[] = []): Parsed {
  const lines = linesOf(text);
  const diagnose: Origin["diagnose"] = (offset, { severity, code, message }) => {
    const { line, col } = lines.linePos(offset);
    return {
      file,
      line,
      column: Math.max(1, col - (gains[line - 1] ?? 0)),
      severity,
      code,
      message,
    };
  };
  const { contents, faults } = parseYaml(text);
  if (faults.length) {
    const all = faults.map((fault) => diagnose(fault.offset, { ...fault, severity: "error" }));
    // One slip often sets off several errors on its line.
    return { diagnostics: all.filter(({ line }, at) => line !== all[at - 1]?.line) };
  }
  const converter = new Converter(diagnose);
  try {
    return { data: converter.value(contents, 0), diagnostics: converter.diagnostics };
  } catch (error) {
    if (error instanceof TooMuch) return { diagnostics: converter.diagnostics };
    throw error;
  }
}

/** Tabs are read where every width that makes sense of the file gives the same data. */
function parseTabbed(file: string, text: string): Parsed | undefined {
  const [first, ...others] = TAB_WIDTHS.map((width) => expandTabs(text, width))
    .map((expanded) => parseText(file, expanded.text, expanded.gains))
    .filter(({ data }) => data !== undefined);
  const meaning = JSON.stringify(first?.data);
  return others.every(({ data }) => JSON.stringify(data) === meaning) ? first : undefined;
}

/** Text copied from a chat or a README keeps its fence, for which YAML's own errors are no help. */
function fenceIn(file: string, text: string): Diagnostic | undefined {
  // An indented one may be part of a text.
  const found = /^(?:`{3,}|~{3,})/m.exec(text);
  if (!found) return undefined;
  const message = `This file is wrapped in a Markdown code fence: keep only what is between the ${found[0].slice(0, 3)} lines.`;
  return {
    ...fileError(file, "markdown-fence", message),
    line: linesOf(text).linePos(found.index).line,
  };
}

/** Reads YAML or JSON. */
export function parseSource(source: Source): Parsed {
  const written = textOf(source);
  if (typeof written !== "string") return { diagnostics: [written] };
  const text = asYaml(source.file, written);
  const parsed = parseText(source.file, text);
  const fence = isMapping(parsed.data) ? undefined : fenceIn(source.file, written);
  if (fence) return { diagnostics: [fence] };
  const tabs = parsed.diagnostics.filter(({ code }) => code === "tab-indent");
  if (parsed.data !== undefined || !/^[ -]*\t/m.test(text)) return parsed;
  return parseTabbed(source.file, text) ?? (tabs.length ? { diagnostics: tabs } : parsed);
}
