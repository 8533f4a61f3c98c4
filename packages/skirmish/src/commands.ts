import * as z from "zod/mini";
import { memberInputSchema } from "./content/crew.js";
import { COLOURS } from "./content/scenario.js";

/** Anything passes here, so that what is not a finite number is refused under its rule. */
const coordinate = z.custom<number>();
const point = z.tuple([coordinate, coordinate]);
const id = z.string().check(z.maxLength(200));

/** An object by its id in the market, or an amount of gold. */
const goods = { object: z.optional(id), gold: z.optional(z.int().check(z.gte(1))) };
const aim = { target: z.optional(id), at: z.optional(point) };

function command<Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export const LONGEST_MESSAGE = 1000;

export const commandSchema = z.discriminatedUnion("type", [
  command("start", {}),

  command("choose-crew", { crew: id }),
  command("recruit", { member: memberInputSchema }),
  command("dismiss", { figure: id }),
  command("buy", { object: id, figure: z.optional(id) }),
  command("sell", { object: id, figure: z.optional(id) }),
  command("adopt", { figure: id, object: id }),
  command("ready", {}),

  command("place-main", { colour: z.enum(COLOURS), spot: z.int() }),
  command("place-scenery", {
    piece: z.int(),
    at: point,
    turns: z.optional(z.literal([0, 1, 2, 3])),
  }),
  command("place-extra", { colour: z.enum(COLOURS), at: point }),
  command("auto-place", {}),
  command("choose-cove", { cove: id }),

  command("roll-move", { figure: id, escorting: z.optional(id) }),
  command("roll-push", { piece: id, figures: z.tuple([id, id]) }),
  command("land-piece", { object: id, figures: z.tuple([id, id]) }),
  command("move", { figure: id, path: z.array(point).check(z.maxLength(200)) }),
  command("climb", { figure: id, toward: point, escorting: z.optional(id) }),
  command("descend", { figure: id, toward: point, escorting: z.optional(id) }),

  command("turn-over", { figure: id, pile: id }),
  command("take", { figure: id, from: id, ...goods }),
  command("give", { figure: id, to: id, ...goods }),
  command("drop", { figure: id, ...goods }),
  command("stow", { figure: id, ...goods }),

  command("strike", { figure: id, target: id, weapon: z.optional(id) }),
  command("shoot", { figure: id, target: id, weapon: z.optional(id) }),
  command("lob", { figure: id, at: point, bomb: id, ownDice: z.optional(z.boolean()) }),
  command("fire", { figure: id, piece: id, ...aim }),
  command("cure", { figure: id, target: id }),
  command("cast", { figure: id, spell: id, ...aim }),

  command("end-phase", {}),
  command("end-turn", {}),
  command("withdraw", {}),

  command("whisper", {
    to: id,
    text: z.string().check(z.minLength(1), z.maxLength(LONGEST_MESSAGE)),
  }),
  command("offer-truce", { to: id }),
  command("accept-truce", { from: id }),
  command("break-truce", { with: id }),

  // Only the rules issue this one.
  command("activate", { figure: id }),
]);

/** Something that a player asks to do. Points are `[x, y]` in centimetres. */
export type SkirmishCommand = z.input<typeof commandSchema>;

/** The commands of some types. */
export type CommandOf<Type extends SkirmishCommand["type"]> = Extract<
  SkirmishCommand,
  { type: Type }
>;

/** A command that declares an attack, a cure or a spell. */
export type Declaring = CommandOf<"strike" | "shoot" | "lob" | "fire" | "cure" | "cast">;
