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

export const staged = () => [...otherDice()];
