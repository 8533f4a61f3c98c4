import { wordsIn } from "./language.js";

/** The words of the frame and of the shared components. */
export const useShellWords = wordsIn(
  {
    tagline: "Three tabletop games, one rules library",
    screens: "Screens",
    df16: "DF16",
    skirmish: "Skirmish",
    darkside: "Dark Side",
    replay: "Replay",
    workshop: "Workshop",
    skip: "Skip to the game",
    loading: "Loading…",
    broken: "This screen could not be shown.",
    reload: "Reload the page",
    dismiss: "Dismiss",
    download: "Download the record",
    unsaved: "This browser will not save the game. Download its record to keep it.",
    damaged: "The saved game could not be read, and playing on will replace it.",
    unverified:
      "This game was recorded under another version of the rules, so it was not verified.",
    rescue: "Download the damaged save",
    footer: "This page holds no rules. Every roll, refusal and chance comes from the library.",
    tooBig: (name: string, megabytes: number) => `${name} is larger than ${megabytes} MB.`,
  },
  {
    tagline: "Trois jeux de table, une bibliothèque de règles",
    screens: "Écrans",
    df16: "DF16",
    skirmish: "Escarmouche",
    darkside: "Dark Side",
    replay: "Revoir",
    workshop: "Atelier",
    skip: "Aller au jeu",
    loading: "Chargement…",
    broken: "Cet écran n’a pas pu être affiché.",
    reload: "Recharger la page",
    dismiss: "Fermer",
    download: "Télécharger",
    unsaved: "Ce navigateur refuse la sauvegarde. Téléchargez la partie pour la garder.",
    damaged: "La sauvegarde est illisible, et sera remplacée si vous jouez.",
    unverified: "Cette partie suit une autre version des règles : elle n’a pas été vérifiée.",
    rescue: "Télécharger la sauvegarde abîmée",
    footer:
      "Cette page ne contient aucune règle. Jets, refus et probabilités viennent de la bibliothèque.",
    tooBig: (name, megabytes) => `${name} dépasse ${megabytes} Mo.`,
  },
);
