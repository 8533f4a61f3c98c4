import type { Likeness, Parts } from "@pirate/core";
import { stringsUnder, without } from "@pirate/core/internal";
import { scenariosOf, type Scenario, type SkirmishContent } from "../content/scenario.js";
import type { Skirmish } from "../ruleset.js";
import { SIGNS } from "./rules.js";

const PROSE = ["name", "names", "meta"];

const ENTRIES: Readonly<Record<string, (scenario: Scenario) => readonly { id: string }[]>> = {
  scenarios: (scenario) => [scenario],
  crews: ({ crews }) => crews,
  npcs: ({ npcs }) => npcs.npcs,
  objects: ({ market }) => market.objects,
  spells: ({ market }) => market.spells,
};

/** The keys under which an event names each kind of entry that has come into play. */
const NAMED: Readonly<Record<string, readonly string[]>> = {
  scenarios: ["scenario"],
  crews: ["crew"],
  npcs: ["npc"],
  objects: ["object", "objects"],
  spells: ["spell"],
};

function parts(content: SkirmishContent): Parts {
  const entries = Object.entries(ENTRIES).map(([kind, listIn]) => {
    const ids = scenariosOf(content).flatMap((scenario) => listIn(scenario).map(({ id }) => id));
    return [kind, [...new Set(ids)]] as const;
  });
  return { rules: Object.values(SIGNS).flatMap(Object.keys), ...Object.fromEntries(entries) };
}

/** When two scenarios play alike, and what a game meets in one: for `verifyRecord` and its kin. */
export const likeness: Likeness<Skirmish> = Object.freeze({
  ruleset: "skirmish",
  between: () => ({ gist: (event) => without(event, PROSE) }),
  parts,
  meets(event, meet) {
    for (const [rule, test] of Object.entries(SIGNS[event.type] ?? {})) {
      if (test === true || (test as (one: typeof event) => boolean)(event)) meet("rules", rule);
    }
    for (const [kind, keys] of Object.entries(NAMED)) {
      for (const id of stringsUnder(event, keys)) meet(kind, id);
    }
  },
} satisfies Likeness<Skirmish>);
