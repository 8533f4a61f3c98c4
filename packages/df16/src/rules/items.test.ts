import { createNarrator } from "@pirate/core";
import { describe, expect, test } from "vitest";
import { attack, book, choose, LOSE, reading, running, WIN } from "../games.fixture.js";
import { checkAdventure, df16 } from "../index.js";

const use = (item) => ({ type: "use-item", item });
const foe = (stamina = 8) => ({ skill: 10, stamina });
const duel = (more = {}) => ({ duel: { enemies: [foe()], ...more } });
const battle = { battle: { enemies: [{ strike: 9, strength: 8 }] } };
const hurt = { add: { stamina: -10 } };
const left = ({ state }) => state.fight.enemies.map(({ stamina }) => stamina);
const told = ({ game, events }, language = "en") =>
  createNarrator(df16, language).tell(game, "captain", events).join(" ");

/** Runs steps, holding some items. */
const holding = (items, steps = [], how = {}) => {
  const named = Object.entries(items).map(([id, item]) => [id, { name: id, ...item }]);
  const gains = Object.keys(items).map((gain) => ({ gain }));
  return running([...gains, ...steps], { items: Object.fromEntries(named) }, how);
};

const tonic = { use: { text: "Drink", do: [{ add: { stamina: 6 } }] } };

describe("using an item", () => {
  test("between choices it is spent, runs its steps, and the choices come back", () => {
    const scene = holding({ tonic, rope: {} }, [hurt]);
    expect(scene.view().uses).toEqual([{ item: "tonic", text: "Drink", keep: false }]);
    expect(df16.actions(scene.view()).commands).toEqual([choose("wait"), use("tonic")]);
    const after = scene
      .when(use("tonic"))
      .thenEvents(
        { type: "item-used", item: "tonic" },
        { type: "item-lost", item: "tonic" },
        { type: "score-changed", to: 14 },
        { type: "choices-offered" },
      );
    expect(told(after)).toBe("You choose: Drink Lost: tonic. Stamina +6, now 14.");
    after.when(use("tonic")).thenRefused("not-held");
    scene.when(use("rope")).thenRefused("no-use");
  });

  test("one that is kept can be used again, and has words by default", () => {
    const twice = holding({ purse: { use: { keep: true, do: [{ add: { gold: 1 } }] } } })
      .when(use("purse"))
      .when(use("purse"));
    expect([twice.state.sheet.counters.gold, twice.state.sheet.items]).toEqual([22, ["purse"]]);
    expect(told(twice, "fr")).toMatch(/Utiliser\s: purse/);
  });

  test("in a fight it takes no round, and must wait for a decision on luck", () => {
    const fight = holding({ tonic }, [hurt, duel({ luck: true })]);
    const { state } = fight.when(use("tonic"));
    expect([state.sheet.scores.stamina, state.fight.round, state.prompt]).toEqual([14, 0, null]);
    fight.when(attack, LOSE).when(use("tonic")).thenRefused("not-now");
  });

  test("it harms the first enemy standing, wins by killing the last, and does nothing at peace", () => {
    const bomb = { use: { keep: true, do: [{ harm: 5 }] } };
    const enemies = [foe(4), foe(5)];
    const once = holding({ bomb }, [duel({ enemies, won: [{ add: { gold: 1 } }] })]).when(
      use("bomb"),
    );
    expect(left(once)).toEqual([0, 5]);
    const won = once.when(use("bomb")).thenIncludes({ type: "fight-ended", result: "won" });
    expect([won.view().phase, won.state.sheet.counters.gold]).toEqual(["choice", 21]);
    won.when(use("bomb")).thenEvents({ type: "item-used" }, { type: "choices-offered" });
  });

  test("it may leave a fight or a section, or kill", () => {
    const smoke = { use: { do: [{ goto: "away" }] } };
    const fled = holding({ smoke }, [duel()]).when(use("smoke"));
    fled.thenIncludes({ type: "fight-ended", result: "stopped" });
    for (const { state } of [fled, holding({ smoke }).when(use("smoke"))])
      expect([state.story.section, state.prompt]).toEqual(["away", { kind: "choice" }]);
    const bane = { use: { do: [{ add: { stamina: -99 } }, { add: { stamina: 5 } }] } };
    expect(holding({ bane }).when(use("bane")).state.ending.reason).toBe("stamina");
  });

  test("it may be the only way to open a choice; spent in vain, it leaves a fault", () => {
    const locked = (steps) =>
      reading(
        book(
          { a: { do: [{ gain: "key" }], choices: [{ id: "go", text: "", if: "open" }] } },
          { flags: ["open"], items: { key: { name: "", use: { do: steps } } } },
        ),
      ).when(use("key"));
    expect(locked([{ set: { open: true } }]).view().choices[0].status).toBe("open");
    locked([]).thenRefused("no-choice");
  });
});

