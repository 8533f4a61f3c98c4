import {
  createGame,
  createNarrator,
  dispatchAsync,
  loadRecord,
  SPECTATOR,
  view,
  writeRecord,
} from "@pirate/core";
import type {
  Done,
  Game,
  GameTypes,
  Narrator,
  Options,
  Refused,
  Roller,
  Ruleset,
  Setup,
} from "@pirate/core";
import { word } from "./dialog.js";
import { escaped, notify } from "./html.js";

/** One rule set's game, hosted in the game master's browser. */
export class Table<T extends GameTypes> {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly ruleset: Ruleset<T>,
    private readonly seat: string,
    private readonly setup: () => Setup<T>,
  ) {}

  /**
   * Where the record is in `localStorage`. It holds every secret, and Foundry sends world
   * settings, flags, journals and whispers to every client, so it can go in none of those.
   */
  get key(): string {
    if (!game.user.isGM) throw new Error(word("game-master-only"));
    return `pirate-rules.${game.world.id}.${game.user.id}.${this.ruleset.id}`;
  }

  get narrator(): Narrator {
    return createNarrator(this.ruleset, game.i18n.lang);
  }

  /** The game as the game master has it. */
  view(): T["view"] {
    return view(this.load(), this.seat);
  }

  /** Plays a command with Foundry's dice, saves it, then tells the chat. One at a time. */
  play(command: T["command"]): Promise<Done<T> | Refused> {
    const result = this.queue.then(() => this.playNow(command));
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Read afresh each time, so that a reload or a second tab finds the same game. */
  private load(): Game<T> {
    const record = localStorage.getItem(this.key);
    if (record !== null) return loadRecord(this.ruleset, record).game;
    return createGame(this.ruleset, this.setup(), { dice: { source: "table" } } as Options<T>);
  }

  private async playNow(command: T["command"]): Promise<Done<T> | Refused> {
    const rolls: string[] = [];
    const roll: Roller = async ({ count, sides, visibility }) => {
      const thrown = await new foundry.dice.Roll(`${count}d${sides}`).evaluate();
      if (visibility === "public") rolls.push(JSON.stringify(thrown));
      return thrown.dice.flatMap(({ results }) => results.map(({ result }) => result));
    };
    const { narrator } = this;
    const result = await dispatchAsync(this.load(), command, { actor: this.seat, roll });
    if (result.status === "refused") {
      for (const reason of result.reasons) notify("warn", narrator.explain(reason));
      return result;
    }
    localStorage.setItem(this.key, writeRecord(result.game));

    const toldTo = (viewer: string): string[] => narrator.tell(result.game, viewer, result.events);
    const told = toldTo(SPECTATOR);
    for (const line of toldTo(this.seat)) if (!told.includes(line)) notify("info", line);
    const content = told.map((line) => `<p>${escaped(line)}</p>`).join("");
    if (content) await ChatMessage.create({ content, rolls });
    return result;
  }
}
