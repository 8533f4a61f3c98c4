import { hasReactions } from "@pirate/core";
import { DiceError, type Fraction } from "@pirate/dice";
import type { CommandOf, DarksideCommand } from "../commands.js";
import { codeOf, fighterOf, readCode, sheetSeen } from "../model/index.js";
import type { DarksideView, Pool, Purpose, Trial, WildDie } from "../model/index.js";
import { attackDifficulty } from "../rules/encounter/attack.js";
import { resistance, targetOf } from "../rules/powers/use.js";
import { difficultyOf, isAction } from "../rules/rolls/rolling.js";
import { attackTrial, penaltyOf, whyNotTry, workingFor } from "../rules/rolls/trial.js";
import type { Working } from "../rules/rolls/trial.js";
import { chanceToOvercome, chanceToPass } from "./chances.js";

/** What a command would roll, and how likely it is to go the character's way. */
export interface CommandOdds {
  /** One for each roll: several for some powers, none for an attack that is not answered. */
  readonly working: readonly Working[];
  readonly difficulty: number | null;
  /**
   * Exact. For an attack, it is that of a hit if the target does not react; for a defence, that of
   * not being hit. `null` with nothing to beat, against an NPC whose sheet the viewer cannot see,
   * with too many dice to work it out, or where house rules act through code.
   */
  readonly chance: Fraction | null;
}

/** A difficulty or a defence's dice, if there is one and the viewer can know it. */
type Obstacle = number | readonly Pool[] | undefined;

/** `least` is a difficulty to meet as well as a defence to beat. */
function chanceOf(
  view: DarksideView,
  pools: readonly Pool[] | undefined,
  obstacle: Obstacle,
  { wildDie = view.settings.wildDie, least }: { wildDie?: WildDie; least?: number } = {},
): Fraction | null {
  if (!pools || obstacle === undefined || hasReactions(view)) return null;
  try {
    return least && typeof obstacle !== "number"
      ? chanceToOvercome(pools, obstacle, wildDie, least)
      : chanceToPass(pools, obstacle, wildDie);
  } catch (error) {
    // Odds that would take too long to work out are unknown.
    if (error instanceof DiceError && error.code === "limit") return null;
    throw error;
  }
}

function oddsAgainst(
  view: DarksideView,
  working: Working[] | undefined,
  obstacle: Obstacle,
  wildDie?: WildDie,
): CommandOdds | undefined {
  const difficulty = typeof obstacle === "number" ? obstacle : null;
  return working && { working, difficulty, chance: chanceOf(view, working, obstacle, { wildDie }) };
}

/** Nothing, if the viewer cannot see the character, or it cannot make the trial. */
function rollsOf(
  view: DarksideView,
  id: string,
  trial: Trial,
  as?: "action" | "resistance" | Exclude<Purpose, "initiative">,
): Working[] | undefined {
  const [own, fighter] = [sheetSeen(view, id), fighterOf(view.fight, id)];
  if (!own || whyNotTry(own, trial, view.catalogue)) return undefined;
  // Before it has declared, a fighter's action is taken to be its only one.
  const acts = as === "action" || as === "attack";
  const part = fighter && acts && !fighter.declared ? { ...fighter, declared: 1 } : fighter;
  const penalty = as === "resistance" ? 0 : penaltyOf(part, view.settings, as === "defence");
  const purpose = as === "attack" || as === "defence" ? as : undefined;
  return workingFor(own, trial, view, { penalty, purpose });
}

/** The dice of an attack, if the viewer can see the attacker's sheet. */
function attackRolls(
  view: DarksideView,
  id: string,
  attack: Parameters<typeof attackTrial>[1],
): Working[] | undefined {
  const attacker = sheetSeen(view, id);
  if (!attacker || !view.catalogue.weapons[attack.weapon]) return undefined;
  return rollsOf(view, id, attackTrial(attacker, attack, view.catalogue), "attack");
}

function defenceOdds(view: DarksideView, command: CommandOf<"defend">): CommandOdds | undefined {
  const [{ fight }, { character, skill }] = [view, command];
  if (fight?.attack?.target !== character) return undefined;
  const working = skill ? rollsOf(view, character, command, "defence") : [];
  const difficulty = skill ? null : attackDifficulty(fight.attack, fight, view);
  const attack = attackRolls(view, fight.attack.attacker, fight.attack);
  const hit = chanceOf(view, attack, difficulty ?? working);
  return working && { working, difficulty, chance: hit && hit.times(-1).plus(1) };
}

function powerOdds(view: DarksideView, command: CommandOf<"use-power">): CommandOdds | undefined {
  const working = rollsOf(view, command.character, command, "action");
  if (!working) return undefined;
  const [difficulty, target] = [difficultyOf(command, view) as number, targetOf(view, command)];
  if ("code" in target) return { working, difficulty, chance: null };
  const skill = resistance(view.catalogue.powers[command.power]?.effect, command, target.state);
  const obstacle = skill ? rollsOf(view, target.id, { skill }, "resistance") : difficulty;
  return { working, difficulty, chance: chanceOf(view, working, obstacle, { least: difficulty }) };
}

/**
 * The working and the chance of a `roll`, `roll-dice`, `use-power`, `attack` or `defend`, before it
 * is sent, from what the viewer can see. Nothing for any other command, or for a roll that the
 * character cannot make.
 */
export function oddsOf(view: DarksideView, command: DarksideCommand): CommandOdds | undefined {
  const { fight } = view;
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
        : difficultyOf(command, view);
      return oddsAgainst(view, working, obstacle);
    }
    case "roll-dice": {
      const pool = readCode(command.dice);
      const working = pool && [{ ...pool, code: codeOf(pool), steps: [] }];
      return oddsAgainst(view, working, difficultyOf(command, view), "off");
    }
    case "attack": {
      const working = attackRolls(view, command.character, command);
      return oddsAgainst(view, working, working && attackDifficulty(command, fight, view));
    }
    case "use-power":
      return powerOdds(view, command);
    default:
      return command.type === "defend" ? defenceOdds(view, command) : undefined;
  }
}
