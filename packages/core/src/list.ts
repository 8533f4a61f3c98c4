const CHUNK = 64;

/**
 * An immutable list that grows at a flat cost. Chunks keep it shallow: a linked list overflows the
 * stack of whatever walks it recursively, such as a debugger or `structuredClone`.
 */
export interface List<Item> {
  readonly length: number;
  readonly chunks: readonly (readonly Item[])[];
  /** The last items. A longer list may share it, and have put more after them. */
  readonly tail: Item[];
}

export const EMPTY: List<never> = { length: 0, chunks: [], tail: [] };

export function append<Item>({ length, chunks, tail }: List<Item>, item: Item): List<Item> {
  const used = length - chunks.length * CHUNK;
  if (used === 0) return { length: 1, chunks, tail: [item] };
  if (used === CHUNK) return { length: length + 1, chunks: [...chunks, tail], tail: [item] };
  const own = used === tail.length ? tail : tail.slice(0, used);
  own.push(item);
  return { length: length + 1, chunks, tail: own };
}

export function itemAt<Item>(
  { length, chunks, tail }: List<Item>,
  index: number,
): Item | undefined {
  return index >= 0 && index < length
    ? (chunks[Math.floor(index / CHUNK)] ?? tail)[index % CHUNK]
    : undefined;
}

/** The first `length` items. */
export function take<Item>(list: List<Item>, length: number): List<Item> {
  if (length === 0) return EMPTY;
  const whole = Math.floor((length - 1) / CHUNK);
  const chunks = whole === list.chunks.length ? list.chunks : list.chunks.slice(0, whole);
  const tail = (list.chunks[whole] ?? list.tail).slice(0, length - whole * CHUNK);
  return { length, chunks, tail };
}

/** The items from `start`, up to `end`. */
export function itemsFrom<Item>(list: List<Item>, start = 0, end = list.length): Item[] {
  const items: Item[] = [];
  for (let index = start; index < end; index++) items.push(itemAt(list, index) as Item);
  return items;
}
