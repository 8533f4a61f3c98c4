import { copyJson } from "@pirate/core";
import { roll, type DiceSource, type DiceTerm } from "@pirate/dice";
import type { Character } from "../character/character.js";
import { isNpc } from "../character/npcs.js";
import { poolsFor, trialOf, type Trial } from "../character/trial.js";
import type { CommandOf } from "../commands.js";
import type { DarksideCatalogue } from "../content/catalogue.js";
import { catalogueOf } from "../content/content.js";
import type { Attempt, Who } from "../events.js";
import { byId, fighterOf, type Fighter } from "../state.js";
import type { DarksideTurn } from "../types.js";
import { readCode, type Pool } from "./codes.js";
import { actionPenalty, totalFor } from "./difficulty.js";
import { notationOf } from "./wild-die.js";

export function whoIs({ id, name }: Character): Who {
  return { id, name: copyJson(name) };
}

/** DS-31: the dice that a character has lost this round, after `reacting` once more. */
export function penaltyOf(
  fighter: Pick<Fighter, "declared" | "reactions"> | undefined,
  reacting = false,
): number {
  return fighter ? actionPenalty(fighter.declared, fighter.reactions + Number(reacting)) : 0;
}

function rollPool(
  turn: DarksideTurn,
  pool: Pool,
  purpose: string,
  hidden: boolean,
  wildDie = turn.options.wildDie,
): Attempt["rolls"][0] {
  const { dice, modifier } = pool;
  const visibility = hidden ? "private" : "public";
  if (dice === 0) return { dice, modifier, faces: [], total: 0 };
  if (wildDie === "off") {
    const { faces, total } = turn.roll(dice, purpose, { visibility });
    // DS-9: a total is never below 0.
    return { dice, modifier, faces, total: Math.max(0, total + modifier) };
  }
  const source: DiceSource = { roll: (request) => turn.dice.roll({ ...request, visibility }) };
  const result = roll(notationOf(pool, wildDie), { dice: source, purpose });
  const dropped = (result.terms[0] as DiceTerm).dice.flatMap((die, at) =>
    die.dropped ? [at] : [],
  );
  return {
    dice,
    modifier,
    faces: result.faces,
    ...(dropped.length > 0 && { dropped }),
    ...(result.complication && { complication: true }),
    total: Math.max(0, result.total),
  };
}

/** Rolls a trial. DS-33: an NPC's dice, and secret ones, stay behind the game master's screen. */
export function attempt(
  turn: DarksideTurn,
  id: string,
  trial: Trial,
  how: { purpose?: string; reacting?: boolean; secret?: boolean } = {},
): Attempt {
  const { characters, fight } = turn.state;
  const penalty = penaltyOf(fighterOf(fight, id), how.reacting);
  const pools = poolsFor(byId(characters, id), trial, catalogueOf(turn.content), penalty);
  // With real dice, the table must know whose they are.
  const purpose = `${id} ${how.purpose ?? trial.skill ?? trial.power ?? trial.attribute}`;
  const rolls = pools.map((pool) => rollPool(turn, pool, purpose, how.secret || isNpc(id)));
  // DS-16: every roll must meet the difficulty, so the lowest is the one that counts.
  return { trial, rolls, total: Math.min(...rolls.map(({ total }) => total)) };
}

/** DS-31: a roll left with no dice fails. */
function hasDice({ rolls }: Pick<Attempt, "rolls">): boolean {
  return rolls.every(({ dice }) => dice > 0);
}

/** DS-29. */
export function meets(made: Omit<Attempt, "trial">, difficulty: number): boolean {
  return hasDice(made) && made.total >= difficulty;
}

/** DS-30: a tie goes to the defender. */
export function beats(made: Attempt, defence: Attempt): boolean {
  return hasDice(made) && (!hasDice(defence) || made.total > defence.total);
}

/** The total that a roll must meet: the one it names, or else its power's. */
export function difficultyOf(
  { difficulty, power }: Pick<CommandOf<"roll">, "difficulty" | "power">,
  { powers }: DarksideCatalogue,
): number | undefined {
  const found = difficulty ?? powers[power ?? ""]?.difficulty;
  return found === undefined ? undefined : totalFor(found);
}

/** A secret roll is never an action, or the count of actions would give it away. */
export function isAction(
  { character, secret, free }: CommandOf<"roll">,
  fight: Parameters<typeof fighterOf>[0],
): boolean {
  return !secret && !free && fighterOf(fight, character) !== undefined;
}

export function resolveRoll(turn: DarksideTurn, command: CommandOf<"roll">): void {
  const { character: id, against } = command;
  const { characters, fight } = turn.state;
  const action = isAction(command, fight);
  // What NPCs do among themselves, unless it is a move in an encounter, no player sees.
  const secret = command.secret || (!action && isNpc(id) && isNpc(against?.character ?? id));
  const made = attempt(turn, id, trialOf(command), { secret });
  const common = {
    who: whoIs(byId(characters, id)),
    attempt: made,
    ...(action && { action }),
    ...(secret && { secret }),
  };
  if (against) {
    const target = whoIs(byId(characters, against.character));
    const defence = attempt(turn, target.id, trialOf(against), { secret });
    return turn.emit({
      type: "opposed",
      ...common,
      target,
      defence,
      success: beats(made, defence),
    });
  }
  const difficulty = difficultyOf(command, catalogueOf(turn.content));
  const verdict = difficulty === undefined ? {} : { difficulty, success: meets(made, difficulty) };
  turn.emit({ type: "rolled", ...common, ...verdict });
}

/** DS-32: a plain roll is neither a skill's nor an attribute's, and so has no wild die. */
export function rollDice(turn: DarksideTurn, command: CommandOf<"roll-dice">): void {
  const { note, secret } = command;
  const roll = rollPool(turn, readCode(command.dice) as Pool, "plain roll", !!secret, "off");
  const difficulty = command.difficulty && totalFor(command.difficulty);
  turn.emit({
    type: "dice-rolled",
    roll,
    ...(difficulty && { difficulty, success: meets({ ...roll, rolls: [roll] }, difficulty) }),
    ...(note && { note }),
    ...(secret && { secret }),
  });
}
