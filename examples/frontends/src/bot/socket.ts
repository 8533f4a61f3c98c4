// Both ends of a `Connection` over a WebSocket.
import type { Connection, GameTypes, Reply, Request, Update } from "@pirate/core";
import type { WebSocket } from "ws";

/** The server's end. Its caller has decided which seat this socket is. */
export function relay<T extends GameTypes>(socket: WebSocket, connection: Connection<T>): void {
  const send = (message: object): void => socket.send(JSON.stringify(message));
  const stop = connection.listen((update) => send({ update }));
  socket.on("close", stop).on("error", () => socket.terminate());
  socket.on("message", async (data) => {
    try {
      const { id, request } = JSON.parse(String(data)) as { id: number; request: Request<T> };
      send({ id, reply: await connection.request(request) });
    } catch {
      socket.close(1011, "That could not be read or played.");
    }
  });
}

/** The client's end, for `connectStore`. Make it as soon as the socket, to miss no update. */
export function connectionOver<T extends GameTypes>(socket: WebSocket): Connection<T> {
  const listeners = new Set<(update: Update<T>) => void>();
  const waiting = new Map<number, { resolve(reply: Reply): void; reject(error: Error): void }>();
  let asked = 0;

  socket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(String(data)) as
      { update: Update<T> } | { id: number; reply: Reply };
    if ("update" in message) return listeners.forEach((listener) => listener(message.update));
    waiting.get(message.id)?.resolve(message.reply);
    waiting.delete(message.id);
  });
  socket.addEventListener("close", () => {
    for (const { reject } of waiting.values()) reject(new Error("The socket closed."));
  });

  return {
    listen: (listener) => (listeners.add(listener), () => void listeners.delete(listener)),
    request: (request) =>
      new Promise((resolve, reject) => {
        if (socket.readyState !== socket.OPEN) throw new Error("The socket is not open.");
        waiting.set(++asked, { resolve, reject });
        socket.send(JSON.stringify({ id: asked, request }));
      }),
  };
}
