// What a clause asks of the sheet: "if you have the key", "if you pay 5 Gold Pieces".
import type { AdventureStep } from "@pirate/df16";
import type { Need } from "../draft.js";
import { numberOf, plain } from "../wording/languages.js";
import type { Clause } from "./clauses.js";
import type { Reading } from "./reading.js";

export interface Asked {
  readonly need: Need;
  /** The words that are left. */
  readonly rest: string;
  readonly price?: AdventureStep;
}

/** `previous` may be the question that this clause answers. */
export function needOf(
  { rest, link }: Clause,
  previous: Clause | undefined,
  { book, asked }: Reading,
): Asked | undefined {
  const { wording } = book;
  const answer = wording.ifSo.exec(rest);
  const item = answer ? wording.owns.exec(previous?.rest ?? "") : wording.has.exec(rest);
  const id = asked(item?.groups?.item?.toLowerCase() ?? "");
  const payment = link && wording.pays.exec(rest);
  const gold = payment || wording.hasGold.exec(rest);
  const found = id ? (answer ?? item) : gold;
  if (!found) return undefined;
  const left = rest.replace(found[0], "");
  // "If you have a key, or a crowbar": only part of it would be checked.
  if (wording.condition.test(left) || wording.alternative.test(left.slice(found.index)))
    return undefined;

  const amount = numberOf(gold?.groups?.amount ?? "", wording);
  const need = { test: id ? `has(${id})` : `gold >= ${amount}`, holds: !found.groups?.not };
  if (id || !payment) return { need, rest: left };
  // Many books take the price in the section that the choice leads to.
  const there = plain(book.passageOf(link.target)?.text.slice(0, 1000) ?? "");
  const isTaken = [...there.matchAll(wording.term)].some(
    ({ groups }) => wording.scores[groups?.score?.toLowerCase() ?? ""] === "gold",
  );
  return { need, rest: left, ...(!isTaken && { price: { add: { gold: -amount } } }) };
}
