import { createInterface, type Interface } from "node:readline";
import { printable } from "@pirate/core/internal";
import { wrap } from "./layout.js";
import { forRunner, styled, type Writer } from "./output.js";
import { wordsFrom, type Say } from "./words.js";

const en = {
  "no-such-entry": "Type one of: {keys}.",
  "no-such-number": "Type a whole number from {min} to {max}.",
  quit: "quit",
};

const words = wordsFrom(en, {
  "no-such-entry": "Tapez au choix : {keys}.",
  "no-such-number": "Tapez un nombre entier de {min} à {max}.",
  quit: "quitter",
});

/** The player has left: by `q`, Ctrl-C or the end of the input. */
export class Quit extends Error {}

/** One line of a menu. */
export interface Entry<Value> {
  readonly label: string;
  readonly value: Value;
  /** A letter, for an entry listed apart. The others are numbered. */
  readonly key?: string;
  /** Also accepted when typed, so that a script need not count. */
  readonly id?: string;
  /** Shown dimmed after the label. */
  readonly note?: string;
  /** Shown dimmed. It can still be picked, so that the rules may say why not. */
  readonly closed?: boolean;
}

type Reviser = (entries: readonly Entry<unknown>[]) => readonly Entry<unknown>[];

/** Asks by lines, so that the same game can be played at a keyboard or from a pipe. */
export class Prompter {
  private readonly input: Interface;
  private readonly lines: AsyncIterator<string>;
  private readonly say: Say<typeof en>;
  private closed = false;
  private revise?: Reviser;
  /** How many lines have been typed. */
  answers = 0;

  constructor(
    readonly writer: Writer,
    language: string,
  ) {
    const terminal = process.stdin.isTTY === true && writer.stream.isTTY === true;
    this.input = createInterface({ input: process.stdin, output: writer.stream, terminal });
    this.lines = this.input[Symbol.asyncIterator]();
    this.say = words(language);
    this.input.on("close", () => (this.closed = true));
    this.input.on("SIGINT", this.close);
    process.once("SIGINT", this.close);
  }

  readonly close = (): void => {
    process.off("SIGINT", this.close);
    this.input.close();
  };

  async text(question = ""): Promise<string> {
    const prompt = forRunner(printable(`${question}${question && " "}> `));
    if (this.closed) this.writer.stream.write(prompt);
    else {
      this.input.setPrompt(prompt);
      this.input.prompt();
    }
    const line = await this.lines.next();
    // A keyboard shows what is typed; a pipe does not.
    if (line.done || !process.stdin.isTTY) this.writer.line(line.done ? "" : line.value);
    if (line.done || /^\s*q(uit)?\s*$/i.test(line.value)) throw new Quit();
    this.answers++;
    return line.value.trim();
  }

  async number(question: string, min: number, max: number): Promise<number> {
    for (;;) {
      const typed = await this.text(`${question} (${min}–${max})`.trim());
      if (/^[+-]?\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max)
        return Number(typed);
      this.writer.line(styled("yellow", this.say("no-such-number", { min, max })));
    }
  }

  /** Has every menu that `work` shows revised first, so that house rules can add to any screen. */
  async revising<Result>(revise: Reviser, work: () => Promise<Result>): Promise<Result> {
    this.revise = revise;
    return work().finally(() => (this.revise = undefined));
  }

  /** With `enterPicksFirst`, an empty line is the first entry. */
  async menu<Value>(given: readonly Entry<Value>[], enterPicksFirst = false): Promise<Value> {
    const entries = (this.revise?.(given) ?? given) as readonly Entry<Value>[];
    const listed = entries
      .filter(({ key }) => !key)
      .map((entry, at) => ({ ...entry, key: String(at + 1) }));
    const lettered = entries.filter(({ key }) => key);
    for (const { key, label, note, closed } of listed) {
      const text = wrap(label, this.writer.width, "     ").trimStart();
      const number = styled(closed ? "dim" : "cyan", `${key.padStart(3)}  `);
      this.writer.line([
        number,
        closed ? styled("dim", text) : text,
        styled("dim", note ? `  (${note})` : ""),
      ]);
    }
    const letters = [...lettered, { key: "q", label: this.say("quit") }];
    this.writer.line(
      styled("dim", `     ${letters.map(({ key, label }) => `${key} ${label}`).join(" · ")}`),
    );
    const all = [...listed, ...lettered];
    for (;;) {
      const typed = await this.text();
      const letter = typed.toLowerCase();
      const found = all.find(({ key }) => key === letter) ?? all.find(({ id }) => id === typed);
      const picked = found ?? (typed === "" && enterPicksFirst ? all[0] : undefined);
      if (picked) return picked.value;
      const keys = [...all.map(({ key }) => key as string), "q"];
      this.writer.line(styled("yellow", this.say("no-such-entry", { keys })));
    }
  }
}
