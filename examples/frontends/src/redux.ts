import { applyEvents, dispatch, undo } from "@pirate/core";
import type { Game, GameTypes, Result } from "@pirate/core";
import { configureStore, createAction, type UnknownAction } from "@reduxjs/toolkit";

/** Keeps a game's state in Redux. That holds every secret, so this is for a host or a solo game. */
export function reduxGame<T extends GameTypes>(first: Game<T>) {
  const played = createAction<{ events: readonly T["event"][] }>("game/played");
  const rewound = createAction<{ state: T["state"] }>("game/rewound");

  // Dice are rolled before an action is made, so the reducer is pure and time travel works.
  function reducer(state = first.state, action: UnknownAction): T["state"] {
    if (played.match(action)) return applyEvents(first.ruleset, state, action.payload.events);
    return rewound.match(action) ? action.payload.state : state;
  }

  const store = configureStore({ reducer: { game: reducer } });
  // The game has the dice and the log. It is not JSON, so it stays outside the store.
  let game = first;

  function follow(result: Result<T>): Result<T> {
    if (result.status !== "done") return result;
    // No event says that another was undone.
    const undone = result.game.steps < game.steps;
    game = result.game;
    store.dispatch(undone ? rewound({ state: game.state }) : played({ events: result.events }));
    return result;
  }

  return {
    store,
    play: (actor: string, command: T["command"]) => follow(dispatch(game, command, { actor })),
    undo: (actor: string) => follow(undo(game, { actor })),
  };
}
