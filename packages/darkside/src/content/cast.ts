import type { Text } from "@pirate/core";
import { freezeJson } from "@pirate/core/internal";
import { GAME_MASTER, idFor, isNumber, settingsOf } from "../model/index.js";
import type { Camp, Character, DarksideContent, DarksideOptions } from "../model/index.js";
import type { DarksideSettings, Encounter, Member } from "../model/index.js";
import { build } from "../rules/character/build.js";

function numbered(name: Text, number: number): Text {
  if (typeof name === "string") return `${name} ${number}`;
  return Object.fromEntries(Object.entries(name).map(([key, text]) => [key, `${text} ${number}`]));
}

/**
 * The characters that one line of a side stands for. They keep the encounter's own prices, at which
 * they were checked, whatever the game's `settings`.
 */
export function charactersOf(
  member: Member,
  camp: Camp,
  encounter: Encounter,
  settings: DarksideSettings,
): Character[] {
  const { catalogue } = encounter;
  const { character: file, id = file.id, name = file.name, count = 1 } = member;
  const player = camp === "party" && file.type !== "npc" ? (member.player ?? id) : GAME_MASTER;
  const { character } = build(file, { catalogue, settings }, player, settingsOf(encounter));
  const carried = [...new Set([...character.weapons, ...(member.weapons ?? [])])];
  const weapons = carried.filter((weapon) => !catalogue.weapons[weapon]?.natural);
  return Array.from({ length: count }, (_, index) => ({
    ...character,
    id: idFor(count > 1 ? `${id}-${index + 1}` : id, player),
    name: count > 1 ? numbered(name, index + 1) : name,
    ...(member.meta !== undefined && { meta: member.meta }),
    weapons,
  }));
}

type Cast = Readonly<Record<Camp, readonly Character[]>>;

const casts = new WeakMap<Encounter | DarksideSettings, Cast>();

/**
 * Each side's characters at the start, if the game is one encounter. Keeping them makes a
 * simulation of ash-temple 1.6 times as fast.
 */
export function castOf(game: {
  readonly content: DarksideContent;
  readonly options: DarksideOptions;
  readonly settings: DarksideSettings;
}): Cast | undefined {
  const { content, options, settings } = game;
  if (content.kind !== "encounter") return undefined;
  // Games of one encounter have the same cast, unless they have numbers of their own.
  const key = Object.keys(options).some(isNumber) ? settings : content;
  const side = (camp: Camp): Character[] =>
    content[camp].flatMap((member) => charactersOf(member, camp, content, settings));
  const cast = casts.get(key) ?? { party: side("party"), opponents: side("opponents") };
  if (Object.isFrozen(key)) casts.set(key, freezeJson(cast));
  return cast;
}
