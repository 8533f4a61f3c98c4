import type { French } from "./translator.js";

export const df16: French = {
  " and {0} more": " et {0} de plus",
  " One way there: {0}.": " Un chemin qui y mène : {0}.",
  "In section {0} the player can be left with no choice. Add one that is always open.":
    "Dans la section {0}, le joueur peut se retrouver sans aucun choix. Ajoutez-en un qui soit toujours permis.",
  "In {0}: {1}": "Dans {0} : {1}",
  "Nothing leads to section {0}. Link to it, or remove it.":
    "Rien ne mène à la section {0}. Ajoutez un renvoi vers elle, ou retirez-la.",
  "No game can reach section {0}: every way to it is closed, or is itself out of reach.":
    "Aucune partie ne peut atteindre la section {0} : tous les chemins qui y mènent sont fermés, ou eux-mêmes hors d'atteinte.",
  '"{0}" is never true when it is offered': '"{0}" n\'est jamais vrai quand il est proposé',
  "the section's steps never get as far as its choices":
    "les étapes de la section n'arrivent jamais jusqu'à ses choix",
  "No game can take choice {0} of section {1}: {2}.":
    "Aucune partie ne peut prendre le choix {0} de la section {1} : {2}.",
  'No game from section {0} can be won: no section has "end: win" or "end: wager".':
    'Aucune partie ne peut être gagnée depuis la section {0} : aucune section n\'a "end: win" ni "end: wager".',
  "The wager": "Le pari",
  "The adventure": "L'aventure",
  "{0} in under {1} days with booty worth more than {2}":
    "{0} en moins de {1} {1|jour|jours} avec un butin de plus de {2}",
  "the ending in {0}{1}": "la fin qui se trouve dans {0}{1}",
  " in under {0} days": " en moins de {0} {0|jour|jours}",
  "{0} cannot be won: no captain can reach {1}.":
    "{0} est impossible à gagner : aucun capitaine ne peut atteindre {1}.",
  "Not checked: {0}. The search did not settle it within its budget.":
    "Non vérifié : {0}. La recherche n'a pas pu conclure dans son budget.",
  "whether everything can be reached, and whether every game can be finished and won":
    "si tout peut être atteint, et si toute partie peut être finie et gagnée",
  "whether the fault {0} can happen in {1}": "si l'erreur {0} peut se produire dans {1}",
  "whether a game can reach section": "si une partie peut atteindre la section",
  "whether a game can take choice": "si une partie peut prendre le choix",
  "whether there is always a way out of section": "si l'on peut toujours sortir de la section",
  "whether the adventure can be won": "si l'aventure peut être gagnée",
  "the table in {0}": "la table qui se trouve dans {0}",
  "The player can be trapped in section {0}, with no way to any ending.":
    "Le joueur peut rester pris dans la section {0}, sans aucun chemin vers une fin.",
  "(use {0})": "(utiliser {0})",
  "(flee)": "(fuir)",
  "A trail was refused: {0}": "Un parcours a été refusé : {0}",
  "item {0}": "l'objet {0}",
  "section {0}": "la section {0}",
  "The table in {0}": "Dans {0}, la table",
  "{0} has {1} in rows {2} and {3}, and only the first counts. Narrow one.":
    "{0} a {1} aux lignes {2} et {3}, et seule la première compte. Resserrez l'une des deux.",
  "{0} rolls {1}, which never gives {2}.": "{0} lance {1}, qui ne donne jamais {2}.",
  "{0} has no row for {1}, which {2} can give. Add one, or widen one.":
    "{0} n'a pas de ligne pour {1}, que {2} peut donner. Ajoutez-en une, ou élargissez-en une.",
  item: "objet",
  flag: "indicateur",
  '{0} reads the {1} {2}, which no step gives. Add "{3}" somewhere.':
    "{0} lit l'{1} {2}, qu'aucune étape ne donne. Ajoutez \"{3}\" quelque part.",
  "Choice {0} of section {1}": "Le choix {0} de la section {1}",
  "choice {0} of section {1}": "le choix {0} de la section {1}",
  "A text of {0} lacks {1}, which other texts have.":
    "Dans {0}, un texte n'existe pas en {1}, alors que d'autres textes le font.",
  "{0} and {1}": "{0} et {1}",
  "among an item's steps": "parmi les étapes d'un objet",
  "in the middle of a round": "au milieu d'un assaut",
  'A "{0}" cannot come {1}. Use "goto" to leave for a section that has it.':
    '"{0}" ne peut pas venir {1}. Partez avec "goto" vers une section qui contient cette étape.',
  'Put "harm" under "onHit", "onWound" or an item\'s "use".':
    'Placez "harm" sous "onHit", "onWound" ou le "use" d\'un objet.',
  'There is nowhere to return to: add a "note" step first.':
    "Il n'y a nulle part où revenir : ajoutez d'abord une étape \"note\".",
  "An answer needs a letter or a digit.": "Une réponse doit contenir une lettre ou un chiffre.",
  "{0} is in this fight twice. Write out the scores of a second one.":
    "{0} figure deux fois dans ce combat. Écrivez en entier les totaux du second.",
  'Section {0} leads nowhere: give it "choices", "goto" or "end".':
    'La section {0} ne mène nulle part : donnez-lui "choices", "goto" ou "end".',
  "The loop {0} never waits for the player. Give one of its sections a choice, or a way out.":
    "La boucle {0} n'attend jamais le joueur. Donnez à l'une de ses sections un choix ou une sortie.",
  'Choice {0} charges {1}, and can be taken with none (DF-12). Add "if: {2} >= {3}".':
    'Le choix {0} fait payer en {1}, et peut être pris sans rien avoir (DF-12). Ajoutez "if: {2} >= {3}".',
  "enemies, with a skill and a stamina": "enemies, avec skill et stamina",
  "enemies, with a strike and a strength": "enemies, avec strike et strength",
  "If not, add it under {0}.": "Sinon, ajoutez ce nom sous {0}.",
  "Or add it under {0}.": "Ou bien ajoutez ce nom sous {0}.",
  "Please add it under {0}.": "Ajoutez ce nom sous {0}.",
  '{0} is a flag, not a number: test it alone, as "{1}" or "not {2}".':
    '{0} est un indicateur, et non un nombre : testez-le seul, par "{1}" ou "not {2}".',
  " Declare it under counters.": " Déclarez-le sous counters.",
  "Cannot read {0}. {1}": "Impossible de lire {0}. {1}",
  '{0} is not a flag: write "{1}".': '{0} n\'est pas un indicateur : écrivez "{1}".',
  'use letters, digits and "_" (no "-"), and not a score, a die or a keyword':
    'écrivez des lettres, des chiffres et "_" (pas de "-"), et évitez les noms des totaux, des dés et des mots-clés',
  "{0} cannot stand in a condition: {1}.": "{0} ne peut pas figurer dans une condition : {1}.",
  "Two ids here are {0}: rename one.": "Deux identifiants valent ici {0} : renommez-en un.",
  'This section has both "{0}" and "{1}": keep one.':
    'Cette section a à la fois "{0}" et "{1}" : n\'en gardez qu\'un.',
  '"{0}" never falls below 0 (DF-12).': '"{0}" ne descend jamais sous 0 (DF-12).',
  '"{0}" starts at {1}: give it a "start" from {2} to {3}.':
    '"{0}" commence à {1} : donnez-lui un "start" de {2} à {3}.',
  '"{0}" is a counter too: rename one.': '"{0}" est aussi un compteur : renommez l\'un des deux.',
  'Put the other under "then".': 'Placez l\'autre sous "then".',
  'Start each with "- ".': 'Commencez chacune par "- ".',
  '"{0}" and "{1}" are two steps. {2}': '"{0}" et "{1}" sont deux étapes. {2}',
  'Expected a step, such as "gain: chart"; found {0}.':
    'Il faut une étape, comme "gain: carte", et non {0}.',
  '"{0}" is part of the step {1}. Line it up under that, with no "- ".':
    '"{0}" fait partie de l\'étape {1}. Alignez-le dessous, sans "- ".',
  "There is no step {0}.{1}": "Il n'y a pas d'étape {0}.{1}",
  'This ends on the wager: add "wager", with "rivalBooty", at the top.':
    'Cette fin dépend du pari : ajoutez "wager", avec "rivalBooty", en tête du fichier.',
  '"{0}" is a flag: set it to true or false.':
    '"{0}" est un indicateur : donnez-lui la valeur true ou false.',
  "Crew strength never passes its starting value (DF-3): give it a step of its own.":
    "La force d'équipage ne dépasse jamais son total de départ (DF-3) : donnez-lui sa propre étape.",
  "Give a check exactly one of: {0}.": "Donnez à un test une seule de ces clés : {0}.",
  "Write {0} as 3, 2..5 or 9+.": "Écrivez {0} sous la forme 3, 2..5 ou 9+.",
  "A blow names someone who is not in the fight.":
    "Un coup vise quelqu'un qui n'est pas dans le combat.",
  'A ")" has no "(" before it.': 'Une ")" n\'a pas de "(" avant elle.',
  'A "(" is never closed.': 'Une "(" n\'est jamais fermée.',
  '"{0}" needs a value on each side.': 'Il faut une valeur de chaque côté de "{0}".',
  "A condition cannot roll dice: use a check.":
    'Une condition ne peut pas lancer de dés : utilisez une étape "check".',
  "It is nested more than {0} deep.": "Elle a plus de {0} niveaux d'imbrication.",
  'Something is missing beside "and", "or" or "not", or between brackets.':
    'Il manque quelque chose à côté de "and", "or" ou "not", ou entre des parenthèses.',
  'Compare two values at a time, and join comparisons with "and" or "or".':
    'Comparez deux valeurs à la fois, et reliez les comparaisons par "and" ou "or".',
  '"{0}" is not a comparison, a flag, has(item), visited(section) or at(place). Join those with "and", "or" and "not".':
    '"{0}" n\'est ni une comparaison, ni un indicateur, ni has(objet), visited(section) ou at(lieu). Reliez ceux-ci par "and", "or" et "not".',
  "It is over {0} characters long.": "Elle dépasse {0} caractères.",
  place: "lieu",
  counter: "compteur",
  duellist: "duelliste",
  crew: "équipage",
  fighter: "combattant",
  "score or counter": "total ou compteur",
  "There is no {0} {1}.": "{1} n'existe pas comme {0}.",
  "The options are not valid. {0}": "Les options sont invalides. {0}",
  "whole numbers, and a stamina from 0 to {0}": "des nombres entiers, et une endurance de 0 à {0}",
  "A fighter has skill {0} and stamina {1}: give {2}.":
    "Un combattant a {0} d'habileté et {1} d'endurance : donnez {2}.",
  "A fight cannot last {0} rounds: give a whole number, 1 or more.":
    "Un combat ne peut pas durer {0} assauts : donnez un nombre entier, 1 au moins.",
  "This fight has too many ways to go for exact odds.":
    "Ce combat a trop d'issues possibles pour un calcul exact.",
  "This takes more work than its budget allows.":
    "Cela demande plus de travail que son budget n'en permet.",
  "DF16 shuffles nothing.": "DF16 ne mélange rien.",
  hidden: "caché",
  "barred, needing {0}": "fermé, faute de {0}",
  "the choice": "le choix",
  rest: "le repos",
  allowed: "permis",
  forbidden: "interdit",
  "the counter": "le compteur",
  "the riddle's answer": "la réponse à l'énigme",
  "the use of": "l'usage de",
  kept: "conservé",
  spent: "consommé",
  "the wager": "le pari",
  "our side of the fight": "notre camp dans le combat",
  "the modifier to luck": "le modificateur de chance",
  'Give "captain" or "sheet", not both.': 'Donnez "captain" ou "sheet", mais pas les deux.',
  "It cannot be {0}.": "Il ne peut pas valoir {0}.",
  "Crew strength never passes its starting value (DF-3).":
    "La force d'équipage ne dépasse jamais son total de départ (DF-3).",
  "An adventure sets its own limit, in its wager.":
    "Une aventure fixe elle-même sa limite, dans son pari.",
  "Give a whole number from {0} to {1}, not {2}.":
    "Donnez un nombre entier de {0} à {1}, et non {2}.",
};
