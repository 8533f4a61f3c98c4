import { once } from "node:events";
import { loadShipped } from "@pirate/content";
import { connectStore, createGame, createHost, outcomeOf, view } from "@pirate/core";
import { skirmish } from "@pirate/skirmish";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { playSeat } from "./bot.js";
import { serve } from "./server.js";
import { connectionOver } from "./socket.js";

const content = { ...loadShipped("scenario", "buried-chest"), rounds: 1 };

async function served(options?) {
  const host = createHost(createGame(skirmish, { content }, { seed: 1 }), options);
  const { addresses, close } = await serve(host);
  onTestFinished(close);
  return { host, addresses };
}

const storeAt = (address) => connectStore(connectionOver(new WebSocket(address)));

test("two bots play a game to its end, each behind a socket", async () => {
  const { host, addresses } = await served();
  const stores = await Promise.all(addresses.map(storeAt));
  const outcomes = await Promise.all(stores.map(playSeat));
  expect(outcomes).toEqual([outcomeOf(host.game), outcomeOf(host.game)]);
  expect(stores[1].getSnapshot().view).toEqual(view(host.game, "p2"));
});

test("a wrong address is sent nothing, and a request that cannot be saved rejects", async () => {
  const { addresses } = await served({
    save: () => Promise.reject(new Error("The disk is full.")),
  });
  const [stranger, heard] = [new WebSocket(`${addresses[0]}0`), []];
  await once(
    stranger.on("message", (data) => heard.push(data)),
    "close",
  );
  expect(heard).toEqual([]);
  const store = await storeAt(addresses[0]);
  await expect(store.send({ type: "start" })).rejects.toThrow("closed");
});
