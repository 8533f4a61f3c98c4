import type { Path, Refusal } from "@pirate/core";
import { hitPoints } from "../../formulas/harm.js";
import { levelOfPips, levelPips } from "../../formulas/skills.js";
import { named } from "../../messages/names.js";
import { refuse } from "../../messages/refuse.js";
import { ATTRIBUTES, codeOf, levelOf, PIPS, pipsOf, RATING, write } from "../../model/index.js";
import type { Character, CharacterFile, Table } from "../../model/index.js";
import { appraise } from "./appraise.js";
import { flameSteps, openingSteps, skillSteps } from "./file-steps.js";

/** What is a slip even in a stat block. Every other refusal is about a player's budget. */
const SLIPS = /^(unknown-|has-)/;

/** DS-33: gives a new character all that its stat block says, at no price. */
export function fillIn(
  character: Character,
  file: CharacterFile,
  terms: Table,
  report: (path: Path, reason: Refusal) => void,
): void {
  const { catalogue, settings } = terms;
  const budgeted = { raises: file.raises, "flame.flawFp": file.flame?.flawFp };
  for (const [key, given] of Object.entries({ ...budgeted, finished: file.finished === false })) {
    if (given) report(key.split("."), refuse("not-in-stat-block", "DS-33", { key }));
  }
  const { attributes } = character;
  for (const one of ATTRIBUTES) {
    attributes[one] = pipsOf(file.attributes?.[one] ?? attributes[one]);
    if (attributes[one] >= PIPS) continue;
    const params = { attribute: named(one), dice: codeOf(attributes[one]), least: "1D" };
    report(["attributes", one], refuse("below-minimum", "DS-33", params));
  }
  const usual = hitPoints(attributes.strength, 0, settings);
  const skills: Record<string, number> = {};
  character.origin = { attributes: { ...attributes }, unplaced: 0, xp: 0 };
  character.unplaced = 0;
  character.extra = { skills, hitPoints: (file.hitPoints ?? usual) - usual };

  const levelIn = (skill: string, written: string): number => {
    if (!RATING.test(written)) return levelOf(written);
    const base = attributes[catalogue.skills[skill]?.attribute ?? "dexterity"];
    const level = levelOfPips(base, pipsOf(written));
    skills[skill] = pipsOf(written) - levelPips(base, level);
    return level;
  };
  const steps = [
    ...openingSteps(file),
    ...flameSteps(file, settings),
    ...skillSteps(file, levelIn),
  ];
  for (const [path, step] of steps) {
    const { entry, reasons } = appraise(character, step, terms);
    for (const reason of reasons) if (SLIPS.test(reason.code)) report(path, reason);
    if (entry) write(character, { ...entry, xp: 0, fp: 0, ...(entry.dice && { dice: 0 }) });
  }
  write(character, { step: { type: "finish" }, xp: 0, fp: 0 });
}
