import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL("..", import.meta.url));

/** Installs the driver if it is missing, as `npm run stateless-api` does. */
export async function openDatabase(file) {
  execFileSync(process.execPath, ["sqlite/install.js"], { cwd, stdio: "inherit" });
  const { default: Database } = await import("../sqlite/index.js");
  return new Database(file);
}

/** The real server, as a process of its own. */
export async function startApi(DATABASE) {
  const child = spawn(process.execPath, ["--import", "tsx", "src/main.ts"], {
    cwd,
    env: { PATH: process.env.PATH, PORT: "0", DATABASE },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(child, "close");
  const [said] = await Promise.race([once(child.stdout, "data"), ended]);
  const [url] = /http\S+/.exec(said) ?? [];
  if (!url) throw new Error(`The server ended with status ${said}.`);

  async function call(path, token, body) {
    const response = await fetch(`${url}/games${path}`, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { http: response.status, ...(await response.json()) };
  }

  return { url, call, kill: () => (child.kill("SIGKILL"), ended) };
}
