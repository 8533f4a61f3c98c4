import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { withBrowser } from "../../../packages/e2e/browser.fixture.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const open = withBrowser();

test("React, Vue and Svelte each play the one store, and all three follow it", async () => {
  const site = await createServer({ root, server: { host: "127.0.0.1", port: 0 } });
  await site.listen();
  onTestFinished(() => site.close());
  const page = await open(site.resolvedUrls.local[0]);
  const parts = ["#react", "#vue", "#svelte"].map((id) => page.locator(id));
  const textOf = async (part) =>
    (await part.locator("button, p").allTextContents()).map((text) => text.trim());

  /** Clicks, and gives what all three then show. */
  async function click(button) {
    const before = await textOf(parts[0]);
    await button.click();
    await expect.poll(() => textOf(parts[0])).not.toEqual(before);
    const after = await textOf(parts[0]);
    for (const part of parts) await expect.poll(() => textOf(part)).toEqual(after);
    return after;
  }

  await parts[0].getByRole("button").waitFor();
  const started = await click(parts[0].getByRole("button", { name: "start" }));
  expect(started.join(" ")).toMatch(/skill \d+/i);
  for (const part of parts) {
    await click(part.getByRole("button").first());
    expect(await click(part.getByRole("button", { name: "undo" }))).toEqual(started);
  }
});

test("the bots' script plays a game, and ends", async () => {
  const args = ["--import", "tsx", "src/bot/main.ts"];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: root });
  expect(stdout).toMatch(/^Winner: \S+, after \d+ commands/);
});
