kind: character
format: 1
id: character
name: Rell Adair
type: human
attributes:
  dexterity: 3D+2
  knowledge: 2D+1
  mechanical: 3D
  perception: 3D
  strength: 3D+1
  technical: 2D+2
background:
  name: Courier
  skills: [blaster, dodge, brawling, sneak, streetwise, search]
skills:
  blaster: competent
  dodge: competent
  streetwise: apprentice
weapons: [blaster-pistol]
