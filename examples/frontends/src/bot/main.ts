import { loadShipped } from "@pirate/content";
import { connectStore, createGame, createHost } from "@pirate/core";
import { skirmish, type Skirmish } from "@pirate/skirmish";
import { WebSocket } from "ws";
import { playSeat } from "./bot.js";
import { serve } from "./server.js";
import { connectionOver } from "./socket.js";

const host = createHost(createGame(skirmish, { content: loadShipped("scenario", "buried-chest") }));
const server = await serve(host);

// Each of these could as well be another process.
const bots = server.addresses.map(async (address) =>
  playSeat(await connectStore(connectionOver<Skirmish>(new WebSocket(address)))),
);
const [outcome] = await Promise.all(bots);
console.log(`Winner: ${outcome}, after ${host.game.steps} commands.`);
server.close();
