import { typesOf } from "../extending/check.js";
import { freezeJson } from "../freezing.js";
import type { Origin } from "../origin.js";
import type { GameTypes, Ruleset } from "../ruleset.js";
import type { Likeness, Meet, Parts } from "./likeness.js";

/** What one game met, out of all that it could have. */
export interface Reach {
  readonly parts: Parts;
  readonly met: Parts;
}

/** How much of each kind of part some games met. */
export type Coverage = Readonly<
  Record<
    string,
    { readonly met: number; readonly total: number; readonly missing: readonly string[] }
  >
>;

/** Listing a book's parts costs more than verifying a game of it. Checked content is frozen. */
const listed = new WeakMap<object, WeakMap<object, Parts>>();

function partsOf<T extends GameTypes>(
  { ruleset, context }: Origin<T>,
  likeness?: Likeness<T>,
): Parts {
  const { content } = context;
  if (!likeness?.parts) {
    const types = (kind: "command" | "event"): string[] =>
      [...typesOf(ruleset.schemas[kind])].map(String);
    return { commands: types("command"), events: types("event") };
  }
  if (typeof content !== "object" || !content) return likeness.parts(content);
  const known = listed.get(content) ?? new WeakMap<object, Parts>();
  const parts = known.get(likeness) ?? freezeJson(likeness.parts(content));
  listed.set(content, known.set(likeness, parts));
  return parts;
}

/** Notes what a game meets. */
export class Tracker<T extends GameTypes> {
  /** The game to play: the same, with rules that are watched. */
  readonly origin: Origin<T>;
  private readonly parts: Parts;
  private readonly met = new Map<string, Set<string>>();

  constructor(origin: Origin<T>, likeness?: Likeness<T>, edge?: (name: string) => void) {
    const { ruleset } = origin;
    const meet: Meet = (kind, name) =>
      void (this.met.get(kind)?.add(name) ?? this.met.set(kind, new Set([name])));
    const watched: Ruleset<T> = {
      ...ruleset,
      resolve(turn, command) {
        meet("commands", command.type);
        const done = likeness?.watch?.(turn, command, meet, edge);
        ruleset.resolve(turn, command);
        done?.();
      },
      evolve(draft, event) {
        ruleset.evolve(draft, event);
        meet("events", event.type);
        likeness?.meets?.(event, meet);
      },
    };
    this.origin = { ...origin, ruleset: watched };
    this.parts = partsOf(origin, likeness);
  }

  reach(): Reach {
    const met = Object.entries(this.parts).map(
      ([kind, names]) => [kind, names.filter((name) => this.met.get(kind)?.has(name))] as const,
    );
    return { parts: this.parts, met: Object.fromEntries(met) };
  }
}

function union(all: Iterable<Parts>): Map<string, Set<string>> {
  const kinds = new Map<string, Set<string>>();
  for (const parts of all) {
    for (const [kind, names] of Object.entries(parts)) {
      const known = kinds.get(kind) ?? new Set();
      for (const name of names) known.add(name);
      kinds.set(kind, known);
    }
  }
  return kinds;
}

/** What some games of one content met between them. Give verdicts made with `coverage: true`. */
export function coverageOf(games: readonly { readonly reach?: Reach }[]): Coverage {
  const reaches = games.flatMap(({ reach }) => reach ?? []);
  const met = union(reaches.map((one) => one.met));
  const kinds = [...union(new Set(reaches.map(({ parts }) => parts)))].map(([kind, names]) => {
    const missing = [...names].filter((name) => !met.get(kind)?.has(name));
    return [kind, { met: names.size - missing.length, total: names.size, missing }] as const;
  });
  return Object.fromEntries(kinds);
}
