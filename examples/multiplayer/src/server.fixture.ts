import { createStore, eventsFor, loadRecord, view } from "@pirate/core";
import { botDice } from "@pirate/core/bots";
import { skirmish, whoseTurn } from "@pirate/skirmish";
import { smartBot } from "@pirate/skirmish/bots";
import { expect, vi } from "vitest";
import { connect, openGame, takeSeat } from "./client.js";
import { cleanUps } from "./processes.fixture.js";

export * from "./processes.fixture.js";

export function until(check) {
  return vi.waitFor(check, { timeout: 60_000, interval: 5 });
}

/** A real client, with a store on it. */
export async function sit(url, ticket, options = {}) {
  const player = { ticket, online: true, drops: 0 };
  const connection = await connect(url, ticket, {
    ...options,
    onEnd: (reason) => Object.assign(player, { reason }),
    onLine: (online) => Object.assign(player, { online, drops: player.drops + Number(!online) }),
  });
  cleanUps.push(connection.close);
  const store = createStore(connection);
  return Object.assign(player, store, {
    connection,
    view: () => store.getSnapshot().view,
  });
}

export const TWO_CREWS = {
  content: "buried-chest",
  players: [
    { id: "anne", crew: "cutlasses" },
    { id: "bart", crew: "long-guns" },
  ],
};

/** A new game with Anne and Bart seated, each through their own address. */
export async function seatTwo(first, second = first, options = {}) {
  const game = await openGame(first, TWO_CREWS);
  const anne = await sit(first, await takeSeat(first, game), options);
  const bart = await sit(second, await takeSeat(second, game), options);
  return { game, anne, bart };
}

/** Each client has just what the record on the disk says that its seat may see. */
export function expectInStep(record, players) {
  const { game } = loadRecord(skirmish, record);
  for (const player of players) {
    const { viewer } = player.view();
    expect(player.view()).toEqual(view(game, viewer));
    expect(player.getSnapshot().events).toEqual(eventsFor(game, viewer));
  }
}

/** The player who is to move, once every client has heard of the last command. */
export async function nextUp(players) {
  // A client's messages keep their order, so any answer comes after the updates that it is owed.
  await Promise.all(players.map((player) => player.connection.request({ type: "nothing" })));
  const [seat] = whoseTurn(players[0].view());
  return players.find((player) => player.view().viewer === seat);
}

const dice = botDice(1);

export function botCommand(player) {
  return smartBot()(player.view(), dice);
}

/** Has bots play from each client's own view, to the end or for so many commands. */
export async function play(players, commands = Infinity) {
  for (let count = 0; count < commands; count++) {
    const player = await nextUp(players);
    if (players[0].getSnapshot().outcome !== null) return;
    const reply = await player.send(botCommand(player));
    if (reply.status !== "done") throw new Error(reply.reasons[0].message);
  }
  await nextUp(players);
}
