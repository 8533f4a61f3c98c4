import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import type { GameTypes, Host } from "@pirate/core";
import { WebSocketServer } from "ws";
import { relay } from "./socket.js";

/** Serves one game on loopback. Gives each seat's address, which is its secret. */
export async function serve<T extends GameTypes>(host: Host<T>) {
  const seats = host.game.ruleset.seats(host.game.state);
  const seatAt = new Map(seats.map((seat) => [`/${randomUUID()}`, seat]));
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, maxPayload: 16_384 });
  server.on("connection", (socket, { url = "" }) => {
    const seat = seatAt.get(url);
    if (seat === undefined) socket.terminate();
    else relay(socket, host.connect(seat));
  });
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return {
    addresses: [...seatAt.keys()].map((path) => `ws://127.0.0.1:${port}${path}`),
    close() {
      for (const socket of server.clients) socket.close();
      server.close();
    },
  };
}
