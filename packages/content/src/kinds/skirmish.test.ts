import { prepareContent } from "@pirate/core";
import { playGame, simulate } from "@pirate/core/bots";
import { conformance } from "@pirate/core/testing";
import { importance, playerRange, skirmish } from "@pirate/skirmish";
import { randomBot, smartBot } from "@pirate/skirmish/bots";
import { describe, expect, test } from "vitest";
import { loadShipped, readContent, readShipped, shipped, shippedSource } from "../index.js";

const idsOf = (wanted) => shipped.filter(({ kind }) => kind === wanted).map(({ id }) => id);
const SCENARIOS = idsOf("scenario");

function seated(kind, id) {
  const content = prepareContent(skirmish, loadShipped(kind, id));
  return {
    content,
    players: Array.from({ length: playerRange(content).min }, (_, seat) => ({
      id: `p${seat + 1}`,
    })),
  };
}

test("what ships is sound, and covers every kind of object, set-up and objective", () => {
  for (const id of ["scenario", "campaign", "market", "npcs", "crew"].flatMap(idsOf))
    expect(readShipped(id).diagnostics).toEqual([]);
  const { objects } = loadShipped("market", "port-market");
  expect(objects.length).toBeGreaterThanOrEqual(30);
  expect(new Set(objects.map(({ type }) => type)).size).toBe(9);
  const { npcs } = loadShipped("npcs", "island-folk");
  expect(npcs.length).toBeGreaterThanOrEqual(15);
  expect(importance(npcs.find(({ id }) => id === "dragon"))).toSatisfy(
    (dice) => dice >= 60 && dice <= 100,
  );
  const scenarios = SCENARIOS.map((id) => loadShipped("scenario", id));
  expect([
    idsOf("crew").length,
    scenarios.length,
    loadShipped("campaign", "two-captains").scenarios.length,
  ]).toEqual([4, 5, 3]);
  expect(new Set(scenarios.map(({ options }) => options.setup))).toEqual(
    new Set(["hidden", "open", "blind"]),
  );
  expect(new Set(scenarios.map(({ objective }) => objective?.type))).toEqual(
    new Set(["bring", "kill", "hold", "amass", undefined]),
  );
});

const secrets = {
  state({ tokens, decks }) {
    for (const token of [...tokens, ...decks.red, ...decks.blue]) token.identity = "other";
  },
};

const PLAYABLE = [...SCENARIOS.map((id) => ["scenario", id]), ["campaign", "two-captains"]];

describe.each(PLAYABLE.slice(0, process.env.SOAK ? undefined : 2))("the %s %s", (kind, id) => {
  const setup = seated(kind, id);
  const bots = Object.fromEntries(
    setup.players.map(({ id: seat }, index) => [seat, index % 2 ? randomBot() : smartBot()]),
  );
  for (const { name, run } of conformance(skirmish, setup, {
    bot: bots,
    games: 1,
    probes: 4,
    maxCommands: 5000,
    secrets,
  }))
    test(name, run);
});

test.runIf(process.env.SOAK).each(SCENARIOS)(
  "with smart bots, four games in five of %s end before the round limit",
  (id) => {
    let early = 0;
    const onGame = ({ state: { results } }) =>
      (early += Number(results.length === 1 && results[0].ending !== "round-limit"));
    simulate(skirmish, seated("scenario", id), { games: 25, seed: 1, bot: smartBot(), onGame });
    expect(early).toBeGreaterThanOrEqual(20);
  },
);

test("the smart bot beats the random one in at least 80% of games, seats alternating", () => {
  const games = process.env.SOAK ? 200 : 20;
  const setup = seated("scenario", "buried-chest");
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const [smart, random] = seed % 2 ? ["p1", "p2"] : ["p2", "p1"];
    if (
      playGame(skirmish, setup, { seed, bot: { [smart]: smartBot(), [random]: randomBot() } })
        .outcome === smart
    )
      wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(0.8 * games);
});

