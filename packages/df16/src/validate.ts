import { message, type Refusal } from "@pirate/core";
import { suggest } from "@pirate/core/internal";
import type { CommandOf, Df16Command } from "./commands.js";
import { refuse } from "./messages/refuse.js";
import { engaged, flightBar } from "./rules/blows.js";
import { restLimits } from "./rules/rest.js";
import type { Fight } from "./state.js";
import type { Df16View, Phase } from "./view.js";

const ENDING_RULES = {
  stamina: "DF-4",
  crewStrength: "DF-4",
  time: "DF-15",
  wager: "DF-15",
  story: null,
};

interface Timing {
  readonly rule: string | null;
  readonly phases: readonly Phase[];
  readonly companionOnly: boolean;
}

const always = (rule: string | null, ...phases: Phase[]): Timing => ({
  rule,
  phases,
  companionOnly: false,
});
const companion = (rule: string, ...phases: Phase[]): Timing => ({
  rule,
  phases,
  companionOnly: true,
});

/** When each command may be given, and the rule that says so. */
const TIMING = new Map(
  Object.entries({
    start: always("DF-2", "new"),
    attack: always("DF-6", "fight"),
    "test-luck": always("DF-9", "luck", "free", "fight"),
    "decline-luck": always("DF-9", "luck"),
    flee: always("DF-8", "fight"),
    rest: always("DF-11", "choice", "free"),
    choose: always(null, "choice"),
    "give-number": always(null, "number"),
    answer: always(null, "riddle"),
    duel: companion("DF-6", "free"),
    battle: companion("DF-7", "free"),
    "stop-fight": companion("DF-6", "fight"),
    check: companion("DF-13", "free", "fight"),
    "log-days": companion("DF-10", "free"),
    change: companion("DF-3", "free", "fight"),
    "settle-wager": companion("DF-15", "free"),
  } satisfies Record<Df16Command["type"], Timing>),
);

function whyNotFlee(fight: Fight): Refusal[] {
  const bar = flightBar(fight);
  return bar ? [refuse(bar, "DF-8", { rounds: fight.fleeAfter ?? 0 })] : [];
}

function whyNotRest(view: Df16View, days: number): Refusal[] {
  if (view.section?.rest === false) return [refuse("no-rest-here", "DF-11")];
  const { stamina, time } = restLimits(view.sheet, view.lastDay);
  return [
    ...(days > stamina ? [refuse("rest-past-start", "DF-11", { most: stamina })] : []),
    ...(days > time ? [refuse("rest-past-deadline", "DF-11", { most: time })] : []),
  ];
}

function whyNotChoose({ choices }: Df16View, choice: string): Refusal[] {
  const found = choices.find(({ id }) => id === choice);
  if (!found) {
    const reason = refuse("unknown-choice", null, { choice });
    const ids = choices.map(({ id }) => id);
    return [{ ...reason, message: reason.message + suggest(choice, ids) }];
  }
  if (found.status === "taken") return [refuse("choice-taken", null)];
  return found.status === "unmet"
    ? [refuse("condition-unmet", null, { needs: found.needs ?? "" })]
    : [];
}

function whyNotAttack(fight: Fight, { target }: CommandOf<"attack">): Refusal[] {
  if (target === undefined || engaged(fight).some(({ id }) => id === target)) return [];
  return [refuse("not-engaged", "DF-6", { target })];
}

export function validate(view: Df16View, command: Df16Command): Refusal[] {
  const { phase, mode, ending } = view;
  const { type } = command;
  if (!view.isCaptain) return [refuse("not-the-captain", null)];
  if (ending) return [refuse("game-over", ENDING_RULES[ending.reason])];
  const { rule, phases, companionOnly } = TIMING.get(type) as Timing;
  if (mode === "adventure" && companionOnly) return [refuse("companion-only", null)];
  if (mode === "adventure" && type === "test-luck" && phase !== "luck") {
    return [refuse("luck-not-offered", "DF-9")];
  }
  if (!phases.includes(phase)) {
    return [refuse("not-now", rule, { waiting: message(`waiting.${phase}`) })];
  }
  switch (command.type) {
    case "attack":
      return whyNotAttack(view.fight as Fight, command);
    case "flee":
      return whyNotFlee(view.fight as Fight);
    case "rest":
      return whyNotRest(view, command.days);
    case "choose":
      return whyNotChoose(view, command.choice);
    case "give-number": {
      const { min = 0, max = 0 } = view.question ?? {};
      return command.value < min || command.value > max
        ? [refuse("out-of-bounds", null, { min, max })]
        : [];
    }
    case "change":
      return command.exceed && (command.by.crewStrength ?? 0) > 0
        ? [refuse("crew-exceeds", "DF-3")]
        : [];
    default:
      return [];
  }
}
