import { seededDice, type DiceSource } from "@pirate/dice";
import { msg } from "@pirate/dice/internal";
import { PirateError } from "../errors.js";
import { freezeJson } from "../freezing.js";
import { copyJson, firstDifference, quote } from "../json.js";
import { randomInteger } from "../random.js";
import type { GameTypes, Imagined, Ruleset } from "../ruleset.js";
import type { Bot } from "./bot.js";
import { bestByHalving } from "./halving.js";
import { playOut } from "./playout.js";
import { someActions, Tree } from "./tree.js";

/**
 * A command; or a plan, which is a bot that plays the seat for as long as it has a move. A plan is
 * played out many times, so it must remember nothing.
 */
export type Candidate<T extends GameTypes> = T["command"] | Bot<T>;

/** A search's budget, and whatever is known of the game that makes it go further. */
export interface SearchOptions<T extends GameTypes> {
  /** The most playouts for one move. By default, 500. A forced move takes none. */
  readonly playouts?: number;
  /** Plays every seat in the playouts. Its move is made unless another proves better. */
  readonly policy?: Bot<T>;
  /** By how many standard errors another must lead the policy's move. By default, 1. */
  readonly caution?: number;
  /** What is worth trying, besides the policy's move. By default, the actions. */
  readonly candidates?: (view: T["view"], dice: DiceSource) => readonly Candidate<T>[];
  /** Whether a playout has gone far enough from this view. */
  readonly until?: (state: T["state"], from: T["view"]) => boolean;
  /** Where every playout stops. By default, after 500 commands. */
  readonly maxCommands?: number;
  /** Judges where a playout stopped, in place of the rule set's `score`. */
  readonly evaluate?: (game: Imagined<T>, seat: string) => number;
}

const [PLAYOUTS, MAX_COMMANDS, CAUTION] = [500, 500, 1];
/** Candidates are left out at random until each can have this many playouts. */
const SHARE = 4;

type Searchable<T extends GameTypes> = Ruleset<T> & Required<Pick<Ruleset<T>, "imagine" | "score">>;

function checkSearch<T extends GameTypes>(
  ruleset: Ruleset<T>,
  playouts: number,
): asserts ruleset is Searchable<T> {
  const [id, lacking] = [quote(ruleset.id), ruleset.imagine ? "score" : "imagine"];
  if (!ruleset.imagine || !ruleset.score) {
    const text = msg`A search needs a rule set's "imagine" and "score", and ${id} has no "${lacking}".`;
    throw new PirateError("bad-bot", text);
  }
  if (!Number.isSafeInteger(playouts) || playouts < 1) {
    const text = msg`"playouts" must be a whole number from 1, not ${quote(playouts)}.`;
    throw new PirateError("bad-bot", text);
  }
}

/** A bot is not told its seat: that is whichever has its view. */
function seatWith<T extends GameTypes>(
  ruleset: Ruleset<T>,
  view: T["view"],
  { state, context }: Imagined<T>,
): string {
  const seat = [...ruleset.waitingOn(state), ...ruleset.seats(state)].find(
    (one) => !firstDifference(view, ruleset.view(state, one, context)),
  );
  if (seat !== undefined) return seat;
  const text = msg`No seat has this view in the game that ${quote(ruleset.id)} imagines from it. Check its "imagine" with the conformance suite, and that the bot was given this game's public content.`;
  throw new PirateError("bad-bot", text);
}

/** Up to `most` of some items, in a random order, so that a tie does not always go one way. */
function someOf<Item>(items: readonly Item[], most: number, dice: DiceSource): Item[] {
  const left = [...items];
  return Array.from(
    { length: Math.min(most, left.length) },
    () => left.splice(randomInteger(dice, 0, left.length - 1), 1)[0] as Item,
  );
}

/** Follows a plan until it has no move, and then leaves the seat to another bot. */
function following<T extends GameTypes>(plan: Bot<T>, after: Bot<T>): Bot<T> {
  let live = true;
  return (view, dice) => {
    const command = live ? plan(view, dice) : undefined;
    live = command !== undefined;
    return command ?? after(view, dice);
  };
}

/**
 * A bot for any rule set that has `imagine` and `score`. It tries its moves in games imagined from
 * its view and the public content, and makes the one that ends best. It remembers the plan that it
 * follows, so give it one game at a time.
 *
 * Every candidate meets the same secrets and dice, and the worse half is dropped after each round.
 * With no `policy`, the later moves come from information-set Monte Carlo tree search.
 */
export function searchBot<T extends GameTypes>(
  ruleset: Ruleset<T>,
  publicContent: T["publicContent"],
  options: SearchOptions<T> = {},
): Bot<T> {
  const { playouts = PLAYOUTS, maxCommands = MAX_COMMANDS, caution = CAUTION } = options;
  const { policy, until } = options;
  checkSearch(ruleset, playouts);
  const { evaluate = ({ state }, seat) => ruleset.score(state, seat) } = options;
  const { candidates = (view, dice) => someActions(ruleset, view, dice) } = options;
  const content = freezeJson(copyJson(publicContent));

  function best(view: T["view"], all: Candidate<T>[], dice: DiceSource): Candidate<T> | undefined {
    const seed = dice.roll({ count: 2, sides: 1_000_000, purpose: "search" }).join("/");
    const secrets = seededDice(seed);
    let world = ruleset.imagine?.(view, content, secrets);
    if (!world) return all[0];
    const [seat, seats] = [seatWith(ruleset, view, world), ruleset.seats(world.state)];
    const tree = policy ? undefined : new Tree(ruleset);
    const usual = Object.fromEntries(
      seats.map((id) => [id, (tree?.botFor(id) ?? policy) as Bot<T>]),
    );
    const how = { maxCommands, until: until && ((state: T["state"]) => until(state, view)) };
    let imagined = 0;

    function play(index: number, game: number): number {
      if (game > imagined)
        [world, imagined] = [ruleset.imagine?.(view, content, secrets) ?? world, game];
      const [one, { context }] = [all[index] as Candidate<T>, world as Imagined<T>];
      const start =
        typeof one === "function"
          ? { bot: { ...usual, [seat]: following(one, usual[seat] as Bot<T>) } }
          : { bot: usual, first: { actor: seat, command: one } };
      const trial = { ...how, ...start, seed: `${seed}/${game}` };
      const { state, outcome } = playOut(ruleset, world as Imagined<T>, trial);
      const scoreOf = (id: string): number =>
        outcome === "fault" ? 0 : evaluate({ state, context }, id);
      tree?.learn(scoreOf);
      return scoreOf(seat);
    }

    return all[bestByHalving(all.length, playouts, play, policy && caution)];
  }

  // However small the budget, it is spent on a choice between two.
  const most = Math.max(Math.min(2, playouts), Math.floor(playouts / SHARE));
  let plan: Bot<T> | undefined;

  return (view, dice) => {
    const planned = plan?.(view, dice);
    if (planned) return planned;
    plan = undefined;
    const usual = policy?.(view, dice);
    if (policy && !usual) return undefined;
    const others = candidates(view, dice).filter((one) => {
      const command =
        typeof one === "function" ? one(view, dice) : firstDifference(one, usual) && one;
      return command && ruleset.validate(view, command).length === 0;
    });
    const all = [...(usual ? [usual] : []), ...someOf(others, most - (usual ? 1 : 0), dice)];
    const chosen = all.length > 1 ? best(view, all, dice) : all[0];
    if (typeof chosen !== "function") return chosen;
    plan = chosen;
    return plan(view, dice) ?? usual;
  };
}
