import type { EventOf, SkirmishEvent } from "../events.js";

/** Each rule that some event shows at work, with the type of that event and any test of it. */
type Signs = {
  readonly [Type in SkirmishEvent["type"]]?: Readonly<
    Record<string, true | ((event: EventOf<Type>) => boolean)>
  >;
};

const cites = (rule: string) => (event: EventOf<"npc-decided">) => event.rule === rule;

export const SIGNS: Signs = {
  "token-turned": { "SK-5": true },
  "cove-chosen": { "SK-11": true },
  "move-rolled": { "SK-14": true },
  climbed: { "SK-16": true },
  descended: { "SK-17": true },
  "piece-pushed": { "SK-18": true },
  "stance-changed": { "SK-19": true },
  declared: { "SK-20": true },
  shot: {
    "SK-21": true,
    "SK-25": ({ across }) => across.length > 0,
    "SK-26": ({ halved }) => halved,
  },
  lobbed: { "SK-27": true },
  enchanted: { "SK-30": true },
  fought: {
    "SK-23": ({ cause }) => cause === "friendly-fire",
    "SK-28": ({ cause }) => cause === "blast",
    "SK-29": ({ defenders }) => defenders.length > 1,
    "SK-31": true,
    "SK-42": ({ cause }) => cause === "trap",
  },
  "casualty-rolled": { "SK-33": true },
  cured: { "SK-34": true },
  "goods-moved": { "SK-40": true },
  woke: { "SK-43": true },
  "npc-decided": Object.fromEntries(
    ["SK-12", "SK-44", "SK-45", "SK-46", "SK-47", "SK-48", "SK-49"].map((rule) => [
      rule,
      cites(rule),
    ]),
  ),
  "game-ended": { "SK-51": true },
  sold: { "SK-52": true },
  adopted: { "SK-53": true },
};
