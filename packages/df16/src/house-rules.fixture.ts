import fc from "fast-check";

const one = fc.constantFrom;

/** Any of the settings that bear on play with a ready-made captain. */
export const someOptions = fc.record(
  {
    wound: one(1, 3),
    fightDice: one(1, 3),
    flightCost: one(0, 1, 3),
    luckTestDice: one(1, 3),
    luckCost: one(0, 2),
    luckInDuels: one(true),
    luckyHit: one(-3, 1),
    unluckyHit: one(0, 3),
    luckyWound: one(-3, 1),
    unluckyWound: one(-1, 2),
    restStamina: one(0, 2),
    startingGold: one(0, 2),
    deadline: one("inclusive"),
  },
  { requiredKeys: [] },
);

/** An item that acts in one way or several, with lists of steps from `steps`. */
export const someItem = (steps) =>
  fc.record(
    {
      name: one(""),
      use: fc.record({ do: steps, keep: fc.boolean() }),
      onHit: steps,
      onWound: steps,
      only: one("duel", "duel", "battle"),
    },
    { requiredKeys: ["name"] },
  );
