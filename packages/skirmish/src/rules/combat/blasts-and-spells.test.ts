import { actions } from "@pirate/core";
import { describe, expect, test } from "vitest";
import { attackChance, blastAt } from "../../index.js";
import { at, casting, declaring, ends, figure, lob, plateau, shoot } from "../../table.fixture.js";
import { player, table, wall } from "../../table.fixture.js";
import { adoptionsOf } from "../goods/sale.js";

describe.each([
  ["a wall of 2 levels on a height of 1", [plateau(1, 25), wall(30, { levels: 2 })]],
  ["terraces of levels 1 and 3", [plateau(1, 25), plateau(3, 30, 90)]],
])("SK-27: %s", (_, terrain) => {
  const from = (x) => table({ a: [at(x, 50, { gear: ["bomb"] })], b: [at(31.5)], terrain });
  const thrown = lob("a.1", [31.5, 50]);

  test("stops a lob from level 0, and its blast", () => {
    const scene = declaring(from(22));
    ends(scene.when(thrown), 6, 6).thenEvents(
      { type: "spent" },
      { type: "lobbed", result: "stopped", at: [29.9, 50] },
      { type: "turn-began" },
    );
    expect(blastAt(scene.view(), [29.9, 50], "a.1")).toEqual([]);
    expect(attackChance(scene.view(), "b.1", [thrown]).toNumber()).toBe(0);
  });

  test("stops no blast from level 1", () => {
    const view = from(26.5).view();
    for (const thrower of ["a.1", undefined])
      expect(blastAt(view, [29.9, 50], thrower)).toContainEqual({ ids: ["b.1"], multiple: 2 });
  });
});

test("SK-30: a spell ends where its caster's turn would have begun, once that player is out", () => {
  const magician = { role: "magician", spells: ["rust"] };
  const start = table({ a: [at(20)], b: [at(30, 50, magician)], c: [at(40)] });
  const cast = { type: "cast", figure: "b.1", spell: "rust", target: "a.1" };
  let scene = ends(casting(ends(start), cast)).when({ type: "withdraw" }, { actor: "b" });
  const seen = [];
  for (let turns = 0; turns < 3; turns++, scene = ends(scene))
    seen.push([scene.state.round, scene.state.active, figure(scene, "a.1").effects.length]);
  expect(seen).toEqual([
    [1, "c", 1],
    [2, "a", 1],
    [2, "c", 0],
  ]);
});

describe("SK-30, SK-38: spells count towards the use of a weapon", () => {
  const enchanted = (own, by) =>
    table({
      a: [at(20, 50, { ...own, has: ["musket", "bomb"] })],
      b: [at(26)],
      campaign: [{}],
    }).after({
      type: "enchanted",
      figure: "a.1",
      by: "a.1",
      effect: { spell: "fury", characteristic: "shot", by, side: "a", until: 3 },
    });
  const attacks = [shoot("a.1", "b.1", { weapon: "musket" }), lob("a.1", [26, 50])];
  const unskilled = { range: 0, shot: 0 };

  test("one who is given shot dice may shoot and lob, but adopts nothing", () => {
    const scene = declaring(enchanted(unskilled, 1));
    for (const attack of attacks) expect(scene.when(attack).reasons).toEqual([]);
    const { commands, bounds } = actions(scene.game, "a");
    expect(commands).toContainEqual(attacks[0]);
    expect(bounds.map(({ command }) => command)).toContainEqual({
      type: "lob",
      figure: "a.1",
      bomb: "bomb",
    });
    const adopters = adoptionsOf(scene.view(), player(scene, "a")).map((one) => one.figure);
    expect(adopters).toEqual(["a.2", "a.3", "a.4"]);
  });

  test("one who has lost them all may not", () => {
    const scene = declaring(enchanted({}, -1));
    for (const attack of attacks) scene.when(attack).thenRefused("no-skill", "SK-38");
    const { commands, bounds } = actions(scene.game, "a");
    expect(commands.filter(({ weapon }) => weapon)).toEqual([]);
    expect(bounds.filter(({ type }) => type === "aim")).toEqual([]);
  });
});
