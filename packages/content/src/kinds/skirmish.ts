import { isMapping, type Path } from "@pirate/core";
import { checkCampaign, checkCrew, checkMarket, checkNpcs, checkScenario } from "@pirate/skirmish";
import {
  campaignSchema,
  crewSchema,
  marketSchema,
  npcsSchema,
  scenarioSchema,
} from "@pirate/skirmish";
import type { Campaign, Crew, Market, NpcList, Scenario } from "@pirate/skirmish";
import * as z from "zod/mini";
import type { ContentKind, Linker } from "./kind.js";
import { namedOr } from "./references.js";

const { shape } = scenarioSchema;
const parts = {
  market: z.optional(namedOr(shape.market.def.innerType)),
  npcs: z.optional(namedOr(shape.npcs.def.innerType)),
  crews: z.optional(z.array(namedOr(shape.crews.def.innerType.def.element))),
};
const innerScenario = z.extend(campaignSchema.shape.scenarios.def.element, parts);

type Holder = Record<string | number, unknown>;

/** Where a part is only named, puts that file's data in its place. */
function inline(holder: Holder, path: Path, kind: string, linker: Linker): void {
  const key = path.at(-1) as string | number;
  if (typeof holder[key] === "string")
    holder[key] = linker.include(holder[key], path, [kind]) ?? holder[key];
}

function inlineEach(list: unknown, path: Path, kind: string, linker: Linker): void {
  if (!Array.isArray(list)) return;
  for (const index of list.keys())
    inline(list as unknown as Holder, [...path, index], kind, linker);
}

function inlineParts(raw: Holder, path: Path, linker: Linker): void {
  inline(raw, [...path, "market"], "market", linker);
  inline(raw, [...path, "npcs"], "npcs", linker);
  inlineEach(raw.crews, [...path, "crews"], "crew", linker);
}

/** A scenario, whose market, NPCs and crews are each written out or named. */
export const scenario: ContentKind<Scenario> = {
  schema: z.extend(scenarioSchema, parts),
  link: (raw, linker) => inlineParts(raw, [], linker),
  check: checkScenario,
};

/** A campaign, whose scenarios are each written out or named. */
export const campaign: ContentKind<Campaign> = {
  schema: z.extend(campaignSchema, {
    scenarios: z.array(namedOr(innerScenario)).check(z.minLength(1)),
  }),
  link({ scenarios }, linker) {
    for (const [index, one] of Array.isArray(scenarios) ? (scenarios as unknown[]).entries() : []) {
      if (isMapping(one)) inlineParts(one, ["scenarios", index], linker);
    }
    inlineEach(scenarios, ["scenarios"], "scenario", linker);
  },
  check: checkCampaign,
};

export const market: ContentKind<Market> = { schema: marketSchema, check: checkMarket };
export const npcs: ContentKind<NpcList> = { schema: npcsSchema, check: checkNpcs };
export const crew: ContentKind<Crew> = { schema: crewSchema, check: checkCrew };
