import type { Adventure } from "../content/adventure.js";
import { flowOf, nodeAt, type Node } from "../content/flow.js";
import type { Df16Turn } from "../types.js";
import { valueOf } from "./reading.js";
import { solves } from "./riddle.js";
import { change } from "./scores.js";

// Each of these answers what an adventure waits for, and gives its next step.

export function choose(turn: Df16Turn, choice: string): Node | undefined {
  const [adventure, section] = [turn.content as Adventure, turn.state.story.section as string];
  const { offers, choices } = flowOf(adventure, section);
  const once = offers.find(({ id }) => id === choice)?.once;
  turn.emit(
    once
      ? { type: "choice-made", section, choice, once }
      : { type: "choice-made", section, choice },
  );
  return choices.get(choice);
}

function asking<Kind extends "ask" | "riddle">(turn: Df16Turn): Node<Kind> {
  return nodeAt(turn.content as Adventure, (turn.state.prompt as { at: string }).at);
}

export function giveNumber(turn: Df16Turn, value: number): Node | undefined {
  const { step, next } = asking<"ask">(turn);
  turn.emit({ type: "number-given", value });
  change(
    turn,
    step.ask.into,
    value - valueOf(turn.state, turn.content as Adventure, step.ask.into),
  );
  return next;
}

export function answerRiddle(turn: Df16Turn, text: string): Node | undefined {
  const { step, branches } = asking<"riddle">(turn);
  const right = solves(text, step.riddle.answers);
  turn.emit({ type: "riddle-answered", right });
  return right ? branches.right : branches.wrong;
}
