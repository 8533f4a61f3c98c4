import type { Figure } from "./figures.js";
import { add, lessEach, remove, type Goods } from "./goods.js";
import { holdOwner } from "./ids.js";
import { crewOf, findFigure, goodsOf, holdOf } from "./lookups.js";
import type { Ledger, SkirmishState } from "./state.js";

/** SK-40: all that a crew member holds has now been carried a move. */
export function noteCarried(state: SkirmishState, { id, npc, objects, gold }: Figure): void {
  if (npc === undefined && (objects.length > 0 || gold > 0))
    state.carried[id] = { objects: [...objects], gold };
}

/** SK-52: all that the crews have as the first turn begins was brought, and not found. */
export function noteBrought(state: SkirmishState): void {
  for (const player of state.players) {
    for (const { id, objects } of [holdOf(player), ...crewOf(state, player.id)])
      if (objects.length > 0) player.brought[id] = { objects: [...objects], gold: 0 };
  }
}

/** Goods on their way from a holder, which `had` others too. With no `to`, they are spent. */
interface Transfer {
  readonly from: string;
  readonly had: Goods;
  readonly goods: Goods;
  readonly to?: string;
}

/** Moves a ledger's entries with the goods. Of like things, its own go `first`, or else last. */
function shift(ledger: Ledger, { from, had, goods, to }: Transfer, first: boolean): void {
  const listed = ledger[from];
  if (!listed) return;
  const objects = first
    ? lessEach(goods.objects, lessEach(goods.objects, listed.objects))
    : lessEach(goods.objects, lessEach(had.objects, listed.objects));
  const gold = first
    ? Math.min(goods.gold, listed.gold)
    : Math.max(0, goods.gold - (had.gold - listed.gold));
  if (objects.length === 0 && gold === 0) return;
  remove(listed, objects, gold);
  if (listed.objects.length === 0 && listed.gold === 0) Reflect.deleteProperty(ledger, from);
  if (to !== undefined) add((ledger[to] ??= { objects: [], gold: 0 }), objects, gold);
}

/** Keeps the ledgers in step with goods that change hands, as their player would choose to. */
export function noteTransfer(state: SkirmishState, transfer: Transfer): void {
  const { from, to } = transfer;
  const [giver, taker] = [from, to].map((id) => findFigure(state, id));
  // One that has gone down a level may still roll its move, with what it has not handed on.
  const halfway = giver?.moved && !giver.done;
  if (halfway)
    state.carried[from] = { objects: [...transfer.goods.objects], gold: transfer.goods.gold };
  shift(state.carried, transfer, halfway || taker?.done !== false);
  for (const { brought } of state.players)
    shift(brought, transfer, to === undefined || holdOwner(from) !== undefined);
}

export function takeFrom(state: SkirmishState, from: string, goods: Goods, to?: string): void {
  const had = goodsOf(state, from);
  noteTransfer(state, { from, had, goods, to });
  remove(had, goods.objects, goods.gold);
}
