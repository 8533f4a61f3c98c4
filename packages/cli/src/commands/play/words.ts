import { wordsFrom } from "../../terminal/words.js";

export const words = wordsFrom(
  {
    "own-content": "{content} has changed since this game was saved; it goes on with its own copy.",
    "move-over": "To move it over: pirate replay {file} --content {content} --update{rules}",
    saving: "Saving to {file}",
    resume: "Saved. To go on: pirate play --resume {file}{rules}",
    replay: "To verify the record: pirate replay {file}{rules}",
    outcome: "Outcome: {outcome}",
    seed: "Seed: {seed}",
    undone: "Undone.",
    "roll-these": "Roll {count}d{sides} ({purpose})",
    "bad-faces": "Type {count} {count|face|faces} from 1 to {sides}, with spaces between.",
  },
  {
    "own-content": "{content} a changé depuis cette sauvegarde ; la partie garde sa propre copie.",
    "move-over": "Pour la transposer : pirate replay {file} --content {content} --update{rules}",
    saving: "Sauvegarde dans {file}",
    resume: "Partie sauvegardée. Pour la reprendre : pirate play --resume {file}{rules}",
    replay: "Pour vérifier l'enregistrement : pirate replay {file}{rules}",
    outcome: "Issue : {outcome}",
    seed: "Graine : {seed}",
    undone: "Annulé.",
    "roll-these": "Lancez {count}d{sides} ({purpose})",
    "bad-faces": "Tapez {count} {count|face|faces} de 1 à {sides}, séparées par des espaces.",
  },
);

/** A path as it can be pasted into a shell. */
export function pasteable(path: string): string {
  return /^[\w@%+=:,./\\-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`;
}

/** What a command that we suggest must end with, to follow the same rules. */
export function rulesetFlag({ ruleset }: { readonly ruleset?: string }): string {
  return ruleset === undefined ? "" : ` --ruleset ${pasteable(ruleset)}`;
}
