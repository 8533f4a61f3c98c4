import { refuse } from "./catalogues.js";
import { summarise } from "./checking/problems.js";
import { checkShape } from "./checking/shape.js";
import { quote } from "./json.js";
import type { Origin } from "./origin.js";
import type { Refusal } from "./refusals.js";
import type { GameTypes, Ruleset } from "./ruleset.js";

/** A command that will not be played, and why. */
export interface Refused {
  readonly status: "refused";
  /** Never empty. */
  readonly reasons: readonly Refusal[];
}

export function refused(...reasons: Refusal[]): Refused {
  return { status: "refused", reasons };
}

type Admission<T extends GameTypes> = Refused | { status: "admitted"; command: T["command"] };

function admitFromView<T extends GameTypes>(
  ruleset: Ruleset<T>,
  view: T["view"],
  input: unknown,
): Admission<T> {
  const parsed = ruleset.schemas.command.safeParse(input);
  if (!parsed.success) {
    // Wording the problems needs a slower parse, which sound commands are spared.
    const problem = summarise(checkShape(ruleset.schemas.command, input).problems);
    return refused(refuse("malformed-command", null, { problem }));
  }
  const reasons = ruleset.validate(view, parsed.data);
  return reasons.length ? refused(...reasons) : { status: "admitted", command: parsed.data };
}

/** The gate that every player's command passes: seat, schema, then the rules' own `validate`. */
export function admit<T extends GameTypes>(
  { ruleset, context }: Origin<T>,
  state: T["state"],
  actor: string,
  input: unknown,
): Admission<T> {
  if (!ruleset.seats(state).includes(actor)) {
    return refused(refuse("unknown-actor", null, { actor: quote(actor) }));
  }
  // Only in a game that was loaded from a record cut short, or that opens with such a move.
  if (ruleset.automatic?.(state, context)) return refused(refuse("rules-first", null));
  return admitFromView(ruleset, ruleset.view(state, actor, context), input);
}

/** "May I?", asked from a view alone, as a remote client can. No reasons means yes. */
export function whyNot<T extends GameTypes>(
  ruleset: Ruleset<T>,
  view: T["view"],
  command: T["command"],
): readonly Refusal[] {
  const admission = admitFromView(ruleset, view, command);
  return admission.status === "refused" ? admission.reasons : [];
}
