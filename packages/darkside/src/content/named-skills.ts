// The skills that modifiers and effects name.
import type { Path } from "@pirate/core";
import type { DarksideCatalogue, Model, Modifier, Power, Section } from "../model/index.js";

const BEARERS = ["species", "models", "flaws"] as const;

/** A skill, and the place in an entry that names it. */
interface Mention {
  readonly skill: string;
  readonly section: Section;
  readonly id: string;
  readonly path: Path;
}

export function skillsNamed(catalogue: DarksideCatalogue): Mention[] {
  const mentions: Mention[] = [];
  const search = (section: Section, id: string, base: Path, modifiers: Modifier[] = []): void => {
    for (const [at, { skills = [] }] of modifiers.entries()) {
      for (const [index, skill] of skills.entries())
        mentions.push({ skill, section, id, path: [...base, "modifiers", at, "skills", index] });
    }
  };
  for (const section of BEARERS) {
    for (const [id, { modifiers }] of Object.entries<Pick<Model, "modifiers">>(catalogue[section]))
      search(section, id, [], modifiers);
  }
  for (const [id, { effect }] of Object.entries(catalogue.powers)) {
    if (effect?.type === "modifier") search("powers", id, ["effect"], effect.modifiers);
    if (effect?.type !== "heal" && effect?.resist)
      mentions.push({ skill: effect.resist, section: "powers", id, path: ["effect", "resist"] });
  }
  return mentions;
}

type Lost = (skill: string) => boolean;

function narrowed(modifier: Modifier, lost: Lost): Modifier[] {
  const { skills, ...rest } = modifier;
  const kept = skills?.filter((skill) => !lost(skill));
  if (kept?.length !== 0) return [{ ...modifier, ...(kept && { skills: kept }) }];
  if (rest.attributes ?? rest.rolls) return [rest];
  // With no list left, it would change every roll.
  delete rest.dice;
  delete rest.bonus;
  return rest.damage || rest.armour ? [rest] : [];
}

function bearer<Entry extends { modifiers?: Modifier[] | undefined }>(
  entry: Entry,
  lost: Lost,
): Entry {
  const kept = { ...entry, modifiers: entry.modifiers?.flatMap((one) => narrowed(one, lost)) };
  if (!kept.modifiers?.length) delete kept.modifiers;
  return kept;
}

function power(entry: Power, lost: Lost): Power {
  const { effect, ...plain } = entry;
  if (!effect || effect.type === "heal") return entry;
  const kept = effect.type === "modifier" ? bearer(effect, lost) : { ...effect };
  if (kept.resist && lost(kept.resist)) delete kept.resist;
  return kept.type === "modifier" && !Object.hasOwn(kept, "modifiers")
    ? plain
    : { ...plain, effect: kept };
}

/** A catalogue that takes a skill out of another need not rewrite every entry that modifies it. */
export function withoutLostSkills(base: DarksideCatalogue, lost: Lost): DarksideCatalogue {
  if (!Object.keys(base.skills).some(lost)) return base;
  const each = <Entry>(
    entries: Readonly<Record<string, Entry>>,
    change: (entry: Entry, lost: Lost) => Entry,
  ): Record<string, Entry> =>
    Object.fromEntries(Object.entries(entries).map(([id, entry]) => [id, change(entry, lost)]));
  return {
    ...base,
    species: each(base.species, bearer),
    models: each(base.models, bearer),
    flaws: each(base.flaws, bearer),
    powers: each(base.powers, power),
  };
}
