import { msg } from "@pirate/dice/internal";
import { playerRange, skirmish, type Crew, type Skirmish } from "@pirate/skirmish";
import { randomBot, searchGuide, smartBot } from "@pirate/skirmish/bots";
import { likeness } from "@pirate/skirmish/replay";
import { usage } from "../../errors.js";
import { styled } from "../../terminal/output.js";
import type { Adapter } from "../adapter.js";
import { measure, report } from "./balance.js";
import { crewNamed, readyCrew } from "./crews.js";

/** What keeps the table in order, and tells a reader nothing. */
const UNTOLD = [
  "pile-made",
  "pile-cleared",
  "stopped",
  "provoked",
  "placer-called",
  "cove-offered",
  "phase-began",
];

export const skirmishAdapter: Adapter<Skirmish> = {
  ruleset: skirmish,
  likeness,
  kinds: ["scenario", "campaign"],
  flags: ["players", "crew", "keeper"],
  setup(content, { players, crew = [], keeper }) {
    const { min, max } = playerRange(content);
    const count = players ?? Math.max(min, crew.length);
    if (count < min || count > max)
      throw usage(
        msg`${content.id} seats ${min === max ? min : msg`${min} to ${max}`}, not ${count}.`,
      );
    if (crew.length > count)
      throw usage(msg`--crew names ${crew.length} crews for ${count} players.`);
    const seated = (one: string | Crew): string | Crew =>
      typeof one !== "string" || readyCrew(one, content) ? one : crewNamed(one, content);
    // A seat with no crew musters its own, so that a simulation tries them all.
    const seats = Array.from({ length: count }, (_, seat) => {
      const one = crew[seat];
      return { id: `p${seat + 1}`, ...(one !== undefined && { crew: seated(one) }) };
    });
    return { players: seats, ...(keeper && { keeper: "keeper" }) };
  },
  groups: ["crew", "cove", "order", "seat"],
  outcomes: (seats) => [...seats, "nobody"],
  bot: (name) => (name === "smart" ? smartBot() : randomBot()),
  guide: searchGuide,
  tell({ writer }, { type }, text) {
    if (type === "turn-began" || type === "scenario-opened")
      writer.lines(["", styled("bold", text)]);
    else if (!UNTOLD.includes(type)) writer.line(text);
  },
  measure,
  report,
};
