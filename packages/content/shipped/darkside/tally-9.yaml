kind: character
format: 1
id: tally-9
name: Tally-9
notes:
  en: A warehouse guard that counted one crate too many, and was meant to be wiped for it.
  fr: Un gardien d'entrepôt qui a compté une caisse de trop, et qu'on voulait effacer pour cela.
type: droid
model: sentinel
attributes:
  dexterity: 4D
  knowledge: 1D+1
  mechanical: 2D+1
  perception: 3D+1
  strength: 4D
  technical: 3D
background:
  name: { en: Warehouse guard, fr: Gardien d'entrepôt }
  skills: [blaster, brawling, search, security, lifting, sensors]
skills:
  blaster: master 2
  brawling: master 2
  search: master 2
  security: master 2
  lifting: master 1
  sensors: master 1
  dodge: master 1
  computers: master 1
  droid-repair: competent
specialties:
  blaster: [blaster-rifle]
flaws: [stubborn]
weapons: [blaster-rifle]
# Made at the rulebook's prices. Without this line, it is priced by the table that it comes to.
paid: true
