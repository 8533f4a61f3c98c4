import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker, Server } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { GAMES } from "./games.js";
import { lobby } from "./lobby.js";
import { matchByOwner } from "./owners.js";
import { MOST_BYTES } from "./protocol.js";
import { SkirmishRoom } from "./room.js";

const { HOST, PORT, REDIS_URL, PUBLIC_ADDRESS } = process.env;
const host = HOST || "127.0.0.1";

// Listening comes first, since with PORT=0 the address to give out is only known afterwards.
const http = createServer();
try {
  await once(http.listen(Number(PORT || 2567), host), "listening");
} catch (error) {
  console.error(`Cannot listen there. Check HOST and PORT. ${(error as Error).message}`);
  process.exit(1);
}
const address = `${host.includes(":") ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;

/** By default its calls would fail a few seconds after Redis went away, and end the process. */
class PatientPresence extends RedisPresence {
  constructor(url: string) {
    super(url);
    const patient = { maxRetriesPerRequest: null, retryStrategy: () => 200 };
    for (const client of [this.pub, this.sub]) Object.assign(client.options, patient);
    this.pub.on("error", () => undefined);
    // Once for each outage.
    const report = (error: Error): void => console.error(`Waiting for Redis: ${error.message}`);
    this.sub.on("error", () => undefined).once("error", report);
    this.sub.on("ready", () => this.sub.off("error", report).once("error", report));
  }
}

const publicAddress = PUBLIC_ADDRESS || address;
const server = new Server({
  transport: new WebSocketTransport({ server: http, maxPayload: MOST_BYTES, pingMaxRetries: 10 }),
  // A game is hosted where it is first asked for; the other processes send its clients there.
  selectProcessIdToCreateRoom: async () => matchMaker.processId,
  ...(REDIS_URL && { presence: new PatientPresence(REDIS_URL), publicAddress }),
});
server.define("skirmish", SkirmishRoom).filterBy(["game"]);

const [matchmake] = http.listeners("request") as [RequestListener];
http.removeAllListeners("request").on("request", lobby(matchmake));
await matchByOwner(publicAddress);
await matchMaker.accept();
// Colyseus starts its heartbeat on this event, which came before it was there to hear.
http.emit("listening");
console.log(`Listening on http://${address}, with games in ${GAMES}`);
