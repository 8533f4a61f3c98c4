import { createHost, createStore, loadRecord, SPECTATOR } from "@pirate/core";
import { view, waitingOn, writeRecord, type Game } from "@pirate/core";
import { skirmish, type Skirmish } from "@pirate/skirmish";
import { bridge, wasStopped } from "../shell/bridge.js";
import { cell } from "../shell/cell.js";
import { setting } from "../shell/route.js";
import { keep, recall } from "../shell/storage.js";
import type { Session, Trouble } from "./session.js";
import type { Api } from "./worker.js";

/** Hosts a game in the page. `bots` are the seats that the worker plays. */
export function hostHere(game: Game<Skirmish>, bots: readonly string[], saved: boolean): Session {
  const trouble = cell<Trouble>(undefined);
  let record = `${JSON.stringify(bots)}\n${writeRecord(game)}`;
  function save(lines: string): void {
    record += lines;
    if (saved && !keep("skirmish", record)) trouble.set("unsaved");
  }
  const host = createHost(game, { save });
  // Under newer rules, an old save may stop where the rules have a move to make.
  host.advance().catch((error: Error) => trouble.set(error));
  const people = skirmish.seats(game.state).filter((seat) => !bots.includes(seat));
  const seats = new Map(people.map((seat) => [seat, createStore(host.connect(seat))]));
  const [only, second] = seats.values();

  const worker = bridge<Api>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  const seed = setting("seed") ?? Math.random();
  let asked: Game<Skirmish> | undefined;

  async function playBot(): Promise<void> {
    const now = host.game;
    const seat = waitingOn(now).find((one) => bots.includes(one));
    if (seat === undefined || asked === now) return;
    asked = now;
    const command = await worker.ask(
      async (api) => await api.move(view(now, seat), `${seed}/${now.steps}`),
    );
    // Someone spoke, or mustered, while the bot was thinking.
    if (host.game !== now) return playBot();
    if (!command) throw new Error(`The bot for ${seat} has no move.`);
    const reply = await host.connect(seat).request({ type: "command", command });
    if (reply.status === "refused") throw new Error(reply.reasons[0]?.message);
  }

  return {
    id: Math.random(),
    seats,
    common: only && !second ? only : createStore(host.connect(SPECTATOR)),
    trouble,
    nudge: () => void playBot().catch((error: Error) => wasStopped(error) || trouble.set(error)),
    record: () => writeRecord(host.game),
    close: worker.stop,
  };
}

/** The game that was being played here before the page was reloaded. Throws if it is damaged. */
export function resume(): Session | undefined {
  const saved = recall("skirmish");
  if (!saved) return undefined;
  const cut = saved.indexOf("\n");
  const { game, verified } = loadRecord(skirmish, saved.slice(cut + 1));
  const session = hostHere(game, JSON.parse(saved.slice(0, cut)) as string[], true);
  if (!verified) session.trouble.set("unverified");
  return session;
}
