import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createGame, dispatch, verifyRecord, view, writeRecord } from "@pirate/core";
import { attackChance, skirmish } from "@pirate/skirmish";
import { afterAll, expect, test } from "vitest";
import { PHONE } from "../../../e2e/browser.fixture.js";
import { cleanUp, startServer } from "../../multiplayer/src/server.fixture.js";
import { withPlayground } from "./playground.fixture.js";
import * as table from "./skirmish.fixture.js";

const { button, clickAt, drawing, orders, pick, press, restore, saved, tapAt } = table;
const open = withPlayground();
afterAll(cleanUp);

/** Brings each figure toward the nearest trouble, attacks what it can, and ends the turn. */
async function playTurn(page) {
  const panel = orders(page);
  const numbers = await panel.getByRole("group", { name: "Figures" }).getByRole("button").count();
  const next = () => panel.locator('[data-idle="false"]');
  const roll = panel.getByRole("button", { name: "Roll to move", exact: true });
  for (let left = numbers; left > 0 && (await next().count()); left--) {
    await next().last().click();
    if (!(await roll.count())) break;
    await roll.click();
    const places = panel.getByRole("combobox", { name: "Head for" });
    const names = await places.locator("option").allTextContents();
    await places.selectOption({ label: names.find((name) => /^Bart|token|pile/.test(name)) });
    await panel
      .getByRole("button", { name: /^Move|^Stay put/ })
      .first()
      .click();
  }
  await press(panel, "Next phase");
  const attack = panel.getByRole("button", { name: /^(Strike|Shoot)/ });
  for (let left = numbers; left > 0 && (await attack.count()); left--) await attack.first().click();
  await press(panel, "End the turn");
}

test("a whole game against a bot, from the first token to the end", async () => {
  const page = await open("skirmish?seed=1");
  const worker = page.waitForEvent("worker");
  await press(page, "Set sail");
  await pick(page, "Pace", "No pauses");
  await press(page, /^Place: Red token/);
  await worker;
  await press(page, "Place the rest for me");
  await press(page, /^Land: /);

  const [turn, end] = [button(page, "End the turn"), page.getByText(/^Victory to|^No one wins/)];
  for (let turns = 0; await turn.or(end).waitFor(), !(await end.count()); turns++) {
    await playTurn(page);
    if (turns !== 1) continue;
    await turn.or(end).waitFor();
    const before = await drawing(page);
    await page.reload();
    expect(await drawing(page)).toBe(before);
  }

  const download = page.waitForEvent("download");
  await press(page, "Save the record");
  const verdict = verifyRecord(skirmish, readFileSync(await (await download).path(), "utf8"));
  expect(verdict).toMatchObject({ ok: true, finished: true });
  const won = verdict.outcome.replace("+", " and ");
  expect(await end.textContent()).toBe(won === "nobody" ? "No one wins." : `Victory to ${won}!`);
  const hers = (await saved(page)).played.filter(({ actor }) => actor === "Mary");
  expect(hers.map(({ command }) => command.type)).toEqual(
    expect.arrayContaining(["place-main", "auto-place", "choose-cove", "move", "end-turn"]),
  );
});

