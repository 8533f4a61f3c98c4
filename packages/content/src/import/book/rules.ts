// Follows a section's clauses in the order of play, and sorts them into steps and choices.
import type { AdventureStep } from "@pirate/df16";
import { conditionOf, leaves, unless, type Need, type Run, type Way } from "../draft.js";
import { chanceAt } from "./chance.js";
import type { Clause } from "./clauses.js";
import { effectsOf } from "./effects.js";
import { fightAt } from "./fights.js";
import { needOf } from "./needs.js";
import { convert, targetOf, type Reading } from "./reading.js";

/** How many times a section may put off its rest behind a choice. */
const DEEPEST = 20;

class Walk implements Run {
  readonly steps: AdventureStep[] = [];
  readonly ways: Way[] = [];
  /** What is being read may belong to a case that was not converted. */
  private inDoubt = false;
  /** What the choices so far leave for "otherwise". Nothing, once one of them is the player's to take. */
  private remaining: Need[] | undefined = [];
  /** Since an "otherwise": its clause, and what holds for each choice that follows. */
  private otherwise?: {
    clause: Clause;
    when: Need[];
    effects: [Clause, string, AdventureStep[]][];
  };
  private gold?: string;
  private fought = false;
  private at = 0;

  constructor(
    private clauses: readonly Clause[],
    private readonly reading: Reading,
    private readonly depth = 0,
  ) {
    const { wording } = reading.book;
    for (; this.at < this.clauses.length; this.at++) {
      const clause = this.clauses[this.at] as Clause;
      if (clause.spent) continue;
      this.settle(clause);
      clause.rest = clause.rest.replace(wording.alive, "").replace(/^[\s,]+/, "");
      if (clause.stats) this.fight();
      else if (clause.link || (reading.returns && wording.noted.test(clause.rest)))
        this.way(clause);
      else if (!this.chance(clause)) this.effects(clause);
    }
  }

  /** Takes in the words that close one case, or open the last. */
  private settle(clause: Clause): void {
    const { won, anyway, otherwise, wish } = this.reading.book.wording;
    const closing = this.fought && !this.ways.length && won.test(clause.rest) ? won : anyway;
    if (closing.test(clause.rest)) {
      clause.rest = clause.rest.replace(closing, "").replace(/^[\s,]+/, "");
      this.inDoubt = false;
      this.otherwise = undefined;
    } else if (otherwise.test(clause.rest)) {
      this.inDoubt = this.ways.length === 0 || this.inDoubt;
      if (this.inDoubt) return;
      clause.rest = clause.rest.replace(otherwise, "").replace(/^[\s,]+/, "");
      const isLoose =
        wish.test(clause.rest.split(",", 1)[0] as string) && /^(?:or|ou) /i.test(clause.rest);
      this.otherwise = { clause, when: isLoose ? [] : (this.remaining ?? []), effects: [] };
    }
  }

  /** The steps and needs that an "otherwise" hands to the next choice. */
  private carried(): Pick<Way, "when" | "steps"> {
    const { clause, when = [], effects = [] } = this.otherwise ?? {};
    if (clause && when.length) convert(clause, "condition", clause.rest, this.reading);
    for (const [from, rest] of effects) convert(from, "change", rest, this.reading);
    return { when, steps: effects.flatMap(([, , steps]) => steps) };
  }

  private fight(): void {
    if (this.ways.length && this.depth < DEEPEST)
      return this.putOff(this.reading.book.wording.labels.fight);
    for (const step of fightAt(this.clauses, this.at, this.reading)) this.steps.push(step);
    // Until "if you win", a sentence may be a rule for each round.
    this.inDoubt = this.fought = true;
  }

  /** Puts the rest of the section behind one more choice. */
  private putOff(label: string): void {
    const { book, passage, sequels } = this.reading;
    const lead = this.otherwise?.clause;
    const carried = this.carried();
    const { steps, ways } = new Walk(this.clauses.slice(this.at), this.reading, this.depth + 1);
    this.at = this.clauses.length;
    const text = lead && !lead.link && lead.text.length <= 160 ? lead.text : label;
    const [only, another] = ways;
    if (leaves(steps) ? !only : only && !another && !only.when.length) {
      // Its own words are no longer a choice's, and so stay in the prose.
      for (const clause of this.clauses) if (clause.text === only?.text) clause.offered = false;
      const all = [...carried.steps, ...steps, ...(only?.steps ?? [])];
      this.ways.push({ text, when: carried.when, steps: all, goto: only?.goto });
    } else {
      const id = book.ids.for(`${book.idOf(passage)} then`, "then");
      sequels.push({ id, passage, text: "", steps, ways, added: true });
      this.ways.push({ text, ...carried, goto: id });
    }
  }

