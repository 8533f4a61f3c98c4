import { healthOf } from "@pirate/darkside";
import { distinct, fail, wholeWithin } from "./bounds.js";

const total = (items, amountOf) => items.reduce((sum, item) => sum + (amountOf(item) ?? 0), 0);

function balances(id, what, held, due) {
  if (held !== due) fail(`${id} has ${held} ${what}, where the ledger comes to ${due}.`);
}

function checkLedger({ id, origin, ledger, xp, fp, attributes, unplaced, finished }) {
  const sum = (column, type = /./) =>
    total(ledger, (entry) => (type.test(entry.step.type) ? entry[column] : 0));
  balances(id, "XP", xp.unspent, origin.xp + sum("xp"));
  balances(id, "earned XP", xp.earned, sum("xp", /^award-|^correct-award$/));
  balances(id, "FP", fp.unspent, sum("fp"));
  balances(id, "FP in all", fp.total, sum("total"));
  balances(id, "convertible FP", fp.convertible, sum("convertible"));
  const pips = (sheet) => total(Object.values(sheet), (some) => some);
  const bought = sum("pips", /^raise-attribute$/);
  balances(
    id,
    "pips",
    pips(attributes) + unplaced,
    pips(origin.attributes) + origin.unplaced + bought,
  );

  // DS-33: only a correction leaves a debt, of no more than it took back.
  const owed = (column) =>
    total(ledger, (entry) => (entry.cancels ? Math.min(0, entry[column]) : 0));
  if (!(xp.unspent >= owed("xp"))) fail(`${id} owes XP: ${xp.unspent}.`);
  wholeWithin(unplaced, 0, finished ? 0 : Infinity, id, "number of unplaced pips");
  wholeWithin(fp.unspent, owed("fp"), Infinity, id, "FP");
  wholeWithin(fp.total, 0, Infinity, id, "total of FP");
  wholeWithin(fp.convertible, 0, Math.max(0, fp.unspent), id, "convertible FP");
  const corrected = ledger.flatMap(({ cancels }) => (cancels ? [cancels.line] : []));
  distinct(corrected, "corrected awards");
}

function checkHealth(character, damage, { hitPointsPerStrength, xpPerHitPoint }) {
  const { id, attributes, xp, extra } = character;
  // DS-25: a multiple of the highest roll of Strength, and one for every few XP earned.
  const highest = 6 * Math.floor(attributes.strength / 3) + (attributes.strength % 3);
  const most =
    hitPointsPerStrength * highest +
    Math.floor(xp.earned / xpPerHitPoint) +
    (extra?.hitPoints ?? 0);
  const { left } = healthOf(character);
  wholeWithin(left, -Infinity, most, id, "hit points");
  if (left !== most - damage)
    fail(`${id} has ${left} hit points of ${most}, after ${damage} lost.`);
}

/** DS-35: no power is on anyone twice. */
function checkEffects({ id, effects = [] }) {
  distinct(
    effects.map(({ power }) => power),
    `powers on ${id}`,
  );
}

/** DS-35: none lasts into a round after its last, or beyond the encounter. */
function checkExpiry({ characters, fight }, round) {
  for (const { id, effects = [] } of characters) {
    const stale = effects.find(({ until }) => round === Infinity || until < round);
    if (stale && fight.fighters.some((one) => one.id === id))
      fail(`${id} is still under ${stale.power}.`);
  }
}

export function darksideInvariants(state, { settings }) {
  const damages = new Map(state.characters.map(({ id, damage }) => [id, damage]));
  return {
    before({ type, who, points, character, round = Infinity }) {
      if (points < 0) fail(`${who.id} is ${type} by ${points}.`);
      if (type === "round-started" || type === "encounter-ended") checkExpiry(state, round);
      if (type === "character-added") damages.set(character.id, character.damage);
      if (type === "hurt") damages.set(who.id, damages.get(who.id) + points);
      if (type === "healed") damages.set(who.id, damages.get(who.id) - points);
    },
    after() {
      distinct(
        state.characters.map(({ id }) => id),
        "characters",
      );
      for (const character of state.characters) {
        checkLedger(character);
        if (character.type === "npc" && character.player !== "gm")
          fail(`${character.id} is a stat block in a player's hands.`);
        for (const { count } of character.gear ?? [])
          wholeWithin(count, 1, Infinity, character.id, "count of some gear");
        checkHealth(character, damages.get(character.id), settings);
        checkEffects(character);
      }
      for (const { id, done, declared } of state.fight?.fighters ?? []) {
        wholeWithin(done, 0, declared, id, "number of actions");
      }
    },
  };
}
