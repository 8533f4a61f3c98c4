import type { AdventureStep } from "@pirate/df16";
import type { Book } from "../draft.js";
import { parsed } from "./expressions.js";
import type { NodeOf } from "./nodes.js";
import { amountOf, literalOf, testOf } from "./translate.js";
import type { Variables } from "./variables.js";

/** A counter stops at 0 unless told otherwise, and Twine's numbers do not. */
const LOWEST = -1_000_000;

const simplest = (amount: string): string | number =>
  /^-?\d+$/.test(amount) ? Number(amount) : amount;

/** The step that sets a variable, if it is a flag or a counter. */
export function stepFor(
  { name, value }: NodeOf<"set">,
  variables: Variables,
  { declared }: Book,
): AdventureStep | undefined {
  const [variable, tree] = [variables.variable(name), parsed(value)];
  if (!variable || !tree) return undefined;
  const { id } = variable;
  if (variable.type === "flag") {
    const literal = literalOf(tree);
    if (typeof literal === "boolean") return { set: { [id]: literal } };
    const test = testOf(tree, variables) as string;
    return { if: test, then: [{ set: { [id]: true } }], else: [{ set: { [id]: false } }] };
  }
  const amount = amountOf(tree, variables, true) as string;
  if (amount.includes("-") || /\b[a-z]\w+/i.test(amount.replace(id, "")))
    declared.counters[id] = { ...declared.counters[id], min: LOWEST };
  const [, sign, by = ""] = amount.startsWith(`${id} `)
    ? (/^ ([-+]) (\w+)$/.exec(amount.slice(id.length)) ?? [])
    : [];
  return sign
    ? { add: { [id]: simplest(sign === "-" ? `-${by}` : by) } }
    : { set: { [id]: simplest(amount) } };
}
