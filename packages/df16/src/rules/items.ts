import type { Shift } from "../events.js";
import type { Adventure } from "../model/adventure.js";
import { activeItems, type Hook } from "../model/flow.js";
import type { Modifier, Sheet } from "../model/sheet.js";
import type { Df16Turn } from "../types.js";

/** An item is held or not: gaining one twice, or losing one that is not held, does nothing. */
export function hold(turn: Df16Turn, item: string, held: boolean): void {
  if (turn.state.sheet.items.includes(item) !== held)
    turn.emit({ type: held ? "item-gained" : "item-lost", item });
}

export function hasActiveItems(adventure: Adventure | null): adventure is Adventure {
  return adventure !== null && activeItems(adventure).length > 0;
}

/** The items held that can be used. */
export function usableItems({ items }: Sheet, adventure: Adventure | null): string[] {
  return items.filter((id) => adventure?.items?.[id]?.use);
}

/** Whether an item has steps for a hit, or for a wound, in this kind of fight. */
export function actsOn(
  adventure: Adventure | null,
  id: string,
  hook: Hook,
  kind: "duel" | "battle",
): boolean {
  const item = adventure?.items?.[id];
  return !!item?.[hook]?.length && (item.only ?? kind) === kind;
}

/**
 * What shifts a roll, as a field for its event. A book with no item that acts goes without, since
 * its stored records must still be the events that the rules give.
 */
export function shiftsOf(
  { content, state: { sheet } }: Df16Turn,
  modifier: Modifier,
): { shifts: Shift[] } | undefined {
  if (!hasActiveItems(content)) return undefined;
  const shifts = [
    ...sheet.items.map((item) => ({ item, by: content.items?.[item]?.modifiers?.[modifier] })),
    { modifier, by: sheet.modifiers[modifier] },
  ].filter(({ by }) => by) as Shift[];
  return shifts.length ? { shifts } : undefined;
}
