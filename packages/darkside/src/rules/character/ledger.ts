import { copyJson } from "@pirate/core";
import { whoIs } from "../../events.js";
import { refuse, type Reasons } from "../../messages/refuse.js";
import { describeStep } from "../../messages/steps.js";
import {
  AIMS,
  ATTRIBUTES,
  codeOf,
  historyStart,
  isAward,
  LIMITS,
  tableOf,
} from "../../model/index.js";
import {
  fighterOf,
  masteryOf,
  PARTS,
  SCENARIOS,
  SIDES,
  stepOf,
  TERMS,
  unused,
} from "../../model/index.js";
import type { Character, CharacterStep, Entry, StepOf, StepType } from "../../model/index.js";
import { attackWaits, busy } from "../control.js";
import type { Rule, Rules } from "../rule.js";
import { full } from "../size.js";
import { affords, appraise, closedTo, dependent, termsFor } from "./appraise.js";
import { standingAwards, whyNotCorrect } from "./correction.js";
import { flawOwed } from "./creation.js";
import { buyableFp, convertibleFp } from "./flame.js";
import { candidates } from "./offers.js";

/** A full ledger still takes the step that ends creation. */
export function whyNoRoom(character: Character, step: CharacterStep): Reasons {
  const { finished, flaws, skills, ledger } = character;
  // Only a long ledger is searched for the end of its creation.
  const steps = ledger.length - (ledger.length < LIMITS.creation ? 0 : historyStart(character));
  return [
    finished ? full("history", steps) : step.type !== "finish" && full("creation", steps),
    "flaw" in step && full("list", flaws.length),
    step.type === "buy-skill" && full("mastery", masteryOf(skills[step.skill] ?? 0)),
  ];
}

/** A step as a command. `appraise` judges it, so `more` need only say how it is listed. */
function stepRule<Type extends StepType>(type: Type, more: Partial<Rule<Type>> = {}): Rule<Type> {
  const gameMaster = isAward({ type }) || type === "correct-award";
  const rule: Rule<StepType> = {
    gameMaster,
    whyNot(view, command, own) {
      const { reasons } = appraise(own, stepOf(command), termsFor(own, view));
      return [!gameMaster && busy(view, own), ...reasons, ...whyNoRoom(own, command)];
    },
    resolve(turn, command, own) {
      const { entry } = appraise(own, stepOf(command), termsFor(own, tableOf(turn)));
      turn.emit({ type: "step-taken", who: whoIs(own), entry: copyJson(entry as Entry) });
    },
    list(view, own) {
      if (fighterOf(view.fight, own.id)) return [];
      const steps = candidates(type, own, view.catalogue);
      const terms = steps.length > 0 ? termsFor(own, view) : view;
      return steps.filter((step) => affords(own, step, terms));
    },
  };
  return { ...rule, ...more } as Rule<Type>;
}

function newFlaw(character: Character): Pick<StepOf<"take-flaw">, "flaw"> {
  const taken = character.flaws.map(({ name }) => name);
  return { flaw: { name: unused("flaw", taken), severity: flawOwed(character) ?? "minor" } };
}

export const LEDGER = {
  "set-attribute": stepRule("set-attribute", {
    bounds: () => ATTRIBUTES.map((attribute) => ({ attribute })),
    // What it has now is the one size that is always allowed.
    sample: ({ bounds: { attribute }, character }) => ({
      attribute,
      dice: codeOf(character.attributes[attribute]),
    }),
  }),
  "choose-background": stepRule("choose-background", {
    sample({ view, character }) {
      const { backgroundSkills } = termsFor(character, view).settings;
      const skills = Object.keys(view.catalogue.skills).slice(0, backgroundSkills);
      return { background: { name: "background", skills } };
    },
  }),
  "take-flaw": stepRule("take-flaw", { sample: ({ character }) => newFlaw(character) }),
  "gain-flaw": stepRule("gain-flaw", { sample: ({ character }) => newFlaw(character) }),
  "buy-fp": stepRule("buy-fp", {
    bounds: (view, own) => [{ most: Math.max(1, buyableFp(own, termsFor(own, view).settings)) }],
    sample: ({ bounds, upTo }) => ({ fp: upTo(bounds.most) }),
  }),
  convert: stepRule("convert", {
    bounds: ({ settings }, own) => [{ most: Math.max(1, convertibleFp(own, settings)) }],
    sample: ({ bounds, upTo }) => ({ fp: upTo(bounds.most) }),
  }),
  "buy-specialty": stepRule("buy-specialty", {
    list: () => [],
    bounds: (_, { skills }) => Object.keys(skills).map((skill) => ({ skill })),
    sample: ({ bounds: { skill }, character }) => ({
      skill,
      specialty: unused("specialty", character.specialties[skill] ?? []),
    }),
  }),
  finish: stepRule("finish"),
  "raise-attribute": stepRule("raise-attribute"),
  "buy-skill": stepRule("buy-skill"),
  "buy-flame": stepRule("buy-flame"),
  "place-force-die": stepRule("place-force-die"),
  "buy-force-die": stepRule("buy-force-die"),
  "buy-power": stepRule("buy-power"),
  "award-xp": stepRule("award-xp", { sample: ({ upTo }) => ({ xp: upTo(60) / 4 }) }),
  "award-scenario": stepRule("award-scenario", {
    sample: ({ pick }) => ({ scenario: pick(SCENARIOS), part: pick(PARTS) }),
  }),
  "judge-deed": stepRule("judge-deed", {
    sample: ({ pick, upTo }) => ({ aims: AIMS[pick(SIDES)].slice(0, upTo(3)), term: pick(TERMS) }),
  }),
  "correct-award": stepRule("correct-award", {
    whyNot(view, command, own) {
      // A correction may lower hit points, as harm does.
      const waits = attackWaits(view.fight);
      if (waits) return [waits];
      const { settings } = termsFor(own, view);
      const reason = closedTo(own, command, settings) ?? whyNotCorrect(own, command, settings);
      return [reason, ...whyNoRoom(own, command)];
    },
    list: (_, own) => standingAwards(own).map((line) => ({ line })),
  }),
  "take-back": {
    whyNot(view, command, own) {
      const [count, step = count - 1] = [own.ledger.length, command.step];
      if (own.finished) return [refuse("creation-over", null)];
      if (!own.ledger[step]) return [refuse("no-such-step", null, { count })];
      const later = dependent(own, step, view);
      return later
        ? [refuse("step-needed", null, { step: describeStep(later, view.catalogue) })]
        : [];
    },
    resolve(turn, { step }, own) {
      const at = step ?? own.ledger.length - 1;
      const entry = copyJson(own.ledger[at] as Entry);
      turn.emit({ type: "step-taken-back", who: whoIs(own), at, entry });
    },
    list: (_, { finished, ledger }) => (finished ? [] : ledger.map((_, step) => ({ step }))),
  },
} satisfies Partial<Rules>;
