import type { Store } from "@pirate/core";
import type { Character, Darkside } from "@pirate/darkside";
import type { ReactNode } from "react";
import { useStore } from "../shell/store.js";
import { useVoice } from "./seat.js";
import { useWords } from "./words.js";

/** The powers that are on some characters, each of which the game master may end. */
export function Effects({
  store,
  characters,
}: {
  store: Store<Darkside>;
  characters: readonly Character[];
}): ReactNode {
  const [words, { text }, { view }] = [useWords(), useVoice(), useStore(store)];
  const buttons = characters.flatMap(({ id, name, effects = [] }) =>
    effects.map(({ power }) => (
      <button
        key={`${id} ${power}`}
        className="quiet"
        disabled={!!view.fight?.attack}
        onClick={() => void store.send({ type: "end-effect", character: id, power })}
      >
        {words.lift(text(view.catalogue.powers[power]?.name ?? power), text(name))}
      </button>
    )),
  );
  return buttons.length > 0 && <div className="row">{buttons}</div>;
}
