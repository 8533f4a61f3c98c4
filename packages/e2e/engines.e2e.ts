import { build } from "esbuild";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { shelfOf } from "../soak/shelf.js";
import { GAMES } from "../soak/tables.js";
import { ENGINES } from "./engines.fixture.js";

const shelf = {};
const games = [];
for (const game of Object.keys(GAMES)) {
  for (const { id, content } of shelfOf(game)) {
    shelf[id] = content;
    // A Dark Side campaign has no end, and its moves are slow to list. All else is played out.
    const maxCommands = content?.kind === "catalogue" ? 30 : undefined;
    for (const bots of ["random", "smart"]) {
      const name = `${id}, ${bots}`;
      games.push({ name, game, id, bots, seed: name, maxCommands });
    }
  }
}
games.push(
  { name: "DF16, search", game: "df16", id: "short-crossing", bots: "search", seed: 1 },
  {
    name: "skirmish, search",
    game: "skirmish",
    id: "no-quarter",
    bots: "search",
    seed: 1,
    maxCommands: 60,
  },
);

let bundle;
let node;

/** `quirk` is code that runs first. */
async function workOn(engine, task, quirk = "") {
  const script = `${quirk}\n${bundle}\npirate.work(${JSON.stringify({ shelf, ...task })})`;
  return JSON.parse(await ENGINES[engine](script));
}

/** The first line of each text that is not as Node wrote it. */
function differences(names, texts) {
  return names.flatMap((name) => {
    if (texts[name] === node[name]) return [];
    const [expected, actual] = [node[name].split("\n"), texts[name]?.split("\n") ?? []];
    const at = [...expected, undefined].findIndex((line, index) => line !== actual[index]);
    return [{ name, line: at + 1, expected: expected[at], actual: actual[at] }];
  });
}

const recordsOf = (some) => Object.fromEntries(some.map(({ name }) => [name, node[name]]));

beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("engines.script.js", import.meta.url))],
    bundle: true,
    globalName: "pirate",
    write: false,
  });
  bundle = outputFiles[0].text;
  node = (await workOn("Node", { games, dice: true })).texts;
});

describe.each([
  ["Node", "process.release.name === 'node' && typeof Bun === 'undefined'"],
  ["Chromium", "navigator.userAgent.includes('Chrome')"],
  ["SpiderMonkey", "navigator.userAgent.includes('Firefox')"],
  ["bun", "typeof Bun === 'object'"],
  ["QuickJS", "typeof InternalError === 'function' && typeof process === 'undefined'"],
])("%s", (engine, isItself) => {
  const records = games.filter(({ bots }) => bots === "smart");
  let result;
  beforeAll(async () => {
    const guard = `if (!(${isItself})) throw new Error("This is not ${engine}.");`;
    result = await workOn(engine, { games, dice: true, records: recordsOf(records) }, guard);
  });

  test("writes the records and rolls that Node does, byte for byte", () => {
    expect(Object.keys(result.texts)).toEqual(Object.keys(node));
    expect(differences(Object.keys(node), result.texts)).toEqual([]);
  });

  test("verifies Node's records", () => {
    for (const { name, maxCommands } of records) {
      const commands = node[name].trimEnd().split("\n").length - 1;
      expect(commands).toBeGreaterThan(2);
      const verdict = { name, ...result.verdicts[name] };
      expect(verdict).toMatchObject({ name, ok: true, commands, finished: !maxCommands });
    }
  });
});

describe("an engine with a quirk", () => {
  test("is caught by its records, if its square roots are short by their last bit", async () => {
    const quirk = "{ const { sqrt } = Math; Math.sqrt = (x) => sqrt(x) * (1 - Number.EPSILON); }";
    const some = games.filter(({ game }) => game === "skirmish");
    const { texts } = await workOn("bun", { games: some }, quirk);
    expect(differences(Object.keys(texts), texts)).not.toEqual([]);
  });

  test("is caught by its rolls and its verdicts, if it rounds large products", async () => {
    const task = { games: [], dice: true, records: recordsOf(games.slice(0, 1)) };
    const { texts, verdicts } = await workOn("QuickJS", task, "Math.imul = (a, b) => (a * b) | 0;");
    expect(differences(["default 3d6"], texts)).toMatchObject([{ name: "default 3d6" }]);
    expect(Object.values(verdicts)).toMatchObject([{ ok: false }]);
  });
});
