import { createNarrator, describe, eventsFor, whyNot } from "@pirate/core";
import { expect, test } from "vitest";
import { skirmish } from "../index.js";
import { at, declaring, ends, npc, rolled, strike, table, walks } from "../table.fixture.js";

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
    "capitaine de a contre Crabe (carton 37) : 1,5d6 [4 3] = 6 contre 1d6 [5] = 5. La défense cède.",
  ]);
  const [tooFar] = whyNot(skirmish, rolled(table({ a: [at(20), at(23)] }), "a.2", 1).view(), {
    type: "move",
    figure: "a.2",
    path: [[25.5, 50]],
  });
  expect(createNarrator(skirmish, "fr").explain(tooFar)).toBe(
    "Ce trajet coûte 2,5 cm, et le jet en permet 2.",
  );
  walks(rolled(table({ a: [at(20), at(23)] }), "a.2", 1), "a.2", [25, 50]).thenEvents({
    type: "moved",
  });
});

test("the two catalogues ask for the same parameters", () => {
  const names = (template) =>
    [...new Set([...template.matchAll(/\{(\w+)/g)].map(([, name]) => name))].sort();
  const { en, fr } = skirmish.catalogues;
  for (const key of Object.keys(en)) expect([key, names(fr[key])]).toEqual([key, names(en[key])]);
});
