import type { Context } from "@pirate/core";
import { castOf } from "./content/cast.js";
import { byId, GAME_MASTER, isNpc, type Character, type DarksideState } from "./model/index.js";
import type { Darkside } from "./types.js";

export function initialState({ content, setup }: Context<Darkside>): DarksideState {
  const cast = content.kind === "encounter" ? castOf(content) : undefined;
  const characters = cast ? [...cast.party, ...cast.opponents] : [];
  const playing = characters.filter(({ id }) => !isNpc(id)).map(({ player }) => player);
  const players = [...new Set([...playing, ...(setup.players ?? (cast ? [] : ["player"]))])];
  const ids = (side: readonly Character[]): string[] => side.map(({ id }) => id);
  const planned = cast ? { party: ids(cast.party), opponents: ids(cast.opponents) } : null;
  return { players, characters, planned, fight: null, outcome: null };
}

/** In an encounter, whoever must answer or act. Else those with a character to make, then the game master. */
export function waitingOn(state: DarksideState): string[] {
  const { players, characters, planned, fight, outcome } = state;
  if (outcome) return [];
  const due = fight?.attack?.target ?? fight?.turn;
  if (due) return [byId(characters, due).player];
  if (planned) return [GAME_MASTER];
  const ready = (player: string): boolean => {
    const own = characters.filter((character) => character.player === player);
    return own.length > 0 && own.every(({ finished }) => finished);
  };
  return [...players.filter((player) => !ready(player)), GAME_MASTER];
}
