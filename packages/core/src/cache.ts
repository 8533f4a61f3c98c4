/** Gives the value kept under a key, and calls `make` for it only if there is none. */
export type Cache<Value> = (key: string, make: (key: string) => Value) => Value;

/**
 * Keeps up to `most` results of pure work. When full it starts afresh, which costs less than
 * tracking what was used last.
 */
export function createCache<Value>(most: number): Cache<Value> {
  const kept = new Map<string, Value>();
  return (key, make) => {
    let value = kept.get(key);
    if (value === undefined && !kept.has(key)) {
      value = make(key);
      if (kept.size >= most) kept.clear();
      kept.set(key, value);
    }
    return value as Value;
  };
}
