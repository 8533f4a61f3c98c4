import { createGame } from "@pirate/core";
import { df16 } from "@pirate/df16";
import { expect, test, vi } from "vitest";
import { reduxGame } from "./redux.js";

test("Redux has the game's state after each command and undo", () => {
  // Redux Toolkit reports there any state or action that is not plain JSON.
  const complaint = vi.spyOn(console, "error");
  const { store, play, undo } = reduxGame(createGame(df16, {}, { seed: 1 }));
  const commands = [
    { type: "start" },
    { type: "duel", enemies: [{ skill: 5, stamina: 9 }] },
    { type: "attack" },
    { type: "change", by: { gold: 3 } },
  ];
  for (const command of commands) {
    const { game } = play("captain", command);
    expect(store.getState().game).toEqual(game.state);
  }
  const { game } = undo("captain");
  const undone = store.getState();
  expect(undone.game).toEqual(game.state);
  expect(play("captain", { type: "start" }).status).toBe("refused");
  expect(store.getState()).toBe(undone);
  expect(complaint).not.toHaveBeenCalled();
});
