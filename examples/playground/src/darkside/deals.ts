import { darkside, offersFor } from "@pirate/darkside";
import type {
  Character,
  CharacterStep,
  DarksideCommand,
  DarksideView,
  Offer,
} from "@pirate/darkside";

/** A button: an offer of the rules, and a verb for it. */
export interface Deal extends Pick<Offer, "price" | "reasons"> {
  readonly command: DarksideCommand;
  readonly verb: string;
}

type Wanted = Partial<CharacterStep>;

/** Finds the buttons for a character's lines. */
export interface Deals {
  /** The rules' offer of this step, if they make one. */
  offer(verb: string, wanted: Wanted): Deal | undefined;
  /** Takes back the last such step, during creation. */
  back(verb: string, wanted: Wanted): Deal | undefined;
  /** Any other command. */
  free(verb: string, command: DarksideCommand): Deal;
}

const matches = (step: object, wanted: Wanted): boolean =>
  Object.entries(wanted).every(([key, value]) => Reflect.get(step, key) === value);

/** The deals open to a character now. */
export function dealsFor(view: DarksideView, character: Character): Deals {
  const offers = offersFor(character, view.catalogue, view.settings);
  const free: Deals["free"] = (verb, command) => {
    return { verb, command, price: null, reasons: darkside.validate(view, command) };
  };
  return {
    free,
    offer(verb, wanted) {
      const offer = offers.find(({ command }) => matches(command, wanted));
      return offer && { ...offer, verb };
    },
    back(verb, wanted) {
      const step = character.ledger.findLastIndex((entry) => matches(entry.step, wanted));
      if (character.finished || step < 0) return undefined;
      return free(verb, { type: "take-back", character: character.id, step });
    },
  };
}
