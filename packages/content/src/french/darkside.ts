import type { French } from "./translator.js";

export const darkside: French = {
  "The minimum, {0}, is above the maximum, {1}.": "Le minimum, {0}, dépasse le maximum, {1}.",
  "A minimum is at least 1D (DS-5).": "Un minimum vaut au moins 1D (DS-5).",
  "A minimum is from 1D to 4D (DS-5).": "Un minimum va de 1D à 4D (DS-5).",
  "a new character's attributes hold from {0} to {1}":
    "les attributs d'un nouveau personnage totalisent de {0} à {1}",
  "{0} and 6D make {1}, but {2} (DS-5).": "{0} et 6D font {1}, mais {2} (DS-5).",
  "{0} Write it as { min: 1D, max: 4D }.": "{0} Écrivez-le ainsi : { min: 1D, max: 4D }.",
  "{0} is listed twice.": "{0} figure deux fois dans la liste.",
  "Name 6 skills, not {0} (DS-7).": "Nommez 6 compétences, et non {0} (DS-7).",
  "{0} is empty, and there is no such entry to take out.{1}":
    "{0} est vide, et il n'y a aucune entrée de ce nom à retirer.{1}",
  "{0}, in {1}, needs this skill: change it or take it out too.":
    "{0}, dans {1}, a besoin de cette compétence : modifiez cette entrée, ou retirez-la aussi.",
  "There is no skill {0}.{1}": "Il n'y a pas de compétence {0}.{1}",
  character: "personnage",
  "Expected a {0} in full, found {1}. Put one here, or read the file with @pirate/content, which fetches it.":
    "Il faut un {0} écrit en entier, et non {1}. Écrivez-le ici, ou lisez le fichier avec @pirate/content, qui va le chercher.",
  ' For an NPC\'s stat block, write "type: npc".':
    ' Pour le profil d\'un PNJ, écrivez "type: npc".',
  "Invalid options. {0}": "Options invalides. {0}",
  "the top": "la racine",
  "Invalid character. {0}": "Personnage invalide. {0}",
  '{0} was made with the catalogue {1}, but everyone here is held to the encounter\'s, {2}. Give the encounter a "catalogue" that suits them all. As it is: {3}':
    '{0} a été créé avec le catalogue {1}, mais tout le monde suit ici celui de la rencontre, {2}. Donnez à la rencontre un "catalogue" qui convienne à tous. En l\'état : {3}',
  "Finish this character first.": "Terminez d'abord ce personnage.",
  'Two characters are {0}: give one an "id", or use "count".':
    'Deux personnages s\'appellent {0} : donnez un "id" à l\'un d\'eux, ou utilisez "count".',
  "This character is too badly hurt to act, and will take no part (DS-28).":
    "Ce personnage est trop blessé pour agir, et ne participera pas (DS-28).",
  "No one here can fight.": "Personne ici ne peut se battre.",
  "Give a catalogue, such as the one that @pirate/content ships, or an encounter.":
    "Donnez un catalogue, comme celui que fournit @pirate/content, ou une rencontre.",
  "A deed names one to three aims, all of one flame.":
    "Un acte nomme de un à trois buts, tous de la même flamme.",
  "{0} is not a rank from 0 to 9.": "{0} n'est pas un rang de 0 à 9.",
  "Give a whole number from 0 to {0}, not {1}.": "Donnez un nombre entier de 0 à {0}, et non {1}.",
  "No such character can be made. {0}": "Un tel personnage est impossible à créer. {0}",
  "{0} is not a code such as 3D, 3D+1 or 3D+2.": "{0} n'est pas un code comme 3D, 3D+1 ou 3D+2.",
  'This names some rolls: give them "dice" or a "bonus".':
    'Ceci nomme des jets : donnez-leur "dice" ou un "bonus".',
  'This changes nothing: give "dice", "bonus", "damage" or "armour".':
    'Ceci ne change rien : donnez "dice", "bonus", "damage" ou "armour".',
  "{0} is not a dice code: write it as 3D, 3D+1 or 3D+2.":
    "{0} n'est pas un code de dés : écrivez 3D, 3D+1 ou 3D+2.",
  "{0} is not a whole number of dice, such as 2D (DS-15).":
    "{0} n'est pas un nombre entier de dés, comme 2D (DS-15).",
  "{0} is not a dice code: write it as 3D, 3D+2 or 1D-1.":
    "{0} n'est pas un code de dés : écrivez 3D, 3D+2 ou 1D-1.",
  "{0} is not a level: write apprentice, competent, master 1, master 2… or, in a stat block, 4D+1.":
    "{0} n'est pas un niveau : écrivez apprentice, competent, master 1, master 2… ou, dans un profil, 4D+1.",
  "{0} is not a name: write something.": "{0} n'est pas un nom : écrivez quelque chose.",
  "Write a name.": "Écrivez un nom.",
  "{0} is not a level such as apprentice or master 2.":
    "{0} n'est pas un niveau comme apprentice ou master 2.",
  'There is no weapon "{0}" here.': "Il n'y a pas d'arme \"{0}\" ici.",
  'There is no character "{0}" here.': 'Il n\'y a pas de personnage "{0}" ici.',
  "XP comes in quarters, not {0}.": "Les XP se comptent par quarts : {0} ne convient pas.",
  "XP comes in quarters, so a share is 0, 0.25, 0.5 and so on.":
    "Les XP se comptent par quarts : une part vaut donc 0, 0.25, 0.5, etc.",
  below: "inférieur à",
  above: "supérieur à",
  "{0} is {1}, but cannot be {2} {3}, which is {4}.":
    "{0} vaut {1}, mais ne peut pas être {2} {3}, qui vaut {4}.",
  '"{0}" is the game master\'s seat, which every game has: leave it out.':
    '"{0}" est la place du meneur, que toute partie possède : ne l\'indiquez pas.',
  "the party": "les personnages du groupe",
  "the opponents": "les adversaires",
  "Under these options, no one among {0} is well enough to fight (DS-28).":
    "Avec ces options, personne parmi {0} n'est en état de se battre (DS-28).",
  'The catalogue has no power "{0}" with an effect.':
    "Le catalogue n'a pas de pouvoir \"{0}\" doté d'un effet.",
};
