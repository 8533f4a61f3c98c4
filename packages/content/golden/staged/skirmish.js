import { loadShipped } from "@pirate/content";
import { createGame, dispatchOrThrow, randomInteger, randomItem, whyNot } from "@pirate/core";
import { playGame } from "@pirate/core/bots";
import { skirmish } from "@pirate/skirmish";

/** Crowds round the first thing on the table, and pushes it to the cove if it is a cannon. */
function pusher(view, dice) {
  const { commands } = skirmish.actions(view);
  const near = ([x, y]) => [
    x + randomInteger(dice, -35, 35) / 10,
    y + randomInteger(dice, -35, 35) / 10,
  ];
  const goal = view.move?.piece ? [2, 10] : (view.pieces[0] ?? view.piles[0])?.at;
  for (let tries = 0; view.move?.open && goal && tries < 200; tries++) {
    const move = { type: "move", figure: view.move.figure, path: [near(goal)] };
    if (whyNot(skirmish, view, move).length === 0) return move;
  }
  const liked = [
    "start",
    "land-piece",
    "roll-push",
    "turn-over",
    "roll-move",
    "end-turn",
    "choose-cove",
    "ready",
  ];
  const best = liked
    .map((type) => commands.filter((one) => one.type === type))
    .find(({ length }) => length);
  return randomItem(dice, best ?? commands);
}

function* sandbank() {
  const { market, npcs, crews, budget } = loadShipped("scenario", "no-quarter");
  const content = {
    ...{ kind: "scenario", format: 1, id: "sandbank", title: "Sandbank", rounds: 15 },
    ...{ market, npcs, crews, budget, players: { min: 1, max: 1 } },
    options: { setup: "open", placement: "automatic" },
    table: { width: 20, depth: 20, coves: [{ id: "west", at: [0, 10] }] },
    spots: [{ at: [9, 10], objects: 1 }],
    mainTokens: { objects: ["cannon"] },
  };
  const setup = { content, players: [{ id: "p1", crew: crews[0].id }] };
  for (let seed = 0; seed < 10; seed++) {
    yield ["sandbank", playGame(skirmish, setup, { bot: pusher, seed, maxCommands: 300 }).game()];
  }
  // The cannon is kept, and landed in the second game.
  const scenarios = [content, { ...content, id: "again", rounds: 2 }];
  const twice = {
    kind: "campaign",
    format: 1,
    id: "sandbanks",
    title: "Sandbanks",
    scenarios,
    options: { spareWeapons: "kept" },
  };
  for (let seed = 0; seed < 10; seed++) {
    const how = { bot: pusher, seed, maxCommands: 400 };
    yield ["sandbanks", playGame(skirmish, { ...setup, content: twice }, how).game()];
  }
  // A strip of sand with no room for one more token.
  const sea = (top, bottom) => ({
    type: "sea",
    polygon: [
      [0, top],
      [20, top],
      [20, bottom],
      [0, bottom],
    ],
  });
  const coves = [0, 20].map((x) => ({ id: `at${x}`, at: [x, 10] }));
  const table = { width: 20, depth: 20, coves, terrain: [sea(0, 5), sea(15, 20)] };
  const spit = { ...content, id: "spit", table, extraTokens: { objects: ["pistol"] } };
  const game = createGame(skirmish, { ...setup, content: spit }, { seed: "golden" });
  yield ["spit", dispatchOrThrow(game, { type: "start" }).game];
}

export const staged = () => [...sandbank()];
