/** The game master's seat. */
export const GAME_MASTER = "gm";

const NPC = "npc:";

/** NPCs have ids of their own, so that no clash with a player's can betray one. */
export function idFor(id: string, player: string): string {
  return player === GAME_MASTER ? NPC + id : id;
}

/** Whether this is the id of one of the game master's characters. */
export function isNpc(id: string): boolean {
  return id.startsWith(NPC);
}

/** The id that a character's file has. */
export function bareId(id: string): string {
  return isNpc(id) ? id.slice(NPC.length) : id;
}
