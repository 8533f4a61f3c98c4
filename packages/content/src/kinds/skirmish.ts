import { isMapping, type Path } from "@pirate/core";
import { idSchema } from "@pirate/core/internal";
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
import { adopt } from "../reading/places.js";
import type { ContentKind, Fields, Linker } from "./kind.js";
import { inline, itemsOf, namedOr, reference } from "./references.js";

const { shape } = scenarioSchema;
const extending = { extends: z.optional(reference) };
/** Written in place, a list that extends another may go by that one's id. */
const inPlace = { ...extending, id: z.optional(idSchema) };
const parts = {
  market: z.optional(namedOr(z.extend(shape.market.def.innerType, inPlace))),
  npcs: z.optional(namedOr(z.extend(shape.npcs.def.innerType, inPlace))),
  crews: z.optional(z.array(namedOr(shape.crews.def.innerType.def.element))),
};
const innerScenario = z.extend(campaignSchema.shape.scenarios.def.element, parts);

function inlineEach(list: unknown, path: Path, kind: string, linker: Linker): void {
  for (const index of itemsOf(list).keys()) inline(list, [...path, index], kind, linker);
}

const idOf = (entry: unknown): unknown => (isMapping(entry) ? entry.id : undefined);

/** The entries of both lists, less those of the first whose id the second has. */
function joined(base: unknown[], own: unknown[]): unknown[] {
  const replaced = new Set(own.map(idOf));
  const entries: unknown[] = [];
  for (const from of [base, own]) {
    for (const [index, entry] of from.entries())
      if (from === own || !replaced.has(idOf(entry))) adopt(entries, from, index, entries.length);
  }
  return entries;
}

/** Fills a market or a list of NPCs with all that it does not replace of the one it `extends`. */
function extend(own: Record<string, unknown>, path: Path, kind: string, linker: Linker): void {
  if (!("extends" in own)) return;
  const base: Fields = linker.include(own.extends, [...path, "extends"], kind) ?? {};
  delete own.extends;
  for (const [key, value] of Object.entries(base)) {
    if (!Object.hasOwn(own, key)) adopt(own, base, key);
    else if (Array.isArray(value) && Array.isArray(own[key])) own[key] = joined(value, own[key]);
  }
}

function inlineParts(raw: Fields, path: Path, linker: Linker): void {
  for (const kind of ["market", "npcs"]) {
    const part = raw[kind];
    if (isMapping(part)) extend(part, [...path, kind], kind, linker);
    // A list is left for the checks, which say how to join two, and go on to the other problems.
    else if (!Array.isArray(part)) inline(raw, [...path, kind], kind, linker);
  }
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
    for (const [index, one] of itemsOf(scenarios).entries()) {
      if (isMapping(one)) inlineParts(one, ["scenarios", index], linker);
    }
    inlineEach(scenarios, ["scenarios"], "scenario", linker);
  },
  check: checkCampaign,
};

/** A market, joined to any that it `extends`. */
export const market: ContentKind<Market> = {
  schema: z.extend(marketSchema, extending),
  link: (raw, linker) => extend(raw, [], "market", linker),
  check: checkMarket,
};

/** A list of NPCs, joined to any that it `extends`. */
export const npcs: ContentKind<NpcList> = {
  schema: z.extend(npcsSchema, extending),
  link: (raw, linker) => extend(raw, [], "npcs", linker),
  check: checkNpcs,
};

/** A ready-made crew. */
export const crew: ContentKind<Crew> = { schema: crewSchema, check: checkCrew };
