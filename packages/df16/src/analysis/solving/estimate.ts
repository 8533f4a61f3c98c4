import { playGame, type Bot } from "@pirate/core/bots";
import type { Seed } from "@pirate/dice";
import { smartBot } from "../../bots/smart.js";
import type { Reading } from "../../planning/moves.js";
import { df16 } from "../../ruleset.js";
import type { Df16 } from "../../types.js";
import { Learner } from "./learner.js";

/** How often the learner tries a move at random, in percent, in each part of its training. */
const CURIOSITY = [40, 20, 10, 6, 3];
const TRIAL_GAMES = 200;
const MAX_COMMANDS = 2000;
/** Games that go round in circles would take hours: no more are played once they average this. */
const MEAN_COMMANDS = 300;

/** E. B. Wilson's 95% interval for a proportion, which holds up near 0 and 1. */
export function wilsonInterval(wins: number, games: number): [number, number] {
  const z = 1.959964;
  const centre = wins + (z * z) / 2;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  const bound = (count: number): number => Math.min(1, Math.max(0, count / (games + z * z)));
  return [wins === 0 ? 0 : bound(centre - spread), wins === games ? 1 : bound(centre + spread)];
}

/** Learns a strategy, keeps it or the smart bot's, whichever is better, and measures it afresh. */
export function estimate(
  reading: Reading,
  how: { readonly riddles: boolean; readonly games: number; readonly seed: Seed },
  onProgress?: (share: number) => void,
): { win: number; interval: [number, number]; games: number } {
  const { content, setup, options } = reading;
  const learner = new Learner(reading, how.riddles);
  let done = 0;

  function play(
    bot: Bot<Df16>,
    most: number,
    part: string,
    learning = false,
  ): { won: number; games: number } {
    let [won, games] = [0, 0];
    for (let commands = 0; games < most && commands < most * MEAN_COMMANDS; games++) {
      const seed = `${how.seed}/${part}/${games}`;
      const { outcome, steps } = playGame(
        df16,
        { ...setup, content },
        { bot, options, seed, maxCommands: MAX_COMMANDS },
      );
      learner.finish(learning ? outcome === "win" : undefined);
      [won, commands] = [won + Number(outcome === "win"), commands + steps.length];
      onProgress?.(Math.min(1, ++done / (1.25 * how.games + 2 * TRIAL_GAMES)));
    }
    return { won, games };
  }

  for (const curiosity of CURIOSITY) {
    learner.curiosity = curiosity;
    play(learner.play, Math.ceil(how.games / CURIOSITY.length), `learning ${curiosity}`, true);
  }
  learner.curiosity = 0;
  const smart = smartBot(content);
  const [learnt = 0, known = 0] = [learner.play, smart]
    .map((bot) => play(bot, TRIAL_GAMES, "trial"))
    .map(({ won, games }) => won / games);
  // The smart bot is far slower, so it is measured on fewer games.
  const [bot, share] = learnt >= known ? [learner.play, 4] : [smart, 20];
  const { won, games } = play(bot, Math.ceil(how.games / share), "measure");
  return { win: won / games, interval: wilsonInterval(won, games), games };
}
