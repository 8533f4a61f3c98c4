import { isNpc } from "./index.js";

/** DS-33: alters all that players may not know of an NPC. Strength stays, as it sets the wound state. */
export const secrets = {
  state({ characters, fight }, viewer) {
    if (viewer === "gm") return;
    for (const npc of characters.filter(({ id }) => isNpc(id))) {
      Object.assign(npc, { skills: {}, specialties: {}, ledger: [], weapons: [], flame: null });
      const known = (npc.effects ?? []).filter(({ secret }) => !secret);
      Object.assign(npc, { flaws: [], effects: [...known, { power: "other", secret: true }] });
      npc.attributes.dexterity++;
      npc.gear = [{ name: "Plans", count: 1 }];
    }
    if (fight?.attack && isNpc(fight.attack.attacker)) fight.attack.modifier = 99;
    for (const fighter of fight?.fighters ?? []) if (isNpc(fighter.id)) fighter.initiative++;
  },
  event(event, viewer) {
    if (viewer === "gm") return;
    if (event.defence && isNpc(event.target.id)) event.defence.total++;
    if (!event.who || !isNpc(event.who.id)) return;
    if (event.attempt) event.attempt.total++;
    if (event.roll) event.roll.total++;
    if (event.type === "power-used" && isNpc(event.target.id))
      Object.assign(event, { power: "other", difficulty: 1 });
    for (const key of ["points", "left", "face", "modifier", "by"]) if (key in event) event[key]++;
  },
};
