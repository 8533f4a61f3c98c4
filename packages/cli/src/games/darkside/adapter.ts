import { darkside, OUTCOMES, type Darkside } from "@pirate/darkside";
import { randomBot, smartBot } from "@pirate/darkside/bots";
import { likeness } from "@pirate/darkside/replay";
import type { Adapter } from "../adapter.js";
import { ask } from "./ask.js";
import { measure, report } from "./balance.js";
import { tell } from "./screen.js";

export const darksideAdapter: Adapter<Darkside> = {
  ruleset: darkside,
  likeness,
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
