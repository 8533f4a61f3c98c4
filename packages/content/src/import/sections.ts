import type { Choice, Section } from "@pirate/df16";
import { conditionOf, leaves, type Draft, type Way } from "./draft.js";
import { Ids } from "./ids.js";

function choiceOf(way: Way, ids: Ids): Choice {
  const last = way.steps.at(-1);
  const goto = way.goto ?? (last && "goto" in last ? last.goto : undefined);
  const steps = goto === way.goto ? way.steps : way.steps.slice(0, -1);
  const name =
    last && "return" in last ? "back" : last && "end" in last ? "stop" : way.text.slice(0, 24);
  return {
    id: ids.for(goto ? `to ${goto}` : name, "on"),
    text: way.text || "…",
    ...(way.when.length > 0 && { if: conditionOf(way.when), ...(way.hidden && { hidden: true }) }),
    ...(steps.length > 0 && { do: steps }),
    ...(goto && { goto }),
  };
}

/** A finished draft, as it is written. */
export function sectionOf({ text, steps, ways }: Draft): Section {
  const last = steps.at(-1);
  const exit = last && ("goto" in last || "end" in last) ? last : undefined;
  const before = exit ? steps.slice(0, -1) : steps;
  const ids = new Ids();
  const distinct = new Map(ways.map((way) => [JSON.stringify(way), way]));
  return {
    ...(text && { text }),
    ...(before.length > 0 && { do: before }),
    ...(leaves(steps)
      ? exit
      : { choices: [...distinct.values()].map((way) => choiceOf(way, ids)) }),
  };
}
