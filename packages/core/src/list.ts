const CHUNK = 64;

/**
 * An immutable list that grows at a flat cost. Chunks keep it shallow: a linked list overflows the
 * stack of whatever walks it recursively, such as a debugger or `structuredClone`.
 */
export interface List<Item> {
  /** How many items at its head are counted, but not held. */
  readonly start: number;
  readonly length: number;
  readonly chunks: readonly (readonly Item[])[];
  /** The last items. A longer list may share it, and have put more after them. */
  readonly tail: Item[];
}

export function listAfter(start: number): List<never> {
  return { start, length: start, chunks: [], tail: [] };
}

export const EMPTY = listAfter(0);

export function append<Item>({ start, length, chunks, tail }: List<Item>, item: Item): List<Item> {
  const used = length++ - start - chunks.length * CHUNK;
  if (used === 0) return { start, length, chunks, tail: [item] };
  if (used === CHUNK) return { start, length, chunks: [...chunks, tail], tail: [item] };
  const own = used === tail.length ? tail : tail.slice(0, used);
  own.push(item);
  return { start, length, chunks, tail: own };
}

export function itemAt<Item>(list: List<Item>, index: number): Item | undefined {
  const at = index - list.start;
  if (at < 0 || index >= list.length) return undefined;
  return (list.chunks[Math.floor(at / CHUNK)] ?? list.tail)[at % CHUNK];
}

/** The first `length` items. */
export function take<Item>(list: List<Item>, length: number): List<Item> {
  const { start } = list;
  if (length === start) return listAfter(start);
  const whole = Math.floor((length - start - 1) / CHUNK);
  const chunks = whole === list.chunks.length ? list.chunks : list.chunks.slice(0, whole);
  const tail = (list.chunks[whole] ?? list.tail).slice(0, length - start - whole * CHUNK);
  return { start, length, chunks, tail };
}

/** The items from `start`, up to `end`. */
export function itemsFrom<Item>(list: List<Item>, start = list.start, end = list.length): Item[] {
  const items: Item[] = [];
  for (let index = start; index < end; index++) items.push(itemAt(list, index) as Item);
  return items;
}
