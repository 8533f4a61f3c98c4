import type { Text } from "@pirate/core";
import { between, idSchema, metaSchema, msg, textSchema, type Meta } from "@pirate/core/internal";
import * as z from "zod/mini";
import { optionsSchema } from "../options.js";
import { effectSchema, modifiersSchema } from "./effects.js";
import { backgroundFields, difficultySchema, fileFields, flawFields } from "./fields.js";
import { nameSchema, ratingSchema } from "./fields.js";
import { sameName, sameWords } from "./names.js";
import type { DarksideOptions, DarksideSettings } from "./settings.js";
import { ATTRIBUTES, byAttribute, FORCE_ATTRIBUTES } from "./terms.js";

const described = { name: nameSchema, description: z.optional(textSchema), meta: metaSchema };
const modifiers = z.optional(modifiersSchema);
const range = z.strictObject({ min: ratingSchema, max: ratingSchema });
const body = {
  ...described,
  /** DS-3: a character places these, and the dice that everyone shares out. */
  baseDice: ratingSchema,
  attributes: z.strictObject(byAttribute(() => range)),
  modifiers,
};
const weapon = {
  ...described,
  skill: idSchema,
  difficulty: difficultySchema,
  /** Everyone has it, as they have fists. */
  natural: z.optional(z.boolean()),
};

const entries = {
  skills: z.strictObject({
    ...described,
    attribute: z.enum(ATTRIBUTES),
    defence: z.optional(z.enum(["dodge", "parry"])),
  }),
  powers: z.strictObject({
    ...described,
    uses: z.array(z.enum(FORCE_ATTRIBUTES)).check(z.minLength(1)),
    difficulty: difficultySchema,
    effect: z.optional(effectSchema),
  }),
  /** DS-14: `flame: false` bars it from having one. */
  species: z.strictObject({ ...body, flame: z.optional(z.boolean()) }),
  models: z.strictObject(body),
  flaws: z.strictObject({ ...described, ...flawFields, modifiers }),
  weapons: z.discriminatedUnion("kind", [
    z.strictObject({ ...weapon, kind: z.literal("contact") }),
    z.strictObject({ ...weapon, kind: z.enum(["thrown", "ranged"]), die: between(4, 20) }),
  ]),
  backgrounds: z.strictObject({ ...described, ...backgroundFields }),
};

export type Section = keyof typeof entries;

export const SECTIONS = Object.keys(entries) as Section[];

/** In a file, `null` takes out an entry of the catalogue that it extends. */
function section<Entry extends z.ZodMiniType>(
  entry: Entry,
): z.ZodMiniOptional<z.ZodMiniRecord<typeof idSchema, z.ZodMiniNullable<Entry>>> {
  return z.optional(z.record(idSchema, z.nullable(entry)));
}

/** The shape of a `catalogue` file. It checks no rule: `checkCatalogue` does. */
export const catalogueSchema = z.strictObject({
  kind: z.literal("catalogue"),
  ...fileFields,
  title: z.optional(nameSchema),
  extends: z.optional(z.unknown()),
  options: z.optional(optionsSchema),
  masteryBonus: z.optional(z.array(between(0, 100)).check(z.minLength(1))),
  skills: section(entries.skills),
  powers: section(entries.powers),
  species: section(entries.species),
  models: section(entries.models),
  flaws: section(entries.flaws),
  weapons: section(entries.weapons),
  backgrounds: section(entries.backgrounds),
});

export type CatalogueFile = z.infer<typeof catalogueSchema>;

/** Everything that a character can be, learn and carry, by id, with what it extends merged in. */
export interface DarksideCatalogue {
  readonly kind: "catalogue";
  readonly format: 1;
  readonly id: string;
  readonly title?: Text;
  readonly meta?: Meta;
  /** The house rules of every game that is played with it. */
  readonly options?: DarksideOptions;
  /** DS-26: the damage that master 1 adds, then master 2, and so on. */
  readonly masteryBonus?: readonly number[];
  readonly skills: Readonly<Record<string, Skill>>;
  readonly powers: Readonly<Record<string, Power>>;
  readonly species: Readonly<Record<string, Species>>;
  readonly models: Readonly<Record<string, Model>>;
  readonly flaws: Readonly<Record<string, Flaw>>;
  readonly weapons: Readonly<Record<string, Weapon>>;
  readonly backgrounds: Readonly<Record<string, Background>>;
}

/** What the rules are read from. A view is one. */
export interface Table {
  readonly catalogue: DarksideCatalogue;
  readonly settings: DarksideSettings;
}

/** A skill of the catalogue. */
export type Skill = z.infer<typeof entries.skills>;

/** DS-16: a Force power. With no `effect`, what it does is for the game master to say. */
export type Power = z.infer<typeof entries.powers>;

/** DS-3: an alien's species. */
export type Species = z.infer<typeof entries.species>;

/** DS-4: a droid's model. */
export type Model = z.infer<typeof entries.models>;

/** DS-8: a flaw of the catalogue. */
export type Flaw = z.infer<typeof entries.flaws>;

/** A weapon of the catalogue. */
export type Weapon = z.infer<typeof entries.weapons>;

/** DS-7: a background of the catalogue. */
export type Background = z.infer<typeof entries.backgrounds>;

/** A species, or a droid's model. */
export type Body = Omit<Model, "name">;

/** A weapon that a game's state or events name. Only a damaged record names an unknown one. */
export function weaponOf({ weapons }: DarksideCatalogue, id: string): Weapon {
  const weapon = weapons[id];
  if (!weapon) throw new Error(msg`There is no weapon "${id}" here.`);
  return weapon;
}

/** DS-13: whether a specialty bears this weapon's id or name. */
export function bears(specialty: string, id: string, { name }: Weapon): boolean {
  return sameWords(specialty, id) || sameName(specialty, name);
}

/** The ids of the weapons that a specialty is named after. */
export function weaponsCalled(specialty: string, { weapons }: DarksideCatalogue): string[] {
  return Object.keys(weapons).filter((id) => bears(specialty, id, weapons[id] as Weapon));
}
