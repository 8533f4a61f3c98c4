import * as z from "zod/mini";

export const settingsSchema = z.strictObject({
  /** SK-1: centimetres to the pip. */
  unit: z.literal([2, 1]),
  /** SK-7, SK-9, SK-10. */
  setup: z.enum(["hidden", "open", "blind"]),
  /** SK-8: how a hidden set-up gives the extra tokens their identities. */
  identities: z.enum(["shuffle", "die"]),
  /** SK-7: whether players take turns to place things, or have it all done for them. */
  placement: z.enum(["turns", "automatic"]),
  /** SK-21. */
  shootAfterMoving: z.boolean(),
  /** SK-33. */
  casualties: z.enum(["campaign", "deathmatch"]),
  /** SK-33: whether a figure sent to the boat is back next turn, or out until the next scenario. */
  evacuated: z.enum(["back", "out"]),
  /** SK-53. */
  spareWeapons: z.enum(["sold", "kept"]),
  /** SK-53: whether a found weapon may become a base weapon. */
  foundWeapons: z.enum(["adoptable", "lootable"]),
});

export const optionsSchema = z.partial(settingsSchema);

/** The options in force in a scenario. */
export type Settings = z.infer<typeof settingsSchema>;

/** Options that a scenario or a game sets. A game's prevail over its scenario's. */
export type SkirmishOptions = z.infer<typeof optionsSchema>;

const DEFAULTS: Settings = {
  unit: 2,
  setup: "hidden",
  identities: "shuffle",
  placement: "turns",
  shootAfterMoving: true,
  casualties: "campaign",
  evacuated: "back",
  spareWeapons: "sold",
  foundWeapons: "adoptable",
};

/** The defaults, overridden by each of some options in turn. */
export function settingsFrom(...options: SkirmishOptions[]): Settings {
  const given = options.flatMap((one) => Object.entries(one));
  return { ...DEFAULTS, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
}
