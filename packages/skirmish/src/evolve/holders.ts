import type { Goods, SkirmishState } from "../state.js";
import { holdOwner } from "../state/ids.js";
import { placeOf } from "../state/lookup.js";

export function find<Item extends { id: string }>(list: Item[], id: string): Item {
  return list[placeOf(list, id)] as Item;
}

export function without<Item extends { id: string }>(list: Item[], id: string): Item[] {
  return list.filter((item) => item.id !== id);
}

export function goodsOf(state: SkirmishState, holder: string): Goods {
  const owner = holdOwner(holder);
  if (owner !== undefined) return find(state.players, owner).hold;
  return holder.startsWith("pile:") ? find(state.piles, holder) : find(state.figures, holder);
}

export function add(goods: Goods, objects: readonly string[], gold = 0): void {
  goods.objects.push(...objects);
  goods.gold += gold;
}

export function remove(goods: Goods, objects: readonly string[], gold = 0): void {
  for (const object of objects) goods.objects.splice(goods.objects.indexOf(object), 1);
  goods.gold -= gold;
}
