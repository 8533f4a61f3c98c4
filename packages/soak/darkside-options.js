// Dark Side's house rules, drawn at random. It runs on any engine: no Node API belongs here.
import { randomInteger, randomItem } from "@pirate/core";
import { optionsSchema, RULEBOOK } from "@pirate/darkside";

const READINGS = {
  attributeStep: ["pip", "die"],
  backgroundDiscount: ["half-price", "half-point"],
  flawLimit: ["any", 0, 1, 3],
  convertible: ["all", "awarded"],
  wildDie: ["off", "complication", "drop"],
};

/** The numbers that must stay in order, from the least. */
const SERIES = [
  ["easy", "moderate", "difficult", "veryDifficult", "heroic", "superHeroic", "divine"],
  Array.from({ length: 19 }, (_, at) => `flameLevel${at + 1}`),
  ["mortalPercent", "incapacitatedPercent", "woundedPercent"],
];

/** Anywhere in its range, up to about twice the rulebook's. */
function numberFor(key, dice) {
  if (key.endsWith("Share")) return randomInteger(dice, 0, 8) / 4;
  for (;;) {
    const value = randomInteger(dice, -3, 2 * RULEBOOK[key] + 3);
    if (optionsSchema.safeParse({ [key]: value }).success) return value;
  }
}

/** One table in three keeps the rulebook's numbers. The others change about half of them. */
export function darksideOptions(dice) {
  const keys = Object.keys(randomInteger(dice, 1, 3) === 1 ? READINGS : RULEBOOK);
  const options = Object.fromEntries(
    keys
      .filter(() => randomInteger(dice, 0, 1))
      .map((key) => [key, READINGS[key] ? randomItem(dice, READINGS[key]) : numberFor(key, dice)]),
  );
  for (const series of SERIES.filter((some) => some.some((key) => key in options))) {
    const values = series.map((key) => options[key] ?? RULEBOOK[key]).sort((a, b) => a - b);
    series.forEach((key, at) => (options[key] = values[at]));
  }
  return options;
}
