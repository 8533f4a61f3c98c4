kind: character
format: 1
id: oumae
name: Oumaé
notes:
  en: A singer who left the sea to find how the last song ends.
  fr: Une chanteuse qui a quitté la mer pour apprendre la fin du dernier chant.
type: alien
species: maruun
attributes:
  dexterity: 3D
  knowledge: 4D
  mechanical: 1D+2
  perception: 4D
  strength: 3D
  technical: 2D+1
background:
  name: { en: Keeper of songs, fr: Gardienne des chants }
  skills: [cultures, languages, persuasion, swimming, melee, force-lore]
skills:
  melee: master 2
  persuasion: master 1
  cultures: master 1
  languages: competent
  swimming: competent
  force-lore: competent
  dodge: master 1
  medicine: competent
flaws: [outcast]
flame:
  side: neutral
  sense: 2D
  control: 1D
  alter: 1D
  powers: { read-feelings: 4, far-speech: 3, echoes: 3, mend-other: 3 }
weapons: [staff]
# Made at the rulebook's prices. Without this line, it is priced by the table that it comes to.
paid: true
