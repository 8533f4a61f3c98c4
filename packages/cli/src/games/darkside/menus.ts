import type { Text } from "@pirate/core";
import { actionPenalty, describeEffect, LIMITS, movesOf, oddsOf } from "@pirate/darkside";
import { powerUses, sheetOf, trialsOf } from "@pirate/darkside";
import type {
  Character,
  DarksideCommand,
  DarksideView,
  DarksideMove,
  Trial,
} from "@pirate/darkside";
import { wrap } from "../../terminal/layout.js";
import type { Entry, Prompter } from "../../terminal/prompter.js";
import { percent } from "../../terminal/words.js";
import type { Screen } from "../adapter.js";
import { words } from "./words.js";

/** A move's line in the menu, with its odds where this seat can know them. */
export function labelOf(
  { narrator }: Screen,
  view: DarksideView,
  move: DarksideMove,
): Pick<Entry<never>, "label" | "note"> {
  const say = words(narrator.language);
  const { catalogue, fight } = view;
  const odds = oddsOf(view, move);
  const code = odds?.working[0]?.code ?? "";
  const chance = odds?.chance ? percent(odds.chance.toNumber(), narrator.language, 0) : "";
  const fighter = (id: string): { name: Text; reactions: number } =>
    fight?.fighters.find((one) => one.id === id) ?? { name: id, reactions: 0 };
  switch (move.type) {
    case "declare": {
      const penalty = actionPenalty(move.actions, fighter(move.character).reactions, view.settings);
      const note = penalty ? say("penalty", { penalty }) : undefined;
      return { label: say("declare", { actions: move.actions }), note };
    }
    case "attack": {
      const weapon = catalogue.weapons[move.weapon]?.name ?? move.weapon;
      const difficulty = odds?.difficulty ?? 0;
      const note = say(chance ? "attack-odds" : "against", { code, difficulty, chance });
      return { label: say("attack", { weapon, target: fighter(move.target).name }), note };
    }
    case "defend": {
      const skill = catalogue.skills[move.skill ?? ""]?.name;
      const parts = skill
        ? [narrator.text(skill), move.specialty && `(${move.specialty})`, code]
        : [];
      const label = parts.filter(Boolean).join(" ") || say("no-reaction");
      return { label, note: chance && say("defence-odds", { chance }) };
    }
    case "end-turn":
      return { label: say("end-turn") };
  }
}

const back = (screen: Screen): Entry<undefined> => ({
  key: "x",
  label: words(screen.narrator.language)("back"),
  value: undefined,
});

/** A skill or a power as one of the turn's actions. Nothing, if the player goes back. */
export async function askRoll(
  screen: Screen,
  prompter: Prompter,
  view: DarksideView,
  character: Character,
): Promise<Extract<DarksideCommand, { type: "roll" }> | undefined> {
  const { narrator, writer } = screen;
  const say = words(narrator.language);
  const { skills } = sheetOf(character, view.catalogue);
  const entries = trialsOf(character, view.catalogue)
    .filter(({ trial }) => trial.power ?? skills[trial.skill ?? ""])
    .map(({ trial: value, name }): Entry<Trial> => {
      const odds = oddsOf(view, { type: "roll", character: character.id, ...value });
      const codes = odds?.working.map(({ code }) => code).join(", ") ?? "";
      const chance = odds?.chance && percent(odds.chance.toNumber(), narrator.language, 0);
      const note = chance ? say("power-odds", { codes, chance }) : codes;
      return {
        id: value.specialty ?? value.skill ?? value.power,
        label: narrator.say(name),
        value,
        note,
      };
    });
  const trial = await prompter.menu<Trial | undefined>([...entries, back(screen)]);
  if (!trial) return undefined;
  const difficulty = trial.power
    ? undefined
    : await prompter.number(say("difficulty"), 1, LIMITS.difficulty);
  const command = { type: "roll", character: character.id, ...trial, difficulty } as const;
  const odds = oddsOf(view, command);
  if (odds?.chance) {
    const working = odds.working.flatMap(({ steps }) => steps);
    const text = say("roll-odds", {
      working: working.map(narrator.say).join(", "),
      chance: percent(odds.chance.toNumber(), narrator.language),
    });
    writer.line(wrap(text, writer.width, "  "));
  }
  return command;
}

