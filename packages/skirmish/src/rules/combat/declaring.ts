import type * as z from "zod/mini";
import type { BareRefusal } from "../../messages/refuse.js";
import type { Board } from "../../model/board.js";
import type { Declaration, Figure } from "../../model/figures.js";
import { cure } from "./cure.js";
import { declarationBy } from "./declarations.js";
import { cast } from "./magic.js";
import { fire, lob, shoot, strike } from "./weapons.js";

export const DECLARING = [strike, shoot, lob, fire, cure, cast];

/** A command that declares an attack, a cure or a spell. */
export type Declaring = z.input<(typeof DECLARING)[number]["schema"]>;

/** The declaration that a figure could make, in whichever phase, or why it could not. */
export function soundDeclaration(
  board: Board,
  figure: Figure,
  command: Declaring,
): Declaration | BareRefusal {
  const { means } = DECLARING.find(({ type }) => type === command.type) as typeof cure;
  return declarationBy(means, board, figure, command);
}
