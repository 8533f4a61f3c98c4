import type { Context, Text } from "@pirate/core";
import type { Character } from "./character/character.js";
import { flawOwed } from "./character/creation.js";
import { healthOf } from "./character/health.js";
import { GAME_MASTER, isNpc } from "./character/npcs.js";
import { offersFor, type Offer } from "./character/offers.js";
import type { DarksideCatalogue } from "./content/catalogue.js";
import { catalogueOf, type DarksideContent } from "./content/content.js";
import type { DarksideEvent, DarksideOutcome, DarksideSeenEvent } from "./events.js";
import type { DarksideOptions } from "./options.js";
import type { Severity } from "./rules/attributes.js";
import type { WoundState } from "./rules/harm.js";
import { byId, type Attack, type DarksideState, type Fight, type Fighter } from "./state.js";
import type { Darkside } from "./types.js";

/** What anyone at the table can tell of someone in an encounter. */
export interface FighterView extends Readonly<Omit<Fighter, "initiative" | "gone">> {
  readonly name: Text;
  readonly player: string;
  readonly state: WoundState;
  /** `null` for an NPC, but to the game master. */
  readonly initiative: number | null;
}

/** The encounter under way. */
export interface FightView extends Readonly<
  Pick<Fight, "round" | "rounds" | "difficulty" | "turn">
> {
  readonly fighters: readonly FighterView[];
  readonly attack: Readonly<Attack> | null;
}

/** A character that the viewer is making. */
export interface Creation {
  readonly character: string;
  /** What is still to be spent, placed or chosen. */
  readonly remaining: {
    readonly pips: number;
    readonly forceDice: number;
    readonly xp: number;
    readonly fp: number;
    readonly background: boolean;
    readonly flaw: Severity | null;
  };
  readonly offers: readonly Offer[];
}

/** What one viewer may know. */
export interface DarksideView {
  readonly viewer: string;
  readonly role: "game-master" | "player" | "spectator";
  readonly players: readonly string[];
  readonly options: DarksideOptions;
  readonly catalogue: DarksideCatalogue;
  /** For the game master, the ids on each side, when the game is one encounter. */
  readonly planned: DarksideState["planned"];
  /** The players' characters, and for the game master the NPCs too. */
  readonly characters: readonly Character[];
  readonly creations: readonly Creation[];
  readonly fight: FightView | null;
  readonly outcome: DarksideOutcome | null;
}

function fightView(fight: Fight, characters: readonly Character[], seesAll: boolean): FightView {
  const { round, rounds, difficulty, turn } = fight;
  const present = fight.fighters.filter(({ gone }) => !gone);
  const fighters = present.map((fighter): FighterView => {
    const { id, camp, declared, done, reactions } = fighter;
    const character = byId(characters, id);
    const { name, player } = character;
    const initiative = seesAll || !isNpc(id) ? fighter.initiative : null;
    const { state } = healthOf(character);
    return { id, name, player, camp, state, initiative, declared, done, reactions };
  });
  let { attack } = fight;
  if (attack && !seesAll && isNpc(attack.attacker)) {
    const { attacker, target, weapon, difficulty } = attack;
    attack = { attacker, target, weapon, ...(difficulty && { difficulty }) };
  }
  return { round, rounds, difficulty, turn, fighters, attack };
}

function creationOf(character: Character, catalogue: DarksideCatalogue): Creation {
  const remaining = {
    pips: character.unplaced,
    forceDice: character.flame?.unplaced ?? 0,
    xp: character.xp.unspent,
    fp: character.fp.unspent,
    background: !character.background,
    flaw: flawOwed(character) ?? null,
  };
  return { character: character.id, remaining, offers: offersFor(character, catalogue) };
}

/** DS-33. Sheets and the catalogue are shared, not copied, so a view costs little. */
export function view(
  state: DarksideState,
  viewer: string,
  { content, options }: Context<Darkside>,
): DarksideView {
  const { players, fight, outcome } = state;
  const seesAll = viewer === GAME_MASTER;
  const catalogue = catalogueOf(content);
  const characters = seesAll ? state.characters : state.characters.filter(({ id }) => !isNpc(id));
  return {
    viewer,
    role: seesAll ? "game-master" : players.includes(viewer) ? "player" : "spectator",
    players,
    options,
    catalogue,
    planned: seesAll ? state.planned : null,
    characters,
    creations: characters
      .filter(({ finished, player }) => !finished && (seesAll || player === viewer))
      .map((character) => creationOf(character, catalogue)),
    fight: fight && fightView(fight, state.characters, seesAll),
    outcome,
  };
}

/** DS-33: of an NPC, players see what it does in front of them and how that turns out. */
export function viewEvent(event: DarksideEvent, viewer: string): DarksideSeenEvent | undefined {
  if (viewer === GAME_MASTER) return event;
  if ("secret" in event && event.secret) return undefined;
  if (!("who" in event)) return event;
  const { who } = event;
  const open = !isNpc(who.id);
  switch (event.type) {
    case "left":
    case "turn-started":
    case "actions-declared":
    case "turn-ended":
      return event;
    case "joined":
      return open ? event : { type: event.type, who, camp: event.camp, at: event.at };
    case "rolled":
      return open ? event : { type: event.type, who, success: event.success, action: event.action };
    case "attack-declared": {
      const { type, target, weapon, difficulty } = event;
      return open ? event : { type, who, target, weapon, ...(difficulty && { difficulty }) };
    }
    case "opposed":
    case "attack-rolled": {
      const { type, target, success } = event;
      const attempt = open ? event.attempt : undefined;
      const defence = isNpc(target.id) ? undefined : event.defence;
      const both = { who, attempt, target, defence, success };
      return type === "opposed"
        ? { type, ...both, action: event.action }
        : { type, ...both, difficulty: event.difficulty, reaction: event.reaction };
    }
    case "hurt":
    case "healed":
      return open ? event : { type: event.type, who, state: event.state };
    default:
      return open ? event : undefined;
  }
}

/** What anyone may read of the content: none of an encounter's sheets. */
export interface DarksidePublicContent {
  readonly id: string;
  readonly title?: Text;
  readonly intro?: Text;
  readonly catalogue: DarksideCatalogue;
}

export function publicContent(content: DarksideContent): DarksidePublicContent {
  const { id, title } = content;
  const intro = content.kind === "encounter" ? content.intro : undefined;
  return { id, ...(title && { title }), ...(intro && { intro }), catalogue: catalogueOf(content) };
}
