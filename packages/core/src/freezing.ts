type Fields = Record<string, unknown>;

/** Freezes in depth. What is frozen already is taken to be frozen throughout. */
export function freezeJson<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.freeze(value);
    if (Array.isArray(value)) for (const item of value) freezeJson(item);
    else for (const key in value) freezeJson(value[key]);
  }
  return value;
}

/** A deep, frozen copy of plain JSON. */
export function frozenCopy<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as Value;
  const copy = { ...value } as Fields;
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = frozenCopy(copy[key]);
  return Object.freeze(copy) as Value;
}

/** `now` with `old` in place of every part that has not changed, or `old` if none has. */
function shared(now: unknown, old: unknown): unknown {
  if (typeof now !== "object" || now === null) return now;
  if (typeof old !== "object" || old === null) return frozenCopy(now);
  if (Array.isArray(now)) return Array.isArray(old) ? sharedList(now, old) : frozenCopy(now);
  return Array.isArray(old) ? frozenCopy(now) : sharedFields(now as Fields, old as Fields);
}

function sharedList(now: unknown[], old: unknown[]): readonly unknown[] {
  let next = now.length === old.length ? undefined : old.slice(0, now.length);
  for (let index = 0; index < now.length; index++) {
    const item = shared(now[index], old[index]);
    if (item !== old[index]) (next ??= old.slice())[index] = item;
  }
  return next ? Object.freeze(next) : old;
}

function sharedFields(now: Fields, old: Fields): Fields {
  const keys = Object.keys(old);
  let next: Fields | undefined;
  let same = 0;
  for (const key in now) {
    // The order of keys counts: a rule may go through them.
    const kept = keys[same] === key;
    const field = shared(now[key], kept || Object.hasOwn(old, key) ? old[key] : undefined);
    if (!next && kept && field === old[key]) same++;
    else (next ??= { ...now })[key] = field;
  }
  if (!next && same === keys.length) return old;
  next ??= { ...now };
  for (let index = 0; index < same; index++) {
    const key = keys[index] as string;
    if (typeof next[key] === "object") next[key] = old[key];
  }
  return Object.freeze(next);
}

/**
 * A frozen copy of `now` that takes from `before` every part that has not changed. So a frontend
 * can tell by identity what to redraw, and the games that it keeps share their memory.
 */
export function freezeSharing<Value>(now: Value, before: Value): Value {
  return shared(now, before) as Value;
}
