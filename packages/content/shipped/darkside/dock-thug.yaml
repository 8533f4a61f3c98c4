# An opponent who leaves most of a character's XP unspent.
kind: character
format: 1
id: dock-thug
name: { en: Dock thug, fr: Nervi des docks }
type: human
attributes:
  dexterity: 3D+2
  knowledge: 3D
  mechanical: 3D+1
  perception: 3D
  strength: 2D+1
  technical: 2D+2
background: street-tough
skills:
  blaster: competent
  melee: competent
  brawling: competent
  intimidation: competent
  dodge: apprentice
weapons: [blaster-pistol, shock-baton]
# Made at the rulebook's prices. Without this line, it is priced by the table that it comes to.
paid: true
