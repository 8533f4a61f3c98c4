import assert from "node:assert/strict";
import { assertReplays, assertSound } from "../outcomes.js";
import { shelfOf } from "../shelf.js";
import { play } from "../tables.js";

/** A prime, so that the records that are replayed fall on all the content and both bots. */
const REPLAYED = 23;

/** Whole games, on each piece of shipped content in turn, by each bot in turn. */
export function games(game) {
  return (seed, index, count) => {
    const shelf = shelfOf(game);
    const { id, content } = shelf[index % shelf.length];
    const bots = Math.floor(index / shelf.length) % 2 ? "random" : "smart";
    const table = play(game, content, bots, seed);
    const { played, endless } = table;
    assertSound(table);
    assert.equal(played.fault, undefined);
    if (!endless) assert.notEqual(played.outcome, "unfinished", `${id} did not end.`);
    count(id);
    count("commands", played.steps.length);
    if (index % REPLAYED > 0) return;
    assertReplays(played.game());
    count("records");
  };
}
