import { DiceError, type Fraction } from "@pirate/dice";
import type { Character } from "../character/character.js";
import { attackTrial, poolsFor, whyNotTry, type Trial } from "../character/trial.js";
import type { CommandOf, DarksideCommand } from "../commands.js";
import { attackDifficulty } from "../rules/attack.js";
import { codeOf, readCode, type Pool } from "../rules/codes.js";
import { actionPenalty, totalFor } from "../rules/difficulty.js";
import { difficultyOf, penaltyOf } from "../rules/rolling.js";
import { fighterOf } from "../state.js";
import type { DarksideView } from "../view.js";
import { chanceToBeat, chanceToMeet } from "./chances.js";
import { workingFor, type Working } from "./working.js";

/** What a command would roll, and how likely it is to go the character's way. */
export interface CommandOdds {
  /** One for each roll: several for some powers, none for an attack that is not answered. */
  readonly working: readonly Working[];
  readonly difficulty: number | null;
  /**
   * Exact. For an attack, it is that of a hit if the target does not react; for a defence, that of
   * not being hit. `null` with nothing to beat, against an NPC whose sheet the viewer cannot see,
   * or with too many dice to work it out.
   */
  readonly chance: Fraction | null;
}

/** Odds that would take too long to work out are unknown. */
function known(work: () => Fraction): Fraction | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof DiceError && error.code === "limit") return null;
    throw error;
  }
}

function seen(view: DarksideView, id: string): Character | undefined {
  return view.characters.find((character) => character.id === id);
}

/** Nothing, if the viewer cannot see the character, or it cannot make the trial. */
function rollsOf(
  view: DarksideView,
  id: string,
  trial: Trial,
  penalty: number,
): Working[] | undefined {
  const character = seen(view, id);
  if (!character || whyNotTry(character, trial, view.catalogue).length) return undefined;
  return workingFor(character, trial, view.catalogue, penalty);
}

/** Before it has declared, a fighter's action is taken to be its only one. */
function actingPenalty({ fight }: DarksideView, id: string): number {
  const fighter = fighterOf(fight, id);
  return fighter ? actionPenalty(Math.max(1, fighter.declared), fighter.reactions) : 0;
}

function rollOdds(view: DarksideView, command: CommandOf<"roll">): CommandOdds | undefined {
  const { character, against, secret, free } = command;
  const { wildDie } = view.options;
  const lost = (id: string): number => penaltyOf(fighterOf(view.fight, id));
  const penalty = secret || free ? lost(character) : actingPenalty(view, character);
  const working = rollsOf(view, character, command, penalty);
  if (!working) return undefined;
  if (against) {
    const theirs = rollsOf(view, against.character, against, lost(against.character));
    return {
      working,
      difficulty: null,
      chance: theirs ? known(() => chanceToBeat(working, theirs, wildDie)) : null,
    };
  }
  const difficulty = difficultyOf(command, view.catalogue) ?? null;
  const chance =
    difficulty === null ? null : known(() => chanceToMeet(working, difficulty, wildDie));
  return { working, difficulty, chance };
}

function attackOdds(view: DarksideView, command: CommandOf<"attack">): CommandOdds | undefined {
  const [attacker, weapon] = [
    seen(view, command.character),
    view.catalogue.weapons[command.weapon],
  ];
  if (!attacker || !weapon) return undefined;
  const trial = attackTrial(attacker, command, view.catalogue);
  const working = rollsOf(view, attacker.id, trial, actingPenalty(view, attacker.id));
  if (!working) return undefined;
  const difficulty = attackDifficulty(command, view.fight, view.catalogue);
  return {
    working,
    difficulty,
    chance: known(() => chanceToMeet(working, difficulty, view.options.wildDie)),
  };
}

function plainOdds(command: CommandOf<"roll-dice">): CommandOdds | undefined {
  const pool = readCode(command.dice);
  if (!pool) return undefined;
  const difficulty = command.difficulty === undefined ? null : totalFor(command.difficulty);
  const chance = difficulty === null ? null : chanceToMeet(pool, difficulty);
  return { working: [{ ...pool, code: codeOf(pool), steps: [] }], difficulty, chance };
}

/** The dice of the attack that is waiting, if the viewer can see the attacker's sheet. */
export function incoming(view: DarksideView): Pool[] | undefined {
  const { fight, catalogue } = view;
  const attacker = fight?.attack && seen(view, fight.attack.attacker);
  if (!attacker || !fight.attack) return undefined;
  const trial = attackTrial(attacker, fight.attack, catalogue);
  return poolsFor(attacker, trial, catalogue, actingPenalty(view, attacker.id));
}

function defenceOdds(view: DarksideView, command: CommandOf<"defend">): CommandOdds | undefined {
  const { fight, catalogue, options } = view;
  if (fight?.attack?.target !== command.character) return undefined;
  const penalty = penaltyOf(fighterOf(fight, command.character), true);
  const working = command.skill ? rollsOf(view, command.character, command, penalty) : [];
  if (!working) return undefined;
  const difficulty = command.skill ? null : attackDifficulty(fight.attack, fight, catalogue);
  const attack = incoming(view);
  if (!attack) return { working, difficulty, chance: null };
  const hit = known(() =>
    difficulty === null
      ? chanceToBeat(attack, working, options.wildDie)
      : chanceToMeet(attack, difficulty, options.wildDie),
  );
  return { working, difficulty, chance: hit && hit.times(-1).plus(1) };
}

/**
 * The working and the chance of a `roll`, `roll-dice`, `attack` or `defend`, before it is sent, from what the
 * viewer can see. Nothing for any other command, or for a roll that the character cannot make.
 */
export function oddsOf(view: DarksideView, command: DarksideCommand): CommandOdds | undefined {
  if (command.type === "roll") return rollOdds(view, command);
  if (command.type === "roll-dice") return plainOdds(command);
  if (command.type === "attack") return attackOdds(view, command);
  return command.type === "defend" ? defenceOdds(view, command) : undefined;
}
