import type { Goods } from "../state.js";

/** SK-39. */
export const MOST_CARRIED = 4;
export const GOLD_PER_PLACE = 25;

/** SK-39: how many places some goods take. Each 25 gold begun takes one. */
export function loadOf({ objects, gold }: Readonly<Goods>): number {
  return objects.length + Math.ceil(gold / GOLD_PER_PLACE);
}

export function hasRoom(goods: Goods): boolean {
  return loadOf(goods) < MOST_CARRIED;
}

/** How much more gold a figure could carry. */
export function roomForGold({ objects, gold }: Goods): number {
  return Math.max(0, (MOST_CARRIED - objects.length) * GOLD_PER_PLACE - gold);
}

/** A list with one entry taken out for each of some others, the earliest first. */
export function lessEach(list: readonly string[], others: readonly string[]): string[] {
  const left = [...list];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}
