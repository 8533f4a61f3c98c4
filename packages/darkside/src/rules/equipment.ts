import { copyJson, type Text } from "@pirate/core";
import { whoIs } from "../events.js";
import { entryName } from "../messages/names.js";
import { refuse, unknownEntry, type Reason } from "../messages/refuse.js";
import { gearNamed, LIMITS, unused } from "../model/index.js";
import type { Character, DarksideCatalogue, Gear } from "../model/index.js";
import type { DarksideTurn } from "../types.js";
import { busy } from "./control.js";
import type { Rules } from "./rule.js";
import { full } from "./size.js";

export function whyNotEquip(
  { name, weapons }: Character,
  id: string,
  catalogue: DarksideCatalogue,
): Reason {
  const weapon = catalogue.weapons[id];
  if (!weapon) return unknownEntry("weapon", id, catalogue, null);
  const has = weapon.natural || weapons.includes(id);
  return has && refuse("has-weapon", null, { name, weapon: weapon.name });
}

function changeGear(
  turn: DarksideTurn,
  own: Character,
  name: Text,
  by: number,
  { note, meta }: Pick<Gear, "note" | "meta"> = {},
): void {
  const { at, item: held } = gearNamed(own, name);
  const item = copyJson({
    ...held,
    count: held.count + by,
    ...(note && { note }),
    ...(meta !== undefined && { meta }),
  });
  turn.emit({ type: "gear-changed", who: whoIs(own), at, item, by });
}

/** DS-33: all of it is free, but in an encounter only the game master hands any out. */
export const EQUIPMENT = {
  equip: {
    whyNot: (view, { weapon }, own) => [
      view.role === "player" && busy(view, own),
      whyNotEquip(own, weapon, view.catalogue),
      full("list", own.weapons.length),
    ],
    resolve: (turn, { weapon }, own) => turn.emit({ type: "equipped", who: whoIs(own), weapon }),
    list: ({ catalogue }) => Object.keys(catalogue.weapons).map((weapon) => ({ weapon })),
  },
  unequip: {
    whyNot({ catalogue }, { weapon: id }, { name, weapons }) {
      const weapon = entryName(catalogue, "weapons", id);
      return [!weapons.includes(id) && refuse("no-weapon", null, { name, weapon })];
    },
    resolve: (turn, { weapon }, own) => turn.emit({ type: "unequipped", who: whoIs(own), weapon }),
    list: (_, { weapons }) => weapons.map((weapon) => ({ weapon })),
  },
  "add-gear": {
    whyNot(view, { name, count = 1 }, own) {
      const [{ at, item }, limit] = [gearNamed(own, name), LIMITS.amount];
      const params = { name: own.name, item: item.name, count: item.count, limit };
      return [
        view.role === "player" && busy(view, own),
        item.count + count > limit && refuse("gear-limit", null, params),
        item.count === 0 && full("list", at),
      ];
    },
    resolve: (turn, { name, count = 1, ...more }, own) => changeGear(turn, own, name, count, more),
    sample({ character: { gear = [] } }) {
      const names = gear.map(({ name }) => name);
      return { name: gear.length < LIMITS.list ? unused("gear", names) : (names[0] as Text) };
    },
  },
  "remove-gear": {
    whyNot(_, command, own) {
      const { name: item, count } = gearNamed(own, command.name).item;
      return [
        count < (command.count ?? 1) &&
          refuse("not-enough-gear", null, { name: own.name, item, count }),
      ];
    },
    resolve: (turn, { name, count }, own) =>
      changeGear(turn, own, name, -(count ?? gearNamed(own, name).item.count)),
    list: (_, { gear = [] }) => gear.map(({ name }) => ({ name })),
    bounds: (_, { gear = [] }) => gear.map(({ name, count }) => ({ name, most: count })),
    sample: ({ bounds: { name, most }, upTo }) => ({ name, count: upTo(most) }),
  },
} satisfies Partial<Rules>;
