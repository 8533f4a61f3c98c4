import { flowOf, sectionOf, type Node } from "../../model/flow.js";
import type { Box } from "./box.js";
import { exactly, type Sheets } from "./sheets.js";

/** Some states, about to run a step. */
export interface Place {
  readonly node: Node;
  readonly box: Box;
}

/** One way on from a step. */
export interface Branch {
  readonly to: readonly Place[];
  /** Whether it is open, by choice or by the dice, to every state of the box. */
  readonly sure: boolean;
  /** Set if every state has some other way on, so that this one can trap no one who shuns it. */
  readonly optional?: boolean;
  readonly choice?: string;
}

/** All that may come of running a step in a box. */
export interface Transition {
  branches: Branch[];
  /** The code of a fault that it may meet. */
  fault?: string;
  mayWin?: boolean;
  mayEnd?: boolean;
  /** Whether, for every state, the game can end here or is brought nearer to its deadline. */
  surelyEnds?: boolean;
  /** Set for a fight: whether it may go on for ever. */
  mayStall?: boolean;
}

/** Arrives in a section, having left another. */
export function entering(sheets: Sheets, box: Box, section: string, from?: string): Place {
  const { place } = sectionOf(sheets.adventure, section);
  const left = from === undefined ? box : sheets.set(box, [[`visited:${from}`, exactly(1)]]);
  return {
    node: flowOf(sheets.adventure, section).entry,
    box: place === undefined ? left : sheets.only(left, "at", place),
  };
}

/** Goes on to a step with those who survive. */
export function onward(sheets: Sheets, node: Node | undefined, box: Box, sure = true): Branch {
  return { to: sheets.surviving(box).map((part) => ({ node: node as Node, box: part })), sure };
}
