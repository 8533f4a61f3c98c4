import type { DiceRequest } from "@pirate/dice";
import { facesProblem } from "@pirate/dice/internal";
import { refused, type Refused } from "../admission.js";
import { refuse } from "../catalogues.js";
import { rollThrough, type Done, type Result, type Roller } from "../dispatch.js";
import { firstDifference } from "../json.js";
import type { GameTypes } from "../ruleset.js";

/** A forced undo that waits its turn. It is `spent` once it has met a command waiting for dice. */
export interface Force {
  spent: boolean;
}

/** A host's dealings with the table's dice. */
export class Table {
  readonly forcing = new Set<Force>();
  /** Ends the wait for dice, if a forced undo is to come: the table may never answer. */
  interrupt: (() => void) | undefined;
  /** The faces of a command that then failed. They serve again, so that no roll is thrown away. */
  private given: { request: DiceRequest; faces: readonly number[] }[] = [];

  constructor(private readonly roll: Roller) {}

  /** The game has moved on, so the next dice are new ones. */
  clear(): void {
    this.given = [];
  }

  rolled<T extends GameTypes>(result: Result<T>): Promise<Done<T> | Refused> {
    const { given } = this;
    let [at, stopped] = [0, false];
    const ask: Roller = async (request, mistake) => {
      // No faces end the command, where a late answer would have the table asked for more.
      if (stopped) return [];
      const kept = given[at];
      const again = kept && !firstDifference(kept.request, request);
      const faces = again ? kept.faces : await this.roll(request, mistake);
      if (!facesProblem(request, faces)) given[at++] = { request, faces: [...faces] };
      return faces;
    };
    return new Promise<Done<T> | Refused>((resolve, reject) => {
      if (result.status !== "needs-dice") return resolve(result);
      this.interrupt = () => {
        const forces = [...this.forcing];
        const force = forces.find(({ spent }) => !spent) ?? forces[0];
        if (!force) return;
        stopped = force.spent = true;
        this.clear();
        resolve(refused(refuse("cancelled", null)));
      };
      this.interrupt();
      rollThrough(result, ask).then(resolve, reject);
    }).finally(() => (this.interrupt = undefined));
  }
}
