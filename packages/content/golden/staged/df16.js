import { createGame, dispatch, dispatchOrThrow, redo, undo } from "@pirate/core";
import { df16 } from "@pirate/df16";

function* otherDice() {
  const scripted = { source: "scripted", faces: [3, 4, 5, 6, 1, 2, 2] };
  for (const dice of [{ source: "crypto" }, scripted, { source: "table" }]) {
    let result = dispatch(createGame(df16, {}, { dice }), { type: "start" });
    while (result.status === "needs-dice") {
      result = result.pending.supply(new Array(result.request.count).fill(4));
    }
    const { game } = dispatchOrThrow(result.game, { type: "log-days", days: 2 });
    yield [`df16-${dice.source}-dice`, redo(undo(undo(game).game, { force: true }).game).game];
  }
}

/** Settings from the book and the game, and each way in which an item acts. */
function houseRules() {
  const duel = { enemies: [{ name: "Eel", skill: 9, stamina: 14 }], luck: true };
  const content = {
    ...{ kind: "adventure", format: 1, id: "house-rules", title: "House rules", start: "quay" },
    options: { wound: 4, luckCost: 2 },
    items: {
      tonic: { name: "Tonic", use: { do: [{ add: { stamina: 6 } }] }, meta: { icon: "flask" } },
      sling: { name: "Sling", use: { do: [{ harm: "1d2" }], keep: true } },
      blade: {
        name: "Blade",
        modifiers: { attack: 1 },
        onHit: [{ harm: 1 }],
        onWound: [{ add: { gold: 1 } }],
      },
    },
    sections: {
      quay: {
        do: [{ gain: "tonic" }, { gain: "sling" }, { gain: "blade" }, { add: { stamina: -7 } }],
        choices: [{ id: "dive", text: "Dive", do: [{ duel }, { end: "win" }] }],
      },
    },
  };
  let game = createGame(df16, { content }, { seed: "golden/house-rules", wound: 3 });
  const play = (command) => ({ game } = dispatchOrThrow(game, command));
  play({ type: "start" });
  play({ type: "use-item", item: "tonic" });
  play({ type: "choose", choice: "dive" });
  play({ type: "use-item", item: "sling" });
  while (game.state.fight) play({ type: game.state.fight.blows.length ? "test-luck" : "attack" });
  return ["df16-house-rules", game];
}

export const staged = () => [...otherDice(), houseRules()];
