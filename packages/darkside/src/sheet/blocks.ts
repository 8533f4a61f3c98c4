import { message, type Message, type Narrator } from "@pirate/core";
import { rankName } from "../formulas/force.js";
import { contactDamage, woundThresholds } from "../formulas/harm.js";
import { skillDice } from "../formulas/skills.js";
import { describeEffect, describeModifiers } from "../messages/effects.js";
import { entryName, named, namedLevel, specialtyName } from "../messages/names.js";
import { AIMS, ATTRIBUTES, codeOf, FORCE_ATTRIBUTES, totalFor, weaponsOf } from "../model/index.js";
import { signed, weaponOf, WOUND_STATES } from "../model/index.js";
import type { Character, Difficulty, Section, Table } from "../model/index.js";
import { damageBonus } from "../rules/encounter/attack.js";
import { totalOf } from "../rules/modifiers.js";
import { attackTrial, poolsFor } from "../rules/rolls/trial.js";
import type { Sheet } from "./figures.js";

/** One table of a sheet, in plain text. */
export interface Block {
  readonly id: string;
  readonly title: string;
  readonly head?: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The first column of figures, which are set to the right. */
  readonly figures: number;
  readonly notes?: readonly string[];
}

/** What a table is written from. */
export interface Desk extends Narrator, Table {
  readonly character: Character;
  readonly sheet: Sheet;
  label(key: string, params?: Message["params"]): string;
  word(word: string): string;
}

/** What the catalogue says of these entries, and what they change. */
function descriptions({ catalogue, label, text }: Desk, section: Section, ids: string[]): string[] {
  return ids.flatMap((id) => {
    const entry = catalogue[section][id];
    if (!entry) return [];
    const rule =
      ("effect" in entry && entry.effect && describeEffect(entry.effect, catalogue)) ||
      ("modifiers" in entry && entry.modifiers && describeModifiers(entry.modifiers, catalogue));
    const words = [text(entry.description ?? ""), rule && label("sentence", { rule })];
    const description = words.filter(Boolean).join(" ");
    return description ? [label("described", { name: entry.name, description })] : [];
  });
}

function difficultyCell({ say, settings }: Desk, difficulty: Difficulty): string {
  if (typeof difficulty === "number") return String(difficulty);
  return `${say(message(`difficulty.${difficulty}`))} (${totalFor(difficulty, settings)})`;
}

function attributes(desk: Desk): Block {
  const { character, sheet, label, word } = desk;
  const rows = ATTRIBUTES.map((attribute) => [word(attribute), sheet.attributes[attribute]]);
  if (character.unplaced > 0) rows.push([label("unplaced"), codeOf(character.unplaced)]);
  const { type, body } = character;
  const notes = descriptions(desk, type === "droid" ? "models" : "species", body ? [body] : []);
  return { id: "attributes", title: label("attributes"), rows, figures: 1, notes };
}

function health({ catalogue, settings, sheet, label, word }: Desk): Block {
  const { hitPoints, hitPointsLeft, attributes } = sheet;
  // DS-28: the most hit points at which each state after `unhurt` holds.
  const tops = [
    hitPoints - 1,
    ...woundThresholds(hitPoints, attributes.strength, settings).map(Math.floor),
  ];
  const bands = WOUND_STATES.slice(1).flatMap((state, at) => {
    const [from = 0, next] = tops.slice(at);
    if (from === next) return [];
    const band =
      next === undefined ? label("or-less", { from }) : label("range", { from, to: next + 1 });
    return [[`  ${word(state)}`, band]];
  });
  const rows = [
    [label("hit-points"), label("out-of", { part: hitPointsLeft, whole: hitPoints })],
    [label("state"), word(sheet.woundState)],
    ...bands,
  ];
  const notes = (sheet.effects ?? []).map(({ power }) => {
    const { name = power, effect } = catalogue.powers[power] ?? {};
    const rule = effect?.type === "modifier" ? describeModifiers(effect.modifiers, catalogue) : "";
    return label("under", { name, rule });
  });
  return { id: "health", title: label("health"), rows, figures: 1, notes };
}

function skills({ character, catalogue, settings, sheet, label, word, say, text }: Desk): Block {
  const rows = ATTRIBUTES.flatMap((attribute) =>
    Object.entries(sheet.skills)
      .filter(([id]) => catalogue.skills[id]?.attribute === attribute)
      .flatMap(([id, code]) => [
        [
          text(entryName(catalogue, "skills", id)) +
            (sheet.background?.skills.includes(id) ? " *" : ""),
          word(attribute),
          say(namedLevel(character.skills[id] ?? 0)),
          code,
        ],
        ...Object.entries(sheet.specialties[id] ?? {}).map(([specialty, better]) => {
          return [`  ${text(specialtyName(catalogue, specialty))}`, "", label("specialty"), better];
        }),
      ]),
  );
  const rolls = ATTRIBUTES.map(
    (one) => `${word(one)} ${codeOf(skillDice(sheet.attributes[one], 0, false, settings))}`,
  );
  const head = ["skill", "attribute", "level", "dice"].map((key) => label(key));
  const notes = [
    ...(sheet.background ? [label("background-note")] : []),
    label("untrained-note", { rolls }),
  ];
  return { id: "skills", title: label("skills"), head, rows, figures: 3, notes };
}

