import { idSchema } from "@pirate/core/internal";
import * as z from "zod/mini";
import { stepsWith } from "./character/steps.js";
import { trialFields } from "./character/trial.js";
import { characterSchema, conceptFields, withoutCatalogue } from "./content/character-file.js";
import { CAMPS } from "./content/encounter.js";
import { between, difficultySchema, typed, wordsSchema } from "./content/fields.js";
import { CHARACTER_TYPES } from "./rules/attributes.js";

export const MOST_ACTIONS = 20;
const MOST_POINTS = 100_000;

const character = z.string();
const player = z.optional(idSchema);
const specialty = z.optional(wordsSchema);
const note = z.optional(z.string());
const side = z.optional(z.array(character));

export const commandSchema = z.discriminatedUnion("type", [
  typed("seat", { player: idSchema }),
  typed("create", { ...conceptFields, as: z.enum(CHARACTER_TYPES), player }),
  typed("import", { file: z.pipe(characterSchema, z.transform(withoutCatalogue)), player }),
  typed("discard", { character }),
  ...stepsWith({ character }),
  /** `step` is a place in the ledger, from 0: by default, the last. */
  typed("take-back", { character, step: z.optional(z.int().check(z.gte(0))) }),
  typed("equip", { character, weapon: idSchema }),
  typed("unequip", { character, weapon: idSchema }),

  typed("roll", {
    character,
    ...trialFields,
    difficulty: z.optional(difficultySchema),
    against: z.optional(z.strictObject({ character, ...trialFields })),
    secret: z.optional(z.boolean()),
    /** In an encounter, it is not one of the character's actions. */
    free: z.optional(z.boolean()),
  }),
  typed("harm", { character, points: between(1, MOST_POINTS), note }),
  /** By default, of all damage. */
  typed("heal", { character, points: z.optional(between(1, MOST_POINTS)), note }),

  typed("start", {
    party: side,
    opponents: side,
    difficulty: z.optional(difficultySchema),
    rounds: z.optional(between(1, 1000)),
  }),
  typed("join", { character, camp: z.enum(CAMPS) }),
  typed("leave", { character }),
  /** With none, each weapon has its own again. */
  typed("set-difficulty", { difficulty: z.optional(difficultySchema) }),
  typed("declare", { character, actions: between(1, MOST_ACTIONS) }),
  typed("attack", { character, target: character, weapon: idSchema, specialty }),
  /** With no skill, the attack is rolled against its difficulty. */
  typed("defend", { character, skill: z.optional(idSchema), specialty }),
  typed("end-turn", { character }),
  typed("stop", {}),
]);

/** Everything that the game master or a player can ask for. */
export type DarksideCommand = z.infer<typeof commandSchema>;

export type CommandOf<Type extends DarksideCommand["type"]> = Extract<
  DarksideCommand,
  { type: Type }
>;
