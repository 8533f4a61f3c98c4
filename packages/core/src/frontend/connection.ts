import type { Refused } from "../admission.js";
import type { Message } from "../messages.js";
import type { Actions, GameTypes } from "../ruleset.js";

/** The game as one viewer has it. */
export interface Snapshot<T extends GameTypes> {
  readonly view: T["view"];
  readonly actions: Actions<T>;
  /** All that this viewer has seen happen. */
  readonly events: readonly T["seenEvent"][];
  /** One for each event. */
  readonly messages: readonly Message[];
  readonly outcome: string | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** How many of this seat's own requests have been played, undos and redos included. */
  readonly serial: number;
}

/** A snapshot whose events and messages follow the first `kept` of those already sent. */
export interface Update<T extends GameTypes> extends Snapshot<T> {
  readonly kept: number;
}

/** What a player asks of the host. It never says who asks: the connection does. */
export type Request<T extends GameTypes> = (
  | { readonly type: "command"; readonly command: T["command"] }
  | { readonly type: "undo" }
  | { readonly type: "redo" }
) & {
  /** That of the update from which it was made. An older one plays nothing. */
  readonly serial?: number;
};

/** The answer to a request. What changed comes as an update. */
export type Reply = { readonly status: "done" } | Refused;

/** One viewer's line to a host. All that passes is JSON, so any transport can stand in for it. */
export interface Connection<T extends GameTypes> {
  /**
   * Calls `listener` at once with the whole game so far, then at each change that this viewer can
   * see. Gives the function that stops it.
   */
  listen(listener: (update: Update<T>) => void): () => void;
  /** Resolves once the host has played or refused it. */
  request(request: Request<T>): Promise<Reply>;
}
