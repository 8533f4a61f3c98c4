import { copyJson } from "@pirate/core";
import { bareId, byAttribute, codeOf, levelName, phases, rewritten } from "../model/index.js";
import { SECTIONS, tally, weaponsOf } from "../model/index.js";
import type { Character, CharacterFile, DarksideCatalogue, Entry, StepOf } from "../model/index.js";
import type { StepType } from "../model/index.js";
import { DEFAULT_PRICING, type Pricing } from "../options.js";
import { healthOf } from "../rules/health.js";
import { poolsFor } from "../rules/rolls/trial.js";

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
  const used: Record<(typeof SECTIONS)[number], unknown[]> = {
    skills: [
      ...Object.keys(skills),
      ...(background?.skills ?? []),
      ...weapons.map((id) => catalogue.weapons[id]?.skill),
    ],
    powers: Object.keys(flame?.powers ?? {}),
    species: [body],
    models: [body],
    flaws: ledger.map(({ step }) => "flaw" in step && step.flaw),
    weapons,
    backgrounds: stepsOf(ledger, "choose-background").map((step) => step.background),
  };
  const sections = SECTIONS.map((name) => {
    const entries = Object.entries(catalogue[name]).filter(([id]) => used[name].includes(id));
    return [name, Object.fromEntries(entries)] as const;
  });
  return filled({ masteryBonus: catalogue.masteryBonus, ...Object.fromEntries(sections) });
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
 * entries of the catalogue that it needs, and so stands alone, unless `reader`, the catalogue that
 * it will be read against, has the very same.
 */
export function exportCharacter(
  character: Character,
  catalogue: DarksideCatalogue,
  reader?: DarksideCatalogue,
): CharacterFile {
  const needed = excerpt(character, catalogue);
  const shared = reader && JSON.stringify(needed) === JSON.stringify(excerpt(character, reader));
  const { creation, history } = phases(character);
  const made = rewritten(character, creation);
  const { name, notes, type, body, weapons, extra } = character;
  const written = ([skill, level]: [string, number]): [string, string] => [
    skill,
    extra?.skills[skill] === undefined
      ? levelName(level)
      : poolsFor(made, { skill }, catalogue).map(codeOf).join(),
  ];
  const options = Object.entries(character.options).filter(
    ([key, value]) => DEFAULT_PRICING[key as keyof Pricing] !== value,
  );
  const file: CharacterFile = {
    kind: "character",
    format: 1,
    id: bareId(character.id),
    name,
    notes,
    type,
    [type === "droid" ? "model" : "species"]: body ?? undefined,
    options: Object.fromEntries(options),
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
    gear: character.gear?.map(({ name, count, note }) =>
      typeof name === "string" && count === 1 && !note
        ? name
        : filled({ name, count: count > 1 ? count : undefined, note }),
    ),
    hitPoints: extra?.hitPoints ? healthOf(made).maximum : undefined,
    history: history.map(({ step, options }) => (options ? { ...step, options } : step)),
    damage: character.damage || undefined,
    catalogue: shared
      ? undefined
      : { kind: "catalogue", format: 1, id: excerptId(catalogue), ...needed },
  };
  return copyJson(filled(file));
}
