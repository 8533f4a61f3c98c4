import { message, type Message } from "@pirate/core";
import { codeOf, type DarksideCatalogue, type Entry } from "../model/index.js";
import { entryName, named, namedLevel, specialtyName } from "./names.js";

function bare(entry: Entry, catalogue: DarksideCatalogue): Message {
  const { step, level = 0, pips = 0 } = entry;
  const say = (params?: Message["params"]): Message => message(`step.${step.type}`, params);
  switch (step.type) {
    case "set-attribute":
      return say({ attribute: named(step.attribute), dice: codeOf(step.dice) });
    case "raise-attribute":
      return say({ attribute: named(step.attribute), by: pips < 3 ? pips : codeOf(pips) });
    case "place-force-die":
    case "buy-force-die":
      return say({ attribute: named(step.attribute) });
    case "choose-background":
      return say({ background: entry.background?.name ?? "" });
    case "take-flaw":
    case "gain-flaw":
      return say({ flaw: entry.flaw?.name ?? "" });
    case "buy-skill":
      return say({ skill: entryName(catalogue, "skills", step.skill), level: namedLevel(level) });
    case "buy-specialty": {
      const specialty = specialtyName(catalogue, step.specialty);
      return say({ skill: entryName(catalogue, "skills", step.skill), specialty });
    }
    case "buy-flame":
      return say({ flame: named(step.side) });
    case "buy-power":
      return say({ power: entryName(catalogue, "powers", step.power), rank: level });
    case "award-scenario": {
      const params = { scenario: message(`scenario.${step.scenario}`), part: named(step.part) };
      return step.exceptional ? message("step.exceptional", params) : say(params);
    }
    case "judge-deed":
      return message(step.against ? "step.deed-against" : "step.deed", {
        aims: step.aims.map(named),
      });
    case "correct-award": {
      const award = entry.cancels?.step;
      return say({ award: award ? bare({ ...entry, step: award }, catalogue) : "" });
    }
    default:
      return say();
  }
}

/** DS-24, DS-33: where the price of a deed or its correction, in unspent FP, would not tell all. */
function withTotal(deed: Message, { step, cancels, fp, total = 0 }: Entry): Message {
  if ((cancels?.step ?? step).type !== "judge-deed" || (fp === total && fp !== 0)) return deed;
  if (fp === total) return message("step.no-fp", { deed });
  const amounts = { deed, total: Math.abs(total), unspent: Math.abs(fp) };
  return message(fp > 0 || total > 0 ? "step.given-back" : "step.penalty", amounts);
}

/** What a line of the ledger was for, without its price. */
export function describeStep(entry: Entry, catalogue: DarksideCatalogue): Message {
  const step = withTotal(bare(entry, catalogue), entry);
  const note = "note" in entry.step ? entry.step.note : undefined;
  return note ? message("step.noted", { step, note }) : step;
}

/** Such as "−20 XP, +30 FP". */
export function describeAmounts(entry: Pick<Entry, "xp" | "fp">): Message[] {
  return (["xp", "fp"] as const).flatMap((currency) => {
    const [amount, sign] = [Math.abs(entry[currency]), entry[currency] < 0 ? "−" : "+"];
    return amount ? [message(`amount.${currency}`, { sign, amount })] : [];
  });
}
