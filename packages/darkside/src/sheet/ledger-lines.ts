import { message, type Message } from "@pirate/core";
import { named } from "../messages/names.js";
import { describeStep } from "../messages/steps.js";
import { phases, type Character, type DarksideCatalogue, type Entry } from "../model/index.js";

/** A line of the ledger, with the balances after it. */
export interface LedgerLine {
  readonly phase: "creation" | "play";
  readonly what: Message;
  readonly xp: number;
  readonly fp: number;
  readonly xpLeft: number;
  readonly fpLeft: number;
}

const CREATION_ORDER = [
  "take-flaw",
  "raise-attribute",
  "buy-flame",
  "buy-fp",
  "buy-force-die",
  "buy-power",
  "buy-skill",
  "buy-specialty",
];

/**
 * Creation is one moment, so its lines come in a fixed order, with a skill's levels on one. The
 * ledger then reads the same whether the character was made by commands or from a file.
 */
function creationLines(entries: readonly Entry[]): Entry[] {
  return CREATION_ORDER.flatMap((type) => {
    const lines = new Map<unknown, Entry>();
    const own = entries.filter(({ step, xp, fp }) => step.type === type && (xp || fp));
    const place = ({ step }: Entry): string => ("attribute" in step ? step.attribute : "");
    own.sort((a, b) => Number(place(a) > place(b)) - Number(place(a) < place(b)));
    for (const entry of own) {
      const { step } = entry;
      const key =
        step.type === "buy-skill"
          ? step.skill
          : step.type === "buy-power"
            ? step.power
            : step.type === "buy-fp" || entry;
      const { xp = 0, fp = 0 } = lines.get(key) ?? {};
      lines.set(key, { ...entry, xp: xp + entry.xp, fp: fp + entry.fp });
    }
    return [...lines.values()];
  });
}

export function ledgerOf(character: Character, catalogue: DarksideCatalogue): LedgerLine[] {
  const { creation, history } = phases(character);
  let [xpLeft, fpLeft] = [0, 0];
  const line = (phase: LedgerLine["phase"], what: Message, xp: number, fp: number): LedgerLine => {
    xpLeft += xp;
    fpLeft += fp;
    return { phase, what, xp, fp, xpLeft, fpLeft };
  };
  const lines = (phase: LedgerLine["phase"], entries: Entry[]): LedgerLine[] =>
    entries.map((entry) => line(phase, describeStep(entry, catalogue), entry.xp, entry.fp));
  const opening = message("step.opening", { type: named(character.type) });
  return [
    ...(character.extra ? [] : [line("creation", opening, character.origin.xp, 0)]),
    ...lines("creation", creationLines(creation)),
    ...lines("play", history),
  ];
}