test("the table is laid and a crew mustered by touch, on a phone, in French", async () => {
  const page = await open("skirmish?seed=1", { ...PHONE, locale: "fr-FR" });
  const tap = (name) => button(page, name).tap();
  await pick(page, "Équipage", "Recruter le mien");
  await tap("Lever l’ancre");
  const [main, turn] = [button(page, /^Poser\s: /), button(page, "Pivoter")];
  while ((await main.or(turn).waitFor(), await main.count())) await main.tap();
  await turn.tap();
  await tapAt(page, [17, 35]);
  await page.getByRole("alert").getByText("SK-7").waitFor();
  await tapAt(page, [30, 42]);
  await tapAt(page, [30, 42]);
  await page.getByText("Choisissez un carton face cachée, puis montrez").waitFor();
  await tapAt(page, [70, 30]);
  await tap("Poser ici");
  await tap("Poser le reste à ma place");
  await tap(/^Débarquer/);

  await tap("J’ai fini");
  await page.getByRole("alert").getByText("Il faut au moins 4 membres").waitFor();
  await page.getByRole("spinbutton", { name: "défense" }).fill("5");
  await page.getByRole("alert").getByText("au plus 4 dés en défense, pas 5").waitFor();
  await page.getByRole("spinbutton", { name: "défense" }).fill("2.5");
  await page.getByRole("textbox", { name: "Nom" }).fill("<b>Jo</b>");
  await tap(/^Recruter/);
  await page.getByText("<b>Jo</b>").first().waitFor();
  for (const name of [/^Congédier/, /^Engager/]) await tap(name);
  await page.getByText("Marché").tap();
  for (const name of [/^Vendre/, /^Acheter/, "J’ai fini"]) await tap(name);

  const hers = (await saved(page)).played.flatMap((step) =>
    step.actor === "Mary" && step.command.type !== "place-main" ? step.command : [],
  );
  const near = (point) => point.map((length) => expect.closeTo(length, -0.3));
  expect(hers).toMatchObject([
    { type: "start" },
    { type: "place-scenery", turns: 1, at: near([30, 42]) },
    { type: "place-extra", at: near([70, 30]) },
    ...["auto-place", "choose-cove"].map((type) => ({ type })),
    { type: "recruit", member: { name: "<b>Jo</b>", defence: 2.5 } },
    ...["dismiss", "choose-crew", "sell", "buy", "ready"].map((type) => ({ type })),
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

const chest = createRequire(import.meta.url)("@pirate/content/shipped/buried-chest.json");
const box = (x, y, right, bottom) => [
  [x, y],
  [right, y],
  [right, bottom],
  [x, bottom],
];
const drill = {
  ...{ kind: "scenario", format: 1, id: "drill", title: "Drill", rounds: 9 },
  ...{ players: chest.players, budget: chest.budget, market: chest.market, npcs: chest.npcs },
  crews: chest.crews,
  options: { placement: "automatic" },
  table: {
    ...{ width: 80, depth: 50 },
    terrain: [
      { type: "sea", polygon: box(0, 0, 5, 50) },
      { type: "height", level: 1, polygon: box(60, 0, 80, 15) },
    ],
    coves: [
      { id: "north", at: [5, 10] },
      { id: "south", at: [5, 40] },
    ],
  },
  spots: [{ at: [30, 40], objects: 1 }],
  mainTokens: { objects: ["rapier"] },
  objects: [{ object: "ballista", at: [30, 10] }],
  figures: [{ npc: "wild-boar", at: [70, 40], awake: true }],
};
const drills = {
  kind: "campaign",
  format: 1,
  id: "drills",
  title: "Drills",
  scenarios: [drill, { ...drill, id: "again" }],
};

/** A hot-seat game at the start of Mary's first turn, after these events have set the scene. */
function scene(...events) {
  const players = [
    { id: "Mary", crew: "cutlasses" },
    { id: "Bart", crew: "long-guns" },
  ];
  for (let seed = 1; ; seed++) {
    let game = createGame(skirmish, { content: drills, players }, { seed });
    const coves = ["north", "south"].map((cove) => ({ type: "choose-cove", cove }));
    for (const command of [{ type: "start" }, ...coves]) ({ game } = dispatch(game, command));
    if (game.state.active !== "Mary") continue;
    const line = { n: game.steps + 1, actor: "Mary", command: { type: "start" }, dice: [], events };
    return `${writeRecord(game)}${JSON.stringify(line)}\n`;
  }
}
const at = (figure, x, y) => ({ type: "followed", figure, to: [x, y] });
const has = (holder, object) => ({ type: "bought", player: "Mary", holder, object, price: 0 });
const hurt = (figure) => ({ type: "wounded", figure });
const FRESH = { type: "turn-began", side: "Mary", round: 1 };
const [ATTACKS, MAGIC] = ["attacks", "magic"].map((phase) => ({ type: "phase-began", phase }));

async function sitAt(record) {
  const page = await open("skirmish");
  await restore(page, record);
  await press(page, "I am Mary");
  return page;
}

test("each order can be given", async () => {
  const facing = [at("Mary.1", 40, 25), at("Bart.1", 50, 25)];
  const touching = [at("Mary.1", 40, 25), at("Bart.1", 43, 25)];
  const friends = [at("Mary.1", 40, 25), at("Mary.2", 43, 25)];
  const gunners = [at("Mary.1", 27, 10), at("Mary.2", 30, 13), at("Bart.1", 50, 10), FRESH];
  const goods = (page) => page.getByText("Objects and gold").click();
  const amount = (page) => page.getByRole("spinbutton").fill("3");
  const point = (x, y) => (page) => clickAt(page, [x, y]);
  const near = (x, y) => [expect.closeTo(x, 0), expect.closeTo(y, 0)];
  const gold = { type: "goods-appeared", pile: "pile:1", objects: [], gold: 9 };
  const scroll = (spell) => [...facing, has("Mary.1", `${spell}-scroll`), MAGIC];

  // prettier-ignore
  const cases = [
    ["climb", [at("Mary.1", 58.5, 8), FRESH], [/^Climb/], {}],
    ["descend", [at("Mary.1", 61.5, 8)], [/^Go down/], {}],
    ["roll-push", gunners, [/^Push/], { figures: ["Mary.1", "Mary.2"] }],
    ["move", gunners, [/^Push/, point(31.5, 10), /^Move/], { path: [near(31.5, 10)] }],
    ["move", facing, [/^Roll/, "Draw the path", point(42, 25), point(42, 27), /^Move/], { path: [near(42, 25), near(42, 27)] }],
    ["roll-move", [...friends, hurt("Mary.2"), hurt("Mary.4")], [/escorting/], { escorting: "Mary.2" }],
    ["take", [at("Mary.1", 27, 40)], [/^Turn over/, /^Take: Rapier/], { object: "rapier" }],
    ["take", [at("Mary.1", 27, 40), gold], [goods, amount, /^Take: 3 gold/], { gold: 3 }],
    ["give", friends, [goods, /^Give/], { to: "Mary.2", object: "leather-jerkin" }],
    ["drop", friends, [point(43, 25), goods, /^Drop/], { figure: "Mary.2", object: "buckler" }],
    ["stow", [], [goods, /^Stow/], { object: "leather-jerkin" }],
    ["strike", [...touching, has("Mary.1", "rapier"), ATTACKS], [/^Strike: Rapier/], { weapon: "rapier" }],
    ["lob", [...facing, has("Mary.1", "grenade"), ATTACKS], [/^Lob/, point(50, 27), point(50, 27)], { at: near(50, 27) }],
    ["fire", [...gunners, has("Mary.1", "heavy-bolt"), ATTACKS], [/^Fire/], { target: "Bart.1" }],
    ["cure", [at("Mary.4", 40, 25), at("Mary.2", 43, 25), hurt("Mary.2"), ATTACKS], [/^Cure/], { target: "Mary.2" }],
    ["cast", scroll("fury"), [point(40, 25), /^Cast/], { spell: "fury", target: "Mary.1" }],
    ["cast", scroll("fireball"), [/^Cast/, point(50, 27), /^Cast.*→/], { at: near(50, 27) }],
    ["adopt", [has("Mary.1", "rapier")], ["End the turn", "I am Bart", (page) => page.getByText("Give up").click(), /^Withdraw/, "I am Mary", /^Adopt/], { object: "rapier" }],
    ["break-truce", [], ["Offer a truce", "End the turn", "I am Bart", "Accept the truce", "Break the truce"], { with: "Mary" }],
  ];
  const page = await open("skirmish");
  for (const [type, events, steps, fields] of cases) {
    await restore(page, scene(...events));
    for (const step of ["I am Mary", ...steps])
      await (typeof step === "function" ? step(page) : press(page, step));
    expect((await saved(page)).commands.at(-1)).toMatchObject({ type, ...fields });
  }
});

test("the keyboard shows reach and path, moves, undoes, and sees line and odds", async () => {
  const page = await sitAt(scene(at("Mary.1", 40, 25), at("Bart.1", 55, 25)));
  const key = (name) => button(page, name).press("Enter");
  const surface = page.getByRole("application");
  await surface.locator(".reach").waitFor();
  await key("Roll to move");
  for (const name of ["Shift+ArrowRight", "ArrowLeft"]) await surface.press(name);
  expect(await drawing(page)).toContain(">4 cm<");
  await surface.press("Enter");
  const where = async () => (await saved(page)).state.figures.find(({ id }) => id === "Mary.1").at;
  expect(await where()).toEqual([44, 25]);
  await key("Undo");
  expect(await where()).toEqual([40, 25]);
  await key("Redo");
  await key("Next phase");
  // 8.5 cm from edge to edge, at 2 cm a pip.
  expect(await drawing(page)).toContain("clear: 5 pips");
  const { game } = await saved(page);
  const shot = { type: "shoot", figure: "Mary.1", target: "Bart.1" };
  const odds = attackChance(view(game, "Mary"), "Bart.1", [shot]).toNumber();
  await key(`Shoot ${Number((100 * odds).toFixed(1))}%`);
  expect((await saved(page)).commands.at(-1)).toEqual(shot);
});

test("an NPC's turn is shown an event at a time", async () => {
  const page = await sitAt(scene(at("Mary.1", 20, 40)));
  await page.clock.install();
  await press(page, "End the turn");
  await press(page, "I am Bart");
  await page.clock.pauseAt(Date.now() + 600_000);
  const before = await drawing(page);
  await press(page, "End the turn");
  await orders(page)
    .getByText(/^Wild boar .* hunts/)
    .waitFor();
  expect(await drawing(page)).toBe(before);
  await page.clock.runFor(700);
  await orders(page)
    .getByText(/^Wild boar .* goes to/)
    .waitFor();
  expect(await drawing(page)).not.toBe(before);
  await press(orders(page), "Skip");
  await button(page, "I am Mary").waitFor();
});

test("hot-seat shows a whisper only to the two who share it", async () => {
  const page = await open("skirmish?seed=1");
  await press(page, "No Quarter");
  await press(page, "Add a crew");
  for (const seat of await page.getByRole("combobox", { name: "Played by" }).all())
    await seat.selectOption({ label: "A person" });
  await press(page, "Set sail");
  const seen = {};
  for (const seat of ["Mary", "Bart", "Calico"]) {
    await button(page, `I am ${seat}`).waitFor();
    expect(await page.content()).not.toContain("under the palm");
    await press(page, `I am ${seat}`);
    if (seat === "Mary") {
      await page.getByLabel("Secretly to Calico").fill("under the palm");
      await page.keyboard.press("Enter");
    }
    seen[seat] = (await page.content()).includes("under the palm");
    await press(page, "Place the rest for me");
  }
  expect(seen).toEqual({ Mary: true, Bart: false, Calico: true });
});

test("a second tab takes up the first one's game when it is next looked at", async () => {
  const first = await sitAt(scene());
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, "I am Mary").waitFor();
  await press(first, "End the turn");
  await expect
    .poll(async () => {
      await second.evaluate(() => dispatchEvent(new Event("focus")));
      return button(second, "I am Bart").count();
    })
    .toBe(1);
});

test("a damaged save gets a message", async () => {
  const page = await open("skirmish");
  await restore(page, "nonsense\n");
  await page.getByRole("alert").getByText("The saved game could not be opened.").waitFor();
  await button(page, "Set sail").waitFor();
});

test("two pages play on a server, through its restart and a reload, to the end", async () => {
  const server = await startServer();
  const mary = await open("skirmish");
  await pick(mary, "Where", "On a server");
  await mary.getByRole("textbox", { name: "Server" }).fill(server.url);
  await press(mary, "Open a game");
  const invitation = await mary.getByLabel("Send this to the other players").inputValue();
  const bart = await open(invitation.split("#/")[1]);
  await press(bart, "Take a seat");
  await press(bart, "Start the game");
  await Promise.all(
    [mary, bart].map(async (page) => {
      await press(page, "Place the rest for me");
      await press(page, /^Land: /);
      await orders(page).getByText("Round 1/20").waitFor();
    }),
  );

  await server.kill();
  const down = mary.getByText("The line to the server is down.");
  await down.waitFor();
  await server.restart();
  await down.waitFor({ state: "detached" });
  await bart.reload();
  await press(bart, "Take a seat");
  await bart.getByRole("alert").getByText("Every seat in this game is taken.").waitFor();
  await press(bart, /^Go back as Bart/);

  const game = new URLSearchParams(invitation.split("?")[1]).get("game");
  const { active } = table.stateIn(server.record(game));
  const [first, second] = active === "Mary" ? [mary, bart] : [bart, mary];
  await press(first, "Roll to move");
  await second.getByRole("log").getByText(`${active}'s captain rolls`).waitFor();
  await press(first, "Stay put");
  await button(first, "Roll to move").waitFor();
  await first.getByText("Give up").click();
  await press(first, "Withdraw my crew");
  const winner = active === "Mary" ? "Bart" : "Mary";
  for (const page of [mary, bart]) await page.getByText(`Victory to ${winner}!`).waitFor();
  expect(verifyRecord(skirmish, server.record(game))).toMatchObject({ ok: true, outcome: winner });
});
