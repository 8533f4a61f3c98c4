import { freezeJson } from "@pirate/core/internal";
import type { Df16Content } from "../model/adventure.js";
import { counterName, fighterName, itemName, type Name } from "../model/names.js";
import type { Df16State } from "../model/state.js";
import type { Names } from "../model/view.js";

type ById = Names["items"];
type NameOf = (content: Df16Content, id: string) => Name | undefined;

const COMPANION = Object.freeze({});

/**
 * The names that hold for a whole book, or for one of its fights. A bot builds a view for every
 * move: without this, the random playthroughs of the `book` benchmark take 1.9 times as long.
 */
const steady = new WeakMap<object, Map<string, ById>>();

function named(content: Df16Content, ids: readonly string[], nameOf: NameOf): ById {
  const names: Record<string, Name> = {};
  for (const id of ids) {
    const name = nameOf(content, id);
    if (name) names[id] = name;
  }
  return names;
}

function kept(content: Df16Content, key: string, make: () => ById): ById {
  let known = steady.get(content ?? COMPANION);
  if (!known) steady.set(content ?? COMPANION, (known = new Map<string, ById>()));
  if (!known.has(key)) known.set(key, freezeJson(make()));
  return known.get(key) as ById;
}

export function namesIn({ sheet, fight }: Df16State, content: Df16Content): Names {
  const ids = (): string[] =>
    fight ? [...fight.enemies, ...fight.allies].map(({ id }) => id) : [];
  // A companion's fighter may have any name, `__proto__` included.
  const fighters = (): ById =>
    Object.fromEntries(ids().map((id) => [id, fighterName(content, id)]));
  return {
    items: named(content, sheet.items, itemName),
    counters: kept(content, "", () => named(content, Object.keys(sheet.counters), counterName)),
    fighters: fight?.at ? kept(content, fight.at, fighters) : fighters(),
  };
}