describe("files that name files", () => {
  const text = shippedSource("buried-chest").data;
  const read = (scenario, files = {}) =>
    readContent(scenario, { file: "isle/main.yaml", open: (file) => files[file] }).diagnostics;

  test("a problem is placed in the file that has it", () => {
    const crew = shippedSource("cutlasses")
      .data.replace("id: cutlasses", "id: mine")
      .replace("[buckler]", "[bukler]");
    const line = crew.split("\n").findIndex((one) => one.includes("bukler")) + 1;
    expect(
      read(text.replace("[cutlasses,", "[crews/mine.yaml,"), { "isle/crews/mine.yaml": crew }),
    ).toMatchObject([{ file: "isle/crews/mine.yaml", line, code: "unknown-object" }]);
  });

  test("a part that is missing, or of another kind, is named", () => {
    expect(read(text.replace("market: port-market", "market: port-markt"))).toMatchObject([
      { code: "unknown-content", message: expect.stringContaining('"port-market"') },
    ]);
    expect(read(text.replace("npcs: island-folk", "npcs: cutlasses"))).toMatchObject([
      { code: "wrong-kind" },
    ]);
  });

  test("a market or a list of NPCs adds to the one that it extends, and replaces by id", () => {
    const bell = "{ id: bell, type: treasure, name: Bell, price: 100 }";
    const monk = "{ id: monk, name: Monk, move: 2, defence: 4, melee: 6 }";
    const files = {
      "abbey.yaml": `{ kind: npcs, format: 1, id: abbey, extends: island-folk, npcs: [${monk}, ${monk.replace("monk", "skeleton")}] }`,
    };
    const own = text
      .replace(
        "market: port-market",
        `market: { extends: port-market, diePrice: 7, objects: [${bell}] }`,
      )
      .replace("npcs: island-folk", "npcs: ./abbey.yaml");
    const { content, diagnostics } = readContent(own, {
      file: "main.yaml",
      open: (file) => files[file],
    });
    const [port, folk] = [loadShipped("market", "port-market"), loadShipped("npcs", "island-folk")];
    expect(diagnostics).toEqual([]);
    expect(content.market).toEqual({
      ...port,
      diePrice: 7,
      objects: [...port.objects, expect.objectContaining({ id: "bell" })],
    });
    expect(content.npcs.npcs).toMatchObject([
      ...folk.npcs.filter(({ id }) => id !== "skeleton"),
      { id: "monk" },
      { id: "skeleton", name: "Monk" },
    ]);
  });

  test("a problem in an extending list, or in the one that it extends, is placed where it is written", () => {
    const list = (id, ...lines) => ["kind: npcs", "format: 1", `id: ${id}`, ...lines].join("\n");
    const files = {
      "isle/own.yaml": list("own", "extends: base.yaml", "npcs:", "  - 7"),
      "isle/base.yaml": list(
        "base",
        "extends: island-folk",
        "",
        "npcs:",
        "  - { id: monk, name: Monk, move: 2, defence: 4.2, melee: 6 }",
      ),
      "isle/loop.yaml": list("loop", "extends: loop.yaml"),
    };
    const using = (name) => read(text.replace("npcs: island-folk", `npcs: ${name}`), files);
    expect(
      using("own.yaml")
        .map(({ file, line, code }) => [file, line, code])
        .sort(),
    ).toEqual([
      ["isle/base.yaml", 7, "bad-dice"],
      ["isle/own.yaml", 6, "wrong-type"],
    ]);
    expect(using("loop.yaml")).toMatchObject([{ code: "circular-include", line: 4 }]);
    expect(using("{ extends: port-market }")).toMatchObject([{ code: "wrong-kind" }]);
    expect(using("[island-folk, own.yaml]")).toMatchObject([
      { code: "wrong-type", message: expect.stringContaining("{ extends: island-folk,") },
    ]);
  });

  test("a campaign may write a scenario out, and that may still name its parts", () => {
    const inner = text.replace(/^/gm, "    ").replace("    kind: scenario", "  - kind: scenario");
    expect(
      read(
        `kind: campaign\nformat: 1\nid: saga\ntitle: Saga\nscenarios:\n  - no-quarter\n${inner}`,
      ),
    ).toEqual([]);
  });
});
