import type { Context } from "@pirate/core";
import type { DarksideEvent, DarksideSeenEvent } from "./events.js";
import { byId, catalogueOf, GAME_MASTER, isNpc, tableOf } from "./model/index.js";
import type { Character, Creation, DarksideContent, DarksideSettings } from "./model/index.js";
import type { DarksidePublicContent, DarksideState, DarksideView, Fight } from "./model/index.js";
import type { FighterView, FightView, Table } from "./model/index.js";
import { flawOwed } from "./rules/character/creation.js";
import { offersAt } from "./rules/character/offers.js";
import { stateOf } from "./rules/health.js";
import type { Darkside } from "./types.js";

function fightView(
  fight: Fight,
  characters: readonly Character[],
  seesAll: boolean,
  settings: DarksideSettings,
): FightView {
  const { round, rounds, difficulty, turn } = fight;
  const present = fight.fighters.filter(({ gone }) => !gone);
  const fighters = present.map((fighter): FighterView => {
    const { id, camp, declared, done, reactions } = fighter;
    const character = byId(characters, id);
    const { name, player } = character;
    const initiative = seesAll || !isNpc(id) ? fighter.initiative : null;
    const state = stateOf(character, settings);
    const seen = { id, name, player, camp, state, initiative, declared, done, reactions };
    const effects = character.effects?.filter(({ secret }) => seesAll || !secret);
    return effects?.length ? { ...seen, effects: effects.map(({ power }) => power) } : seen;
  });
  let { attack } = fight;
  if (attack && !seesAll && isNpc(attack.attacker)) {
    const { attacker, target, weapon, difficulty } = attack;
    attack = { attacker, target, weapon, ...(difficulty && { difficulty }) };
  }
  return { round, rounds, difficulty, turn, fighters, attack };
}

function creationOf(character: Character, table: Table): Creation {
  const remaining = {
    pips: character.unplaced,
    forceDice: character.flame?.unplaced ?? 0,
    xp: character.xp.unspent,
    fp: character.fp.unspent,
    background: !character.background,
    flaw: flawOwed(character) ?? null,
  };
  return { character: character.id, remaining, offers: offersAt(character, table) };
}

/** DS-33. Sheets and the catalogue are shared, not copied, so a view costs little. */
export function view(
  state: DarksideState,
  viewer: string,
  context: Context<Darkside>,
): DarksideView {
  const { players, fight, outcome } = state;
  const seesAll = viewer === GAME_MASTER;
  const table = tableOf(context);
  const { catalogue, settings } = table;
  const characters = seesAll ? state.characters : state.characters.filter(({ id }) => !isNpc(id));
  return {
    viewer,
    role: seesAll ? "game-master" : players.includes(viewer) ? "player" : "spectator",
    players,
    settings,
    options: settings,
    catalogue,
    planned: seesAll ? state.planned : null,
    characters,
    creations: characters
      .filter(({ finished, player }) => !finished && (seesAll || player === viewer))
      .map((character) => creationOf(character, table)),
    fight: fight && fightView(fight, state.characters, seesAll, settings),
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
    case "effect-started":
    case "effect-ended":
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
    case "power-used": {
      const { type, target, power, difficulty, success, action } = event;
      const felt = !isNpc(target.id);
      if (open) return felt ? event : { ...event, defence: undefined };
      // Its difficulty would tell which power it is.
      const told = felt && { power, difficulty, defence: event.defence };
      return { type, who, target, ...told, success, action };
    }
    case "hurt":
    case "healed":
      return open ? event : { type: event.type, who, state: event.state };
    default:
      return open ? event : undefined;
  }
}

export function publicContent(content: DarksideContent): DarksidePublicContent {
  const { id, title, meta, options } = content;
  const intro = content.kind === "encounter" ? content.intro : undefined;
  return {
    id,
    ...(title && { title }),
    ...(intro && { intro }),
    ...(meta !== undefined && { meta }),
    ...(options && { options }),
    catalogue: catalogueOf(content),
  };
}
