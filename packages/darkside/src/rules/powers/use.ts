import type { Refusal } from "@pirate/core";
import type { CommandOf } from "../../commands.js";
import { whoIs } from "../../events.js";
import { canAct } from "../../formulas/harm.js";
import { entryName } from "../../messages/names.js";
import { misspelt, refuse, type Reason, type Reasons } from "../../messages/refuse.js";
import { byId, fighterOf, isHostile, isNpc, reachOf, sheetSeen } from "../../model/index.js";
import { tableOf, trialOf } from "../../model/index.js";
import type { Character, DarksideView, Effect, FighterView, Lasting } from "../../model/index.js";
import type { Power, WoundState } from "../../model/index.js";
import type { DarksideTurn } from "../../types.js";
import { attackWaits, controls, noAction } from "../control.js";
import { absent } from "../encounter/attack.js";
import { isFit, stateOf, unfit } from "../health.js";
import { attempt, beats, difficultyOf, favoured, isAction, meets } from "../rolls/rolling.js";
import { whyNotTry } from "../rolls/trial.js";
import type { Rules } from "../rule.js";
import { endEffect, takeEffect } from "./effects.js";

type Use = CommandOf<"use-power">;

/** A `use-power` command, with its target named. */
export interface PowerUse {
  readonly type: "use-power";
  readonly character: string;
  readonly power: string;
  readonly target: string;
}

/** What anyone can tell of a power's target. */
type Target = Pick<FighterView, "id" | "name" | "player" | "state">;

/** DS-35: the skill with which a target resists, if it does. */
export function resistance(
  effect: Effect | undefined,
  { character, target = character }: Use,
  state: WoundState,
): string | undefined {
  const resists = effect && effect.type !== "heal" && target !== character && canAct(state);
  return resists ? effect.resist : undefined;
}

/** DS-35: those in an encounter reach one another, and those out of it one another. */
export function targetOf(
  view: DarksideView,
  { character, target: id = character }: Use,
): Target | Refusal {
  const [fighter, sheet] = [fighterOf(view.fight, id), sheetSeen(view, id)];
  if (fighterOf(view.fight, character)) return fighter ?? absent(view, id);
  if (fighter) return absent(view, character);
  if (!sheet) {
    const known = view.characters.map((one) => one.id);
    return refuse("unknown-character", null, misspelt(id, known));
  }
  const { name, player, finished } = sheet;
  if (!finished) return refuse("unfinished", null, { name });
  return { id, name, player, state: stateOf(sheet, view.settings) };
}

function whyNotOn(view: DarksideView, command: Use, { name: power, effect }: Power): Reason {
  const target = targetOf(view, command);
  if ("code" in target) return target;
  const { id, name, state } = target;
  if (state === "dead") return refuse("dead", "DS-28", { name });
  if (!effect) return refuse("no-effect", "DS-35", { power });
  const reach = reachOf(effect);
  if (reach === (id === command.character ? "other" : "self")) {
    return refuse(`power-for-${reach}`, "DS-35", { power });
  }
  if (effect.type === "heal" && state === "unhurt") return refuse("unhurt", "DS-28", { name });
  const peaceful = !fighterOf(view.fight, id);
  const assault = peaceful && isHostile(effect) && !controls(view, target);
  return assault && refuse("game-master-opposes", "DS-33", { name });
}

function whyNotUse(view: DarksideView, command: Use, own: Character): Reasons {
  const { catalogue, fight, settings } = view;
  const barrier =
    favoured(view, command) || unfit(own, settings) || whyNotTry(own, command, catalogue);
  if (barrier) return [barrier];
  return [
    !!fight && isAction(command, fight) && noAction(fight, own.id),
    whyNotOn(view, command, catalogue.powers[command.power] as Power),
  ];
}

