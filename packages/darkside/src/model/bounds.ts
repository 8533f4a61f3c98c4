import type { Text } from "@pirate/core";
import type { Attribute } from "./terms.js";

type Open<Type extends string, Fields = unknown> = Readonly<{ type: Type } & Fields>;
type OpenTo<Type extends string, Fields = unknown> = Open<Type, { character: string } & Fields>;

/** Commands of this type that may be sent, too many to list because of what they leave open. */
export type DarksideBounds =
  | Open<"seat" | "set-difficulty" | "roll-dice">
  | Open<"create" | "import", { player: string }>
  | Open<"start", { among: readonly string[] }>
  | OpenTo<"choose-background" | "take-flaw" | "gain-flaw" | "add-gear">
  | OpenTo<"award-xp" | "award-scenario" | "judge-deed" | "harm">
  | OpenTo<"heal" | "convert" | "buy-fp", { most: number }>
  | OpenTo<"remove-gear", { name: Text; most: number }>
  | OpenTo<"set-attribute", { attribute: Attribute }>
  | OpenTo<"buy-specialty", { skill: string }>
  | OpenTo<"roll", { secret: boolean; free?: boolean }>
  // With a specialty or, from the game master, a modifier or a difficulty.
  | OpenTo<"attack", { target: string; weapon: string }>;
