import { message, type Message, type Param } from "@pirate/core";
import type { Change } from "../events.js";
import { codeOf, readCode, reachOf, signed } from "../model/index.js";
import type { DarksideCatalogue, Effect, Modifier, Pool } from "../model/index.js";
import { entryName, named } from "./names.js";

/** Such as `+1D`, `-2` or `+1D-1`. */
function sizeOf({ dice, bonus }: Pick<Change, "dice" | "bonus">): string {
  return (dice ? `${signed(dice)}D` : "") + (bonus ? signed(bonus) : "");
}

/** Such as "Poor liar -1D". */
export function describeChange(change: Change): Message {
  const name = change.state ? named(change.state) : (change.name ?? "");
  return message("working.change", { name, size: sizeOf(change) });
}

function describeModifier(modifier: Modifier, catalogue: DarksideCatalogue): Message {
  const { skills = [], attributes = [], rolls = [], damage, armour, when } = modifier;
  const on: Param[] = [
    ...rolls.map((purpose) => message(`modifier.${purpose}`)),
    ...attributes.map(named),
    ...skills.map((skill) => entryName(catalogue, "skills", skill)),
  ];
  const size = sizeOf(modifier);
  const parts = [
    size && message(on.length ? "modifier.some" : "modifier.all", { size, on }),
    damage && message("modifier.damage", { by: signed(damage) }),
    armour && message("modifier.armour", { by: signed(-armour) }),
  ].filter((part) => typeof part === "object");
  return message(when ? `modifier.when-${when}` : "prose", { text: parts });
}

/** What the `modifiers` of a flaw, a species or a model do, in words. */
export function describeModifiers(
  modifiers: readonly Modifier[],
  catalogue: DarksideCatalogue,
): Message {
  return modifiers
    .map((modifier) => describeModifier(modifier, catalogue))
    .reduce((first, second) => message("effect.and", { first, second }));
}

function describeDeed(effect: Effect, catalogue: DarksideCatalogue): Message {
  if (effect.type === "modifier") {
    const [{ rounds }, modifiers] = [effect, describeModifiers(effect.modifiers, catalogue)];
    if (rounds) return message("effect.rounds", { modifiers, rounds });
    return message(rounds === 0 ? "effect.round" : "effect.encounter", { modifiers });
  }
  const { type, amount: given, perRank } = effect;
  const amount = typeof given === "number" ? given : codeOf(readCode(given) as Pool);
  const deed = message(`effect.${type}`, { amount });
  return perRank ? message("effect.per-rank", { deed, perRank }) : deed;
}

/** What a power's `effect` does, to whom, and what resists it, in words. */
export function describeEffect(effect: Effect, catalogue: DarksideCatalogue): Message {
  const deed = message(`effect.on-${reachOf(effect)}`, { deed: describeDeed(effect, catalogue) });
  if (effect.type === "heal" || !effect.resist) return deed;
  return message("effect.resisted", { deed, skill: entryName(catalogue, "skills", effect.resist) });
}
