import { message, quote, type Path } from "@pirate/core";
import type { Member } from "../../content/crew.js";
import { byId, isForSale, priceOf, type Market, type Spell } from "../../content/market.js";
import { CHARACTERISTICS, importance } from "../../content/profile.js";
import type { Scenario } from "../../content/scenario.js";
import { isHalves } from "../../content/values.js";
import { refuse, type BareRefusal, type Verdict } from "../../messages/refuse.js";
import type { Settings } from "../../options.js";
import { loadRefusal } from "../goods/loads.js";

/** What a scenario lets a crew have. */
export type CrewTerms = Pick<Scenario, "market" | "roles">;

/** Something wrong with a recruit, and where in it. */
interface Flaw {
  readonly path: Path;
  readonly refusal: BareRefusal;
}

export function wareRefusal(market: Market, id: string): Verdict {
  const object = byId(market.objects, id);
  if (!object) return refuse("unknown-object", "SK-41", { id: quote(id) });
  return isForSale(object) ? undefined : refuse("not-for-sale", "SK-4", { object: id });
}

function learnsSpells({ role }: Pick<Member, "role">): boolean {
  return role === "magician";
}

function isTaught({ price }: Spell): boolean {
  return price !== undefined;
}

/** SK-30: the spells that a recruit may buy. */
export function spellsFor(market: Market, member: Pick<Member, "role">): Spell[] {
  return learnsSpells(member) ? market.spells.filter(isTaught) : [];
}

/** SK-4. */
export function sizeRefusal(members: number, { leastMembers: least }: Settings): Verdict {
  return members < least ? refuse("too-few-members", "SK-4", { members, least }) : undefined;
}

/** Without `terms`, only what would be wrong in any scenario. */
export function flawsOf(member: Member, settings: Settings, terms?: CrewTerms): Flaw[] {
  const flaws: Flaw[] = [];
  const most = settings.mostDice;
  const note = (path: Path, refusal: BareRefusal | false | undefined): void => {
    if (refusal) flaws.push({ path, refusal });
  };
  for (const key of CHARACTERISTICS) {
    const params = { characteristic: message(`characteristic.${key}`), dice: member[key] };
    if (member[key] < 0 || !isHalves(member[key])) note([key], refuse("bad-dice", "SK-2", params));
    else if (member[key] > most) note([key], refuse("too-many-dice", "SK-3", { ...params, most }));
  }
  note([], importance(member) === 0 && refuse("no-dice-at-all", "SK-3"));
  note(["gear"], loadRefusal({ objects: member.gear, gold: 0 }, settings));
  note(
    ["spells"],
    member.spells.length > 0 && !learnsSpells(member) && refuse("not-a-magician", "SK-30"),
  );
  if (!terms) return flaws;
  const { role } = member;
  if (role && !terms.roles.includes(role)) {
    const rule = { magician: "SK-30", healer: "SK-34", sapper: "SK-42" }[role];
    note(["role"], refuse("role-not-allowed", rule, { role: message(`role.${role}`) }));
  }
  member.gear.forEach((id, index) => note(["gear", index], wareRefusal(terms.market, id)));
  member.spells.forEach((id, index) => {
    const taught = terms.market.spells.some((spell) => spell.id === id && isTaught(spell));
    note(["spells", index], !taught && refuse("spell-not-taught", "SK-30", { spell: id }));
  });
  return flaws;
}

/**
 * SK-3, SK-4: what a recruit costs, with `dice` of the budget left. Dice beyond the budget, and a
 * magician's spells, are paid in `gold`; its `gear` is bought on top.
 */
export function recruitCost(
  market: Market,
  member: Member,
  dice: number,
): { dice: number; gold: number; gear: number } {
  const free = Math.min(dice, importance(member));
  const spells = member.spells.reduce((sum, id) => sum + (byId(market.spells, id)?.price ?? 0), 0);
  return {
    dice: free,
    gold: Math.ceil((importance(member) - free) * market.diePrice) + spells,
    gear: member.gear.reduce((sum, id) => sum + priceOf(market, id), 0),
  };
}

export function budgetRefusal(
  market: Market,
  members: readonly Member[],
  budget: Scenario["budget"],
): Verdict {
  let [dice, gold, all] = [budget.dice, 0, 0];
  for (const member of members) {
    const cost = recruitCost(market, member, dice);
    dice -= cost.dice;
    gold += cost.gold + cost.gear;
    all += importance(member);
  }
  if (gold <= budget.gold) return undefined;
  const params = { dice: all, budget: budget.dice, cost: gold, gold: budget.gold };
  return all > budget.dice
    ? refuse("over-budget", "SK-3", params)
    : refuse("too-dear", "SK-4", params);
}
