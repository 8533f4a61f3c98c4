import type * as z from "zod/mini";
import { summarise } from "../checking/problems.js";
import { checkShape } from "../checking/shape.js";
import { messageOf, PirateError } from "../errors.js";
import { isMapping, quote } from "../json.js";
import type { Entry } from "../log.js";
import type { GameTypes } from "../ruleset.js";
import { FORMAT, FORMAT_VERSION, headerSchema, MIGRATIONS } from "./format.js";
import { redoSchema, stepSchema, undoSchema, type Header, type Migration } from "./format.js";

type Fields = Record<string, unknown>;

/** A line after the header. Its command and events are not checked yet. */
export type Line = { readonly line: number } & (
  | { readonly entry: Entry<GameTypes> }
  /** The last line, where writing it was interrupted. */
  | { readonly entry: undefined }
);

export interface OpenRecord {
  readonly header: Header;
  /** Read one at a time, so that damage is reported in the order of the file. */
  readonly lines: Iterable<Line>;
}

export function damaged(line: number, what: string, cause?: unknown): PirateError {
  return new PirateError("damaged-record", `Line ${line} is damaged. ${what}`, { line, cause });
}

/** Part of a line, checked. */
export function shaped<Value>(schema: z.ZodMiniType<Value>, input: unknown, line: number): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw damaged(line, summarise(checkShape(schema, input).problems));
}

function headerFields(text: string): Fields {
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch (error) {
    if (text.includes(`"${FORMAT}"`)) throw damaged(1, "The header is not whole JSON.", error);
  }
  if (isMapping(fields) && fields.format === FORMAT) return fields;
  const found = text.trim()
    ? "it does not start with a record's header"
    : "its first line is empty";
  throw new PirateError("not-a-record", `This is not a game record: ${found}.`, { line: 1 });
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) > 0;

function isPlainDraw(draw: unknown): boolean {
  if (!isMapping(draw) || Object.keys(draw).length !== 3) return false;
  const { purpose, sides, faces } = draw;
  return (
    typeof purpose === "string" && isCount(sides) && Array.isArray(faces) && faces.every(isCount)
  );
}

/** The commonest line, which `stepSchema` takes as long to pass as the rules take to play. */
function plainStep(fields: Fields, expected: number): Entry<GameTypes> | undefined {
  const { n, actor, command, dice, events } = fields;
  const plain =
    n === expected &&
    typeof actor === "string" &&
    command !== undefined &&
    Array.isArray(events) &&
    Array.isArray(dice) &&
    dice.every(isPlainDraw) &&
    Object.keys(fields).length === 5;
  return plain ? { actor, command: command as GameTypes["command"], dice, events } : undefined;
}

function entryOf(fields: Fields, line: number, expected: number): Entry<GameTypes> {
  const step = plainStep(fields, expected);
  if (step) return step;
  const schema = "undo" in fields ? undoSchema : "redo" in fields ? redoSchema : stepSchema;
  const { n, ...entry } = shaped<{ n: number }>(schema, fields, line);
  if (n !== expected) {
    throw damaged(
      line,
      `Its n is ${n}, where ${expected} was due: a line is missing or out of place.`,
    );
  }
  return entry as Entry<GameTypes>;
}

function* linesOf(texts: string[], migrate: (fields: Fields) => Fields): Generator<Line> {
  const last = texts.findLastIndex((text) => text.trim() !== "");
  let count = 0;
  for (let index = 1; index <= last; index++) {
    const [text, line] = [texts[index] as string, index + 1];
    let fields: unknown;
    try {
      fields = JSON.parse(text);
    } catch (error) {
      if (text.trim() === "") continue;
      if (index < last) throw damaged(line, `It is not JSON: ${messageOf(error)}.`, error);
      yield { line, entry: undefined };
      return;
    }
    if (!isMapping(fields)) throw damaged(line, `Expected a command, found ${quote(fields)}.`);
    yield { line, entry: entryOf(migrate(fields), line, ++count) };
  }
}

/** Reads a record in the current format, whichever it was written in. */
export function openRecord(
  text: string,
  current = FORMAT_VERSION,
  migrations: Readonly<Record<number, Migration>> = MIGRATIONS,
): OpenRecord {
  const texts = text.replace(/^\uFEFF/, "").split("\n");
  let fields = headerFields(texts[0] as string);
  const { version } = fields;
  if (typeof version !== "number") throw damaged(1, "The header has no format version.");
  if (version > current) {
    const why = `This record is in format ${version}, and this release reads up to ${current}`;
    throw new PirateError("newer-format", `${why}: upgrade the @pirate packages.`, { line: 1 });
  }
  const rewrites: ((line: Fields) => Fields)[] = [];
  for (let from = version; from !== current; from++) {
    const migration = migrations[from];
    if (!migration) throw damaged(1, `There has never been a format ${version}.`);
    const header = migration.header?.(fields) ?? fields;
    rewrites.push((line) => migration.line?.(line, header) ?? line);
    fields = header;
  }
  const migrate = (line: Fields): Fields => rewrites.reduce((old, rewrite) => rewrite(old), line);
  return { header: shaped(headerSchema, fields, 1), lines: linesOf(texts, migrate) };
}

/** A record's header, which names its rule set. Throws a `PirateError`. */
export function readHeader(text: string): Header {
  const end = text.indexOf("\n");
  return openRecord(end < 0 ? text : text.slice(0, end)).header;
}
