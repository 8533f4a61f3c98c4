import type { French } from "@pirate/content/french";

export const errors: French = {
  "A drawing is SVG, so --out ends in .svg, not {0}.":
    "Un dessin est en SVG : --out se termine donc par .svg, et non {0}.",
  "--scenario is for a campaign's file. In a record, use --step.":
    "--scenario sert au fichier d'une campagne. Dans un enregistrement, utilisez --step.",
  "A record of {0} cannot be drawn.": "Un enregistrement de {0} ne se dessine pas.",
  "{0} has no step {1}: use 0 to {2}.": "{0} n'a pas d'étape {1} : choisissez de 0 à {2}.",
  " It has been drawn as it stands.": " Il a été dessiné tel quel.",
  "--step is for a record, whose name ends in .jsonl.":
    "--step sert à un enregistrement, dont le nom se termine par .jsonl.",
  "Content of kind {0} cannot be drawn. These kinds can: {1}.":
    "Un contenu du genre {0} ne se dessine pas. Genres possibles : {1}.",
  'Write a side as skill/stamina, such as 10/20, with a stamina from 1 to 999; not "{0}".':
    'Écrivez un camp sous la forme habileté/endurance, comme 10/20, avec une endurance de 1 à 999 ; et non "{0}".',
  "{0} is of kind {1}, where --catalogue needs a catalogue.":
    "{0} est du genre {1}, alors que --catalogue demande un catalogue.",
  "Parts of this story can only be kept as comments, which JSON lacks: write a .yaml file.":
    "Des parties de cette histoire ne peuvent être gardées qu'en commentaires, que JSON n'a pas : écrivez un fichier .yaml.",
  "There is no kind {0}.{1}": "Il n'y a pas de genre {0}.{1}",
  "{0} is the name of its schema: choose another.":
    "{0} est le nom de son schéma : choisissez-en un autre.",
  "Give a catalogue, a market, npcs or a scenario, or add --options for a game's options.":
    "Donnez un catalogue, un marché, des PNJ ou un scénario, ou ajoutez --options pour les options d'un jeu.",
  "{0} is of kind {1}. {2}": "{0} est du genre {1}. {2}",
  "Say whose options, as in: pirate list --options short-crossing":
    "Dites de quel jeu, par exemple : pirate list --options short-crossing",
  "--ruleset only goes with --options.": "--ruleset ne va qu'avec --options.",
  "This game cannot be played by hand in a terminal. Add --bot smart to watch one.":
    "Ce jeu ne se joue pas à la main dans un terminal. Ajoutez --bot smart pour regarder une partie.",
  "--no-verify only goes with --resume.": "--no-verify ne va qu'avec --resume.",
  "A bot cannot roll the table's dice: drop --dice or --bot.":
    "Un bot ne peut pas lancer les dés de la table : retirez --dice ou --bot.",
  "--{0} cannot go with --resume: the record has settled it.":
    "--{0} ne va pas avec --resume : l'enregistrement l'a déjà fixé.",
  "{0} is a game of {1}, not of {2}: drop --ruleset.":
    "{0} est une partie de {1}, et non de {2} : retirez --ruleset.",
  "A bot cannot roll the table's dice: drop --bot.":
    "Un bot ne peut pas lancer les dés de la table : retirez --bot.",
  '{0} is a game of "{1}", not of "{2}".': '{0} est une partie de "{1}", et non de "{2}".',
  "Replaying it threw {0}": "En le rejouant, une erreur a été levée : {0}",
  "The record ends before its game does.": "L'enregistrement s'arrête avant la fin de la partie.",
  ', or, if it was renamed, add "formerly: [{0}]" to it':
    ', ou, s\'il a été renommé, ajoutez-lui "formerly: [{0}]"',
  "It is a game of {0}, not of {1}, so no edit was tested on it. Give its content too{2}.":
    "C'est une partie de {0}, et non de {1} : aucune modification n'a donc été testée sur elle. Donnez aussi son contenu{2}.",
  "{0} Or add --update, to move it onto --content.":
    "{0} Ou bien ajoutez --update, pour le reporter sur --content.",
  "The record has a header and no command.": "L'enregistrement a un en-tête, mais aucune commande.",
  'There is no coverage of "{0}".{1}': 'Il n\'y a pas de couverture de "{0}".{1}',
  'The records of "{0}" meet {1} of {2} {3}, which is under {4}%.':
    'Les enregistrements de "{0}" couvrent {1} sur {2} ({3}), soit moins de {4} %.',
  "{0}:{1}: This is a merge conflict marker. Finish the merge first.":
    "{0}:{1}: C'est une marque de conflit de fusion. Terminez d'abord la fusion.",
  '--content is given twice for "{0}".': '--content est donné deux fois pour "{0}".',
  " They are games of {0}.": " Ce sont des parties de {0}.",
  "--cell and --open-doors are for a map in Universal VTT or Tiled's JSON, and {0} is neither.":
    "--cell et --open-doors valent pour une carte en Universal VTT ou en JSON de Tiled, et {0} n'est ni l'un ni l'autre.",
  "--paper is for a PDF, and {0} is a page.": "--paper vaut pour un PDF, et {0} est une page.",
  'No readable record is a game of "{0}", so that --content was not tested.':
    "Aucun enregistrement lisible n'est une partie de \"{0}\" : ce --content n'a donc pas été testé.",
  "--junit would overwrite {0}, which is not a JUnit report. Name another file.":
    "--junit écraserait {0}, qui n'est pas un rapport JUnit. Nommez un autre fichier.",
  "The game is unfinished.": "La partie est inachevée.",
  "No records (*.jsonl) were found in {0}.":
    "Aucun enregistrement (*.jsonl) n'a été trouvé dans {0}.",
  "--{0} only goes with --update.": "--{0} ne va qu'avec --update.",
  "--min-coverage needs all the records: run it without --shard.":
    "--min-coverage a besoin de tous les enregistrements : lancez-le sans --shard.",
  "give them with --ruleset": "donnez-les avec --ruleset",
  "upgrade the @pirate packages": "mettez à jour les paquets @pirate",
  "Not updated, since it is from newer rules: {0}.":
    "Non mis à jour, car il vient de règles plus récentes : {0}.",
  "The game no longer ends.": "La partie ne se termine plus.",
  "A record has its own options: leave out --option.":
    "Un enregistrement a ses propres options : retirez --option.",
  "{0} is a record of {1}, which has no character sheets.":
    "{0} est un enregistrement de {1}, qui n'a pas de fiches de personnage.",
  "{0} is of kind {1}. Give a character, an encounter or a Dark Side record.":
    "{0} est du genre {1}. Donnez un personnage, une rencontre ou un enregistrement de Dark Side.",
  "{0} holds no character yet.": "{0} ne contient pas encore de personnage.",
  "Say whose sheet, with --character: {0}.": "Dites quel personnage, avec --character : {0}.",
  '{0} has no character "{1}".{2}': '{0} n\'a pas de personnage "{1}".{2}',
  "--out ends in .html or .txt for a sheet, or in .yaml or .json for a character file.":
    "--out se termine par .html ou .txt pour une fiche, et par .yaml ou .json pour un fichier de personnage.",
  " in the game with seed {0}/{1}": " dans la partie de graine {0}/{1}",
  "--cover needs --record FOLDER, to keep its games in.":
    "--cover a besoin de --record DOSSIER, pour y garder ses parties.",
  "--{0} does not go with --cover, whose bots stray on purpose.":
    "--{0} ne va pas avec --cover, dont les bots s'égarent exprès.",
  "--cover takes one --bot, for every seat.":
    "--cover prend un seul --bot, pour toutes les places.",
  'There is no outcome "{0}".{1}': "Il n'y a pas d'issue \"{0}\".{1}",
  "--shard needs --seed, or the parts would not add up to one whole.":
    "--shard a besoin de --seed, sans quoi les parts ne formeraient pas un tout.",
  "Only an adventure can be solved, and {0} is of kind {1}.":
    "Seule une aventure peut être résolue, et {0} est du genre {1}.",
  "--option does not apply: no content here has options.":
    "--option ne s'applique pas : aucun de ces contenus n'a d'options.",
  "There is no YAML or JSON content in {0}.": "Il n'y a pas de contenu YAML ou JSON dans {0}.",
  "Name the files or folders to watch.": "Nommez les fichiers ou les dossiers à surveiller.",
  "--json prints one value, so it cannot go with --watch.":
    "--json écrit une seule valeur, et ne va donc pas avec --watch.",
  " See: pirate list": " Voir : pirate list",
  '"{0}" is neither a file nor shipped content.{1}':
    '"{0}" n\'est ni un fichier ni un contenu fourni.{1}',
  "{0} is not valid.{1}": "{0} n'est pas valide.{1}",
  "there is no such file or folder": "ce fichier ou ce dossier n'existe pas",
  "permission is denied": "la permission est refusée",
  "it is a folder": "c'est un dossier",
  "part of its path is not a folder": "une partie de son chemin n'est pas un dossier",
  "its links lead round in a circle": "ses liens tournent en rond",
  "its name is too long": "son nom est trop long",
  "the disk is full": "le disque est plein",
  "the disk quota is used up": "le quota du disque est atteint",
  "it would be larger than this system allows": "il dépasserait la taille que permet ce système",
  "the disk is read-only": "le disque est en lecture seule",
  "Cannot open {0}: {1}.": "Impossible d'ouvrir {0} : {1}.",
  "Cannot write {0}: {1}.": "Impossible d'écrire {0} : {1}.",
  "it is a disk": "c'est un disque",
  "Choose another name, or add --force to overwrite it":
    "Choisissez un autre nom, ou ajoutez --force pour l'écraser",
  "it already exists. {0}": "il existe déjà. {0}",
  "it is read-only": "il est en lecture seule",
  "Is the game open elsewhere? Resume it again to go on":
    "La partie est-elle ouverte ailleurs ? Reprenez-la de nouveau pour continuer",
  "it has changed since this game last saved to it. {0}":
    "il a changé depuis la dernière sauvegarde de cette partie. {0}",
  "Only an encounter can be played in a terminal, and none is under way in this game.":
    "Seule une rencontre se joue dans un terminal, et aucune n'est en cours dans cette partie.",
  "skill, stamina, luck, crew strike and crew strength":
    "l'habileté, l'endurance, la chance, la combativité et la force d'équipage",
  '--captain takes {0}, each at least 1, as in 9,18,9,9,12; not "{1}".':
    '--captain prend {0}, chacune valant au moins 1, comme dans 9,18,9,9,12 ; et non "{1}".',
  "--scenario is for a campaign's file.": "--scenario sert au fichier d'une campagne.",
  "This game has no adventure to draw: it goes with a printed book.":
    "Cette partie n'a pas d'aventure à dessiner : elle accompagne un livre imprimé.",
  "Give it an id of its own with extendRuleset, or its records would pass for ours.":
    "Donnez-lui son propre identifiant avec extendRuleset, sans quoi ses enregistrements passeraient pour les nôtres.",
  "Its rule set is called {0}. {1}": "Son jeu de règles s'appelle {0}. {1}",
  "Content of kind {0} is not a game. Give the {1} that uses it.":
    "Un contenu du genre {0} ne se joue pas. Donnez celui du genre {1} qui l'utilise.",
  "but --ruleset gives {0}.": "mais --ruleset donne {0}.",
  "which is not a rule set of ours. To play or replay it, give its code with --ruleset FILE.":
    "qui n'est pas un de nos jeux de règles. Pour le jouer ou le rejouer, donnez son code avec --ruleset FICHIER.",
  "This is a record of {0}, {1}": "C'est un enregistrement de {0}, {1}",
  "It threw {0}.": "Elles ont levé {0}.",
  "{0}: The rules failed{1}. {2}": "{0}: Les règles ont échoué{1}. {2}",
  "{0} needs content: give its file, in YAML or JSON.":
    "{0} a besoin d'un contenu : donnez son fichier, en YAML ou en JSON.",
  "The file is over {0} MB.": "Le fichier dépasse {0} Mo.",
  "{0} takes no content: leave out {1}.": "{0} ne prend pas de contenu : retirez {1}.",
  "Give JavaScript (.js, .mjs or .cjs), and compile TypeScript first.":
    "Donnez du JavaScript (.js, .mjs ou .cjs), et compilez d'abord le TypeScript.",
  "Node cannot run it. {0} {1}": "Node ne peut pas l'exécuter. {0} {1}",
  "It could not be loaded. {0}": "Son chargement a échoué. {0}",
  '"export default rules", or in CommonJS "module.exports = rules"':
    '"export default rules", ou en CommonJS "module.exports = rules"',
  "It has no default export. End it with {0}.":
    "Il n'a pas d'export par défaut. Terminez-le par {0}.",
  "a function": "une fonction",
  "Its default export is not a rule set, but {0}.":
    "Son export par défaut n'est pas un jeu de règles, mais {0}.",
  "Export what extendRuleset gives, or a whole Ruleset.":
    "Exportez ce que donne extendRuleset, ou un Ruleset complet.",
  "These are missing or of the wrong type: {0}.": "Ceci manque ou n'a pas le bon type : {0}.",
  "Its default export is not a rule set. {0}":
    "Son export par défaut n'est pas un jeu de règles. {0}",
  "{0} has no {1} bot. Use --bot random.": "{0} n'a pas de bot {1}. Utilisez --bot random.",
  "Say what to play, such as short-crossing. To see what there is: pirate list":
    "Dites à quoi jouer, par exemple short-crossing. Pour voir ce qui existe : pirate list",
  "{0} plays content of kind {1}, and {2} is of kind {3}.":
    "{0} joue un contenu du genre {1}, et {2} est du genre {3}.",
  "content of kind {0}": "un contenu du genre {0}",
  "--{0} does not apply to {1}.": "--{0} ne s'applique pas à {1}.",
  " Give the set-up with --setup JSON.": " Donnez la mise en place avec --setup JSON.",
  "--bot names {0} bots. Give one, or one for each seat: {1}.":
    "--bot nomme {0} bots. Donnez-en un seul, ou un par place : {1}.",
  "--crew needs a crew, and {0} is of kind {1}.":
    "--crew demande un équipage, et {0} est du genre {1}.",
  "--crew names {0} crews for {1} players.":
    "--crew nomme {0} équipages pour {1} {1|joueur|joueurs}.",
  '{0} has no scenario "{1}".{2}': '{0} n\'a pas de scénario "{1}".{2}',
  "Give a whole number, with no sign.": "Donnez un nombre entier, sans signe.",
  "Give a whole number from 1 to {0}.": "Donnez un nombre entier de 1 à {0}.",
  "Give a number.": "Donnez un nombre.",
  "Give a number from -{0} to {1}.": "Donnez un nombre de -{0} à {1}.",
  "Give whole numbers with commas, such as 3,4.":
    "Donnez des nombres entiers séparés par des virgules, comme 3,4.",
  "Write it as 1/4, up to 4/4.": "Écrivez 1/4, et ainsi jusqu'à 4/4.",
  "The parts go from 1/{0} to {1}/{2}.": "Les parts vont de 1/{0} à {1}/{2}.",
  "Use random, smart or search.": "Utilisez random, smart ou search.",
  "Write it as win=25..60, in percent, from 0 to 100.":
    "Écrivez win=25..60, en pour cent, de 0 à 100.",
  "Write it as 90 or choices=95, in percent, from 0 to 100.":
    "Écrivez 90 ou choices=95, en pour cent, de 0 à 100.",
  "Give a JSON object, in quotes: '{\"players\":2}'.":
    "Donnez un objet JSON, entre apostrophes : '{\"players\":2}'.",
  "Write it as name=value, such as luckInDuels=true.":
    "Écrivez nom=valeur, comme luckInDuels=true.",
  "Use --{0} for that.": "Utilisez --{0} pour cela.",
  "Give each option an --option of its own.": "Donnez à chaque option son propre --option.",
  " To open it all the same, add --no-verify.": " Pour l'ouvrir quand même, ajoutez --no-verify.",
  "Its content, {0}, {1}": "Son contenu, {0}, {1}",
  "is not there. Copy that file along with the record.":
    "est absent. Copiez ce fichier avec l'enregistrement.",
  "has a merge conflict marker at line {0}": "a une marque de conflit de fusion à la ligne {0}",
  "cannot be read": "est illisible",
  "{0}. Restore that file.": "{0}. Restaurez ce fichier.",
  "has been edited. Restore that file, and give edited content with --content.":
    "a été modifié. Restaurez ce fichier, et donnez le contenu modifié avec --content.",
  "error: ": "erreur : ",
  "error {0}: ": "erreur {0} : ",
  "warning {0}: ": "avertissement {0} : ",
  "error: Cannot write the output: {0}.": "erreur : Impossible d'écrire la sortie : {0}.",
};
