import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll } from "vitest";
import { withBrowser } from "../../../packages/e2e/browser.fixture.js";
import { serve } from "../../../packages/e2e/site.fixture.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Serves the site for a test file. Gives `open("df16?seed=1", contextOptions)`. */
export function withPlayground() {
  const open = withBrowser();
  let site;
  beforeAll(async () => {
    // Turborepo builds it for the first file, and then only if its source has changed.
    const args = [path("../../../packages/scripts/turbo.js"), "site"];
    const env = { ...process.env, NODE_ENV: "production" };
    await promisify(execFile)(process.execPath, args, { env });
    site = await serve(path("../dist"));
  });
  afterAll(() => site?.close());
  return (route, options?) => open(`${site.url}#/${route}`, options);
}

/** Opens a text as a file, through the page's only file input. */
export function upload(page, name: string, text: string | Buffer) {
  const buffer = Buffer.from(text);
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
}

/** Presses a button, and gives the text of the file that it downloads. */
export async function downloaded(page, name: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return readFile(await (await download).path(), "utf8");
}

/** How many pixels the page is wider than the window. */
export function overflow(page) {
  return page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
}
