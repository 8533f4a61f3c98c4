import { createNarrator } from "@pirate/core";
import { expect } from "vitest";
import { choicesOf } from "./actions.js";
import { sideOf } from "./model/board.js";
import { standingOf } from "./model/lookups.js";
import { skirmish } from "./ruleset.js";

const narrators = ["en", "fr"].map((language) => createNarrator(skirmish, language));

/** A parameter that is missing is worded "?", and a key that is missing stays as it is. */
function expectWorded({ key, params }) {
  for (const narrator of narrators) {
    const words = narrator.say({ key, params });
    if (!(key in skirmish.catalogues.en) || /\?|undefined|\b[a-z]+\.[a-z]{3}/.test(words))
      expect.fail(`"${key}" is worded: ${words}`);
  }
}

/** The commands that `actions` lists whole, and in one form only. */
const LISTED = [
  ...["roll-move", "turn-over", "strike", "shoot", "cure", "take", "give", "drop", "stow"],
  ...["offer-truce", "accept-truce", "break-truce", "buy", "sell", "dismiss", "adopt"],
];

/**
 * The skirmish, which also checks what holds in every test: each refusal cites a rule, each refusal
 * and event has all its words, each roll says what it is for, and what is accepted was offered.
 */
export const watchful = {
  ...skirmish,
  validate(view, command) {
    const refusals = skirmish.validate(view, command);
    for (const { code, rule, params } of refusals) {
      expect(rule).toMatch(/^SK-\d+$/);
      expectWorded({ key: `refusal.${code}`, params });
    }
    if (refusals.length === 0 && LISTED.includes(command.type) && !command.gold) {
      const { commands } = choicesOf(view, standingOf(view, sideOf(view)), [command]);
      expect(commands).toContainEqual(command);
    }
    return refusals;
  },
  resolve(turn, command) {
    const roll = (count, purpose, how) => {
      if (!purpose) expect.fail("A roll has no purpose.");
      if (purpose === "identity") expect(how.visibility).toBe("secret");
      return turn.roll(count, purpose, how);
    };
    const emit = (event) => {
      turn.emit(event);
      if (event.type !== "tokens-dealt" && event.type !== "whispered")
        expectWorded(skirmish.describe(event, turn));
    };
    skirmish.resolve({ ...turn, roll, emit }, command);
  },
};
