import { freezeJson } from "@pirate/core/internal";
import type { Df16Content } from "../content/adventure.js";
import { nodeAt } from "../content/flow.js";
import { counterName, fighterName, itemName, type Name } from "../content/names.js";
import { OPENING_COUNTERS, type Sheet } from "../rules/sheet.js";
import type { Df16State, Fight } from "../state.js";

/** The names of the items held, the counters on the sheet and those fighting, by id. */
export type Names = Readonly<
  Record<"items" | "counters" | "fighters", Readonly<Record<string, Name>>>
>;

type ById = Names["items"];

const NONE: ById = Object.freeze({});

/** Names that hold for a whole book, or a whole fight: a bot builds a view for every move. */
const steady = new WeakMap<object, ById>();

function keep(owner: object, pairs: (readonly [string, Name | undefined])[]): ById {
  const names = freezeJson(Object.fromEntries(pairs.filter(([, name]) => name))) as ById;
  steady.set(owner, names);
  return names;
}

function countersOf({ counters }: Sheet, content: Df16Content): ById {
  const owner = content ?? OPENING_COUNTERS;
  return (
    steady.get(owner) ??
    keep(
      owner,
      Object.keys(counters).map((id) => [id, counterName(content, id)]),
    )
  );
}

function fightersOf({ at, modifiers, enemies, allies }: Fight, content: Df16Content): ById {
  // A fight's modifiers never change, so the same object stands for it from round to round.
  const owner = content && at !== null ? nodeAt(content, at) : modifiers;
  return (
    steady.get(owner) ??
    keep(
      owner,
      [...enemies, ...allies].map(({ id }) => [id, fighterName(content, id)]),
    )
  );
}

function itemsOf({ items }: Sheet, content: Df16Content): ById {
  const names: Record<string, Name> = {};
  for (const id of items) names[id] = itemName(content, id);
  return names;
}

export function namesIn({ sheet, fight }: Df16State, content: Df16Content): Names {
  return {
    items: sheet.items.length ? itemsOf(sheet, content) : NONE,
    counters: countersOf(sheet, content),
    fighters: fight ? fightersOf(fight, content) : NONE,
  };
}
