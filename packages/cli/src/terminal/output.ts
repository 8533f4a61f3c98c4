import { fstatSync, writeSync } from "node:fs";
import { printable } from "@pirate/core/internal";
import { inertText, jsonText } from "./inert.js";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

export type Style = keyof typeof STYLES;

/** A stretch of a line. Styles travel beside the text, so that the text can be made harmless. */
type Span = string | { readonly style: Style; readonly text: string };

/** An `annotation` is a command of our own to GitHub's runner, without its opening `::`. */
export type Line = Span | readonly Span[] | { readonly annotation: string };

export const styled = (style: Style, text: string): Span => ({ style, text });

/** The flags that every command takes. */
export interface CommonFlags {
  readonly json?: boolean;
  readonly lang: "en" | "fr";
}

/** In GitHub Actions, whatever we print is read for commands. */
export function forRunner(text: string): string {
  return process.env.GITHUB_ACTIONS === "true" ? inertText(text) : text;
}

/** Breaks at spaces, to fit a width. */
export function wrap(text: string, width: number, indent = ""): string {
  const lines = text.split("\n").flatMap((paragraph) => {
    const broken = [""];
    for (const word of paragraph.split(" ")) {
      const last = broken.at(-1) as string;
      if (last && indent.length + last.length + 1 + word.length > width) broken.push(word);
      else broken[broken.length - 1] = last ? `${last} ${word}` : word;
    }
    return broken;
  });
  return lines.map((line) => line && indent + line).join("\n");
}

/**
 * One of the process's two outputs. Node takes longer to set up a stream than we take to roll, so
 * files and pipes are written to directly until something needs one.
 */
export class Writer {
  private opened: NodeJS.WriteStream | undefined;
  private readonly isTerminal: boolean;

  constructor(readonly descriptor: 1 | 2) {
    this.isTerminal = fstatSync(descriptor).isCharacterDevice() && this.stream.isTTY === true;
  }

  private get colour(): boolean {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    const forced = !!FORCE_COLOR && FORCE_COLOR !== "0";
    return !NO_COLOR && (forced || (this.isTerminal && TERM !== "dumb"));
  }

  get stream(): NodeJS.WriteStream {
    return (this.opened ??= process[this.descriptor === 1 ? "stdout" : "stderr"].on(
      "error",
      (error: NodeJS.ErrnoException) => {
        // `pirate … | head` closes the pipe early, which is no fault of ours.
        if (error.code !== "EPIPE") throw error;
        process.exit();
      },
    ));
  }

  /** Wide enough to use, narrow enough to read. */
  get width(): number {
    return Math.max(30, Math.min((this.isTerminal && this.stream.columns) || 80, 100) - 2);
  }

  /** Writes data, which keeps its meaning if it is inert already. Prose goes through `line`. */
  write(text: string): void {
    this.send(forRunner(text));
  }

  private send(text: string): void {
    const bytes = Buffer.from(text);
    let written = 0;
    try {
      if (!this.opened) written = writeSync(this.descriptor, bytes);
    } catch {
      // The stream will wait for a pipe that is full, and report any other trouble.
    }
    if (written < bytes.length) this.stream.write(bytes.subarray(written));
  }

  line(line: Line = ""): void {
    if (typeof line === "object" && "annotation" in line)
      return this.send(`::${inertText(printable(line.annotation))}\n`);
    const spans = [line].flat().map((span) => {
      if (typeof span === "string") return printable(span);
      const text = printable(span.text);
      return this.colour ? `\u001B[${STYLES[span.style]}m${text}\u001B[0m` : text;
    });
    this.write(`${spans.join("")}\n`);
  }

  lines(lines: readonly Line[]): void {
    for (const line of lines) this.line(line);
  }
}

export const stdout = new Writer(1);
export const stderr = new Writer(2);

export function warn(text: string): void {
  stderr.line(styled("yellow", text));
}

/** A command's result: one JSON value with `--json`, and else its lines. */
export function present(
  flags: Pick<CommonFlags, "json">,
  json: unknown,
  lines: () => readonly Line[],
): void {
  if (flags.json) stdout.write(jsonText(json));
  else stdout.lines(lines());
}

/** Rows with their columns lined up. Columns that hold figures line up on the right. */
export function table(rows: readonly (readonly string[])[], indent = ""): string[] {
  const columns = (rows[0] ?? []).map((_, column) => {
    const cells = rows.map((row) => row[column] ?? "");
    const width = cells.reduce((most, cell) => Math.max(most, cell.length), 0);
    return { width, figures: column > 0 && /^[\d.,\s%−-]*\d[\s%]*$/.test(cells.at(-1) ?? "") };
  });
  return rows.map((row) => {
    const cells = columns.map(({ width, figures }, at) =>
      (row[at] ?? "")[figures ? "padStart" : "padEnd"](width),
    );
    return indent + cells.join("  ").trimEnd();
  });
}
