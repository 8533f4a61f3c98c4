import { eventsFor, SPECTATOR, view } from "@pirate/core";
import { playGame } from "@pirate/core/bots";
import { expect, test } from "vitest";
import { smartBot } from "../bots/index.js";
import { skirmish, viewAfter } from "../index.js";
import { CROWDED } from "../table.fixture.js";

test.each(["hidden", "open"])("a view's own events bring it to each later view (%s)", (setup) => {
  const options = { bot: smartBot(), seed: 1, options: { setup } };
  const played = playGame(skirmish, { content: CROWDED }, options);
  const game = played.game();
  expect(eventsFor(game, SPECTATOR).map(({ type }) => type)).toContain("token-turned");
  let shown = view(game, SPECTATOR, 0);
  for (const [index, { events }] of played.steps.entries()) {
    const [before, written] = [shown, JSON.stringify(shown)];
    shown = viewAfter(shown, eventsFor(game, SPECTATOR, events));
    expect(JSON.stringify(before)).toBe(written);
    if (index % 10 === 0) expect(shown).toEqual(view(game, SPECTATOR, index + 1));
  }
  expect(shown).toEqual(view(game, SPECTATOR));
});
