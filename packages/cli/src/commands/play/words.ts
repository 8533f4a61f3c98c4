import { wordsFrom } from "../../terminal/words.js";

export const words = wordsFrom(
  {
    cut: "Line {line} of {file} was cut off. Resuming from the last whole command.",
    "own-content": "{content} has changed since this game was saved; it goes on with its own copy.",
    "move-over": "To move it over: pirate replay {file} --content {content} --update",
    "rules-changed":
      "This game was saved under version {recorded} of the rules, and goes on under version {current}.",
    saving: "Saving to {file}",
    resume: "Saved. To go on: pirate play --resume {file}",
    replay: "To verify the record: pirate replay {file}",
    outcome: "Outcome: {outcome}",
    seed: "Seed: {seed}",
    undone: "Undone.",
    "roll-these": "Roll {count}d{sides} ({purpose})",
    "bad-faces": "Type {count} {count|face|faces} from 1 to {sides}, with spaces between.",
  },
  {
    cut: "La ligne {line} de {file} est tronquée. La partie reprend à la dernière commande entière.",
    "own-content": "{content} a changé depuis cette sauvegarde ; la partie garde sa propre copie.",
    "move-over": "Pour la transposer : pirate replay {file} --content {content} --update",
    "rules-changed":
      "Cette partie date de la version {recorded} des règles, et continue avec la version {current}.",
    saving: "Sauvegarde dans {file}",
    resume: "Partie sauvegardée. Pour la reprendre : pirate play --resume {file}",
    replay: "Pour vérifier l'enregistrement : pirate replay {file}",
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
