import { actions, SPECTATOR, whyNot } from "@pirate/core";
import { expect, test } from "vitest";
import { skirmish } from "./index.js";
import { at, casting, declaring, fence, rolled, shoot, strike, table } from "./table.fixture.js";

/** What a frontend is offered for a figure, each as its values in a row. */
function offered(scene, figure) {
  const { commands, bounds } = actions(scene.game, "a");
  const rows = [...commands, ...bounds].map((one) =>
    JSON.stringify(one)
      .match(/(?<=[:[,])"?[\w.:#-]+"?(?=[,\]}])/g)
      .join(" ")
      .replaceAll('"', ""),
  );
  return rows.filter((row) => row.includes(figure) && row.match(/a\.\d/)[0] === figure);
}

const busy = table({
  a: [
    at(20, 50, { gear: ["bomb", "ball", "scroll"], gold: 9 }),
    at(23),
    at(17, 50, { wounded: true }),
  ],
  b: [at(20, 47), at(40, 30)],
  spots: [{ at: [18, 53], blue: ["gem"] }],
  objects: [{ object: "cannon", at: [21.5, 52.5] }],
  terrain: [
    {
      type: "obstacle",
      line: [
        [30, 30],
        [30, 45],
      ],
    },
  ],
});

test("every way of moving and handling is offered", () => {
  const handed = ["bomb", "ball", "scroll"];
  expect(offered(busy, "a.1").sort()).toEqual(
    [
      ...[
        "roll-move a.1",
        "roll-move a.1 a.3",
        "roll-push piece:2 a.1 a.2",
        "turn-over a.1 pile:1",
        "gold drop a.1 9",
      ],
      ...handed.map((object) => `drop a.1 ${object}`),
      ...["a.2", "a.3"].flatMap((to) => [
        ...handed.map((object) => `give a.1 ${to} ${object}`),
        `gold give a.1 ${to} 9`,
      ]),
    ].sort(),
  );
  expect(offered(rolled(busy, "a.1", 4), "a.1")).toEqual(["move a.1 8"]);
  expect(offered(table({ a: [at(20)], terrain: [fence(22)] }), "a.1")).toEqual([
    "climb a.1 22.2 50",
    "roll-move a.1",
  ]);
});

test("every attack and spell is offered, but for shots that are blocked", () => {
  expect(offered(declaring(busy), "a.1")).toEqual([
    "strike a.1 b.1",
    "shoot a.1 b.1",
    "aim lob a.1 bomb 24",
    "aim fire a.1 piece:2 48",
  ]);
  expect(offered(casting(busy), "a.1")).toEqual(["cast a.1 zap b.1"]);
});

test("out of turn a player may only talk or withdraw, and a spectator may do nothing", () => {
  expect(actions(busy.game, "b")).toEqual({
    commands: [{ type: "withdraw" }, { type: "offer-truce", to: "a" }],
    bounds: [{ type: "whisper", to: "a", most: 1000 }],
  });
  expect(actions(busy.game, SPECTATOR)).toEqual({ commands: [], bounds: [] });
  expect(whyNot(skirmish, busy.view(SPECTATOR), { type: "end-turn" })).toMatchObject([
    { code: "spectator" },
  ]);
});

const gains = (characteristic) => ({
  ...{ type: "enchanted", figure: "a.1", by: "a.1" },
  effect: { spell: "fury", characteristic, by: 2, side: "a", until: 9 },
});
const stub = {
  type: "half-obstacle",
  line: [
    [21, 51],
    [24, 58],
  ],
};

test.each([
  [
    "a shot by a figure whose only shot dice are a spell's",
    () => declaring(table({ a: [at(20, 50, { shot: 0 })], b: [at(30)] }).after(gains("shot"))),
    shoot("a.1", "b.1"),
  ],
  [
    "a blow at a face-down token in contact",
    () => declaring(table({ a: [at(20)], spots: [{ at: [23, 50], red: ["rat"] }] })),
    strike("a.1", "pile:1"),
  ],
  [
    "a climb from beside the end of a fence",
    () => table({ a: [at(19.5, 49.5)], terrain: [stub] }),
    { type: "climb", figure: "a.1", toward: [23, 54.5] },
  ],
])("what is accepted is offered: %s", (_, make, { toward, ...command }) => {
  const scene = make();
  expect(whyNot(skirmish, scene.view(), { ...command, ...(toward && { toward }) })).toEqual([]);
  expect(actions(scene.game, "a").commands).toContainEqual(expect.objectContaining(command));
});
