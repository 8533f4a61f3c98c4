import * as z from "zod/mini";

export const optionsSchema = z.strictObject({
  /** DF-9. */
  luckInDuels: z._default(z.boolean(), false),
  /** DF-15: `inclusive` lets the last day count. */
  deadline: z._default(z.enum(["exclusive", "inclusive"]), "exclusive"),
});

/** The rulebook's options. */
export type Df16Options = z.infer<typeof optionsSchema>;
