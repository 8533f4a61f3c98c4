import { seededDice, type DiceSource } from "@pirate/dice";
import type * as z from "zod/mini";
import { whyNot } from "../admission.js";
import { quote } from "../json.js";
import { randomItem } from "../random.js";
import { actions, view } from "../views.js";
import { expectThat } from "./expectations.js";
import type { Check } from "./walk.js";

type Command = { readonly type: string } & Readonly<Record<string, unknown>>;

/** How many commands of each type are made up at each moment. */
const TRIES = 30;

/** Each type of command that a schema plainly lists, with the keys that it requires. */
function shapesOf({ _zod: { def } }: z.core.$ZodType): [type: string, keys: string[]][] {
  if (def.type === "union") return (def as z.core.$ZodUnionDef).options.flatMap(shapesOf);
  if (def.type !== "object") return [];
  const { type, ...fields } = (def as z.core.$ZodObjectDef).shape;
  const keys = Object.keys(fields).filter((key) => !fields[key]?._zod.optin);
  return [...(type?._zod.values ?? [])].map((name) => [String(name), keys]);
}

/** Commands of every shape, whose fields are taken from `known` ones of any type. */
function madeUp(schema: z.core.$ZodType, known: readonly Command[], dice: DiceSource): Command[] {
  const shapes = new Map(shapesOf(schema).map((shape) => [shape.join(), shape]));
  const values = new Map<string, Map<string, unknown>>();
  for (const { type, ...fields } of known) {
    shapes.set([type, Object.keys(fields)].join(), [type, Object.keys(fields)]);
    for (const [key, value] of Object.entries(fields)) {
      values.set(key, (values.get(key) ?? new Map<string, unknown>()).set(quote(value), value));
    }
  }
  const any = (key: string): unknown =>
    randomItem(dice, [...(values.get(key)?.values() ?? [undefined])]);
  return [...shapes.values()].flatMap(([type, keys]) =>
    Array.from({ length: keys.length ? TRIES : 1 }, () => ({
      ...Object.fromEntries(keys.map((key) => [key, any(key)])),
      type,
    })),
  );
}

/** Lists and numbers may be a player's to compose, so only the names that both hold must agree. */
function covers(offered: Command, command: Command): boolean {
  return Object.entries(command).every(
    ([key, name]) => typeof name !== "string" || (offered[key] ?? name) === name,
  );
}

/** A command that `validate` accepts and `actions` lacks is one that no frontend or bot can play. */
export const offersWhatItAccepts: Check = ({ ruleset }, { seed, moves }, some) => {
  const dice = seededDice(seed);
  const known = [
    ...moves.map(({ command }) => command),
    ...some.flatMap(({ before, actor }) => actions(before, actor).commands),
  ];
  for (const { before } of some) {
    const candidates = madeUp(ruleset.schemas.command, known, dice);
    for (const seat of ruleset.seats(before.state)) {
      const seen = view(before, seat);
      const { commands, bounds } = ruleset.actions(seen);
      const open = new Set(bounds.map((one) => ruleset.sample(seen, one, dice).type));
      for (const command of candidates) {
        if (open.has(command.type) || whyNot(ruleset, seen, command).length > 0) continue;
        expectThat(
          commands.some((offered) => covers(offered, command)),
          () => `${seat} may play ${quote(command, 300)}, which their actions do not offer.`,
        );
      }
    }
  }
};
