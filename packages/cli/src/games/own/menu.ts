// A menu of actions that we know nothing about.
import { message, type Actions, type GameTypes, type Ruleset } from "@pirate/core";
import { seededDice } from "@pirate/dice";
import { styled } from "../../terminal/output.js";
import type { Entry, Prompter } from "../../terminal/prompter.js";
import { wordsFrom } from "../../terminal/words.js";
import type { Adapter, Order, Screen } from "../adapter.js";

const words = wordsFrom(
  {
    undo: "undo",
    redo: "redo",
    "to-play": "{seat} to play",
    "like-this": "Type a value like {example}, or Enter for that one.",
  },
  {
    undo: "annuler",
    redo: "rétablir",
    "to-play": "À {seat} de jouer",
    "like-this": "Tapez une valeur comme {example}, ou Entrée pour celle-ci.",
  },
);

/** An entry for bounds, whose command is still to be asked for. */
export interface Unfilled {
  readonly bounds: GameTypes["bounds"];
}

const shown = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value);

/** The rule set's words under `command.<type>`, or else the type and its fields. */
function labelOf(
  { catalogues }: Ruleset,
  { narrator }: Screen,
  { type, ...rest }: GameTypes["command"],
): string {
  const fields = Object.entries(rest).map(([name, value]) => [name, shown(value)] as const);
  const key = `command.${type}`;
  if (key in catalogues.en) return narrator.say(message(key, Object.fromEntries(fields)));
  return fields.length > 0 ? `${type} (${fields.map((one) => one.join(": ")).join(", ")})` : type;
}

export function entriesFor(
  ruleset: Ruleset,
  screen: Screen,
  { commands, bounds }: Actions<GameTypes>,
): Entry<Order | Unfilled>[] {
  return [
    ...commands.map((command) => ({
      id: command.type,
      label: labelOf(ruleset, screen, command),
      value: { type: "command" as const, command },
    })),
    ...bounds.map((one) => ({
      id: one.type,
      label: `${labelOf(ruleset, screen, one)}…`,
      value: { bounds: one },
    })),
  ];
}

async function askField(
  { writer, narrator }: Screen,
  prompter: Prompter,
  [name, example]: [string, unknown],
): Promise<unknown> {
  for (;;) {
    const typed = await prompter.text(`${name} [${shown(example)}]`);
    if (typed === "" || typeof example === "string") return typed || example;
    try {
      return JSON.parse(typed);
    } catch {
      const hint = words(narrator.language)("like-this", { example: shown(example) });
      writer.line(styled("yellow", hint));
    }
  }
}

/** Bounds mean something only to their rule set, so a sample tells which fields to ask for. */
export async function filled(
  ruleset: Ruleset,
  screen: Screen,
  prompter: Prompter,
  view: GameTypes["view"],
  picked: Order | Unfilled,
): Promise<Order> {
  if (!("bounds" in picked)) return picked;
  const { type, ...example } = ruleset.sample(view, picked.bounds, seededDice(0));
  const fields: Record<string, unknown> = {};
  for (const field of Object.entries(example))
    fields[field[0]] = await askField(screen, prompter, field);
  return { type: "command", command: { ...fields, type } };
}

/** Asks from a numbered menu of all the actions. */
export function plainAsk(ruleset: Ruleset): NonNullable<Adapter["ask"]> {
  return async (screen, prompter, snapshot, seat) => {
    const say = words(screen.narrator.language);
    const entries = entriesFor(ruleset, screen, snapshot.actions);
    if (snapshot.canUndo) entries.push({ key: "u", label: say("undo"), value: { type: "undo" } });
    if (snapshot.canRedo) entries.push({ key: "y", label: say("redo"), value: { type: "redo" } });
    screen.writer.lines(["", styled("bold", say("to-play", { seat }))]);
    return filled(ruleset, screen, prompter, snapshot.view, await prompter.menu(entries));
  };
}
