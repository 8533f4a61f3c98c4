import { copyJson } from "@pirate/core";
import { bareId, byAttribute, codeOf, levelName, phases, rewritten } from "../model/index.js";
import { MEASURES, READINGS, RULEBOOK, SECTIONS } from "../model/index.js";
import { settingsAround, settingsOf, tally, weaponsOf } from "../model/index.js";
import type { Character, CharacterFile, DarksideCatalogue, Entry, StepOf } from "../model/index.js";
import type { Attribute, Readings, StepType } from "../model/index.js";
import { healthOf } from "../rules/health.js";
import { basePool } from "../rules/rolls/trial.js";
import { skillsNamed } from "./named-skills.js";

function stepsOf<Type extends StepType>(entries: Entry[], type: Type): StepOf<Type>[] {
  return entries.map(({ step }) => step).filter((step): step is StepOf<Type> => step.type === type);
}

/** The fields that hold something. */
function filled<Fields extends object>(fields: Fields): Fields {
  const holds = (value: unknown): boolean =>
    typeof value === "object" ? Object.keys(value ?? {}).length > 0 : value !== undefined;
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => holds(value))) as Fields;
}

/** The part of a catalogue that a character draws on. */
function excerpt(character: Character, catalogue: DarksideCatalogue): object {
  const { ledger, background, skills, flame, body } = character;
  const weapons = weaponsOf(character, catalogue);
  const backgrounds = stepsOf(ledger, "choose-background").map((step) => step.background);
  const used: Record<(typeof SECTIONS)[number], unknown[]> = {
    skills: [
      ...Object.keys(skills),
      ...(background?.skills ?? []),
      ...backgrounds.flatMap((one) => catalogue.backgrounds[String(one)]?.skills ?? []),
      ...weapons.map((id) => catalogue.weapons[id]?.skill),
    ],
    powers: Object.keys(flame?.powers ?? {}),
    species: [body],
    models: [body],
    flaws: ledger.map(({ step }) => "flaw" in step && step.flaw),
    weapons,
    backgrounds,
  };
  for (const { skill, section, id } of skillsNamed(catalogue))
    if (used[section].includes(id)) used.skills.push(skill);
  const sections = SECTIONS.map((name) => {
    const entries = Object.entries(catalogue[name]).filter(([id]) => used[name].includes(id));
    return [name, Object.fromEntries(entries)] as const;
  });
  return filled({ masteryBonus: catalogue.masteryBonus, ...Object.fromEntries(sections) });
}

/** The options that a catalogue's entries were checked under. */
function checkedUnder({ options = {} }: DarksideCatalogue): object {
  const { sharedDice, creationMaximum, backgroundSkills } = options;
  return filled({ options: filled({ sharedDice, creationMaximum, backgroundSkills }) });
}

/** Not the catalogue's own id, so that no message passes the part off as the whole. */
function excerptId({ id }: DarksideCatalogue): string {
  return id.endsWith("-excerpt") ? id : `${[...id].slice(0, 70).join("")}-excerpt`;
}

function flameOf({ flame, ledger, extra }: Character): CharacterFile["flame"] {
  if (!flame) return undefined;
  return filled({
    side: flame.side,
    sense: `${flame.sense}D`,
    control: `${flame.control}D`,
    alter: `${flame.alter}D`,
    raises: stepsOf(extra ? [] : ledger, "buy-force-die")
      .map((step) => step.attribute)
      .sort(),
    flawFp: tally(ledger, "fp", "buy-fp") || undefined,
    powers: flame.powers,
  });
}

/**
 * A character as a `character` file, with its whole ledger and its wounds. The file carries the
 * entries of the catalogue that it needs, unless `reader`, the catalogue that it will be read
 * against, has the very same. A game imports it only if its own catalogue has those entries.
 */
export function exportCharacter(
  character: Character,
  catalogue: DarksideCatalogue,
  reader?: DarksideCatalogue,
): CharacterFile {
  const needed = excerpt(character, catalogue);
  const settings = settingsAround(character);
  const shared = reader && JSON.stringify(needed) === JSON.stringify(excerpt(character, reader));
  const assumed = shared ? settingsOf(reader) : RULEBOOK;
  const measures = Object.keys(MEASURES) as (keyof typeof MEASURES)[];
  const { creation, history } = phases(character);
  const made = rewritten(character, creation);
  const { name, notes, type, body, weapons, extra } = character;
  const written = ([skill, level]: [string, number]): [string, string] => [
    skill,
    extra?.skills[skill] === undefined
      ? levelName(level)
      : codeOf(basePool(made, catalogue.skills[skill]?.attribute as Attribute, skill, settings)),
  ];
  const options = Object.entries(character.options).filter(
    ([key, value]) => READINGS[key as keyof Readings] !== value,
  );
  const file: CharacterFile = {
    kind: "character",
    format: 1,
    id: bareId(character.id),
    name,
    notes,
    type,
    [type === "droid" ? "model" : "species"]: body ?? undefined,
    options: Object.fromEntries([
      ...options,
      ...measures.flatMap((key) =>
        settings[key] === assumed[key] ? [] : [[key, settings[key]] as const],
      ),
    ]),
    paid: true,
    finished: character.finished ? undefined : false,
    attributes: byAttribute((attribute) => codeOf(made.attributes[attribute])),
    raises: stepsOf(creation, "raise-attribute")
      .map((step) => step.attribute)
      .sort(),
    background: stepsOf(creation, "choose-background")[0]?.background,
    skills: Object.fromEntries(Object.entries(made.skills).map(written)),
    specialties: made.specialties,
    flaws: stepsOf(creation, "take-flaw").map((step) => step.flaw),
    flame: flameOf(made),
    weapons,
    gear: character.gear?.map(({ name, count, note, meta }) =>
      typeof name === "string" && count === 1 && !note && meta === undefined
        ? name
        : {
            ...filled({ name, count: count > 1 ? count : undefined, note }),
            ...(meta !== undefined && { meta }),
          },
    ),
    hitPoints: extra?.hitPoints ? healthOf(made).maximum : undefined,
    history: history.map(({ step, options }) => (options ? { ...step, options } : step)),
    damage: character.damage || undefined,
    catalogue: shared
      ? undefined
      : {
          kind: "catalogue",
          format: 1,
          id: excerptId(catalogue),
          ...checkedUnder(catalogue),
          ...needed,
        },
  };
  const { meta } = character;
  return copyJson({ ...filled(file), ...(meta !== undefined && { meta }) });
}
