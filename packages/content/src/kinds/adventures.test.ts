import { simulate, randomBot } from "@pirate/core/bots";
import { conformance } from "@pirate/core/testing";
import { df16 } from "@pirate/df16";
import { solve } from "@pirate/df16/analysis";
import { smartBot } from "@pirate/df16/bots";
import { describe, expect, test } from "vitest";
import { loadContent, loadShipped } from "../index.js";

const [crossing, rock, wager] = ["short-crossing", "gull-rock", "the-wager"].map((id) =>
  loadShipped("adventure", id),
);

describe.each([
  ["short-crossing", crossing, { games: 10 }],
  ["short-crossing, with luck in duels", crossing, { options: { luckInDuels: true } }],
  ["gull-rock", rock, { games: 30 }],
  ["the-wager", wager, { games: 2, probes: 6, bot: smartBot(wager) }],
])("%s", (_, content, how) => {
  test.each(conformance(df16, { content }, how))("$name", ({ run }) => expect(run).not.toThrow());
});

test.each([
  [{ skill: 9, stamina: 18, luck: 9, crewStrike: 9, crewStrength: 12 }, 0.74609375],
  [{ skill: 11, stamina: 20, luck: 8, crewStrike: 7, crewStrength: 10 }, 0.583209528661],
])("best play wins short-crossing for %j with chance %f", (captain, win) => {
  expect(solve(crossing, { captain })).toMatchObject({ exact: true, win: expect.closeTo(win, 10) });
});

test.each([crossing, rock])(
  "the smart bot wins $id far more often than the random one",
  (content) => {
    const wins = (bot) =>
      simulate(df16, { content }, { bot, games: 200, seed: 1 }).outcomes.win ?? 0;
    expect(wins(smartBot(content))).toBeGreaterThan(wins(randomBot(df16)) + 40);
  },
);

test("meta is kept as it was written", () => {
  const head =
    "kind: adventure\nformat: 1\nid: a\ntitle: A\nstart: a\nsections: { a: { end: win } }\n";
  const { meta } = loadContent("adventure", `${head}meta: { list: [1, "2", "true", " a "] }`);
  expect(meta).toEqual({ list: [1, "2", "true", " a "] });
});
