import { message, type Message } from "@pirate/core";
import type { Character } from "../character/character.js";
import {
  attributePool,
  attributesOf,
  poolsFor,
  rankBonus,
  type Trial,
} from "../character/trial.js";
import type { DarksideCatalogue } from "../content/catalogue.js";
import { named, namedLevel } from "../messages/names.js";
import { codeOf, signed, type Pool } from "../rules/codes.js";

/** One roll of a trial, and how its dice are arrived at. */
export interface Working extends Pool {
  /** Such as `5D+1`. */
  readonly code: string;
  readonly steps: readonly Message[];
}

/** `poolsFor`, with the reasons. */
export function workingFor(
  character: Character,
  trial: Trial,
  catalogue: DarksideCatalogue,
  penalty = 0,
): Working[] {
  const { skill, specialty, modifier } = trial;
  const bonus = rankBonus(character, trial);
  const [plain] = skill ? poolsFor(character, { skill }, catalogue) : [];
  const level = namedLevel(character.skills[skill ?? ""] ?? 0);
  const steps = [
    plain && message("working.level", { level, code: codeOf(plain) }),
    specialty && message("working.specialty"),
    bonus && message("working.rank", { rank: bonus + 1, bonus }),
    penalty && message("working.actions", { penalty }),
    modifier && message("working.modifier", { modifier: signed(modifier) }),
  ].filter((step) => typeof step === "object");
  const pools = poolsFor(character, trial, catalogue, penalty);
  return attributesOf(trial, catalogue).map((attribute, at) => {
    const [pool, code] = [pools[at] as Pool, codeOf(attributePool(character, attribute))];
    const first = message("working.attribute", { attribute: named(attribute), code });
    return { ...pool, code: codeOf(pool), steps: [first, ...steps] };
  });
}
