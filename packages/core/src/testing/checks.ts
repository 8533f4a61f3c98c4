import { seededDice } from "@pirate/dice";
import { playFrom } from "../bots/play.js";
import { coreCatalogues } from "../catalogues.js";
import { summarise } from "../checking/problems.js";
import { checkShape } from "../checking/shape.js";
import { dispatch } from "../dispatch.js";
import { contextOf, internalsOf, outcomeOf, type Game } from "../game.js";
import { redo, stateAt, stepsOf, undo } from "../history.js";
import { copyJson, quote } from "../json.js";
import type { Message, Param } from "../messages.js";
import { randomItem } from "../random.js";
import { loadRecord } from "../records/load.js";
import { verifyRecord } from "../records/verify.js";
import { writeRecord } from "../records/write.js";
import { SPECTATOR, type GameTypes } from "../ruleset.js";
import { actions, describe, eventsFor, publicContent, view } from "../views.js";
import { expectEventsAlone, expectJson, expectSame, expectThat } from "./expectations.js";
import { expectNothingLent } from "./expectations.js";
import { offersWhatItAccepts } from "./offers.js";
import { accepted, viewers, walk, type Check, type Trial } from "./walk.js";

const MALFORMED = [undefined, null, 7, "start", [], {}, { type: "no such command" }];

