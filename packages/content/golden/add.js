// Has bots play until they show whatever the golden records lack, and adds those games.
// It never changes a record that exists.
import { loadShipped, shipped } from "@pirate/content";
import { contentHash, contextOf, outcomeOf, randomItem, writeRecord } from "@pirate/core";
import { playGame, randomBot as anyAction } from "@pirate/core/bots";
import { darkside } from "@pirate/darkside";
import * as darksideBots from "@pirate/darkside/bots";
import { df16 } from "@pirate/df16";
import * as df16Bots from "@pirate/df16/bots";
import { playerRange, skirmish } from "@pirate/skirmish";
import * as skirmishBots from "@pirate/skirmish/bots";
import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { folder, read, recordFiles, register, registerFile } from "./shelf.js";
import { RULESETS, shownBy, wanted } from "./shelf.js";
import { staged } from "./staged.js";

const ROUNDS = 24;
const BOTS = { df16: df16Bots, skirmish: skirmishBots, darkside: darksideBots };
const OPTIONS = {
  df16: [{}, { luckInDuels: true, deadline: "inclusive" }],
  skirmish: [{}, { setup: "open" }, { setup: "blind", spareWeapons: "kept" }],
  darkside: [{}, { wildDie: "drop" }],
};

const lacking = new Set(wanted(shipped));
for (const file of recordFiles()) for (const shown of shownBy(read(file))) lacking.delete(shown);
const entries = register();

function offer(name, game) {
  const { content } = contextOf(game);
  const text = writeRecord(game, { shareContent: content !== null });
  const news = [...shownBy(text, content)].filter((shown) => lacking.delete(shown));
  if (news.length === 0) return;
  let number = 1;
  while (existsSync(new URL(`${name}-${number}.jsonl`, folder))) number++;
  const file = `${name}-${number}.jsonl`;
  writeFileSync(new URL(file, folder), text, { flag: "wx" });
  const shared = new URL(`content-${contentHash(content)}.json`, folder);
  if (content && !existsSync(shared)) writeFileSync(shared, `${JSON.stringify(content)}\n`);
  const sha256 = createHash("sha256").update(text).digest("hex");
  entries[file] = { commands: game.steps, outcome: outcomeOf(game) ?? null, sha256 };
  writeFileSync(registerFile, `${JSON.stringify(entries, null, 2)}\n`);
  console.log(`${file} shows ${news.length} more`);
}

/** Good play reaches the end, and the odd whim reaches the commands that good play never sends. */
function botFor(ruleset, content, round) {
  const { smartBot, randomBot } = BOTS[ruleset.id];
  const [smart, random, any] = [smartBot(content), randomBot(), anyAction(ruleset)];
  const mix = [[smart], [smart, random], [smart, smart, random, random, random, any], [any]];
  return (view, dice) => randomItem(dice, mix[round % mix.length])(view, dice);
}

function seatsFor(content, round) {
  const { min, max } = playerRange(content);
  const players = Array.from({ length: round % 5 === 4 ? max : min }, (_, at) => ({
    id: `p${at + 1}`,
  }));
  return round % 2 ? { players, keeper: "keeper" } : { players };
}

const tables = [
  ...shipped.flatMap(({ kind, id }) =>
    kind in RULESETS ? [{ name: id, ruleset: RULESETS[kind], content: loadShipped(kind, id) }] : [],
  ),
  { name: "df16-companion", ruleset: df16, content: null },
  {
    name: "darkside-campaign",
    ruleset: darkside,
    content: loadShipped("catalogue", "darkside-starter"),
    players: ["ann", "bob"],
    maxCommands: 150,
  },
];

for (const [name, game] of staged()) offer(name, game);

for (let round = 0; round < ROUNDS; round++) {
  for (const { name, ruleset, content, maxCommands = round < 2 ? 4000 : 500, ...setup } of tables) {
    if (![...lacking].some((one) => one.startsWith(ruleset.id) || one === `content ${name}`))
      continue;
    const seats = ruleset === skirmish ? seatsFor(content, round) : {};
    const played = playGame(
      ruleset,
      { content, ...setup, ...seats },
      {
        bot: botFor(ruleset, content, round),
        seed: `golden/${name}/${round}`,
        options: OPTIONS[ruleset.id][round % OPTIONS[ruleset.id].length],
        maxCommands,
      },
    );
    offer(name, played.game());
  }
}

if (lacking.size > 0) {
  console.error(`No bot showed: ${[...lacking].join(", ")}. Add a game that does to this script.`);
  process.exitCode = 1;
}
