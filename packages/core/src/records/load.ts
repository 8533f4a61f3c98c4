import type { ForkableDice } from "@pirate/dice";
import { isRepeatable, ownDice, requestOf } from "../dice.js";
import { messageOf } from "../errors.js";
import { assemble, openingState, type Game, type Origin } from "../game.js";
import { fold } from "../history.js";
import { freezeJson } from "../freezing.js";
import { EMPTY_LOG, whyNotRedo, whyNotUndo, write, type Entry, type Log } from "../log.js";
import { SPECTATOR, type GameTypes, type Ruleset } from "../ruleset.js";
import { recordedOrigin, type ReadOptions } from "./origin.js";
import { damaged, openRecord, shaped } from "./read.js";

/** A record, opened. */
export interface Loaded<T extends GameTypes> {
  /** Ready to go on, with the dice where they left off. */
  readonly game: Game<T>;
  /** The number of the last line, if it was cut off and so left out. Tell the player. */
  readonly cutLine?: number;
}

/** Rebuilds a game from entries whose events are known, running no rule. */
export class Loader<T extends GameTypes> {
  private log: Log<T> = EMPTY_LOG;
  private state: T["state"];
  private readonly dice: ForkableDice;

  constructor(private readonly origin: Origin<T>) {
    this.state = openingState(origin);
    this.dice = ownDice(origin.diceSetting);
  }

  /** May throw, if the entry could not have come next. */
  add(entry: Entry<T>): void {
    const { ruleset, diceSetting } = this.origin;
    freezeJson(entry);
    if ("command" in entry) {
      this.log = write(this.log, entry);
      for (const draw of entry.dice) {
        if (isRepeatable(diceSetting, draw)) this.dice.roll(requestOf(draw));
      }
      for (const event of entry.events) ruleset.evolve(this.state, event);
      return;
    }
    // Whether an undo was fair is a rule, and so is for verify to say.
    const reason =
      "undo" in entry ? whyNotUndo(ruleset, this.log, { force: true }) : whyNotRedo(this.log);
    if (reason) throw new Error(reason.message);
    this.log = write(this.log, entry);
    this.state = fold(this.origin, this.log.steps);
  }

  finish(): Game<T> {
    return assemble(freezeJson(this.state), {
      origin: this.origin,
      log: this.log,
      dice: this.dice,
      spare: {},
    });
  }
}

/** The game that these entries make. */
export function gameFrom<T extends GameTypes>(
  origin: Origin<T>,
  entries: Iterable<Entry<T>>,
): Game<T> {
  const loader = new Loader(origin);
  for (const entry of entries) loader.add(entry);
  return loader.finish();
}

/**
 * Opens a record by folding its events. No rule is run, so it opens after the rules have changed.
 * Throws a `PirateError` with the line, if the record is damaged anywhere but at its very end.
 */
export function loadRecord<T extends GameTypes>(
  ruleset: Ruleset<T>,
  text: string,
  { sharedContent }: ReadOptions = {},
): Loaded<T> {
  const { header, lines } = openRecord(text);
  const origin = recordedOrigin(ruleset, header, { sharedContent });
  const loader = new Loader(origin);
  const reader = ruleset.seats(openingState(origin))[0] ?? SPECTATOR;
  let cutLine: number | undefined;
  let lastLine = 1;

  for (const { line, entry } of lines) {
    if (!entry) {
      cutLine = line;
      break;
    }
    if ("command" in entry) {
      shaped(ruleset.schemas.command, entry.command, line);
      for (const event of entry.events) shaped(ruleset.schemas.event, event, line);
    }
    try {
      loader.add(entry as Entry<T>);
      // Events name content by id, and telling them is what looks those ids up.
      for (const event of "events" in entry ? entry.events : []) {
        const seen = ruleset.viewEvent(event, reader, origin.context);
        if (seen) ruleset.describe(seen, origin.context);
      }
    } catch (error) {
      throw damaged(
        line,
        `It does not fit the content, or the lines before it: ${messageOf(error)}`,
        error,
      );
    }
    lastLine = line;
  }

  const game = loader.finish();
  try {
    // What any frontend asks first. Damage that would make it throw is reported here instead.
    ruleset.waitingOn(game.state);
    ruleset.automatic?.(game.state, origin.context);
    for (const seat of ruleset.seats(game.state)) {
      ruleset.actions(ruleset.view(game.state, seat, origin.context));
    }
  } catch (error) {
    throw damaged(lastLine, "The events up to here do not fit the record's content.", error);
  }
  return cutLine === undefined ? { game } : { game, cutLine };
}
