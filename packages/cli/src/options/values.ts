// Each function reads the value of one kind of flag.
import { InvalidArgumentError } from "commander";

/** `--expect win=25..60`. */
export interface Expectation {
  readonly outcome: string;
  readonly least: number;
  readonly most: number;
}

function invalid(message: string): never {
  throw new InvalidArgumentError(message);
}

export function count(text: string): number {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : invalid("Give a whole number, 1 or more.");
}

export function number(text: string): number {
  return /^[-+]?\d+(\.\d+)?$/.test(text) ? Number(text) : invalid("Give a number.");
}

export function faces(text: string): number[] {
  const given = text.trim().split(/\s*,\s*|\s+/);
  return given.every((face) => /^\d+$/.test(face))
    ? given.map(Number)
    : invalid("Give whole numbers with commas, such as 3,4.");
}

/** `--value level=3`, repeated. */
export function variables(text: string, earlier: object = {}): object {
  const [, name, value] = /^(.+)=(.+)$/.exec(text) ?? [];
  if (!name || !value) invalid("Write it as name=number, such as level=3.");
  return { ...earlier, [name]: number(value) };
}

export function shard(text: string): { index: number; count: number } {
  const [, index, of] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  return index && of && index <= of ? { index, count: of } : invalid("Write it as 1/4, up to 4/4.");
}

/** For a flag that may be repeated. */
export function several(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** For a flag that may be repeated, or list its values with commas. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())];
}

export function bots(text: string): string[] {
  const names = list(text);
  return names.every((name) => name === "random" || name === "smart")
    ? names
    : invalid("Use random or smart.");
}

export function expectations(text: string, earlier: readonly Expectation[] = []): Expectation[] {
  const [, outcome, from, to] = /^(.+)=(\d+(?:\.\d+)?)%?\.\.(\d+(?:\.\d+)?)%?$/.exec(text) ?? [];
  const [least, most] = [Number(from), Number(to)];
  if (!outcome || least > most || most > 100) invalid("Write it as win=25..60, in percent.");
  return [...earlier, { outcome, least, most }];
}

export function options(text: string, earlier: object = {}): object {
  const [, name, value] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (!name || !value) invalid("Write it as name=value, such as luckInDuels=true.");
  if (name === "seed" || name === "dice") invalid(`Use --${name} for that.`);
  const parsed: unknown = /^(true|false|null|0|-?[1-9]\d*)$/.test(value)
    ? JSON.parse(value)
    : value;
  return { ...earlier, [name]: parsed };
}
