import { contextOf } from "../game.js";
import { stepsOf } from "../history.js";
import { copyJson, firstDifference } from "../json.js";
import type { GameTypes } from "../ruleset.js";
import { view } from "../views.js";
import { expectSame } from "./expectations.js";
import { viewers, type Walk } from "./walk.js";

/** Each changes, in place, whatever the viewer must not know. What they are shown must not move. */
export interface Secrets<T extends GameTypes> {
  /** Checked against `view`. */
  state(draft: T["state"], viewer: string): void;
  /** Checked against `viewEvent`. */
  event?(draft: T["event"], viewer: string): void;
}

/** Says whether a secret of the state was ever changed: if not, nothing was shown to be kept. */
export function expectSecretsKept<T extends GameTypes>(
  secrets: Partial<Secrets<T>>,
  { last }: Walk<T>,
  some: Walk<T>["moves"],
): boolean {
  const [{ ruleset }, context] = [last, contextOf(last)];
  let tried = false;
  for (const viewer of viewers(last)) {
    for (const { game } of some) {
      const other = copyJson(game.state);
      secrets.state?.(other, viewer);
      tried ||= firstDifference(game.state, other) !== undefined;
      const what = `The view of ${viewer} depends on a secret`;
      expectSame(what, view(game, viewer), ruleset.view(other, viewer, context));
    }
    for (const event of secrets.event ? stepsOf(last).flatMap(({ events }) => events) : []) {
      const other = copyJson(event);
      secrets.event?.(other, viewer);
      const [seen, otherSeen] = [event, other].map((e) => ruleset.viewEvent(e, viewer, context));
      expectSame(`What ${viewer} sees of "${event.type}" depends on a secret`, seen, otherSeen);
    }
  }
  return tried;
}