function flame({ sheet: { flame, flameLevel }, character, label, word }: Desk): Block | undefined {
  if (!flame) return undefined;
  const rows = FORCE_ATTRIBUTES.map((attribute) => [word(attribute), flame[attribute]]);
  if (character.flame?.unplaced) rows.push([label("unplaced"), `${character.flame.unplaced}D`]);
  rows.unshift([label("level"), String(flameLevel)]);
  const notes = [label("aims", { aims: AIMS[flame.side].map(named) })];
  return { id: "flame", title: word(flame.side), rows, figures: 1, notes };
}

function powers(desk: Desk): Block {
  const { catalogue, sheet, label, word, text } = desk;
  const rows = Object.entries(sheet.powers).map(([id, { rank, rolls }]) => {
    const { name = id, uses = [], difficulty = 0 } = catalogue.powers[id] ?? {};
    const dice = uses.map((attribute, at) => `${word(attribute)} ${rolls[at]}`).join(", ");
    const { level, order } = rankName(rank);
    return [
      text(name),
      label(level, { order }),
      dice,
      String(rank),
      difficultyCell(desk, difficulty),
    ];
  });
  const head = ["power", "level", "dice", "rank", "difficulty"].map((key) => label(key));
  const notes = descriptions(desk, "powers", Object.keys(sheet.powers));
  return { id: "powers", title: label("powers"), head, rows, figures: 3, notes };
}

function weapons(desk: Desk): Block {
  const { character, catalogue, settings, sheet, label, text } = desk;
  const [{ strength }, { rangedPercent }] = [sheet.attributes, settings];
  const share = rangedPercent === 50 ? "/ 2" : `× ${rangedPercent}%`;
  const rows = weaponsOf(character, catalogue).map((id) => {
    const weapon = weaponOf(catalogue, id);
    const bonus = damageBonus(character, weapon, catalogue) + totalOf("damage", character, desk);
    const added = bonus ? signed(bonus).replace(/^./, " $& ") : "";
    const damage =
      weapon.kind === "contact"
        ? String(Math.max(0, contactDamage(strength, bonus, settings)))
        : `(${strength} + d${weapon.die}) ${share}${added}`;
    const trial = attackTrial(character, { weapon: id }, catalogue);
    const dice = poolsFor(character, trial, desk, { purpose: "attack" }).map(codeOf);
    return [text(weapon.name), dice.join(), difficultyCell(desk, weapon.difficulty), damage];
  });
  const head = ["weapon", "dice", "difficulty", "damage"].map((key) => label(key));
  return { id: "weapons", title: label("weapons"), head, rows, figures: 1 };
}

function flaws(desk: Desk): Block {
  const { character, sheet, label, word, text } = desk;
  const rows = sheet.flaws.map(({ name, severity }) => [text(name), word(severity)]);
  const listed = new Set<string>();
  for (const { step, cancels } of character.ledger) {
    const given = cancels?.step ?? step;
    if ("flaw" in given && typeof given.flaw === "string")
      listed[cancels ? "delete" : "add"](given.flaw);
  }
  const notes = descriptions(desk, "flaws", [...listed]);
  return { id: "flaws", title: label("flaws"), rows, figures: 1, notes };
}

function gear({ sheet: { gear = [] }, label, text }: Desk): Block {
  const rows = gear.map(({ name, count }) => [text(name), String(count)]);
  const notes = gear.flatMap(({ name, note }) =>
    note ? [label("described", { name, description: note })] : [],
  );
  return { id: "gear", title: label("gear"), rows, figures: 1, notes };
}

function ledger({ sheet, label, say }: Desk): Block {
  const number = (amount: number): string => label("number", { number: amount });
  const change = (amount: number): string =>
    (amount > 0 ? "+" : "") + (amount ? number(amount) : "");
  const columns = sheet.flame ? 5 : 3;
  const rows = sheet.ledger.map(({ what, xp, fp, xpLeft, fpLeft }) =>
    [say(what), change(xp), number(xpLeft), change(fp), number(fpLeft)].slice(0, columns),
  );
  const head = ["entry", "xp", "left", "fp", "left"].slice(0, columns).map((key) => label(key));
  const notes = [
    label("xp-note", sheet.xp),
    ...(sheet.flame ? [label("fp-note", sheet.forcePoints)] : []),
  ];
  return { id: "ledger", title: label("ledger"), head, rows, figures: 1, notes };
}

/** The tables that have something in them. */
export function blocksOf(desk: Desk): Block[] {
  return [attributes, health, flame, flaws, skills, weapons, powers, gear, ledger]
    .map((block) => block(desk))
    .filter((block): block is Block => !!block?.rows.length);
}
