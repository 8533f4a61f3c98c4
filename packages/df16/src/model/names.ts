import { message, type Message, type Text } from "@pirate/core";
import type { Adventure, Crew, Duellist } from "./adventure.js";
import { fightOf, nodeAt } from "./flow.js";
import { OPENING_COUNTERS } from "./sheet.js";

/** Something's name: the author's words, or a message for the rule set's own. */
export type Name = Text | Message;

const UNNAMED = /^(enemy|ally)-(\d+)$/;

export function fighterName(adventure: Adventure | null, id: string): Name {
  if (!adventure) {
    const [, side, number] = UNNAMED.exec(id) ?? [];
    return side ? message(`unnamed.${side}`, { number: Number(number) }) : id;
  }
  const [at = "", side, index] = id.split(":") as [string, ("enemies" | "allies")?, string?];
  if (!side) return adventure.enemies?.[id]?.name ?? id;
  const { name } = fightOf(nodeAt(adventure, at))[side]?.[Number(index)] as Duellist | Crew;
  return (
    name ??
    message(side === "allies" ? "unnamed.ally" : "unnamed.enemy", { number: Number(index) + 1 })
  );
}

/** Nothing, for a counter that the author keeps off the sheet. */
export function counterName(adventure: Adventure | null, id: string): Name | undefined {
  return (
    adventure?.counters?.[id]?.name ?? (id in OPENING_COUNTERS ? message(`name.${id}`) : undefined)
  );
}

export function itemName(adventure: Adventure | null, id: string): Name {
  return adventure?.items?.[id]?.name ?? id;
}
