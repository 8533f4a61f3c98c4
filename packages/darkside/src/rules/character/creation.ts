import { mostAtCreation, raisePips, TYPES } from "../../formulas/attributes.js";
import { named } from "../../messages/names.js";
import { refuse, unknownEntry, type Reason } from "../../messages/refuse.js";
import { bodyOf, codeOf, pipsOf, sameName, sum } from "../../model/index.js";
import type { Attribute, Character, StepOf, Table } from "../../model/index.js";
import { barred, type Appraisal, type Appraisers } from "./appraisal.js";

/** DS-5, DS-6. */
function aboveMaximum(
  character: Character,
  attribute: Attribute,
  pips: number,
  table: Table,
): Reason {
  const { min, max } = bodyOf(character, table).attributes[attribute];
  const ceiling = pipsOf(max);
  const most = character.finished ? ceiling : mostAtCreation(pipsOf(min), ceiling, table.settings);
  if (pips <= most) return false;
  const params = { attribute: named(attribute), dice: codeOf(pips), most: codeOf(most) };
  return character.finished
    ? refuse("above-maximum", "DS-6", params)
    : refuse("above-creation-maximum", "DS-5", params);
}

/** The sums of DS-5, with `more` pips placed. */
export function diceSums({ origin, unplaced }: Character, more = 0): Record<string, string> {
  const total = sum(Object.values(origin.attributes)) + origin.unplaced;
  return { placed: codeOf(total - unplaced + more), total: codeOf(total) };
}

/** The pips of an attribute that were bought with XP. */
function raisedPips({ ledger }: Character, attribute: Attribute): number {
  return sum(
    ledger.map(({ step, pips = 0 }) =>
      step.type === "raise-attribute" && step.attribute === attribute ? pips : 0,
    ),
  );
}

/** DS-2, DS-3: the severity of the flaw that the type imposes, until one is taken. */
export function flawOwed({ type, flaws }: Character): "minor" | "major" | undefined {
  return flaws.some(({ imposed }) => imposed) ? undefined : TYPES[type].flaw;
}

/** DS-8: a flaw, with nothing for it. */
function flawed(
  character: Character,
  { flaw }: Pick<StepOf<"take-flaw">, "flaw">,
  terms: Table,
): Appraisal {
  const { catalogue } = terms;
  const taken = typeof flaw === "string" ? catalogue.flaws[flaw] : flaw;
  if (!taken) return barred(unknownEntry("flaw", `${flaw}`, catalogue, "DS-8"));
  const { name, severity } = taken;
  const id = typeof flaw === "string" && ("modifiers" in taken || "meta" in taken) && flaw;
  const held = character.flaws.some((other) => sameName(other.name, name));
  return {
    gives: {
      flaw: { name, severity, imposed: flawOwed(character) === severity, ...(id && { id }) },
    },
    reasons: [held && refuse("has-flaw", "DS-8", { flaw: name })],
  };
}

export const CREATION = {
  "set-attribute"(character, { attribute, dice }, table) {
    const wanted = pipsOf(dice);
    const pips = wanted - character.attributes[attribute];
    const least = character.origin.attributes[attribute] + raisedPips(character, attribute);
    const params = { attribute: named(attribute), dice: codeOf(wanted), least: codeOf(least) };
    return {
      gives: { pips },
      reasons: [
        wanted < least && refuse("below-minimum", TYPES[character.type].rule, params),
        aboveMaximum(character, attribute, wanted, table),
        pips > Math.max(0, character.unplaced) &&
          refuse("too-many-dice", "DS-5", diceSums(character, pips)),
      ],
    };
  },

  "raise-attribute"(character, { attribute }, table) {
    const pips = raisePips(table.settings.attributeStep);
    const wanted = character.attributes[attribute] + pips;
    return {
      gives: { xp: 0 - table.settings.attributeXp, pips },
      reasons: [aboveMaximum(character, attribute, wanted, table)],
    };
  },

  "choose-background"(character, { background }, { catalogue, settings }) {
    if (character.background) return barred(refuse("has-background", "DS-7"));
    const chosen = typeof background === "string" ? catalogue.backgrounds[background] : background;
    if (!chosen) {
      return barred(unknownEntry("background", `${background}`, catalogue, "DS-7"));
    }
    const [{ name }, size, own] = [chosen, settings.backgroundSkills, chosen === background];
    // The catalogue's backgrounds were written for its own number of skills.
    const skills = own ? chosen.skills : chosen.skills.slice(0, size);
    const count = new Set(skills).size;
    return {
      gives: { background: { name, skills } },
      reasons: [
        own &&
          (count !== size || count !== skills.length) &&
          refuse("background-size", "DS-7", { size, count, listed: skills.length }),
        ...skills.map(
          (id) => !catalogue.skills[id] && unknownEntry("skill", id, catalogue, "DS-7"),
        ),
      ],
    };
  },

  "take-flaw"(character, step, terms) {
    const { gives, reasons } = flawed(character, step, terms);
    if (!gives || gives.flaw?.imposed) return { gives, reasons };
    const limit = terms.settings.flawLimit;
    const count = character.flaws.filter(({ imposed }) => !imposed).length + 1;
    const tooMany = limit !== "any" && count > limit;
    return {
      gives: { xp: terms.settings.flawXp, ...gives },
      reasons: [...reasons, tooMany && refuse("too-many-flaws", "DS-8", { count, limit })],
    };
  },

  "gain-flaw": flawed,

  finish(character) {
    const owed = flawOwed(character);
    const dice = character.flame?.unplaced ?? 0;
    return {
      gives: {},
      reasons: [
        character.unplaced > 0 && refuse("dice-unplaced", "DS-5", diceSums(character)),
        !character.background && refuse("no-background", "DS-7"),
        !!owed && refuse(`${owed}-flaw-missing`, TYPES[character.type].rule),
        dice > 0 && refuse("force-dice-unplaced", "DS-15", { dice }),
      ],
    };
  },
} satisfies Partial<Appraisers>;
