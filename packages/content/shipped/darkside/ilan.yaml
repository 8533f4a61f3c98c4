kind: character
format: 1
id: ilan
name: Ilan Sereth
notes:
  en: The last pupil of a burnt temple, still keeping its hours of prayer.
  fr: Dernier élève d'un temple incendié, dont il observe encore les heures de prière.
type: humanoid
attributes:
  dexterity: 4D
  knowledge: 3D
  mechanical: 2D
  perception: 3D+1
  strength: 3D+1
  technical: 2D+1
background: temple-novice
skills:
  energy-blade: master 2
  dodge: master 1
  willpower: master 1
  force-lore: competent
  persuasion: competent
  jumping: competent
  first-aid: competent
  search: competent
flaws: [poor-liar, soft-hearted]
flame:
  side: light
  sense: 1D
  control: 2D
  powers: { forewarning: 3, steady-mind: 2, surge: 3, blade-trance: 3, sense-life: 2 }
weapons: [energy-blade]
# Made at the rulebook's prices. Without this line, it is priced by the table that it comes to.
paid: true
