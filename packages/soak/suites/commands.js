import assert from "node:assert/strict";
import { createNarrator, dispatch, stepsOf, view, whyNot } from "@pirate/core";
import { botDice } from "@pirate/core/bots";
import fc from "fast-check";
import { anyIndex, damageData, dataEdits, pick } from "../damage.js";
import { audit } from "../invariants/audit.js";
import { assertCoded, assertReplays, assertShows } from "../outcomes.js";
import { property } from "../property.js";
import { playOn, stockOf } from "../stock.js";
import { anyType } from "../tables.js";

const moveOf = ({ moves }, at) => pick(pick(moves, at), at >> 8);

function onlyFinite(key, value) {
  assert.ok(typeof value !== "number" || Number.isFinite(value), `"${key}" is ${value}.`);
  return value;
}

const shape = {
  stock: anyIndex,
  move: anyIndex,
  other: anyIndex,
  source: fc.constantFrom("played", "played", "listed", "listed", "another moment"),
  mistake: fc.constantFrom("edit", "edit", "edit", "edit", "actor", "none"),
  edits: dataEdits,
};

/** A real command, edited, or sent at another moment or by someone else. */
export function commands(game) {
  return property(shape, ({ source, mistake, edits, index, other, ...at }, note) => {
    const stock = stockOf(game, at.stock, index);
    const [real, elsewhere] = [moveOf(stock, at.move), moveOf(stock, other)];
    const { ruleset, state } = real.before;
    const seats = ruleset.seats(state);
    const actors = [...seats, ...seats, "(rules)", "(spectator)", "__proto__", ""];
    const actor = mistake === "actor" ? pick(actors, other) : real.actor;
    // What is listed includes commands that no bot sends.
    const listed =
      source === "listed" && anyType(ruleset)(view(real.before, real.actor), botDice(other));
    const sound = listed || (source === "played" ? real : elsewhere).command;
    const donor = [
      elsewhere.command,
      pick(Object.values(state), other),
      pick(stock.moves, at.move).map((move) => move.command),
    ];
    const command = mistake === "edit" ? damageData(sound, edits, donor) : sound;
    note({ content: stock.id, after: real.before.steps, actor, command });

    const [sent, was] = [structuredClone(command), JSON.stringify(state)];
    const result = dispatch(real.before, command, { actor });
    assert.deepEqual(command, sent, "The caller's command changed.");
    assert.equal(JSON.stringify(real.before.state), was, "The game that was given changed.");
    if (result.status === "refused") {
      const [{ code, fault }] = result.reasons;
      result.reasons.forEach(assertCoded);
      for (const reason of result.reasons) createNarrator(ruleset, "fr").explain(reason);
      if (seats.includes(actor) && !fault) {
        assert.deepEqual(whyNot(ruleset, view(real.before, actor), command), result.reasons);
      }
      return code === "malformed-command" ? "malformed" : "refused";
    }
    assertShows(result.game, result.events);
    const later = playOn(result.game, stock.bot, 3);
    const reached = audit(real.before, stepsOf(later).slice(real.before.steps));
    assert.equal(JSON.stringify(later.state, onlyFinite), JSON.stringify(reached));
    if (index % 16 === 0) assertReplays(later);
    return "accepted";
  });
}
