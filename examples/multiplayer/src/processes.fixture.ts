import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect as openSocket, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL("..", import.meta.url));
export const cleanUps = [];
const UNLIMITED = { REQUEST_LIMIT: "9999/1", GAME_LIMIT: "9999/1", JOIN_LIMIT: "9999/1" };

/** Stops and removes all that was made here, latest first. */
export async function cleanUp() {
  while (cleanUps.length) await cleanUps.pop()();
}

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pirate-games-"));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function start(command, args, env, ready) {
  const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  const ended = once(child, "close");
  const kill = async () => void (child.kill("SIGKILL"), await ended.catch(() => undefined));
  cleanUps.push(kill);
  let log = "";
  const found = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => ready.test((log += text)) && resolve(ready.exec(log)[1]));
    }
    ended.then(() => reject(new Error(`${command} ended:\n${log}`)), reject);
  });
  return { found, kill, child, log: () => log };
}

/** The real server, as a process of its own. */
export async function startServer(env = {}) {
  const settings = {
    PORT: "0",
    ...UNLIMITED,
    GAMES_DIR: env.GAMES_DIR ?? newFolder(),
    ...env,
  };
  const args = ["--import", "tsx", "src/main.ts"];
  const { found: url, ...rest } = await start(process.execPath, args, settings, /on (http\S+),/);
  return {
    ...rest,
    url,
    folder: settings.GAMES_DIR,
    recordFile: (game) => join(settings.GAMES_DIR, game, "record.jsonl"),
    record: (game) => readFileSync(join(settings.GAMES_DIR, game, "record.jsonl"), "utf8"),
    restart: () => startServer({ ...settings, PORT: new URL(url).port }),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** It saves nothing, so it restarts empty. */
export async function startRedis(given?) {
  // To Redis, port 0 means no port.
  const port = given ?? (await freePort());
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--dir", newFolder()];
  const { kill } = await start("redis-server", args, {}, /(Ready to accept)/);
  return { url: `redis://127.0.0.1:${port}`, kill, restart: () => startRedis(port) };
}

/**
 * A network between clients and a server. `lose` has it drop what goes `up`, `down` or both, and
 * close nothing. After `mend` it carries new sockets, but none that has lost a byte.
 */
export async function startRelay(url) {
  const sockets = new Set();
  let [losing, lost] = [[], ""];
  const relay = createServer((client) => {
    const server = openSocket(new URL(url).port, "127.0.0.1");
    let broken = false;
    for (const [way, from, to] of [
      ["up", client, server],
      ["down", server, client],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => {
        broken ||= losing.includes(way);
        if (broken) lost += bytes;
        else to.write(bytes);
      });
      from.on("close", () => broken || to.end()).on("error", () => undefined);
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  cleanUps.push(() => void (relay.close(), sockets.forEach((socket) => socket.destroy())));
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    lose: (...ways) => void (losing = ways),
    lost: () => lost,
    mend: () => void (losing = []),
  };
}
