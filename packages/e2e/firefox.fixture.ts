// Playwright needs its own build of Firefox. Puppeteer drives a stock one, over WebDriver BiDi.
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { loadTool } from "../scripts/tools/load.js";
import { DESKTOP, program } from "./browser.fixture.js";

const { launch } = await loadTool("puppeteer-core");

/** Firefox calls no one. Puppeteer's own profile already stops its updates and its reports. */
const QUIET = {
  "network.dns.disabled": true,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
  "toolkit.telemetry.server": "",
};

/** Starts the Firefox that `FIREFOX` names, or else the one on the PATH. */
export function launchFirefox() {
  return launch({
    browser: "firefox",
    executablePath: program("FIREFOX", "firefox-esr", "firefox"),
    extraPrefsFirefox: { ...QUIET, "intl.accept_languages": "en-GB" },
    defaultViewport: DESKTOP.viewport,
    // Without this, a release ignores the address given for its remote settings.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    timeout: 300_000,
    protocolTimeout: 300_000,
  });
}

/** As `withBrowser`, with Puppeteer's pages. */
export function withFirefox() {
  let browser;
  beforeAll(async () => void (browser = await launchFirefox()));
  afterAll(() => browser?.close());

  return async function open(url: string) {
    const context = await browser.createBrowserContext();
    const [page, faults] = [await context.newPage(), []];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}
