import { createNarrator, describe, eventsFor, message, whyNot } from "@pirate/core";
import { given } from "@pirate/core/testing";
import { expect, test } from "vitest";
import { skirmish } from "../index.js";
import {
  at,
  casting,
  declaring,
  ends,
  HAND,
  MARKET,
  npc,
  rolled,
  scenario,
  strike,
  table,
  walks,
} from "../table.fixture.js";

const french = createNarrator(skirmish, "fr");

test("events and refusals are put into words, in English and French", () => {
  const scene = ends(
    declaring(
      table({
        a: [at(20, 50, { melee: 1.5 })],
        npcs: [at(23, 50, { name: { en: "Crab", fr: "Crabe" } })],
      }),
      strike("a.1", npc(0)),
    ),
    4,
    3,
    5,
  );
  const [fought] = eventsFor(scene.game, "b", scene.events);
  expect(
    ["en", "fr"].map((language) =>
      createNarrator(skirmish, language).say(describe(scene.game, fought)),
    ),
  ).toEqual([
    "a's captain against Crab (token 37): 1.5d6 [4 3] = 6 to 1d6 [5] = 5. The defence is beaten.",
    "Capitaine d'a contre Crabe (carton 37) : 1,5d6 [4 3] = 6 contre 1d6 [5] = 5. La défense cède.",
  ]);
  const [tooFar] = whyNot(skirmish, rolled(table({ a: [at(20), at(23)] }), "a.2", 1).view(), {
    type: "move",
    figure: "a.2",
    path: [[25.5, 50]],
  });
  expect(french.explain(tooFar)).toBe("Ce trajet coûte 2,5 cm, et le jet en permet 2.");
  walks(rolled(table({ a: [at(20), at(23)] }), "a.2", 1), "a.2", [25, 50]).thenEvents({
    type: "moved",
  });
});

test("a refusal names what it is about, and keeps the id for programs", () => {
  const crab = { name: { en: "Crab", fr: "Crabe" } };
  const market = {
    ...MARKET,
    objects: MARKET.objects.map((one) =>
      one.id === "axe" ? { ...one, name: { en: "Pike", fr: "Épieu" } } : one,
    ),
  };
  const seen = declaring(
    table({ a: [at(20), { name: "Jo" }], npcs: [at(23, 50, crab)], market }),
  ).view();
  const refusals = [
    strike("a.2", npc(0)),
    strike("a.3", npc(0)),
    strike(npc(0), "a.1"),
    strike("a.1", npc(0), { weapon: "axe" }),
    strike("a.1", npc(0), { weapon: "oar" }),
  ].flatMap((command) => whyNot(skirmish, seen, command));
  expect(refusals.map((one) => [one.params.id, one.message, french.explain(one)])).toEqual([
    ["a.2", "Jo (a's no. 2) is in the boat.", "Jo (N° 2 d'a) est dans la barque."],
    ["a.3", "a's no. 3 is in the boat.", "N° 3 d'a est dans la barque."],
    [npc(0), "Crab (token 37) is not your figure.", "Crabe (carton 37) n'est pas à vous."],
    ["axe", "The figure carries no Pike.", "La figurine ne porte pas d'Épieu."],
    ["oar", 'The figure carries no "oar".', 'La figurine ne porte pas de "oar".'],
  ]);
});

test.each([
  ["name.captain", { player: "Anne" }, "Capitaine d'Anne"],
  ["name.hold", { player: "Bart" }, "cale de Bart"],
  ["turn-began", { round: 2, side: "émile" }, "Manche 2 : au tour d'émile."],
  ["fighting-ended.last-player", { winners: ["Anne"] }, "Il ne reste qu'Anne."],
])("French elides before a vowel: %s", (key, params, words) => {
  expect(french.say(message(key, params))).toBe(words);
});

