import { isMapping } from "./json.js";

/** Freezes in depth. What is frozen already is taken to be frozen throughout. */
export function freezeJson<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    // The parts come first, since engines go through what is frozen more slowly.
    if (Array.isArray(value)) for (let at = 0; at < value.length; at++) freezeJson(value[at]);
    else for (const key in value) if (typeof value[key] === "object") freezeJson(value[key]);
    Object.freeze(value);
  }
  return value;
}

type Fields = Record<string, unknown>;

const idOf = (item: unknown): unknown => (isMapping(item) ? item.id : undefined);

function sharedItems(old: readonly unknown[], next: readonly unknown[]): readonly unknown[] {
  let byId: Map<unknown, unknown> | undefined;
  const items = next.map((item, index) => {
    const id = idOf(item);
    if (id === undefined || id === idOf(old[index])) return shareUnchanged(old[index], item);
    // It has moved in the list.
    byId ??= new Map(old.map((one) => [idOf(one), one]));
    return shareUnchanged(byId.get(id), item);
  });
  return old.length === items.length && items.every((item, at) => item === old[at]) ? old : items;
}

function sharedFields(old: Fields, next: Fields): Fields {
  const fields = Object.entries(next).map(([key, field]) => {
    return [key, shareUnchanged(old[key], field)] as const;
  });
  // The order of keys counts, since a rule may go through them.
  const keys = Object.keys(old);
  const same = fields.every(([key, field], at) => field === old[key] && key === keys[at]);
  return same && fields.length === keys.length ? old : Object.fromEntries(fields);
}

/** `next`, frozen, with every part that equals the one in the frozen `old` taken from there. */
export function shareUnchanged<Value>(old: unknown, next: Value): Value {
  if (old === next) return next;
  if (Array.isArray(old) && Array.isArray(next)) return freezeJson(sharedItems(old, next)) as Value;
  return freezeJson(isMapping(old) && isMapping(next) ? (sharedFields(old, next) as Value) : next);
}
