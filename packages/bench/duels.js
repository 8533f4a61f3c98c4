/** One who outlasts any benchmark. */
export const captain = { skill: 9, stamina: 999, luck: 9, crewStrike: 9, crewStrength: 12 };

/** The total of so many d6, for a peer that rolls our seeded dice. */
export const sum = (dice, count) =>
  dice.roll({ count, sides: 6, purpose: "" }).reduce((a, b) => a + b);
