import { freezeJson, type Meta } from "@pirate/core/internal";
import type { Df16Content, Item } from "../model/adventure.js";
import { counterName, fighterEntry, fighterName, itemName, type Name } from "../model/names.js";
import type { Df16State } from "../model/state.js";
import type { Df16View } from "../model/view.js";

/** Some entries of a book, by id. */
interface Entries {
  readonly names: Record<string, Name>;
  readonly meta: Record<string, Meta>;
}

const COMPANION = Object.freeze({});
const NONE: Entries = freezeJson({ names: {}, meta: {} });

/**
 * The entries that hold for a whole book, or for one of its fights. A bot builds a view for every
 * move: without this, the random playthroughs of the `book` benchmark take 1.9 times as long.
 */
const steady = new WeakMap<object, Map<string, Entries>>();

/** One with no name is not seen, and nor is its `meta`. */
function named(
  content: Df16Content,
  ids: readonly string[],
  nameOf: (content: Df16Content, id: string) => Name | undefined,
  entryOf: (content: Df16Content, id: string) => { meta?: Meta } | undefined,
): Entries {
  if (ids.length === 0) return NONE;
  const entries: Entries = { names: {}, meta: {} };
  for (const id of ids) {
    const name = nameOf(content, id);
    const meta = entryOf(content, id)?.meta;
    if (name) entries.names[id] = name;
    if (name && meta !== undefined) entries.meta[id] = meta;
  }
  return entries;
}

const itemEntry = (content: Df16Content, id: string): Item | undefined => content?.items?.[id];

function kept(content: Df16Content, key: string, make: () => Entries): Entries {
  let known = steady.get(content ?? COMPANION);
  if (!known) steady.set(content ?? COMPANION, (known = new Map<string, Entries>()));
  let entries = known.get(key);
  if (!entries) known.set(key, (entries = freezeJson(make())));
  return entries;
}

function fightersIn({ fight }: Df16State, content: Df16Content): Entries {
  if (!fight) return NONE;
  const make = (): Entries => {
    const ids = [...fight.enemies, ...fight.allies].map(({ id }) => id);
    const { meta } = content ? named(content, ids, fighterName, fighterEntry) : NONE;
    // A companion's fighter may have any name, `__proto__` included.
    return { names: Object.fromEntries(ids.map((id) => [id, fighterName(content, id)])), meta };
  };
  return fight.at ? kept(content, fight.at, make) : make();
}

export function entriesIn(
  state: Df16State,
  content: Df16Content,
): Pick<Df16View, "names" | "meta"> {
  const { sheet } = state;
  const items = named(content, sheet.items, itemName, itemEntry);
  const counters = kept(content, "", () =>
    named(content, Object.keys(sheet.counters), counterName, (book, id) => book?.counters?.[id]),
  );
  const fighters = fightersIn(state, content);
  const adventure = content?.meta ?? null;
  return {
    names: { items: items.names, counters: counters.names, fighters: fighters.names },
    meta: { adventure, items: items.meta, counters: counters.meta, fighters: fighters.meta },
  };
}
