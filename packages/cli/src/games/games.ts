import type { Kind } from "@pirate/content";
import { PirateError, quote, type Header } from "@pirate/core";
import { usage } from "../errors.js";
import type { Adapter } from "./adapter.js";
import { darksideAdapter } from "./darkside/adapter.js";
import { df16Adapter } from "./df16/adapter.js";
import { skirmishAdapter } from "./skirmish/adapter.js";

// The commands only ever hand an adapter what its own rule set made, so its types can be dropped.
const ADAPTERS = [df16Adapter, darksideAdapter, skirmishAdapter] as unknown[] as readonly Adapter[];

export const RULESETS = ADAPTERS.map(({ ruleset }) => ruleset);

export function adapterFor(kind: Kind): Adapter {
  const adapter = ADAPTERS.find(({ kinds }) => kinds.includes(kind));
  if (adapter) return adapter;
  const playable = ADAPTERS.flatMap(({ kinds }) => kinds).join(" or ");
  throw usage(`Content of kind ${kind} is not a game. Give the ${playable} that uses it.`);
}

/** The adapter for a record. */
export function adapterOf({ ruleset: id }: Header): Adapter {
  const adapter = ADAPTERS.find(({ ruleset }) => ruleset.id === id);
  if (adapter) return adapter;
  const message = `This is a record of ${quote(id)}, which is not a rule set of ours.`;
  throw new PirateError("wrong-ruleset", message, { line: 1 });
}
