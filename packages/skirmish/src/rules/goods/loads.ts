import { refuse, type Verdict } from "../../messages/refuse.js";
import { loadOf, type Goods } from "../../model/goods.js";
import type { Settings } from "../../options.js";

/** SK-39: why one figure could not carry all these goods. */
export function loadRefusal(goods: Goods, settings: Settings): Verdict {
  const [load, { carry, goldPerPlace }] = [loadOf(goods, settings), settings];
  return load > carry ? refuse("overloaded", "SK-39", { load, carry, goldPerPlace }) : undefined;
}
