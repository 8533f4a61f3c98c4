import { fstatSync, writeSync } from "node:fs";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

export type Style = keyof typeof STYLES;

/** A stretch of a line. Styles travel beside the text, so that the text can be made harmless. */
type Span = string | { readonly style: Style; readonly text: string };

export type Line = Span | readonly Span[];

export const styled = (style: Style, text: string): Span => ({ style, text });

/** The flags that every command takes. */
export interface CommonFlags {
  readonly json?: boolean;
  readonly lang: "en" | "fr";
}

// eslint-disable-next-line no-control-regex -- they are what it is there to find
const CONTROLS = /[\u0000-\u0008\u000B-\u001F\u007F-\u009F\u202A-\u202E\u2066-\u2069]/g;

/** An author's text must not be able to move the cursor, retitle the window or reverse a line. */
export function harmless(text: string): string {
  return text.replace(CONTROLS, "\uFFFD");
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
  private readonly colour: boolean;

  constructor(private readonly descriptor: 1 | 2) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    const forced = !!FORCE_COLOR && FORCE_COLOR !== "0";
    this.isTerminal = fstatSync(descriptor).isCharacterDevice() && this.stream.isTTY === true;
    this.colour = !NO_COLOR && (forced || (this.isTerminal && TERM !== "dumb"));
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

  /** Writes text as it is: an author's must go through `line`. */
  write(text: string): void {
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
    const spans = [line].flat().map((span) => {
      if (typeof span === "string") return harmless(span);
      const text = harmless(span.text);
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

/** A command's result: one JSON value with `--json`, and else its lines. */
export function present(
  flags: Pick<CommonFlags, "json">,
  json: unknown,
  lines: () => readonly Line[],
): void {
  if (flags.json) stdout.write(`${JSON.stringify(json, null, 2)}\n`);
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
