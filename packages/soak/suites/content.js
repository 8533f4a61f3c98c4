import assert from "node:assert/strict";
import { createGame, rebaseRecord, verifyRecord } from "@pirate/core";
import { playGame, randomBot } from "@pirate/core/bots";
import { analyse } from "@pirate/df16/analysis";
import { scenariosOf } from "@pirate/skirmish";
import { drawScenario } from "@pirate/skirmish/drawing";
import fc from "fast-check";
import { anyIndex, damageData, dataEdits } from "../damage.js";
import { assertCoded, assertPlays, attempt } from "../outcomes.js";
import { property } from "../property.js";
import { stockOf } from "../stock.js";
import { play } from "../tables.js";

const MOST_COMMANDS = 60;

/** What else an author does with content that has passed its check. */
const TOOLS = {
  df16: (adventure) => adventure && analyse(adventure, { budget: 300 }).forEach(assertCoded),
  skirmish: (content) => assert.doesNotMatch(drawScenario(scenariosOf(content)[0]), /="[^"]*NaN/),
};

const shape = { stock: anyIndex, bots: fc.constantFrom("random", "smart"), edits: dataEdits };

/** Shipped content, edited. If it passes its check, it is played, and an old record tried on it. */
export function content(game) {
  return property(shape, ({ stock: at, bots, edits, index }, note) => {
    const { ruleset, id, setup, record } = stockOf(game, at, index);
    const raw = damageData(setup.content, edits);
    note({ content: id, was: setup.content, is: raw });
    const given = structuredClone(raw);
    const { ok, value, problems } = ruleset.checkContent(raw);
    assert.deepEqual(raw, given, "Checking changed its input.");
    problems.forEach(assertCoded);
    assert.equal(ok, !problems.some(({ severity }) => severity === "error"));
    if (!ok) return "refused";

    TOOLS[game]?.(value);
    const { value: table, error } = attempt(() => play(game, value, bots, index, MOST_COMMANDS));
    // A Dark Side campaign generates characters, which an edited catalogue may not allow.
    if (error && error.code !== "bad-options") throw error;
    if (table) assertPlays(table);
    const opening = record.split("\n", MOST_COMMANDS).join("\n");
    const { failure } = verifyRecord(ruleset, opening, {
      content: value,
      sharedContent: () => null,
    });
    if (failure) assertCoded(failure);
    attempt(() => rebaseRecord(ruleset, opening, { content: value }));
    return "played";
  });
}

/** What set-ups may say, beyond what the stock games' do. */
const RICHER = {
  df16: (adventure) => ({
    captain: { crewStrike: 9, crewStrength: 12, skill: 9, stamina: 18, luck: 7 },
    ...(adventure
      ? {
          from: {
            section: Object.keys(adventure.sections).at(-2),
            items: Object.keys(adventure.items),
            flags: adventure.flags ?? [],
          },
        }
      : { dayLimit: 20 }),
  }),
  skirmish: (content, [{ crews }] = scenariosOf(content)) => ({
    players: [
      { id: "ann", crew: crews[0] },
      { id: "bob", crew: crews[0].id },
    ],
  }),
  darkside: () => ({ players: ["ann", "bob"] }),
};

/** A real set-up and options, edited. If a game is made of them, it is played. */
export function setups(game) {
  return property(
    { ...shape, richer: fc.boolean() },
    ({ stock: at, richer, edits, index }, note) => {
      const { ruleset, id, ...stock } = stockOf(game, at, index);
      const { content, ...seats } = stock.setup;
      const sound = {
        setup: { ...seats, ...(richer && RICHER[game](content)) },
        options: stock.options,
      };
      const damaged = damageData(sound, edits);
      note({ content: id, damaged });
      const [setup, options] = [{ ...damaged?.setup, content }, { ...damaged?.options }];
      if (attempt(() => createGame(ruleset, setup, options)).error) return "refused";
      const how = { bot: randomBot(ruleset), seed: index, options, maxCommands: 12 };
      assertPlays({ ruleset, setup, options, played: playGame(ruleset, setup, how) });
      return "played";
    },
  );
}