/** A power with an effect, and its target, as one of the turn's actions. */
export async function askPower(
  screen: Screen,
  prompter: Prompter,
  view: DarksideView,
  character: Character,
): Promise<DarksideCommand | undefined> {
  const [{ narrator, writer }, { catalogue, fight }] = [screen, view];
  const say = words(narrator.language);
  const uses = powerUses(view, character.id);
  for (const id of new Set(uses.map(({ power }) => power))) {
    const { name = id, effect } = catalogue.powers[id] ?? {};
    const rule = effect ? narrator.say(describeEffect(effect, catalogue)) : "";
    writer.line(wrap(`${narrator.text(name)}. ${rule}.`, writer.width, "  "));
  }
  const entries = uses.map((value): Entry<DarksideCommand> => {
    const odds = oddsOf(view, value);
    const code = odds?.working.map(({ code }) => code).join(", ") ?? "";
    const codes = say("against", { code, difficulty: odds?.difficulty ?? 0 });
    const chance = odds?.chance && percent(odds.chance.toNumber(), narrator.language, 0);
    const power = catalogue.powers[value.power]?.name ?? value.power;
    const target = fight?.fighters.find(({ id }) => id === value.target)?.name ?? value.target;
    const note = chance ? say("power-odds", { codes, chance }) : codes;
    return { id: value.power, label: say("use", { power, target }), value, note };
  });
  return prompter.menu<DarksideCommand | undefined>([...entries, back(screen)]);
}

/** The game master ends a power's effect before its time. */
export function askLift(
  screen: Screen,
  prompter: Prompter,
  { catalogue, fight }: DarksideView,
): Promise<DarksideCommand | undefined> {
  const say = words(screen.narrator.language);
  const entries = (fight?.fighters ?? []).flatMap(({ id, name, effects = [] }) =>
    effects.map((power): Entry<DarksideCommand> => ({
      label: say("use", { power: catalogue.powers[power]?.name ?? power, target: name }),
      value: { type: "end-effect", character: id, power },
    })),
  );
  return prompter.menu<DarksideCommand | undefined>([...entries, back(screen)]);
}

/** One of the turn's attacks, with what the game master makes of cover or range. */
export async function askAttack(
  screen: Screen,
  prompter: Prompter,
  view: DarksideView,
): Promise<DarksideCommand | undefined> {
  const say = words(screen.narrator.language);
  const attacks = movesOf(view).filter((move) => move.type === "attack");
  const attack = await prompter.menu<(typeof attacks)[number] | undefined>([
    ...attacks.map((value) => ({ ...labelOf(screen, view, value), value })),
    back(screen),
  ]);
  if (!attack) return undefined;
  const modifier = await prompter.number(say("modifier"), -LIMITS.modifier, LIMITS.modifier);
  const difficulty = await prompter.number(say("any-difficulty"), 0, LIMITS.difficulty);
  const command = { ...attack, modifier, difficulty: difficulty || undefined };
  screen.writer.line(`  ${labelOf(screen, view, command).note}`);
  return command;
}

/** A roll of the game master's that is no character's. */
export async function askDice(
  { narrator }: Screen,
  prompter: Prompter,
  view: DarksideView,
): Promise<DarksideCommand | undefined> {
  const say = words(narrator.language);
  for (;;) {
    const dice = (await prompter.text(say("code"))).replaceAll(" ", "");
    if (!dice) return undefined;
    if (!oddsOf(view, { type: "roll-dice", dice })) continue;
    const difficulty = await prompter.number(say("no-difficulty"), 0, LIMITS.difficulty);
    return { type: "roll-dice", dice, difficulty: difficulty || undefined };
  }
}

/** The game master's ruling on what a power, a fall or a medkit does. */
export async function askHealth(
  screen: Screen,
  prompter: Prompter,
  { fight }: DarksideView,
  type: "harm" | "heal",
): Promise<DarksideCommand | undefined> {
  const { narrator } = screen;
  const character = await prompter.menu<string | undefined>([
    ...(fight?.fighters ?? []).map(({ id, name }) => ({
      id,
      label: narrator.text(name),
      value: id,
    })),
    back(screen),
  ]);
  if (character === undefined) return undefined;
  const points = await prompter.number(words(narrator.language)("points"), 1, LIMITS.amount);
  return { type, character, points };
}

/** Tells what a power that has worked is said to do, and asks what comes of it. */
export async function askEffect(
  screen: Screen,
  prompter: Prompter,
  view: DarksideView,
  power: string,
): Promise<DarksideCommand | undefined> {
  const { narrator, writer } = screen;
  const say = words(narrator.language);
  const { name = power, description = "" } = view.catalogue.powers[power] ?? {};
  writer.line(wrap(say("effect", { name, description }), writer.width));
  const entries = (["no-effect", "harm", "heal"] as const).map((id) => ({
    id,
    label: say(`effect.${id}`),
    value: id,
  }));
  const type = await prompter.menu(entries, true);
  return type === "no-effect" ? undefined : askHealth(screen, prompter, view, type);
}
