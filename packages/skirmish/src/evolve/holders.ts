import { current, isDraft } from "immer";
import { holdOwner } from "../state/ids.js";
import { placeOf } from "../state/lookup.js";
import type { Goods, SkirmishState } from "../state.js";

/** For reading only: searching a draft would make a proxy of every item. */
export function plain<Value>(value: Value): Value {
  return isDraft(value) ? (current(value as object) as Value) : value;
}

export function find<Item extends { id: string }>(list: Item[], id: string): Item {
  return list[placeOf(plain(list), id)] as Item;
}

export function without<Item extends { id: string }>(list: Item[], id: string): Item[] {
  return plain(list).filter((item) => item.id !== id);
}

export function goodsOf(draft: SkirmishState, holder: string): Goods {
  const owner = holdOwner(holder);
  if (owner !== undefined) return find(draft.players, owner).hold;
  return holder.startsWith("pile:") ? find(draft.piles, holder) : find(draft.figures, holder);
}

export function add(goods: Goods, objects: readonly string[], gold = 0): void {
  goods.objects.push(...objects);
  goods.gold += gold;
}

export function remove(goods: Goods, objects: readonly string[], gold = 0): void {
  for (const object of objects) goods.objects.splice(goods.objects.indexOf(object), 1);
  goods.gold -= gold;
}
