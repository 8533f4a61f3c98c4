import { createHost, createStore, loadRecord, writeRecord } from "@pirate/core";
import type { Game, GameTypes, Host, HostOptions, Ruleset, Store } from "@pirate/core";
import { cell, type Cell } from "./cell.js";
import { keep, onKeptElsewhere, recall } from "./storage.js";

/** A game hosted in this page, and one seat's store on it. */
export interface Sitting<T extends GameTypes> {
  /** A React key: it differs from one game to the next. */
  readonly key: number;
  readonly host: Host<T>;
  readonly store: Store<T>;
}

let sittings = 0;

/** Hosts a game, and takes its first seat. */
export function sit<T extends GameTypes>(game: Game<T>, options?: HostOptions<T>): Sitting<T> {
  const host = createHost(game, options);
  const [seat = ""] = game.ruleset.seats(game.state);
  return { key: sittings++, host, store: createStore(host.connect(seat)) };
}

/** The browser will not keep the game, or what it kept cannot be verified, or read. */
export type SaveTrouble =
  "unsaved" | "unverified" | { readonly reason: string; readonly record: string };

/** A game whose record is kept in the browser at every command. */
export interface Saved<T extends GameTypes> {
  readonly sitting: Cell<Sitting<T>>;
  readonly trouble: Cell<SaveTrouble | undefined>;
  replace(game: Game<T>, verified?: boolean): void;
}

/** Resumes the rule set's saved game, or else begins a fresh one. */
export function savedGame<T extends GameTypes>(
  ruleset: Ruleset<T>,
  fresh: () => Game<T>,
): Saved<T> {
  const trouble = cell<SaveTrouble | undefined>(undefined);

  function save(_: string, game: Game<T>): void {
    if (!keep(ruleset.id, writeRecord(game))) trouble.set("unsaved");
    else if (trouble.get() === "unsaved") trouble.set(undefined);
  }

  function resume(): Sitting<T> {
    const record = recall(ruleset.id);
    try {
      if (record) {
        const { game, verified } = loadRecord(ruleset, record);
        if (!verified) trouble.set("unverified");
        return sit(game, { save });
      }
    } catch (error) {
      trouble.set({ reason: (error as Error).message, record: record ?? "" });
    }
    return sit(fresh(), { save });
  }

  const sitting = cell(resume());
  // Following another tab's moves keeps this one from saving an older game over them.
  onKeptElsewhere(ruleset.id, () => sitting.set(resume()));
  return {
    sitting,
    trouble,
    replace(game, verified = true) {
      if (!verified) trouble.set("unverified");
      else if (trouble.get() === "unverified") trouble.set(undefined);
      save("", game);
      sitting.set(sit(game, { save }));
    },
  };
}
