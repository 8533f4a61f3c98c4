// What counts as a success, and as a coded error.
import assert from "node:assert/strict";
import { actions, checkpoint, contextOf, createGame, createNarrator } from "@pirate/core";
import { describe, dispatchOrThrow, ERROR_CODES, eventsFor, linesSince } from "@pirate/core";
import { loadRecord, PirateError, resume, SPECTATOR, stepsOf } from "@pirate/core";
import { verifyRecord, writeRecord } from "@pirate/core";
import { DICE_ERROR_CODES, DiceError } from "@pirate/dice";
import { audit } from "./invariants/audit.js";

/** A code and a message, as refusals, problems, diagnostics and failures all have. */
export function assertCoded(reason) {
  assert.match(reason.code, /^[a-z][a-z\d-]*$/);
  assert.match(reason.message, /\S/);
  assert.doesNotMatch(
    reason.message,
    /Cannot read prop|is not a function|is not iterable|call stack/,
  );
}

/** Gives `{ value }` or, for an error of ours that has a code, `{ error }`. It throws any other. */
export function attempt(action) {
  try {
    return { value: action() };
  } catch (error) {
    const ours =
      (error instanceof PirateError && ERROR_CODES.includes(error.code)) ||
      (error instanceof DiceError && DICE_ERROR_CODES.includes(error.code));
    if (!ours) throw error;
    assert.match(error.message, /\S/);
    return { error };
  }
}

/** Every seat can see the game and list its moves, and the events can be told in each language. */
export function assertShows(game, events) {
  const viewers = [...game.ruleset.seats(game.state), SPECTATOR];
  for (const viewer of viewers) actions(game, viewer);
  const messages = eventsFor(game, viewers[0], events).map((event) => describe(game, event));
  for (const language of Object.keys(game.ruleset.catalogues)) {
    const narrator = createNarrator(game.ruleset, language);
    for (const message of messages) assert.equal(typeof narrator.say(message), "string");
  }
}

/** The game's record loads to the same state, and verifies. */
export function assertReplays(game) {
  const record = writeRecord(game);
  assert.equal(verifyRecord(game.ruleset, record).failure, undefined);
  assert.equal(
    JSON.stringify(loadRecord(game.ruleset, record).game.state),
    JSON.stringify(game.state),
  );
}

/** A server that keeps only a checkpoint between requests writes the record that the bots did. */
function assertResumes({ ruleset, setup, options, played }) {
  let game = createGame(ruleset, setup, { ...options, seed: played.seed });
  const { content } = contextOf(game);
  let record = writeRecord(game);
  while (game.steps < played.steps.length) {
    const { actor, command } = played.steps[game.steps];
    const resumed = resume(ruleset, JSON.parse(JSON.stringify(checkpoint(game))), { content });
    game = dispatchOrThrow(resumed, command, { actor }).game;
    record += linesSince(resumed, game);
  }
  // A bot may give a command's keys in another order than its schema does.
  const parsed = (text) => JSON.parse(`[${text.trim().split("\n")}]`);
  assert.deepEqual(parsed(record), parsed(writeRecord(played.game())));
}

/** The invariants held after every command that the bots played at this table. */
function assertSound({ ruleset, setup, options, played }) {
  const opening = createGame(ruleset, setup, { ...options, seed: played.seed });
  assert.deepEqual(audit(opening, played.steps), played.state);
}

/** A game on sound input met no fault, and ended unless it is `endless`. */
export function assertWhole(table, replayed, count) {
  const { played, endless } = table;
  assertSound(table);
  assert.equal(played.fault, undefined);
  if (!endless) assert.notEqual(played.outcome, "unfinished");
  count("commands", played.steps.length);
  if (!replayed) return;
  assertReplays(played.game());
  assertResumes(table);
  count("records");
}

/** A game on input that was damaged and yet accepted is sound, can be shown, and replays. */
export function assertPlays(table) {
  assertSound(table);
  if (table.played.fault) assertCoded(table.played.fault);
  const game = table.played.game();
  assertShows(
    game,
    stepsOf(game).flatMap(({ events }) => events),
  );
  assertReplays(game);
}
