import { refuse } from "./catalogues.js";
import type { Draw } from "./dice.js";
import { append, EMPTY, itemAt, itemsFrom, last, take, type List } from "./list.js";
import type { Refusal } from "./refusals.js";
import { RULES, type GameTypes, type Ruleset } from "./ruleset.js";

/** A command, and who sends it. */
export interface Move<T extends GameTypes> {
  readonly actor: string;
  readonly command: T["command"];
}

/** One command, and all that came of it. It holds secrets. */
export interface Step<T extends GameTypes> extends Move<T> {
  readonly dice: readonly Draw[];
  readonly events: readonly T["event"][];
}

/** What a line of a record says. */
export type Entry<T extends GameTypes> =
  Step<T> | { readonly undo: true; readonly forced?: true } | { readonly redo: true };

export interface Log<T extends GameTypes> {
  /** All that was ever done, undos included: the record. */
  readonly entries: List<Entry<T>>;
  /** The steps that stand. */
  readonly steps: List<Step<T>>;
  /** What redo would bring back, the latest undo last. */
  readonly undone: List<readonly Step<T>[]>;
}

export const EMPTY_LOG: Log<never> = { entries: EMPTY, steps: EMPTY, undone: EMPTY };

/** What an undo takes back: a player's last command, with the automatic ones that followed it. */
function lastMove<T extends GameTypes>({ steps }: Log<T>): Step<T>[] {
  let start = steps.length - 1;
  while (start >= 0 && itemAt(steps, start)?.actor === RULES) start--;
  return start < 0 ? [] : itemsFrom(steps, start);
}

/** Adds an entry. An undo or a redo must have been allowed first. */
export function write<T extends GameTypes>(log: Log<T>, entry: Entry<T>): Log<T> {
  const entries = append(log.entries, entry);
  if ("command" in entry) return { entries, steps: append(log.steps, entry), undone: EMPTY };
  if ("undo" in entry) {
    const move = lastMove(log);
    const steps = take(log.steps, log.steps.length - move.length);
    return { entries, steps, undone: append(log.undone, move) };
  }
  const steps = (last(log.undone) ?? []).reduce(append, log.steps);
  return { entries, steps, undone: take(log.undone, log.undone.length - 1) };
}

/** Who asks for an undo, and whether it is forced. */
export interface UndoOptions {
  /** Who asks: a player may take back only their own command. Left out, it is the host. */
  readonly actor?: string;
  /** The host's override: it undoes a roll or a reveal. The dice do not go back. */
  readonly force?: boolean;
}

export function whyNotUndo<T extends GameTypes>(
  ruleset: Ruleset<T>,
  log: Log<T>,
  { actor, force }: UndoOptions,
): Refusal | undefined {
  const move = lastMove(log);
  if (!move[0]) return refuse("nothing-to-undo", null);
  if (force) return undefined;
  if (actor !== undefined && actor !== move[0].actor) return refuse("not-your-command", null);
  if (move.some(({ dice }) => dice.length > 0)) return refuse("dice-rolled", null);
  const revealed = move.some(({ events }) => events.some((event) => ruleset.reveals(event)));
  return revealed ? refuse("secret-revealed", null) : undefined;
}

export function whyNotRedo<T extends GameTypes>(log: Log<T>, actor?: string): Refusal | undefined {
  const first = last(log.undone)?.[0];
  if (!first) return refuse("nothing-to-redo", null);
  return actor === undefined || actor === first.actor
    ? undefined
    : refuse("not-your-command", null);
}
