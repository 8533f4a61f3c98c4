import type { Message } from "@pirate/core";
import { textSchema } from "@pirate/core/internal";
import * as z from "zod/mini";
import { COLOURS } from "../../content/scenario.js";
import { pointSchema } from "../../content/values.js";
import type { Names } from "../../messages/names.js";
import type { SkirmishState } from "../../model/state.js";

export const id = z.string();
export const ids = z.array(id);
export const point = pointSchema;
export const faces = z.array(z.int());
export const colour = z.enum(COLOURS);
export const goods = { objects: ids, gold: z.int() };

/** The half dice come last: there are `2 * (faces.length - dice)` of them. */
export const roll = z.strictObject({
  dice: z.number(),
  faces,
  total: z.int(),
  /** SK-54: what changed its dice. A nameless piece of terrain goes by its type. */
  traits: z.optional(
    z.array(
      z.strictObject({ name: z.optional(textSchema), terrain: z.optional(id), by: z.number() }),
    ),
  ),
});

/** Dice of a characteristic, as they fell. */
export type Throw = z.infer<typeof roll>;

/** The own names of the crew members in an event, by id: an id may later be another's. */
const names = z.optional(z.record(id, textSchema));

type Schema<Type extends string, Shape extends z.core.$ZodLooseShape> = z.ZodMiniObject<
  { type: z.ZodMiniLiteral<Type>; names: typeof names } & Shape,
  z.core.$strict
>;

/** What an event does, how it is told, and who is told. */
export interface Meaning<Event> {
  /** Writes it down. Rolls and fights change nothing by themselves. */
  evolve?(state: SkirmishState, event: Event): void;
  /** What follows its type in the catalogues' key, if it has several wordings. */
  wording?(event: Event): string | false | undefined;
  /** The parameters that its own fields do not give. */
  params?(event: Event, names: Names): Message["params"];
  /** As much of it as a viewer may see, unless that is all. */
  seenBy?(event: Event, viewer: string, knowsObjects: boolean): Event | undefined;
  /** Whether it tells a secret, which bars undo. */
  readonly reveals?: true;
}

export function event<Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  meaning: { fields: Shape } & Meaning<z.infer<Schema<Type, Shape>>>,
): { type: Type; schema: Schema<Type, Shape> } {
  return {
    ...meaning,
    type,
    schema: z.strictObject({ type: z.literal(type), ...meaning.fields, names }),
  };
}
