import type { Store } from "@pirate/core";
import type { Df16 } from "@pirate/df16";
import { useSyncExternalStore } from "react";
import { label, say } from "./words.js";

export function Game({ store }: { store: Store<Df16> }) {
  const game = useSyncExternalStore(store.subscribe, store.getSnapshot);
  return (
    <>
      {game.actions.commands.map((command, at) => (
        <button key={at} onClick={() => store.send(command)}>
          {label(command, game.view)}
        </button>
      ))}
      {game.canUndo && <button onClick={store.undo}>undo</button>}
      {game.messages.map((message, at) => (
        <p key={at}>{say(message)}</p>
      ))}
    </>
  );
}
