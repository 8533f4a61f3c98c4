import { quote, type Path, type Refusal } from "@pirate/core";
import { settingsFrom } from "@pirate/core/internal";
import { raisePips } from "../../formulas/attributes.js";
import { refuse } from "../../messages/refuse.js";
import { gearNamed, LEVEL, levelOf, LIMITS, write } from "../../model/index.js";
import type { Character, CharacterFile, CharacterStep } from "../../model/index.js";
import { pricedAt, pricingOf, READINGS, RULEBOOK } from "../../model/index.js";
import type { DarksideSettings, Pricing, Table } from "../../model/index.js";
import { whyNotEquip } from "../equipment.js";
import type { Violation } from "./appraisal.js";
import { appraise } from "./appraise.js";
import { bodyRefusals, conceive } from "./concept.js";
import { diceSums } from "./creation.js";
import { attributeSteps, flameSteps, openingSteps, raisesOf, skillSteps } from "./file-steps.js";
import { fillIn } from "./stat-block.js";

/** Reported once at creation: where the limit is first passed, with the final sums. */
const RUNNING = /^(not-enough-|not-with-flaw-xp|too-many-dice|background-first)/;

/** Each refusal sums the ledger, so a file that is wrong throughout is not played to its end. */
const MOST_REFUSALS = 500;

/** Where the reasons not to finish point. */
const LACKING: Readonly<Record<string, string>> = {
  "dice-unplaced": "attributes",
  "no-background": "background",
  "minor-flaw-missing": "flaws",
  "major-flaw-missing": "flaws",
  "force-dice-unplaced": "flame",
};

function pinpoint(path: Path, step: CharacterStep, { code, params }: Refusal): Path {
  if (step.type === "finish" && LACKING[code]) return [LACKING[code]];
  if (step.type !== "choose-background" || typeof step.background === "string") return path;
  const at = step.background.skills.findIndex((skill) => quote(skill) === params.id);
  return at < 0 ? [...path, "skills"] : [...path, "skills", at];
}

/**
 * The prices of a file that comes to a table. It has the table's numbers, but only its catalogue's
 * readings: files have always meant `attributeStep: pip` by saying nothing, whatever the game's.
 */
function pricesAt({ catalogue, settings }: Table): DarksideSettings {
  const { attributeStep, backgroundDiscount, flawLimit } = { ...READINGS, ...catalogue.options };
  return { ...settings, attributeStep, backgroundDiscount, flawLimit };
}

/**
 * Makes a file's character by playing it as steps, each judged as a command would be. A refused
 * step is still written where it can be, so that every violation is found, with its true sums.
 * `prices` are for whatever the file does not say that it paid.
 */
export function build(
  file: CharacterFile,
  table: Table,
  player: string,
  prices = pricesAt(table),
): { character: Character; violations: Violation[] } {
  const { catalogue } = table;
  const found = new Map<string, Violation>();
  let refusals = 0;
  const report = (path: Path, reason: Refusal): void => {
    refusals++;
    const running = path[0] !== "history" && RUNNING.test(reason.code);
    const key = running ? reason.code : `${reason.code} ${path.join(".")}`;
    found.set(key, { path: found.get(key)?.path ?? path, reason });
  };
  for (const { path, reason } of bodyRefusals(file, catalogue)) report(path, reason);
  const bodyKnown = found.size === 0;
  const pricing = pricingOf(
    settingsFrom<DarksideSettings>(file.paid ? RULEBOOK : prices, file.options),
  );
  const character = conceive(file, player, table, pricing);
  // A history does not say which FP its table let it convert.
  const settings = { ...pricedAt(table.settings, pricing), convertible: "all" as const };
  const take = (path: Path, step: CharacterStep, options?: Partial<Pricing>): void => {
    if (refusals > MOST_REFUSALS) return;
    const { entry, reasons } = appraise(character, step, {
      catalogue,
      settings: options ? settingsFrom<DarksideSettings>(settings, options) : settings,
    });
    for (const reason of reasons) report(pinpoint(path, step, reason), reason);
    if (entry) write(character, entry);
  };
  const levelIn = (skill: string, written: string): number => {
    if (LEVEL.test(written)) return levelOf(written);
    report(["skills", skill], refuse("stat-block-only", "DS-33", { what: written }));
    return 0;
  };

  if (file.type === "npc") {
    fillIn(character, file, { catalogue, settings }, report);
  } else {
    if (file.hitPoints)
      report(["hitPoints"], refuse("stat-block-only", "DS-33", { what: "hitPoints" }));
    const attributes = bodyKnown ? attributeSteps(file, character) : [];
    const steps = [
      ...openingSteps(file),
      ...attributes,
      ...flameSteps(file, settings),
      ...skillSteps(file, levelIn),
    ];
    for (const [path, step] of steps) take(path, step);

    // Dice miscounted by mistake look like raises, so overspending names them as a possible cause.
    const raises = file.raises || !bodyKnown ? 0 : raisesOf(file, character).length;
    if (raises && (found.has("not-enough-xp") || found.has("not-with-flaw-xp"))) {
      const sums = diceSums(character, raises * raisePips(character.options.attributeStep));
      report(
        ["attributes"],
        refuse("unpaid-dice", "DS-6", { ...sums, raises, xp: settings.attributeXp }),
      );
    }
    if (file.finished !== false) take([], { type: "finish" });
  }

  if (character.finished) {
    for (const [at, { options, ...step }] of (file.history ?? []).entries()) {
      take(["history", at], step, options);
    }
  } else if (file.finished === false && (file.history?.length || file.damage)) {
    report(["finished"], refuse("unfinished", null, { name: file.name }));
  }
  for (const [at, weapon] of (file.weapons ?? []).entries()) {
    const reason = whyNotEquip(character, weapon, catalogue);
    if (reason) report(["weapons", at], reason);
    character.weapons.push(weapon);
  }
  for (const [at, written] of (file.gear ?? []).entries()) {
    const {
      name,
      count = 1,
      note,
      meta,
    } = typeof written === "string" ? { name: written } : written;
    // Only as many are compared as a game would take, or a long list would be slow.
    if (at < LIMITS.list && gearNamed(character, name).item.count) {
      report(["gear", at], refuse("has-gear", null, { item: name }));
    }
    (character.gear ??= []).push({
      name,
      count,
      ...(note && { note }),
      ...(meta !== undefined && { meta }),
    });
  }
  character.damage = file.damage ?? 0;
  return { character, violations: [...found.values()] };
}
