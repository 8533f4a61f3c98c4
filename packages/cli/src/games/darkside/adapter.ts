import { darkside, OUTCOMES, type Darkside } from "@pirate/darkside";
import { randomBot, smartBot } from "@pirate/darkside/bots";
import type { Adapter } from "../adapter.js";
import { ask } from "./ask.js";
import { measure, report } from "./balance.js";
import { tell } from "./screen.js";

export const darksideAdapter: Adapter<Darkside> = {
  ruleset: darkside,
  kinds: ["encounter"],
  flags: [],
  setup: () => ({}),
  groups: [],
  outcomes: () => [...OUTCOMES],
  bot: (name) => (name === "smart" ? smartBot() : randomBot()),
  tell,
  ask,
  measure,
  report,
};
