import { DiceError } from "../errors.js";

const PASTED: Readonly<Record<string, string>> = { "×": "*", "÷": "/", "−": "-", "–": "-" };

export function unsupported(what: string, at: number, advice?: string): never {
  throw new DiceError("unsupported", `${what} is not supported${advice ? `: ${advice}` : ""}.`, at);
}

/** A place in the notation, always at the start of a token. */
export class Scanner {
  /** Where the next token starts. */
  at = 0;
  /** Where the last token ended. */
  end = 0;
  /** The next character, with pasted signs made plain. Empty at the end. */
  next = "";

  constructor(readonly text: string) {
    this.moveTo(0);
  }

  moveTo(end: number): void {
    const { text } = this;
    for (this.at = this.end = end; this.at < text.length; this.at++) {
      const character = text.charAt(this.at);
      if ((this.next = PASTED[character] ?? character.trim())) return;
    }
    this.next = "";
  }

  take(character: string): boolean {
    if (this.next !== character) return false;
    this.moveTo(this.at + 1);
    return true;
  }

  /** Takes what a sticky pattern matches. */
  match(pattern: RegExp): string | undefined {
    const at = (pattern.lastIndex = this.at);
    if (!pattern.test(this.text)) return undefined;
    this.moveTo(pattern.lastIndex);
    return this.text.slice(at, this.end);
  }

  /** Stops at the next token, and names it if it is notation that others read and we do not. */
  fail(wanted: string): never {
    const { at, text } = this;
    if (this.match(/\^|(?<=\*)\*/y)) unsupported("Raising to a power", at);
    if (this.match(/\?\{/y)) unsupported("A roll query", at);
    if (this.match(/t\[/y)) unsupported("A rollable table", at);
    if (wanted === "an operator" && this.match(/[<>=≤≥]/y)) {
      unsupported("Comparing a total", at, "group it, as in {1d20+5}");
    }
    const shown = this.match(/\P{C}/uy);
    const found = shown ? `"${shown}"` : text[at] ? "a control character" : "the end";
    throw new DiceError("syntax", `Expected ${wanted}, found ${found}.`, at);
  }
}
