import { error, quote, type Path, type Problem } from "@pirate/core";
import { suggest } from "@pirate/core/internal";
import { byId, objectOfType, type Market } from "./market.js";
import type { NpcList } from "./npcs.js";

/** Nothing if the list has the id; else a problem that names the nearest. */
export function reference(
  kind: "npc" | "object" | "spell" | "ammunition",
  list: readonly { readonly id: string }[],
  id: string,
  path: Path,
): Problem[] {
  if (byId(list, id)) return [];
  const hint = suggest(
    id,
    list.map((item) => item.id),
  );
  const [noun, home] = kind === "npc" ? ["NPC", 'the scenario\'s "npcs"'] : [kind, 'the "market"'];
  return [error(`unknown-${kind}`, path, `There is no ${noun} ${quote(id)} in ${home}.${hint}`)];
}

export function marketProblems({ objects, spells }: Market, path: Path): Problem[] {
  const rounds = objects.filter(({ type }) => type === "ammunition");
  return objects.flatMap((object, index) => {
    const at = [...path, "objects", index];
    if (object.type === "heavy")
      return reference("ammunition", rounds, object.ammunition, [...at, "ammunition"]);
    return object.type === "scroll"
      ? reference("spell", spells, object.spell, [...at, "spell"])
      : [];
  });
}

export function npcProblems({ npcs }: NpcList, market: Market, path: Path): Problem[] {
  return npcs.flatMap(({ spells, loot }, index) => [
    ...spells.flatMap((id, at) =>
      reference("spell", market.spells, id, [...path, "npcs", index, "spells", at]),
    ),
    ...loot.flatMap((id, at) => {
      const place = [...path, "npcs", index, "loot", at];
      const coins = objectOfType(market, id, "treasure")?.coins;
      const uncarried =
        coins || objectOfType(market, id, "trap") || objectOfType(market, id, "heavy");
      const text = `${quote(id)} cannot be carried.${coins ? ' Give the NPC "gold".' : ""}`;
      return uncarried
        ? error("bad-loot", place, text)
        : reference("object", market.objects, id, place);
    }),
  ]);
}
