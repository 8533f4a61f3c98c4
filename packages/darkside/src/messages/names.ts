import { message, type Message, type Text } from "@pirate/core";
import { levelName, masteryOf, weaponsCalled } from "../model/index.js";
import type { DarksideCatalogue, Section, Trial } from "../model/index.js";

/** A word of the rules: an attribute, a wound state, an aim. */
export function named(word: string): Message {
  return message(`name.${word}`);
}

export function namedLevel(level: number): Message {
  const mastery = masteryOf(level);
  return mastery ? message("name.master", { mastery }) : named(levelName(level));
}

/** An entry's name, or else its id. */
export function entryName(catalogue: DarksideCatalogue, section: Section, id: string): Text {
  return catalogue[section][id]?.name ?? id;
}

/** A specialty in a weapon takes the weapon's name, and so is translated. */
export function specialtyName(catalogue: DarksideCatalogue, specialty: string): Text {
  const [weapon] = weaponsCalled(specialty, catalogue);
  return weapon ? entryName(catalogue, "weapons", weapon) : specialty;
}

export function trialName(
  { skill, specialty, attribute, power }: Trial,
  catalogue: DarksideCatalogue,
): Message {
  if (attribute) return named(attribute);
  const name = power
    ? entryName(catalogue, "powers", power)
    : entryName(catalogue, "skills", skill ?? "");
  if (!specialty) return message("prose", { text: name });
  return message("step.noted", { step: name, note: specialtyName(catalogue, specialty) });
}