function use(turn: DarksideTurn, command: Use, own: Character): void {
  const [{ power, target: id = own.id }, table] = [command, tableOf(turn)];
  const target = byId(turn.state.characters, id);
  const effect = table.catalogue.powers[power]?.effect as Effect;
  const action = isAction(command, turn.state.fight);
  // DS-33: what NPCs do among themselves, unless it is a move in an encounter, no player sees.
  const secret = !action && isNpc(own.id) && isNpc(id);
  const made = attempt(turn, own, trialOf(command));
  const skill = resistance(effect, command, stateOf(target, table.settings));
  const defence = skill && attempt(turn, target, { skill }, { penalty: 0 });
  const difficulty = difficultyOf(command, table) as number;
  const success = meets(made, difficulty) && (!defence || beats(made, defence));
  turn.emit({
    type: "power-used",
    ...{ who: whoIs(own), power, target: whoIs(target), attempt: made, difficulty },
    ...(defence && { defence }),
    success,
    ...(action && { action }),
    ...(secret && { secret }),
  });
  if (!success) return;
  takeEffect(turn, { power, effect }, own, target);
  if (!turn.state.outcome) turn.react({ type: "power", character: own.id, power, target: id });
}

/** Each of a character's powers that has an effect, on each target that it might reach. */
function aims(view: DarksideView, own: Character): { power: string; target: string }[] {
  const { catalogue, characters, fight, settings } = view;
  if (!own.flame || !isFit(own, settings)) return [];
  const fighting = fight && fighterOf(fight, own.id);
  if (fighting && fight.turn !== own.id) return [];
  const powers = Object.keys(own.flame.powers).filter((id) => catalogue.powers[id]?.effect);
  return powers.flatMap((power) => {
    const effect = catalogue.powers[power]?.effect as Effect;
    const others = fighting ? fight.fighters : characters;
    return (reachOf(effect) === "self" ? [own] : others).map(({ id }) => ({ power, target: id }));
  });
}

/** The uses whose targets are allowed and, in an encounter, neither harm a friend nor help an enemy. */
export function sensibleUses(view: DarksideView, own: Character): PowerUse[] {
  const campOf = (id: string): unknown => fighterOf(view.fight, id)?.camp;
  return aims(view, own).flatMap((aim) => {
    const command = { type: "use-power" as const, character: own.id, ...aim };
    const power = view.catalogue.powers[aim.power] as Power;
    const effect = power.effect as Effect;
    const friend = campOf(own.id) ? campOf(aim.target) === campOf(own.id) : undefined;
    const pointless = reachOf(effect) !== "self" && friend === isHostile(effect);
    return pointless || whyNotOn(view, command, power) ? [] : [command];
  });
}

/**
 * The `use-power` commands that the viewer may send for a character now. In an encounter, those
 * that would harm a friend or help an enemy are left out.
 */
export function powerUses(view: DarksideView, character: string): PowerUse[] {
  const own = sheetSeen(view, character);
  if (!own || view.outcome || !controls(view, own)) return [];
  return sensibleUses(view, own).filter((command) => !whyNotUse(view, command, own).some(Boolean));
}

const lasting = ({ effects }: Character, id: string): Lasting | undefined =>
  effects?.find(({ power }) => power === id);

export const POWERS = {
  "use-power": {
    whyNot: whyNotUse,
    resolve: use,
    list: aims,
    bounds: (view, own) => (view.role === "game-master" ? aims(view, own) : []),
    sample: ({ bounds, upTo }) => ({ ...bounds, modifier: upTo(5) - 3, difficulty: upTo(16) }),
  },
  "end-effect": {
    gameMaster: true,
    whyNot({ catalogue, fight }, { power: id }, own) {
      const params = { name: own.name, power: entryName(catalogue, "powers", id) };
      return [lasting(own, id) ? attackWaits(fight) : refuse("not-affected", "DS-35", params)];
    },
    resolve: (turn, { power }, own) => endEffect(turn, own, lasting(own, power) as Lasting),
    list: (_, { effects = [] }) => effects.map(({ power }) => ({ power })),
  },
} satisfies Partial<Rules>;
