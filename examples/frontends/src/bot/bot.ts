import type { Snapshot, Store } from "@pirate/core";
import { botDice } from "@pirate/core/bots";
import { whoseTurn, type Skirmish } from "@pirate/skirmish";
import { smartBot } from "@pirate/skirmish/bots";

function changeFrom(store: Store<Skirmish>, seen: Snapshot<Skirmish>): Promise<void> {
  return new Promise<() => void>((resolve) => {
    // A listener is called at once, when `stop` is not yet set.
    const stop = store.subscribe((now) => now !== seen && resolve(() => stop()));
  }).then((stop) => stop());
}

/** Plays a store's seat to the end, from its view alone. Gives the outcome. */
export async function playSeat(store: Store<Skirmish>): Promise<string> {
  const [bot, dice] = [smartBot(), botDice(store.getSnapshot().view.viewer)];
  for (;;) {
    const seen = store.getSnapshot();
    if (seen.outcome !== null) return seen.outcome;
    const command = whoseTurn(seen.view).includes(seen.view.viewer) && bot(seen.view, dice);
    const reply = command ? await store.send(command) : await changeFrom(store, seen);
    // If another seat moved first, it thinks again.
    if (reply?.status === "refused" && store.getSnapshot() === seen) {
      throw new Error(reply.reasons[0]?.message);
    }
  }
}
