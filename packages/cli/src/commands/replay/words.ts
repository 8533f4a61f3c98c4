import { wordsFrom } from "../../terminal/words.js";

export const words = wordsFrom(
  {
    summary: "{passed} passed, {failed} failed ({commands} {commands|command|commands}).",
    causes: "Failures: {causes}.",
    "cause.unexplained": "{count} unexplained",
    "cause.rules-changed": "{count} from another version of the rules",
    "cause.unreadable": "{count} unreadable",
    "cause.unfinished": "{count} unfinished",
    "rules-changed":
      "It was recorded under version {recorded} of the rules; this is version {current}.",
    "base-changed":
      "It was recorded under version {recorded} of {base}, which its rules extend; this is version {current}.",
    "not-updated.cut-short": "Not updated, since the end of the game would be lost.",
    "not-updated.altered": "Not updated, since no change of content or rules explains this.",
    same: "The same in {places}.",
    more: "{count} more",
    unfinished: "{count} {count|game is|games are} unfinished, which --strict would fail: {files}.",
    "other-rules":
      "{count} {count|record passes|records pass} though made under another version of the rules.",
    outcome: "Outcome: {outcome}",
    updated: "{file}: updated: {changes}.",
    "change.header": "it plays as before",
    "change.line": "it plays differently from line {line}",
    "change.dropped": "{dropped} {dropped|line is|lines are} dropped",
    "change.added": "a bot has added {added} {added|command|commands}",
    "change.outcome": "{before} becomes {after}",
    removed: "{file}: deleted, since no record uses it now.",
    "hint.own":
      "{count} {count|was|were} played on the content that {count|it was|they were} recorded with. To test an edit, give --content FILE.",
    "hint.update": "If the change is meant, add --update.",
    "hint.cut-short":
      "Add --bot smart or --bot random to have such games finished, or --force to keep only what still applies.",
    "hint.altered": "Restore such records, or add --force to rewrite them.",
    "hint.content": "{file} looks like content, which goes after --content.",
  },
  {
    summary:
      "{passed} {passed|conforme|conformes}, {failed} en échec ({commands} {commands|commande|commandes}).",
    causes: "Échecs : {causes}.",
    "cause.unexplained": "{count} {count|inexpliqué|inexpliqués}",
    "cause.rules-changed": "{count} d'une autre version des règles",
    "cause.unreadable": "{count} {count|illisible|illisibles}",
    "cause.unfinished": "{count} {count|inachevé|inachevés}",
    "rules-changed": "Il date de la version {recorded} des règles ; voici la version {current}.",
    "base-changed":
      "Il date de la version {recorded} de {base}, que ses règles étendent ; voici la version {current}.",
    "not-updated.cut-short": "Pas de mise à jour : la fin de la partie serait perdue.",
    "not-updated.altered": "Pas de mise à jour : ni le contenu ni les règles ne l'expliquent.",
    same: "De même dans {places}.",
    more: "{count} de plus",
    unfinished:
      "{count} {count|partie inachevée|parties inachevées}, que --strict refuserait : {files}.",
    "other-rules":
      "{count} {count|enregistrement conforme date|enregistrements conformes datent} d'une autre version des règles.",
    outcome: "Issue : {outcome}",
    updated: "{file} : mis à jour : {changes}.",
    "change.header": "la partie est la même",
    "change.line": "la partie change à la ligne {line}",
    "change.dropped": "{dropped} {dropped|ligne|lignes} en moins",
    "change.added": "un robot a ajouté {added} {added|commande|commandes}",
    "change.outcome": "{before} devient {after}",
    removed: "{file} : supprimé, car aucun enregistrement ne s'en sert plus.",
    "hint.own":
      "{count} {count|partie rejouée|parties rejouées} sur le contenu enregistré. Pour tester une modification, donnez --content FICHIER.",
    "hint.update": "Si le changement est voulu, ajoutez --update.",
    "hint.cut-short":
      "Ajoutez --bot smart ou --bot random pour faire finir ces parties, ou --force pour ne garder que ce qui s'applique encore.",
    "hint.altered": "Restaurez ces enregistrements, ou ajoutez --force pour les réécrire.",
    "hint.content": "{file} semble être un contenu : donnez-le après --content.",
  },
);