describe("an item's onHit and onWound", () => {
  const venom = { onHit: [{ harm: 1 }] };

  test("act on their own blow only, and are named", () => {
    const fight = holding({ venom, thorns: { onWound: [{ harm: "1d6" }] } }, [duel()]);
    const hit = fight.when(attack, WIN);
    expect(left(hit)).toEqual([5]);
    expect(told(hit)).toMatch(/has 6 left. Effect: venom. Enemy 1 loses 1, and has 5 left.$/);
    expect(left(fight.when(attack, { faces: [...LOSE.faces, 4] }))).toEqual([4]);
  });

  test("harm the enemy of the blow, and not the next when that one is dead", () => {
    const enemies = [foe(2), foe()];
    const fight = holding({ venom }, [duel({ enemies, together: true })]);
    const at = (index) => [
      { type: "attack", target: fight.state.fight.enemies[index].id },
      { faces: [1, 1, 1, 1, 6, 6] },
    ];
    expect([left(fight.when(...at(0))), left(fight.when(...at(1)))]).toEqual([
      [0, 8],
      [2, 5],
    ]);
  });

  test("run in both kinds of fight, unless `only` names one", () => {
    const after = (only, step) =>
      left(holding({ venom: { ...venom, only } }, [step]).when(attack, WIN))[0];
    const kinds = [undefined, "duel", "battle"];
    expect(kinds.map((only) => [after(only, duel()), after(only, battle)])).toEqual([
      [5, 5],
      [5, 6],
      [6, 5],
    ]);
  });

  test("come after the fight's own, in the order of their ids, while they are still held", () => {
    const gold = (by) => ({ add: { gold: by } });
    const items = {
      c: { onHit: [gold(4)] },
      b: { onHit: [gold(3), { lose: "c" }] },
      a: { onHit: [gold(2)] },
      d: { onHit: [] },
    };
    const { events } = holding(items, [duel({ onHit: [gold(1)] })]).when(attack, WIN);
    const of = (kind) => events.filter(({ type }) => type === kind);
    expect(of("counter-changed").map(({ by }) => by)).toEqual([1, 2, 3]);
    expect(of("item-acted").map(({ item }) => item)).toEqual(["a", "b"]);
  });

  test("stop once one has left the fight, and do not count an ally's blows", () => {
    const items = { a: { onWound: [{ goto: "away" }] }, b: { onWound: [{ add: { gold: 1 } }] } };
    const { state } = holding(items, [duel()]).when(attack, LOSE);
    expect([state.story.section, state.sheet.counters.gold]).toEqual(["away", 20]);
    const helped = holding({ venom }, [duel({ allies: [foe()] })]);
    expect(left(helped.when(attack, { faces: [3, 3, 3, 3, ...WIN.faces] }))).toEqual([6]);
  });
});

