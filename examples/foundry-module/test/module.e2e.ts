import { verifyRecord } from "@pirate/core";
import { darkside } from "@pirate/darkside";
import { df16 } from "@pirate/df16";
import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { withBrowser } from "../../../packages/e2e/browser.fixture.js";
import { blocksOf } from "../../../packages/e2e/manual.fixture.js";
import { serve } from "../../../packages/e2e/site.fixture.js";
import { checkManifest } from "../manifest.js";

const example = fileURLToPath(new URL("..", import.meta.url));
const browse = withBrowser();
const HOSTILE = "<img src=x onerror=alert(1)> & co";
let folder, site, files;

beforeAll(async () => {
  execFileSync(process.execPath, [join(example, "zip.js")]);
  files = unzipSync(readFileSync(join(example, "dist/pirate-rules.zip")));
  folder = mkdtempSync(join(tmpdir(), "pirate-foundry-"));
  for (const [name, bytes] of Object.entries(files)) {
    const path = join(folder, "modules/pirate-rules", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  for (const name of ["stand-in.html", "stand-in.js"]) {
    cpSync(join(example, "test", name), join(folder, name));
  }
  site = await serve(folder);
});

afterAll(async () => {
  await site?.close();
  if (folder) rmSync(folder, { recursive: true });
});

async function open(query = "") {
  const page = await browse(`${site.url}stand-in.html${query}`);
  await page.waitForSelector("body[data-ready]", { state: "attached" });
  return page;
}

const unzipped = (name) => JSON.parse(Buffer.from(files[name]).toString());
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const field = (page, name) => page.getByLabel(name, { exact: true });
const chat = (page) => expect.poll(() => page.locator("#chat").textContent());
const notices = (page) => expect.poll(() => page.locator("#notifications").textContent());
const sent = (page) => page.evaluate("standIn.sent");
const upload = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function rollWith(page, button, faces) {
  await page.getByRole("button", { name: button, exact: true }).waitFor();
  await page.evaluate(`standIn.faces = ${JSON.stringify(faces)}`);
  await press(page, button);
}

async function download(page, game) {
  await press(page, "Records of games");
  await field(page, "Game").selectOption(game);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  return readFileSync(await file.path(), "utf8");
}

/** Her dexterity is 3D+1. */
async function addVessa(page, { name = "Vessa Korr", npc = false } = {}) {
  const path = join(example, "../../packages/content/shipped/darkside/vessa.yaml");
  const text = readFileSync(path, "utf8").replace("Vessa Korr", JSON.stringify(name));
  await press(page, "Dark Side: add a character");
  await field(page, "Or a character file").setInputFiles(upload("vessa.yaml", text));
  await field(page, "NPC, hidden from players").setChecked(npc);
  await press(page, "Add");
  await (npc ? notices(page) : chat(page)).toContain("enters the campaign");
}

async function check(page, faces, { secret = false } = {}) {
  await press(page, "Dark Side: roll a check");
  await field(page, "Difficulty").selectOption("12");
  await field(page, "Secret").setChecked(secret);
  await rollWith(page, "Roll", faces);
}

test("the zip holds a sound manifest, and the same words in both languages", () => {
  const [manifest, names] = [unzipped("module.json"), Object.keys(files)];
  const checking = (change) => () => checkManifest({ ...manifest, ...change }, names);
  expect(checking({})).not.toThrow();
  expect(checking({ minimumCoreVersion: "13" })).toThrow("minimumCoreVersion");
  expect(checking({ esmodules: ["lost.js"] })).toThrow("no such file");
  expect(checking({ id: "Pirate Rules" })).toThrow("at id");
  const keys = (lang) => Object.keys(unzipped(`lang/${lang}.json`).PIRATE);
  expect(keys("fr")).toEqual(keys("en"));
});

test("a check uses Foundry's dice, and its working is posted with the name as text", async () => {
  const page = await open();
  await addVessa(page, { name: HOSTILE });
  await check(page, [6, 2, 3]);
  await chat(page).toContain("3D+1 [6 2 3] = 12 against 12: success");
  await chat(page).toContain(`${HOSTILE} rolls`);
  expect(await page.locator("img").count()).toBe(0);
  const { rolls } = (await sent(page)).at(-1);
  expect(rolls.map((roll) => JSON.parse(roll).formula)).toEqual(["3d6"]);
});

test("a name cannot become an inline roll or a link", async () => {
  const page = await open();
  await addVessa(page, { name: "[[[1d6]]] @UUID[Actor.x]" });
  const [{ content }] = await sent(page);
  expect(content).not.toMatch(/\[\[|@UUID/);
  expect(content.replaceAll("\u2060", "")).toContain("[[[1d6]]] @UUID[Actor.x]");
});

test.each([
  ["an NPC's roll", { npc: true }],
  ["a secret roll", { secret: true }],
])("%s is shown to the game master, and nothing of it is sent", async (_, how) => {
  const page = await open();
  await addVessa(page, how);
  const before = await sent(page);
  await check(page, [1, 5, 4], how);
  await notices(page).toContain("3D+1 [1 5 4] = 11 against 12: failure");
  expect(await sent(page)).toEqual(before);
  expect(before).toHaveLength("npc" in how ? 0 : 1);
  const record = await download(page, "darkside");
  expect(JSON.parse(record.split("\n")[0]).dice).toEqual({ source: "table" });
  expect(verifyRecord(darkside, record)).toMatchObject({ ok: true, commands: 2 });
});

test("a duel goes on after a reload, to its end, and its record verifies", async () => {
  const page = await open();
  await rollWith(page, "DF16: fight", Array(7).fill(3));
  await field(page, "Enemy").fill(HOSTILE);
  await field(page, "Stamina, or crew strength").fill("4");
  await press(page, "Duel");
  // The enemy rolls first, with skill 8; the captain has 3 + 6. A hit costs 2.
  await rollWith(page, "Attack", [1, 2, 6, 5]);
  await chat(page).toContain(`${HOSTILE} [1 2] + 8 = 11, you [6 5] + 9 = 20: you hit.`);
  await chat(page).toContain("has 2 left");
  expect(await page.locator("img").count()).toBe(0);

  await page.reload();
  await press(page, "DF16: fight");
  await rollWith(page, "Attack", [1, 1, 6, 6]);
  await chat(page).toContain("Round 2.");
  await chat(page).toContain("The fight is won.");
  expect(verifyRecord(df16, await download(page, "df16"))).toMatchObject({ ok: true, commands: 4 });
});

test("bad files and refused commands are explained, and change nothing", async () => {
  const page = await open();
  await addVessa(page);
  const record = await download(page, "darkside");

  await press(page, "Dark Side: add a character");
  await field(page, "Or a character file").setInputFiles(upload("bad.yaml", "kind: charcter"));
  await press(page, "Add");
  await notices(page).toContain("bad.yaml:1:");

  await press(page, "Dark Side: add a character");
  await field(page, "Sample").selectOption("vessa");
  await press(page, "Add");
  await notices(page).toContain("is taken");

  await press(page, "Records of games");
  await field(page, "Record to restore").setInputFiles(upload("bad.jsonl", "{}\n"));
  await press(page, "Restore");
  await expect.poll(() => page.locator("#notifications > *").count()).toBe(3);
  expect(await download(page, "darkside")).toBe(record);
});

test("each world has its own record, which can be restored or given up", async () => {
  const page = await open();
  await addVessa(page);
  const record = await download(page, "darkside");
  await page.goto(`${site.url}stand-in.html?world=other`);
  await press(page, "Records of games");
  await field(page, "Record to restore").setInputFiles(upload("cove.jsonl", record));
  await press(page, "Restore");
  await expect.poll(() => page.evaluate("localStorage.length")).toBe(2);
  expect(await download(page, "darkside")).toBe(record);
  for (const [answer, left] of [
    ["Keep it", 2],
    ["Replace it", 1],
  ]) {
    await press(page, "Records of games");
    await press(page, "Start afresh");
    await press(page, answer);
    await expect.poll(() => page.evaluate("localStorage.length")).toBe(left);
  }
});

test("macros' commands are played in turn, and told in Foundry's language", async () => {
  const page = await open("?lang=fr");
  const statuses = await page.evaluate(`{
    standIn.faces = Array(9).fill(3);
    const { df16 } = game.modules.get("pirate-rules").api;
    Promise.all(["start", "test-luck"].map(async (type) => (await df16.play({ type })).status));
  }`);
  expect(statuses).toEqual(["done", "done"]);
  await chat(page).toMatch(/chance/i);
});

test("the README's macros are played", async () => {
  const page = await open();
  await addVessa(page);
  await page.evaluate(`standIn.faces = Array(7).fill(3);
    game.modules.get("pirate-rules").api.df16.play({ type: "start" })`);
  for (const { code } of blocksOf("examples/foundry-module/README.md")) {
    await page.evaluate(`(async () => {${code}})()`);
  }
  expect(await download(page, "darkside")).toContain('"type":"harm"');
  expect(await download(page, "df16")).toContain('"type":"change"');
});

test("a player's browser has no tools, and hosts no game", async () => {
  const page = await open("?user=player");
  expect(await page.getByRole("button").count()).toBe(0);
  const playing = page.evaluate(
    `game.modules.get("pirate-rules").api.df16.play({ type: "start" })`,
  );
  await expect(playing).rejects.toThrow("Only a game master");
  expect(await page.evaluate("localStorage.length")).toBe(0);
});
