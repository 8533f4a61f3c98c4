import { distinct, fail, wholeWithin } from "./bounds.js";

const MOST_SCORE = 999;
const MOST_AMOUNT = 1_000_000_000;

/** Whether any step in here lets that score pass its starting value. */
function exceeds(part, score) {
  if (typeof part !== "object" || part === null) return false;
  if (part.exceed === true && score in { ...part.add, ...part.set, ...part.by }) return true;
  return Object.values(part).some((inner) => exceeds(inner, score));
}

export function df16Invariants(state, { content }) {
  let scores = { ...state.sheet.scores };
  let section = state.story.section;
  return {
    before({ type, item }) {
      const acts = type === "item-used" || type === "item-acted";
      if (acts && !state.sheet.items.includes(item)) fail(`${item} acts, and is not held.`);
    },
    after({ command, events }) {
      const { sheet, fight, story } = state;
      const entered = events.filter(({ type }) => type === "section-entered");
      const read = [section, ...entered.map((event) => event.section)];
      for (const [score, value] of Object.entries(sheet.scores)) {
        // DF-3. What was already above its starting value may stay there.
        const cap = Math.max(sheet.starting[score], scores[score]);
        const lifted =
          value > cap &&
          score !== "crewStrength" &&
          exceeds([command, content?.items, read.map((id) => content?.sections[id])], score);
        wholeWithin(value, 0, lifted ? MOST_SCORE : cap, "The captain", score);
      }
      for (const [name, value] of Object.entries(sheet.counters)) {
        const { min = 0, max = MOST_AMOUNT } = content?.counters?.[name] ?? {};
        wholeWithin(value, min, max, "The captain", name);
      }
      for (const { id, stamina } of fight ? [...fight.enemies, ...fight.allies] : []) {
        wholeWithin(stamina, 0, MOST_SCORE, id, "stamina");
      }
      // Only a decision on luck may hold up the end of a fight.
      const goesOn = !fight || fight.blows.length > 0 || fight.enemies.some((one) => one.stamina);
      if (!goesOn) fail("A fight goes on with no enemy standing.");
      distinct(sheet.items, "items");
      distinct(sheet.flags, "flags");
      [scores, section] = [{ ...sheet.scores }, story.section];
    },
  };
}
