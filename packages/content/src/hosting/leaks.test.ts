import { checkpoint, contextOf, createGame, createHost, resume } from "@pirate/core";
import { SPECTATOR, view, whyNot } from "@pirate/core";
import { botDice, nextMove } from "@pirate/core/bots";
import { darkside } from "@pirate/darkside";
import { smartBot as darksideBot } from "@pirate/darkside/bots";
import { seededDice } from "@pirate/dice";
import { skirmish } from "@pirate/skirmish";
import { smartBot as skirmishBot } from "@pirate/skirmish/bots";
import { expect, test } from "vitest";
import { loadShipped } from "../index.js";

const MOVES = process.env.SOAK ? 150 : 14;

/** The table rolls, so that what is rolled in secret does not move the dice that all see. */
const table = (seed) => ({ dice: { source: "table", seed } });

/** Hosts a game, and keeps every byte that each viewer is sent, move by move. */
function tapped(game, viewers) {
  const [open, hidden, choices] = [seededDice("open"), seededDice("hidden"), botDice(1)];
  let dice = open;
  const host = createHost(game, { roll: (request) => dice.roll(request) });
  const sent = Object.fromEntries(viewers.map((viewer) => [viewer, [""]]));
  const note = (viewer) => (message) => {
    if (sent[viewer]) sent[viewer][sent[viewer].length - 1] += `${JSON.stringify(message)}\n`;
  };
  for (const viewer of viewers) host.connect(viewer).listen(note(viewer));

  async function ask(actor, request) {
    const reply = await host.connect(actor).request(request);
    note(actor)(reply);
    return reply;
  }

  async function send(actor, command) {
    expect(await ask(actor, { type: "command", command })).toEqual({ status: "done" });
  }

  /** Each viewer connects afresh, here and to a resumed game, and tries an old serial. */
  async function probe() {
    const { content } = contextOf(game);
    const resumed = createHost(resume(game.ruleset, checkpoint(host.game), { content }));
    for (const viewer of viewers) {
      for (const one of [host, resumed]) one.connect(viewer).listen(note(viewer))();
      await ask(viewer, { type: "command", command: { type: "none" }, serial: 1 });
      sent[viewer].push("");
    }
  }

  return {
    host,
    sent,
    send,
    async secretly(actor, command) {
      dice = hidden;
      await send(actor, command);
      dice = open;
    },
    /** Plays a move. A viewer then tries to undo and redo it, with `meanwhile` between each. */
    async move({ actor, command }, meanwhile = async () => {}) {
      await send(actor, command);
      for (const type of viewers.includes(actor) ? ["undo", "redo"] : []) {
        await meanwhile();
        await ask(actor, { type });
      }
      await meanwhile();
      await probe();
    },
    next: (bot) => nextMove(host.game, bot, choices),
  };
}

function expectSameBytes(one, other, moves = Infinity) {
  expect(other.host.game.state).not.toEqual(one.host.game.state);
  for (const [viewer, sent] of Object.entries(one.sent)) {
    expect(sent.join("")).toContain('"patch":[{');
    expect(other.sent[viewer].slice(0, moves)).toEqual(sent.slice(0, moves));
  }
}

test("a third player and a spectator are sent the same bytes, whatever two others whisper", async () => {
  const content = loadShipped("scenario", "no-quarter");
  const players = ["cutlasses", "long-guns", "bilge-rats"].map((crew) => ({ id: crew, crew }));
  async function played(whispering) {
    const game = createGame(
      skirmish,
      { content, players },
      { placement: "automatic", ...table(1) },
    );
    const tap = tapped(game, ["bilge-rats", SPECTATOR]);
    const pair = ["cutlasses", "long-guns"];
    async function whisper() {
      const [from, to] = pair.reverse();
      if (whispering) await tap.secretly(from, { type: "whisper", to, text: "Them first." });
    }
    for (let left = MOVES, move; left > 0 && (move = tap.next(skirmishBot())); left--) {
      await tap.move(move, () => (tap.next(skirmishBot()) ? whisper() : undefined));
    }
    return tap;
  }
  const [silent, plotting] = [await played(false), await played(true)];
  expectSameBytes(silent, plotting);
  expect(silent.sent["bilge-rats"].join("")).toContain('"canRedo":true');
});

test("everyone is sent the same bytes, whatever lies face down, until a token is turned", async () => {
  const content = loadShipped("scenario", "buried-chest");
  const isTurning = (sent) => sent.includes('"token-turned"');
  async function played(shuffle) {
    const game = createGame(skirmish, { content }, { placement: "automatic", ...table(shuffle) });
    const tap = tapped(game, ["p1", "p2", SPECTATOR]);
    for (let left = MOVES; left > 0 && !tap.sent.p1.some(isTurning); left--) {
      await tap.move(tap.next(skirmishBot()));
    }
    return tap;
  }
  const [one, other] = [await played(1), await played(2)];
  const turned = one.sent.p1.findIndex(isTurning);
  const moves = turned < 0 ? MOVES : turned;
  expect(moves).toBeGreaterThan(5);
  expectSameBytes(one, other, moves);
});

test("players are sent the same bytes, whatever a game master rolls and prepares in secret", async () => {
  const content = loadShipped("catalogue", "darkside-starter");
  const thug = loadShipped("character", "dock-thug");
  const character = "vessa";
  async function played(scheming) {
    const game = createGame(darkside, { content, players: ["ann", "bob"] }, table(1));
    const tap = tapped(game, ["ann", "bob", SPECTATOR]);
    let schemes = 0;
    async function scheme() {
      if (!scheming) return;
      const file = { ...thug, id: `spy-${schemes}` };
      const choices = [
        { type: "roll-dice", dice: "3D+2", secret: true, note: "Ambush?" },
        { type: "import", file },
        { type: "harm", character: "npc:spy-1", points: 1 },
        { type: "roll", character, attribute: "perception", secret: true, free: true },
        { type: "roll", character: "npc:spy-1", skill: "dodge", secret: true },
      ];
      const choice = choices[schemes++ % choices.length];
      // No character rolls while an attack waits for its answer.
      const [bar] = whyNot(darkside, view(tap.host.game, "gm"), choice);
      await tap.secretly("gm", bar?.code === "attack-waiting" ? choices[0] : choice);
    }

    const vessa = loadShipped("character", character);
    await tap.send("gm", { type: "import", file: vessa, player: "ann" });
    await tap.send("gm", {
      type: "import",
      file: { ...thug, ...(scheming && { notes: "A spy." }) },
    });
    for (const [actor, command] of [
      ["gm", { type: "award-xp", character, xp: 30 }],
      ["ann", { type: "buy-skill", character, skill: "blaster" }],
      ["bob", { type: "create", id: "k", name: "K-2", as: "droid", model: "medic" }],
      ["ann", { type: "roll", character, skill: "blaster" }],
      ["gm", { type: "start", opponents: ["npc:dock-thug"] }],
    ]) {
      await tap.move({ actor, command }, scheme);
    }
    const fighting = () => view(tap.host.game, "gm").fight;
    for (
      let left = MOVES / 2, move;
      left > 0 && fighting() && (move = tap.next(darksideBot()));
      left--
    ) {
      await tap.move(move, scheme);
    }
    return tap;
  }
  const [plain, scheming] = [await played(false), await played(true)];
  expectSameBytes(plain, scheming);
  expect(plain.sent.ann.join("")).toContain('"canRedo":true');
  expect(plain.sent.ann.length).toBeGreaterThan(8);
});