describe("a roll's working", () => {
  const sabre = { modifiers: { attack: 1, luckRolls: -2, skillRolls: 3, crewAttack: 4 } };

  test("names what shifted it, on our roll alone", () => {
    const fight = holding({ sabre, tonic }, [
      { modify: { attack: -3 } },
      duel({ allies: [foe()] }),
    ]);
    const round = fight.when(attack, { faces: [1, 1, 2, 2, 3, 3, 3, 3] });
    expect(told(round)).toMatch(
      /you \[2 2\] \+ 8 = 12 \(with sabre \+1.* Attack −3\): a tie.* = 16: a tie\.$/,
    );
    expect(told(round, "fr")).toMatch(/avec sabre \+1.* Attaque −3/);
    expect(told(holding({ sabre, tonic }, [battle]).when(attack, WIN))).toContain(
      "(with sabre +4)",
    );
    const tests = [{ luck: {} }, { check: { roll: "1d6", under: "skill" } }];
    expect(told(holding({ sabre, tonic }, tests, { faces: [3, 3, 1] }))).toMatch(
      /= 4 \(with sabre −2\).*= 4 \(with sabre \+3\)/,
    );
  });

  test("adds nothing to a plain roll, nor in a book with no item that acts", () => {
    for (const items of [{ tonic }, { sabre }])
      expect(holding(items, [duel()]).when(attack, WIN).events[0]).not.toHaveProperty("shifts");
  });
});

test.each([
  [{ use: { do: [duel()] } }, [], "waits-in-round", ["items", "x", "use", "do", 0]],
  [{ onHit: [{ gain: "y" }] }, [], "unknown-item", ["items", "x", "onHit", 0, "gain"]],
  [{}, [{ harm: 1 }], "no-enemy", ["sections", "a", "do", 0]],
])("the item %j with the steps %j is refused", (item, steps, code, path) => {
  const raw = book({ a: { do: steps, end: "win" } }, { items: { x: { name: "", ...item } } });
  expect(checkAdventure(raw).problems).toMatchObject([{ code, path }]);
});

test("meta is shown where its entry is seen, and nothing behind a riddle is", () => {
  const [meta, secret] = [{ icon: ["a", 1, null] }, "mermaid"];
  const choices = [
    { id: "on", text: "", meta, do: [{ duel: { enemies: [{ ...foe(), meta }, "rat"] } }] },
    {
      id: "ask",
      text: "",
      do: [{ riddle: { text: "", answers: ["x"], right: [{ gain: "pearl" }] } }],
    },
    { id: "shut", text: "", if: "gold > 99", hidden: true, meta: "closed" },
  ];
  const content = book(
    {
      a: { meta, do: [{ gain: "horn" }], choices },
      b: { end: "win" },
      grotto: { text: secret, end: "win" },
    },
    {
      ...{ meta, options: { wound: 3 }, enemies: { rat: { ...foe(), meta: 0 } } },
      counters: { gold: { meta }, own: { meta: "closed" } },
      map: {
        places: { p: { name: "", x: 0, y: 0, meta } },
        routes: [{ from: "p", to: "p", meta }],
      },
      items: {
        horn: { name: "Horn", meta, use: { do: [{ goto: "b" }] } },
        pearl: { name: "", meta: secret, use: { text: secret, do: [{ goto: "grotto" }] } },
      },
    },
  );
  const scene = reading(content);
  const view = scene.view();
  expect(view).toMatchObject({ section: { meta }, choices: [{ meta }, {}], map: content.map });
  expect(view.meta).toEqual({
    adventure: meta,
    items: { horn: meta },
    counters: { gold: meta },
    fighters: {},
  });
  expect(Object.values(scene.when(choose("on")).view().meta.fighters)).toEqual([meta, 0]);
  expect(JSON.stringify(view)).not.toMatch(/mermaid|closed|pearl/);
  const open = df16.publicContent(checkAdventure(content).value);
  expect(open).toMatchObject({ meta, options: { wound: 3 }, items: { horn: content.items.horn } });
  expect(Object.keys(open.sections)).toEqual(["a", "b"]);
  expect(JSON.stringify(open)).not.toMatch(/mermaid|grotto|pearl/);
  const refusal = (item) => JSON.stringify(df16.validate(view, use(item))).replaceAll(item, "");
  expect(refusal("pearl")).toBe(refusal("xyzzy"));
});
