import { loadShipped } from "@pirate/content";
import { prepareContent } from "@pirate/core";
import { darkside } from "@pirate/darkside";
import { generateCharacter } from "@pirate/darkside/generator";
import { assertWhole } from "../outcomes.js";
import { shelfOf } from "../shelf.js";
import { play } from "../tables.js";

/** A prime, so that the games that are replayed and resumed fall on all the content and both bots. */
const REPLAYED = 23;

/** Has each bot in turn play each piece of content of a round, under random house rules. */
function playRound(game, round, seed, index, count) {
  const [lap, place] = [Math.floor(index / round.length), index % round.length];
  const { id, content } = round[place];
  const bots = (lap + place) % 2 ? "random" : "smart";
  count(id);
  assertWhole(play(game, content, bots, seed), index % REPLAYED === 0, count);
}

/** Whole games of the shipped content. */
export function games(game) {
  return (...run) => {
    const shelf = shelfOf(game);
    // A Dark Side campaign costs many times what an encounter does, and so comes round less often.
    const quick = shelf.filter(({ content }) => content?.kind !== "catalogue");
    playRound(game, [...shelf, ...quick, ...quick, ...quick], ...run);
  };
}

const GAMES_A_PAIR = 50;
let pair;

function duelOf(number) {
  const catalogue = loadShipped("catalogue", "darkside-starter");
  const [party, opponents] = ["a", "b"].map((id, side) => {
    const flame = [undefined, "light", "dark"][(number + side) % 3];
    const wishes = { id, seed: `${number}/${id}`, ...(flame && { type: "human", flame }) };
    return [{ character: { ...generateCharacter(catalogue, wishes), paid: true } }];
  });
  const file = { kind: "encounter", format: 1, id: "duel", title: "Duel", party, opponents };
  return { id: "duel", number, content: prepareContent(darkside, { ...file, catalogue }) };
}

/** Short Dark Side fights between two generated characters, who change every few games. */
export function duels(seed, index, count) {
  const number = Math.floor(index / GAMES_A_PAIR);
  if (pair?.number !== number) pair = duelOf(number);
  playRound("darkside", [pair], seed, index, count);
}
