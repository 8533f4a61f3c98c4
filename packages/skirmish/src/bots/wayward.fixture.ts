import { randomBot, smartBot } from "./index.js";

/** Mostly purposeful, so that crews meet, and often enough odd. */
export function wayward() {
  const bots = [randomBot(), smartBot(), smartBot()];
  return (seen, dice) => bots[dice.roll({ count: 1, sides: 3, purpose: "bot" })[0] - 1](seen, dice);
}
