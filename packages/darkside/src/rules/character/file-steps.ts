import type { Path } from "@pirate/core";
import { raisePips } from "../../formulas/attributes.js";
import type { DarksideSettings } from "../../model/index.js";
import { ATTRIBUTES, byAttribute, codeOf, FORCE_ATTRIBUTES, pipsOf } from "../../model/index.js";
import { poolOf, sum } from "../../model/index.js";
import type { Attribute, Character, CharacterFile, CharacterStep } from "../../model/index.js";

/** A step, and the place in a file that asks for it. */
type PlacedStep = readonly [path: Path, step: CharacterStep];

function times(count: number, placed: PlacedStep): PlacedStep[] {
  return Array.from({ length: count }, () => placed);
}

/** DS-6: dice beyond those given were bought, and are put down to the highest attributes. */
export function raisesOf(file: CharacterFile, { origin, options }: Character): Attribute[] {
  if (file.raises) return file.raises;
  const step = raisePips(options.attributeStep);
  const above = byAttribute(
    (one) => pipsOf(file.attributes?.[one] ?? origin.attributes[one]) - origin.attributes[one],
  );
  const raises: Attribute[] = [];
  while (sum(Object.values(above)) - origin.unplaced >= step) {
    const highest = ATTRIBUTES.reduce((best, one) => (above[one] > above[best] ? one : best));
    if (above[highest] < step) break;
    above[highest] -= step;
    raises.push(highest);
  }
  return raises;
}

export function attributeSteps(file: CharacterFile, start: Character): PlacedStep[] {
  const raises = raisesOf(file, start);
  return ATTRIBUTES.flatMap((attribute) => {
    const [path, wanted] = [["attributes", attribute], file.attributes?.[attribute]];
    const count = raises.filter((one) => one === attribute).length;
    const bought = times(count, [path, { type: "raise-attribute", attribute }]);
    if (wanted === undefined) return bought;
    const pips = Math.max(0, pipsOf(wanted) - count * raisePips(start.options.attributeStep));
    return [[path, { type: "set-attribute", attribute, dice: codeOf(pips) }], ...bought];
  });
}

export function flameSteps(
  { flame, type }: CharacterFile,
  settings: DarksideSettings,
): PlacedStep[] {
  if (!flame) return [];
  const steps: PlacedStep[] = [[["flame"], { type: "buy-flame", side: flame.side }]];
  if (flame.flawFp) steps.push([["flame", "flawFp"], { type: "buy-fp", fp: flame.flawFp }]);
  let free = type === "npc" ? 0 : settings[`${flame.side}Dice`];
  for (const attribute of FORCE_ATTRIBUTES) {
    const [path, { dice }] = [["flame", attribute], poolOf(flame[attribute] ?? 0)];
    const named = flame.raises?.filter((one) => one === attribute).length ?? 0;
    // DS-18: dice beyond the flame's own were bought.
    const placed = Math.max(0, Math.min(dice - named, free));
    free -= placed;
    steps.push(...times(placed, [path, { type: "place-force-die", attribute }]));
    steps.push(...times(dice - placed, [path, { type: "buy-force-die", attribute }]));
  }
  for (const [power, rank] of Object.entries(flame.powers ?? {})) {
    steps.push(...times(rank, [["flame", "powers", power], { type: "buy-power", power }]));
  }
  return steps;
}

/** The choices that set the budget and the prices. */
export function openingSteps({ flaws = [], background }: CharacterFile): PlacedStep[] {
  const steps = flaws.map((flaw, at): PlacedStep => [["flaws", at], { type: "take-flaw", flaw }]);
  if (background) steps.push([["background"], { type: "choose-background", background }]);
  return steps;
}

export function skillSteps(
  { skills = {}, specialties = {} }: CharacterFile,
  levelIn: (skill: string, written: string) => number,
): PlacedStep[] {
  return [
    ...Object.entries(skills).flatMap(([skill, level]) =>
      times(levelIn(skill, level), [["skills", skill], { type: "buy-skill", skill }]),
    ),
    ...Object.entries(specialties).flatMap(([skill, list]) =>
      list.map((specialty, at): PlacedStep => [
        ["specialties", skill, at],
        { type: "buy-specialty", skill, specialty },
      ]),
    ),
  ];
}