  private chance(clause: Clause): boolean {
    const { wording } = this.reading.book;
    const chance = chanceAt(this.clauses, this.at, this.reading);
    if (!chance) return false;
    const isOptional = wording.hedge.test(clause.rest);
    const others = this.clauses
      .slice(this.at + chance.length)
      .some(({ link, spent }) => link && !spent);
    if (leaves([chance.step]) && (isOptional || others || this.ways.length)) {
      // With no other way on, a test that hangs on something unknown still has to be made.
      chance.accept();
      const { when, steps } = this.carried();
      this.ways.push({ text: clause.text, when, steps: [...steps, chance.step] });
      this.remaining = undefined;
    } else if (isOptional || (this.inDoubt && !leaves([chance.step]))) return false;
    else if (this.ways.length) {
      if (!this.otherwise || this.depth >= DEEPEST) return false;
      this.putOff(clause.text);
      return true;
    } else {
      const before = effectsOf(clause.rest, this.reading);
      if (!this.inDoubt && before.steps.length) {
        convert(clause, "change", before.rest, this.reading);
        this.steps.push(...before.steps);
      }
      chance.accept();
      this.steps.push(chance.step);
      this.inDoubt = chance.blurred;
    }
    if (chance.sequel.length) {
      this.clauses = [...chance.sequel, ...this.clauses.slice(this.at + chance.length)];
      this.at = -1;
    } else this.at += chance.length - 1;
    return true;
  }

  private effects(clause: Clause): void {
    const { reading, otherwise } = this;
    const isOpen = !this.inDoubt && this.ways.length === 0;
    const asked = isOpen ? needOf(clause, this.clauses[this.at - 1], reading) : undefined;
    const { steps, rest } = effectsOf(asked?.rest ?? clause.rest, reading);
    // A book often tells of some gold, and then says to write it down.
    const gold = JSON.stringify(steps.find((step) => "add" in step && "gold" in step.add));
    const isRepeat = gold !== undefined && gold === this.gold;
    this.gold = gold ?? this.gold;
    if (isRepeat) return;
    const supposes = reading.book.wording.supposing.test(asked ? clause.rest : rest);
    if (steps.length && isOpen) {
      convert(clause, "change", rest, reading);
      this.steps.push(...(asked ? [{ if: conditionOf([asked.need]), then: steps }] : steps));
    } else if (steps.length && !this.inDoubt) otherwise?.effects.push([clause, rest, steps]);
    // A question is answered by the choices that follow it.
    this.inDoubt ||= supposes && !(rest.endsWith("?") && this.clauses[this.at + 1]?.link);
  }

  private way(clause: Clause): void {
    const { reading } = this;
    const { wording } = reading.book;
    const asked = needOf(clause, this.clauses[this.at - 1], reading);
    if (asked) convert(clause, "condition", asked.rest, reading);
    const carried = this.carried();
    const isBound = asked && !asked.price && !wording.wish.test(asked.rest) && !this.inDoubt;
    this.remaining =
      isBound && this.remaining
        ? [...this.remaining.slice(0, DEEPEST), unless(asked.need)]
        : undefined;

    // What follows "If you jump," belongs to that choice.
    const lead = wording.hedge.test(clause.rest) ? clause.rest.indexOf(",") + 1 : 0;
    const { steps, rest } = effectsOf(clause.rest.slice(lead), reading);
    if (steps.length) convert(clause, "change", clause.rest.slice(0, lead) + rest, reading);
    if (!clause.link) convert(clause, "return", clause.rest.replace(wording.noted, ""), reading);
    // A way back may yet be left out, so its words stay in the prose.
    const label = clause.link ? (clause.link.label ?? clause.text) : "";
    clause.offered = label.toLowerCase() === clause.text.toLowerCase();
    this.ways.push({
      text: clause.link?.label ?? clause.text,
      when: [...carried.when, ...(asked ? [asked.need] : [])],
      steps: [
        ...carried.steps,
        ...(asked?.price ? [asked.price] : []),
        ...steps,
        ...(clause.link ? [] : [{ return: true } as const]),
      ],
      goto: clause.link && targetOf(clause, reading),
    });
    this.inDoubt = false;
  }
}

/** The steps and choices that some clauses make. What they leave is in each clause's `rest`. */
export function rulesOf(clauses: readonly Clause[], reading: Reading): Run {
  const { steps, ways } = new Walk(clauses, reading);
  return { steps, ways };
}