function expectWords<T extends GameTypes>(trial: Trial<T>, param: Param): void {
  if (typeof param !== "object") return;
  if (!("params" in param) || typeof param.params !== "object") {
    return Object.values(param).forEach((inner: Param) => expectWords(trial, inner));
  }
  const { key, params } = param as Message;
  for (const [language, catalogue] of Object.entries(trial.ruleset.catalogues)) {
    const template = catalogue[key];
    expectThat(template !== undefined, () => `The ${language} catalogue lacks "${key}".`);
    for (const [, name = ""] of typeof template === "string" ? template.matchAll(/\{(\w+)/g) : []) {
      expectThat(params[name] !== undefined, () => `"${key}" (${language}) needs "${name}".`);
    }
  }
  for (const inner of Object.values(params)) expectWords(trial, inner);
}

export const CHECKS: Readonly<Record<string, Check>> = {
  "the same seed gives the same record"(trial, { seed, last }) {
    const lines = (game: Game<GameTypes>): string[] => writeRecord(game).split("\n");
    expectSame(
      "The records differ: is there a Math.random, a clock or a counter",
      lines(last),
      lines(walk(trial, seed).last),
    );
  },

  "inputs are never mutated"(_, __, some) {
    for (const { before, command, actor } of some) {
      const [sent, state, record] = [
        copyJson(command),
        copyJson(before.state),
        writeRecord(before),
      ];
      accepted(sent, dispatch(before, sent, { actor }));
      expectSame("The command changed", command, sent);
      expectThat(!Object.isFrozen(sent), () => "The caller's command was frozen.");
      expectSame("The state changed", state, before.state);
      expectSame("The record changed", record, writeRecord(before));
    }
  },

  "only events change the state"(_, { moves }) {
    for (const { before, game } of moves) expectEventsAlone(before, game);
  },

  "state, views and events survive JSON"({ ruleset }, { last }, some) {
    for (const event of stepsOf(last).flatMap((step) => step.events)) {
      expectJson(event.type, event);
      const result = checkShape(ruleset.schemas.event, event);
      expectThat(result.ok, () => `${quote(event, 300)}: ${summarise(result.problems)}`);
    }
    for (const { before, game, command, actor, events } of some) {
      expectJson("state", game.state);
      for (const viewer of viewers(game)) expectJson("view", view(game, viewer));
      const revived = JSON.parse(JSON.stringify(before.state)) as object;
      const again = dispatch({ ...before, state: revived }, command, { actor });
      expectSame("A revived state plays differently", events, accepted(command, again).events);
    }
    const { content } = contextOf(last);
    const rechecked = ruleset.checkContent(JSON.parse(JSON.stringify(content)));
    expectThat(rechecked.ok, () => `Checked content fails: ${summarise(rechecked.problems)}`);
    expectSame("Checking changed checked content", content, rechecked.value);
  },

  "load and verify reach the live state"({ ruleset }, { last }, some) {
    const record = writeRecord(last);
    const { game } = loadRecord(ruleset, record);
    expectSame("The loaded state differs", last.state, game.state);
    expectThat(writeRecord(game) === record, () => "The loaded game writes another record.");
    const { failure, commands, outcome } = verifyRecord(ruleset, record);
    expectThat(!failure, () => `Line ${failure?.line}: ${failure?.message}`);
    expectSame("The verdict differs", [last.steps, outcomeOf(last)], [commands, outcome]);

    const middle = some[Math.floor(some.length / 2)];
    if (!middle) return;
    const resumed = loadRecord(ruleset, writeRecord(middle.before)).game;
    const next = accepted(middle.command, dispatch(resumed, middle.command, middle));
    expectSame("A resumed game plays differently", middle.events, next.events);
  },

  "the frozen and the fast way emit the same events"(trial, { seed, last }) {
    const options = { bot: trial.bot, seed, maxCommands: last.steps };
    const fast = playFrom(internalsOf(last).origin, options);
    expectSame("The steps differ", stepsOf(last), fast.steps);
    expectSame("The states differ", last.state, fast.state);
  },

  "each listed or sampled action is accepted"({ ruleset }, { seed, last }, some) {
    const dice = seededDice(seed);
    for (const game of [...some.map((move) => move.before), last]) {
      for (const actor of viewers(game)) {
        const { commands, bounds } = actions(game, actor);
        const sampled = bounds.map((one) => ruleset.sample(view(game, actor), one, dice));
        for (const command of [...commands, ...sampled]) {
          accepted(command, dispatch(game, command, { actor }));
        }
      }
    }
  },

  "each accepted command is among the actions": offersWhatItAccepts,

  "nothing handed out can change the rule set"({ ruleset }, { last }, some) {
    for (const { before: game, command, events } of some) {
      const answers = (viewer: string): object => ({
        waitingOn: ruleset.waitingOn(game.state),
        view: view(game, viewer),
        actions: actions(game, viewer),
        refusals: ruleset.validate(view(game, viewer), command),
        events: eventsFor(game, viewer, events),
        messages: eventsFor(game, viewer, events).map((event) => describe(game, event)),
      });
      for (const viewer of viewers(game)) {
        expectNothingLent(`For ${viewer}, game`, answers(viewer), answers(viewer));
      }
    }
    const ending = (): object => ({ waitingOn: ruleset.waitingOn(last.state) });
    expectNothingLent("At the end, game", ending(), ending());
    expectNothingLent("publicContent", publicContent(last), publicContent(last));
  },

  "a seat with no actions can do nothing"(_, __, some) {
    for (const { before, command } of some) {
      for (const actor of viewers(before)) {
        const { commands, bounds } = actions(before, actor);
        if (commands.length + bounds.length > 0) continue;
        expectThat(
          dispatch(before, command, { actor }).status === "refused",
          () => `${actor} has no actions, yet validate accepts ${quote(command, 300)}.`,
        );
      }
    }
  },

  "a refused command changes nothing and uses no dice"(trial, { seed, moves }, some) {
    const dice = seededDice(seed);
    for (const { before, command, actor, events } of some) {
      const record = writeRecord(before);
      for (const junk of MALFORMED) {
        const { status } = dispatch(before, junk as never, { actor });
        expectThat(status === "refused", () => `${quote(junk)} was not refused.`);
      }
      // Commands from elsewhere in the game are well formed, and mostly out of place.
      for (const other of viewers(before)) {
        const result = dispatch(before, randomItem(dice, moves).command, { actor: other });
        if (result.status !== "refused" || other === SPECTATOR) continue;
        for (const { code, params } of result.reasons) {
          if (`refusal.${code}` in coreCatalogues.en) continue;
          expectWords(trial, { key: `refusal.${code}`, params });
        }
      }
      expectSame("The record changed", record, writeRecord(before));
      const again = accepted(command, dispatch(before, command, { actor }));
      expectSame("The next command plays differently", events, again.events);
    }
  },

  "undo, redo and the state at a step agree with play"({ ruleset }, { last }, some) {
    for (const { before, game } of some) {
      expectSame("The state at a step differs", game.state, stateAt(last, game.steps));
      const undone = accepted("Undo", undo(game, { force: true })).game;
      expectSame("The undone state differs", before.state, undone.state);
      const redone = accepted("Redo", redo(undone)).game;
      expectSame("The redone state differs", game.state, redone.state);
    }
    if (some.length === 0) return;
    const record = writeRecord(accepted("Undo", undo(last, { force: true })).game);
    const { failure } = verifyRecord(ruleset, record);
    expectThat(!failure, () => `Line ${failure?.line}: ${failure?.message}`);
  },

  "every event has words in every language"(trial, { last }) {
    for (const viewer of viewers(last)) {
      for (const event of eventsFor(last, viewer)) expectWords(trial, describe(last, event));
    }
  },

  "no viewer is shown the seed"(_, { seed, last }, some) {
    for (const viewer of viewers(last)) {
      const views = some.map(({ game }) => view(game, viewer));
      const shown = JSON.stringify([views, eventsFor(last, viewer), publicContent(last)]);
      expectThat(!shown.includes(seed), () => `${viewer} can read the seed.`);
    }
  },
};

export const reachesItsEnd: Check = (_, { last }) => {
  expectThat(outcomeOf(last) !== undefined, () => `No outcome after ${last.steps} commands.`);
  for (const viewer of viewers(last)) {
    expectSame("Actions after the end", { commands: [], bounds: [] }, actions(last, viewer));
  }
};
