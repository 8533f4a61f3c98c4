// House rules for DF16, drawn at random. It runs on any engine: no Node API belongs here.
import { prepareContent, randomInteger, randomItem } from "@pirate/core";
import { df16, SCORES } from "@pirate/df16";
import { seededDice } from "@pirate/dice";

const SHIFTS = [-99, -2, 0, 1, 5];
const VALUES = {
  ...Object.fromEntries(SCORES.map((score) => [`${score}Dice`, [0, 1, 3, 10]])),
  ...Object.fromEntries(SCORES.map((score) => [`${score}Base`, [0, 5, 8, 20]])),
  luckTestDice: [1, 3, 4],
  luckCost: [0, 2, 99],
  fightDice: [1, 3, 4],
  wound: [1, 3, 99],
  flightCost: [0, 1, 99],
  luckInDuels: [true, false],
  luckyHit: SHIFTS,
  unluckyHit: SHIFTS,
  luckyWound: SHIFTS,
  unluckyWound: SHIFTS,
  restStamina: [0, 2, 99],
  startingGold: [0, 7, 1_000_000_000],
  deadline: ["exclusive", "inclusive"],
};

/** A few options, or many. */
export function df16Options(dice) {
  const odds = randomItem(dice, [2, 6, 20]);
  return Object.fromEntries(
    Object.entries(VALUES)
      .filter(() => randomInteger(dice, 1, odds) === 1)
      .map(([name, values]) => [name, randomItem(dice, values)]),
  );
}

// Nothing heals on a wound, or a hopeless fight would never end.
const HARSH = [
  { harm: 1 },
  { harm: "1d3" },
  { add: { gold: "1d6" } },
  { add: { stamina: -1 } },
  { lose: "soak-1" },
  { gain: "soak-2" },
  { luck: { lucky: [{ harm: 99 }] } },
];
const KIND = [{ add: { stamina: "1d6", crewStrength: 2 } }, { add: { luck: 1 }, exceed: true }];

function itemFrom(dice) {
  const some = (steps) =>
    Array.from({ length: randomInteger(dice, 0, 2) }, () => randomItem(dice, steps));
  const use = { do: some([...HARSH, ...KIND]), keep: randomInteger(dice, 1, 4) === 1 };
  const parts = [
    { use },
    { use, modifiers: { attack: 1, luckRolls: -1 } },
    { onHit: some([...HARSH, ...KIND]), only: randomItem(dice, ["duel", "battle"]) },
    { use, onHit: some(HARSH), onWound: some(HARSH), meta: { icon: "flask" } },
  ];
  return { name: "A find", ...randomItem(dice, parts) };
}

const VARIANTS = 8;
const variants = new WeakMap();

/** The adventure, or one of a few copies whose captain sets out with items that act. */
export function withItems(adventure, dice) {
  const variant = randomInteger(dice, 1, 2 * VARIANTS);
  // A damaged copy of such a book comes back here, and has its items already.
  if (!adventure || variant > VARIANTS || adventure.sections["soak-start"]) return adventure;
  if (!variants.has(adventure)) variants.set(adventure, []);
  const draw = seededDice(`items/${variant}`);
  const ids = ["soak-0", "soak-1", "soak-2"];
  const { items, sections, start } = adventure;
  const opening = { do: ids.slice(0, 2).map((gain) => ({ gain })), goto: start };
  return (variants.get(adventure)[variant] ??= prepareContent(df16, {
    ...adventure,
    start: "soak-start",
    options: { ...adventure.options, ...df16Options(draw) },
    items: { ...items, ...Object.fromEntries(ids.map((id) => [id, itemFrom(draw)])) },
    sections: { ...sections, "soak-start": opening },
  }));
}
