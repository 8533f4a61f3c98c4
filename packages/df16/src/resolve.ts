import type { Df16Command } from "./commands.js";
import type { Node } from "./content/flow.js";
import { makeCaptain } from "./rules/captain.js";
import { check } from "./rules/check.js";
import { decideLuck, endFight, fightRound, flee, rollRound } from "./rules/fight.js";
import { testLuck } from "./rules/luck.js";
import { musterCommand } from "./rules/muster.js";
import { answerRiddle, choose, giveNumber } from "./rules/prompts.js";
import { rest } from "./rules/rest.js";
import { change } from "./rules/scores.js";
import { enter, follow, guarded, requireChoice } from "./rules/story.js";
import { settleWager } from "./rules/wager.js";
import { isOver } from "./rules/ending.js";
import type { Df16Turn } from "./types.js";

/** What a command does in itself. It gives the adventure's step that follows, if one does. */
export function begin(turn: Df16Turn, command: Df16Command): Node | undefined {
  const { content, setup } = turn;
  switch (command.type) {
    case "start":
      makeCaptain(turn, command.captain);
      return content ? enter(turn, setup.from?.section ?? content.start) : undefined;
    case "attack":
      return fightRound(turn, rollRound(turn, command.target));
    case "test-luck":
      if (turn.state.fight?.blows.length) return decideLuck(turn, true);
      testLuck(turn);
      break;
    case "decline-luck":
      return decideLuck(turn, false);
    case "flee":
      return flee(turn);
    case "rest": {
      const { section } = turn.state.story;
      rest(turn, command.days);
      if (section !== null) guarded(turn, `${section}.choices`, () => requireChoice(turn, section));
      break;
    }

    case "choose":
      return choose(turn, command.choice);
    case "give-number":
      return giveNumber(turn, command.value);
    case "answer":
      return answerRiddle(turn, command.text);

    case "duel":
    case "battle":
      turn.emit({ type: "fight-started", fight: musterCommand(turn, command) });
      break;
    case "stop-fight":
      return endFight(turn, "stopped");
    case "check": {
      const { dice, comparison, score } = command;
      check(turn, `${dice}d6`, { comparison, target: turn.state.sheet.scores[score], score });
      break;
    }
    case "log-days":
      change(turn, "days", command.days);
      break;
    case "change":
      for (const [name, by] of Object.entries(command.by))
        change(turn, name, by ?? 0, command.exceed);
      break;
    case "settle-wager":
      settleWager(turn, { rivalBooty: command.rivalBooty, slaveValue: command.slaveValue ?? 0 });
      break;
  }
  return undefined;
}

export function resolve(turn: Df16Turn, command: Df16Command): void {
  follow(turn, begin(turn, command));
  isOver(turn);
}