test("the two catalogues ask for the same parameters", () => {
  const braces = new Proxy({}, { get: (_, name) => `{${name}}` });
  const names = (entry) => {
    const template = typeof entry === "function" ? entry(braces) : entry;
    return [...new Set([...template.matchAll(/\{(\w+)/g)].map(([, name]) => name))].sort();
  };
  const { en, fr } = skirmish.catalogues;
  for (const key of Object.keys(en)) expect([key, names(fr[key])]).toEqual([key, names(en[key])]);
});

const told = (scene, language = "en") =>
  eventsFor(scene.game, "b", scene.events).map((event) =>
    createNarrator(skirmish, language).say(describe(scene.game, event)),
  );

test("the log calls a crew member by its own name, and shows half dice apart", () => {
  const a = [
    at(20, 50, { name: { en: "Jo", fr: "Jojo" }, melee: 0.5 }),
    at(26, 50, { melee: 0.5 }),
  ];
  const scene = ends(
    declaring(
      table({ a, b: [at(23, 50, { name: "Kit" })] }),
      strike("a.1", "b.1"),
      strike("a.2", "b.1"),
    ),
    6,
    6,
    1,
    1,
  );
  expect([told(scene)[0], told(scene)[2], told(scene, "fr")[0]]).toEqual([
    "Jo (a's captain), a's no. 2 against Kit (b's captain): 0d6 + 2×½d6 [6 6] = 6 to 1d6 [1] = 1. The defence is beaten.",
    "Kit (b's captain) dies.",
    "Jojo (Capitaine d'a), N° 2 d'a contre Kit (Capitaine de b) : 0d6 + 2×½d6 [6 6] = 6 contre 1d6 [1] = 1. La défense cède.",
  ]);
});

const mustering = given(skirmish, { content: scenario(), players: [{ id: "a" }] })
  .when({ type: "start" })
  .when({ type: "choose-cove", cove: "west" });
const recruit = (name) => ({ type: "recruit", member: { ...HAND, name } });

test("a name follows its bearer when the crew is numbered again", () => {
  const one = mustering
    .when(recruit("Jo"))
    .when(recruit("Kit"))
    .when({ type: "dismiss", figure: "a.1" });
  expect([
    ...told(one),
    ...told(one.when({ type: "buy", object: "sword", figure: "a.1" })),
  ]).toEqual(["Dismissed: Jo (a's captain).", "a pays 20 gold: sword, for Kit (a's captain)."]);
});

test("a cove has the name that its own scenario gives it", () => {
  const named = (name) =>
    scenario({
      table: { width: 50, depth: 50, coves: [{ id: "west", name, at: [0, 9] }] },
      players: 1,
    });
  const content = {
    kind: "campaign",
    format: 1,
    id: "saga",
    title: "Saga",
    scenarios: [named("Sands"), named("Reef")],
  };
  const second = given(skirmish, { content })
    .when({ type: "withdraw" })
    .when({ type: "choose-cove", cove: "west" });
  expect(told(second)[0]).toBe("p1 lands at Reef.");
});

test("no command makes a game grow without limit", () => {
  mustering
    .when(recruit("x".repeat(100)))
    .when(recruit("x".repeat(101)))
    .thenRefused("name-too-long");
  mustering.when(recruit({ en: "x".repeat(101) })).thenRefused("name-too-long");
  const bought = { type: "bought", player: "a", holder: "hold:a", object: "ball", price: 0 };
  mustering
    .after(...Array(1000).fill(bought))
    .when({ type: "buy", object: "ball" })
    .thenRefused("hold-full");
  const whisper = { type: "whisper", to: "b", text: "Psst" };
  table()
    .after(...Array(499).fill({ ...whisper, type: "whispered", from: "a" }))
    .when(whisper)
    .when(whisper)
    .thenRefused("too-many-messages");
  const zap = {
    type: "cast",
    figure: "a.1",
    spell: "zap",
    target: "b.1",
    at: ["x".repeat(9999), 0],
  };
  casting(table({ a: [at(20, 50, { gear: ["scroll"] })], b: [at(30)] }), zap).thenRefused(
    "not-a-number",
  );
});
