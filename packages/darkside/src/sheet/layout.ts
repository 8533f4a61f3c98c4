import { createNarrator, message } from "@pirate/core";
import { en } from "../messages/en.js";
import { fr } from "../messages/fr.js";
import { entryName, named } from "../messages/names.js";
import { settingsAround, type Character, type DarksideCatalogue } from "../model/index.js";
import { blocksOf, type Block, type Desk } from "./blocks.js";
import { sheetOf } from "./figures.js";
import * as words from "./words.js";

/** A sheet in one language, for the text and the page alike. */
export interface Layout {
  readonly name: string;
  readonly summary: string;
  readonly notes: string;
  readonly blocks: readonly Block[];
}

const catalogues = { en: { ...en, ...words.en }, fr: { ...fr, ...words.fr } };

export function layOut(
  character: Character,
  catalogue: DarksideCatalogue,
  language: string,
): Layout {
  const narrator = createNarrator({ catalogues }, language);
  const { say, text } = narrator;
  const desk: Desk = {
    ...narrator,
    character,
    catalogue,
    settings: settingsAround(character),
    sheet: sheetOf(character, catalogue),
    label: (key, params) => say(message(`sheet.${key}`, params)),
    word: (word) => say(named(word)),
  };
  const { name, notes = "", type, body, background, finished } = character;
  const summary = [
    desk.word(type),
    body && text(entryName(catalogue, type === "droid" ? "models" : "species", body)),
    background && text(background.name),
    !finished && desk.label("unfinished"),
  ];
  return {
    name: text(name),
    summary: summary.filter(Boolean).join(" · "),
    notes: text(notes),
    blocks: blocksOf(desk),
  };
}
