import type { Context } from "@pirate/core";
import type { Node } from "../content/flow.js";
import { guarded, runStep } from "../rules/story.js";
import { isOver } from "../rules/ending.js";
import type { Df16State } from "../state.js";
import type { Df16 } from "../types.js";
import { futures, type Future, type Simplify } from "./futures.js";

/** The ways in which one step may go, each with the step that follows it. */
export function stepFutures(
  context: Context<Df16>,
  state: Df16State,
  node: Node,
  simplifyAmounts?: Simplify,
): Future<Node | undefined>[] {
  const simplify = node.kind === "check" || node.kind === "table" ? undefined : simplifyAmounts;
  const found: Future<Node | undefined>[] = [];
  const all = futures(
    context,
    state,
    (turn) => {
      const next = guarded(turn, node.at, () => runStep(turn, node));
      return isOver(turn) ? undefined : next;
    },
    simplify,
  );
  for (const future of all) {
    // A check or a table leaves the state alone, so all its totals come to a few branches.
    const twin =
      future.state === state && !future.fault
        ? found.findIndex(
            (other) => other.state === state && other.result === future.result && !other.fault,
          )
        : -1;
    const other = found[twin];
    if (other) found[twin] = { ...other, chance: other.chance + future.chance };
    else found.push(future);
  }
  return found;
}
