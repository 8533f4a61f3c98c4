import { loadShipped } from "@pirate/content";
import { checkpoint, createGame, createHost, dispatch, loadRecord } from "@pirate/core";
import { linesSince, prepareContent, resume, RULES, writeRecord } from "@pirate/core";
import { playGame } from "@pirate/core/bots";
import { darkside } from "@pirate/darkside";
import { smartBot as darksideBot } from "@pirate/darkside/bots";
import { df16 } from "@pirate/df16";
import { smartBot as df16Bot } from "@pirate/df16/bots";
import { skirmish } from "@pirate/skirmish";
import { smartBot as skirmishBot } from "@pirate/skirmish/bots";
import { captain } from "../duels.js";
import { compare, report } from "../harness.js";

const attack = { type: "attack" };
const play = (game, command) => dispatch(game, command).game;

/** A game of that many commands, in the middle of a duel. */
function aged(commands) {
  let game = play(createGame(df16, { captain }, { seed: 1 }), { type: "start" });
  while (game.steps < commands - 1) {
    game = play(game, { type: "change", by: { gold: game.steps % 2 ? 1 : -1 } });
  }
  return play(game, { type: "duel", enemies: [{ skill: 9, stamina: 999 }] });
}

function fromCheckpoint(commands) {
  const stored = JSON.stringify(checkpoint(aged(commands)));
  return () => {
    const game = resume(df16, JSON.parse(stored));
    const next = play(game, attack);
    return [linesSince(game, next), JSON.stringify(checkpoint(next))].length;
  };
}

const record = writeRecord(aged(5000));
const requests = await compare("Resuming, one command and a new checkpoint", {
  "50 commands in": fromCheckpoint(50),
  "5,000 in": fromCheckpoint(5000),
  "5,000 in, from the record"() {
    const { game } = loadRecord(df16, record);
    const next = play(game, attack);
    return [linesSince(game, next), JSON.stringify(checkpoint(next))].length;
  },
});
report("Times the cost at 5,000", requests.speedup("50 commands in", "5,000 in"), { atMost: 1.5 });

/** The mean bytes of all the updates that the seats are sent in some games, their first included. */
async function meanUpdate(ruleset, content, bot) {
  const sizes = [];
  for (let seed = 1; seed <= 5; seed++) {
    const game = createGame(ruleset, { content }, { seed });
    const host = createHost(game);
    for (const seat of ruleset.seats(game.state)) {
      host.connect(seat).listen((update) => sizes.push(Buffer.byteLength(JSON.stringify(update))));
    }
    for (const { actor, command } of playGame(ruleset, { content }, { bot, seed }).steps) {
      if (actor !== RULES) await host.connect(actor).request({ type: "command", command });
    }
  }
  return sizes.reduce((sum, size) => sum + size) / sizes.length;
}

console.log();
for (const [ruleset, kind, id, bot] of [
  [df16, "adventure", "the-wager", df16Bot],
  [skirmish, "scenario", "buried-chest", skirmishBot],
  [darkside, "encounter", "dockside-ambush", darksideBot],
]) {
  const content = prepareContent(ruleset, loadShipped(kind, id));
  const bytes = await meanUpdate(ruleset, content, bot(content));
  report(`kB in a mean update of ${id}`, bytes / 1000, { atMost: 3 });
}
