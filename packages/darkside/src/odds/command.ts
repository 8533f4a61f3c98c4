import { DiceError, type Fraction } from "@pirate/dice";
import type { CommandOf, DarksideCommand } from "../commands.js";
import { codeOf, fighterOf, readCode, sheetSeen } from "../model/index.js";
import type { DarksideView, Pool, Trial, WildDie } from "../model/index.js";
import { attackDifficulty } from "../rules/encounter/attack.js";
import { difficultyOf, isAction } from "../rules/rolls/rolling.js";
import { attackTrial, penaltyOf, whyNotTry, workingFor } from "../rules/rolls/trial.js";
import type { Working } from "../rules/rolls/trial.js";
import { chanceToPass } from "./chances.js";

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

/** A difficulty or a defence's dice, if there is one and the viewer can know it. */
type Obstacle = number | readonly Pool[] | undefined;

function chanceOf(
  pools: readonly Pool[] | undefined,
  obstacle: Obstacle,
  wildDie: WildDie,
): Fraction | null {
  try {
    return pools && obstacle !== undefined ? chanceToPass(pools, obstacle, wildDie) : null;
  } catch (error) {
    // Odds that would take too long to work out are unknown.
    if (error instanceof DiceError && error.code === "limit") return null;
    throw error;
  }
}

function oddsAgainst(
  working: Working[] | undefined,
  obstacle: Obstacle,
  wildDie: WildDie,
): CommandOdds | undefined {
  const difficulty = typeof obstacle === "number" ? obstacle : null;
  return working && { working, difficulty, chance: chanceOf(working, obstacle, wildDie) };
}

/** Nothing, if the viewer cannot see the character, or it cannot make the trial. */
function rollsOf(
  view: DarksideView,
  id: string,
  trial: Trial,
  as?: "action" | "reaction",
): Working[] | undefined {
  const [own, fighter] = [sheetSeen(view, id), fighterOf(view.fight, id)];
  if (!own || whyNotTry(own, trial, view.catalogue)) return undefined;
  // Before it has declared, a fighter's action is taken to be its only one.
  const part =
    fighter && as === "action" && !fighter.declared ? { ...fighter, declared: 1 } : fighter;
  return workingFor(own, trial, view.catalogue, penaltyOf(part, as === "reaction"));
}

/** The dice of an attack, if the viewer can see the attacker's sheet. */
export function attackRolls(
  view: DarksideView,
  id: string,
  attack: Parameters<typeof attackTrial>[1],
): Working[] | undefined {
  const attacker = sheetSeen(view, id);
  if (!attacker || !view.catalogue.weapons[attack.weapon]) return undefined;
  return rollsOf(view, id, attackTrial(attacker, attack, view.catalogue), "action");
}

function defenceOdds(view: DarksideView, command: CommandOf<"defend">): CommandOdds | undefined {
  const [{ fight, catalogue, options }, { character, skill }] = [view, command];
  if (fight?.attack?.target !== character) return undefined;
  const working = skill ? rollsOf(view, character, command, "reaction") : [];
  const difficulty = skill ? null : attackDifficulty(fight.attack, fight, catalogue);
  const attack = attackRolls(view, fight.attack.attacker, fight.attack);
  const hit = chanceOf(attack, difficulty ?? working, options.wildDie);
  return working && { working, difficulty, chance: hit && hit.times(-1).plus(1) };
}

/**
 * The working and the chance of a `roll`, `roll-dice`, `attack` or `defend`, before it is sent, from what the
 * viewer can see. Nothing for any other command, or for a roll that the character cannot make.
 */
export function oddsOf(view: DarksideView, command: DarksideCommand): CommandOdds | undefined {
  const [{ catalogue, fight }, { wildDie }] = [view, view.options];
  switch (command.type) {
    case "roll": {
      const { character, against } = command;
      const working = rollsOf(
        view,
        character,
        command,
        isAction(command, fight) ? "action" : undefined,
      );
      const obstacle = against
        ? rollsOf(view, against.character, against)
        : difficultyOf(command, catalogue);
      return oddsAgainst(working, obstacle, wildDie);
    }
    case "roll-dice": {
      const pool = readCode(command.dice);
      const working = pool && [{ ...pool, code: codeOf(pool), steps: [] }];
      return oddsAgainst(working, difficultyOf(command, catalogue), "off");
    }
    case "attack": {
      const working = attackRolls(view, command.character, command);
      return oddsAgainst(working, working && attackDifficulty(command, fight, catalogue), wildDie);
    }
    default:
      return command.type === "defend" ? defenceOdds(view, command) : undefined;
  }
}
