// What each engine runs, as one bundle. It may use nothing but the language itself.
import { verifyRecord, writeRecord } from "@pirate/core";
import { playGame, searchBot } from "@pirate/core/bots";
import { searchGuide as df16Guide } from "@pirate/df16/bots";
import { distribution, formatRoll, roll, seededDice } from "@pirate/dice";
import { searchGuide as skirmishGuide } from "@pirate/skirmish/bots";
import { NOTATION, VALUES } from "../soak/notation.js";
import { GAMES, play } from "../soak/tables.js";

function rolls(notation, dialect) {
  const options = { dialect, values: VALUES, dice: seededDice(notation), depth: 2 };
  const results = Array.from({ length: 10 }, () => roll(notation, options));
  let odds;
  try {
    odds = distribution(notation, options);
  } catch (error) {
    odds = error.code;
  }
  return [...results, ...results.map(formatRoll), odds]
    .map((line) => JSON.stringify(line))
    .join("\n");
}

const GUIDES = { df16: df16Guide, skirmish: skirmishGuide };

/** A search compares scores in floating point, so one wrong bit may change its move. */
function searched(game, content, seed, maxCommands) {
  const { ruleset } = GAMES[game];
  const shown = ruleset.publicContent(content);
  const bot = searchBot(ruleset, shown, { ...GUIDES[game](shown), playouts: 12 });
  return { played: playGame(ruleset, { content }, { bot, seed, maxCommands }) };
}

/** A text for each game and each notation, by name, and a verdict on each of the `records`. */
export function work({ shelf, games, records = {}, dice }) {
  const texts = {};
  for (const { name, game, id, bots, seed, maxCommands } of games) {
    const { played } =
      bots === "search"
        ? searched(game, shelf[id], seed, maxCommands)
        : play(game, shelf[id], bots, seed, maxCommands);
    texts[name] = writeRecord(played.game());
  }
  for (const [dialect, notations] of Object.entries(dice ? NOTATION : {})) {
    for (const notation of notations) texts[`${dialect} ${notation}`] = rolls(notation, dialect);
  }
  const rulesets = Object.values(GAMES).map(({ ruleset }) => ruleset);
  const verdicts = Object.entries(records).map(([name, text]) => [
    name,
    verifyRecord(rulesets, text),
  ]);
  return JSON.stringify({ texts, verdicts: Object.fromEntries(verdicts) });
}
