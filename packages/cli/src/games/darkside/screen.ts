import { message } from "@pirate/core";
import { healthOf, type DarksideSeenEvent, type DarksideView } from "@pirate/darkside";
import { table, wrap } from "../../terminal/layout.js";
import { styled, type Style } from "../../terminal/output.js";
import type { Screen } from "../adapter.js";
import { words } from "./words.js";

function styleOf(event: DarksideSeenEvent): Style {
  if (event.type === "hurt") return "red";
  if (event.type === "healed") return "green";
  return /^(damage-|amount-|joined)/.test(event.type) ? "dim" : "cyan";
}

export function tell({ writer }: Screen, event: DarksideSeenEvent, text: string): void {
  const { width } = writer;
  switch (event.type) {
    case "encounter-started":
      return writer.lines(["", wrap(text.trim(), width), ""]);
    case "round-started":
      return writer.lines(["", styled("bold", text)]);
    case "encounter-ended":
      return writer.lines(["", styled(event.outcome === "win" ? "green" : "red", text)]);
    case "turn-started":
      return writer.line(wrap(text, width));
    default:
      return writer.line(styled(styleOf(event), wrap(text, width, "  ")));
  }
}

/** Everyone in the order of play, with the hit points that this seat may know. */
export function showFighters({ writer, narrator }: Screen, view: DarksideView): void {
  const say = words(narrator.language);
  const rows = (view.fight?.fighters ?? []).map(({ id, name, camp, state, effects = [] }) => {
    const character = view.characters.find((one) => one.id === id);
    const health = character && healthOf(character);
    return [
      `${id === view.fight?.turn ? ">" : " "} ${narrator.text(name)}`,
      say(camp),
      narrator.say(message(`name.${state}`)),
      health ? `${health.left}/${health.maximum}` : "",
      effects.map((power) => narrator.text(view.catalogue.powers[power]?.name ?? power)).join(", "),
    ];
  });
  const rule = styled("dim", "─".repeat(writer.width));
  writer.lines([rule, ...table(rows), rule]);
}
