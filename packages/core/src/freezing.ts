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
