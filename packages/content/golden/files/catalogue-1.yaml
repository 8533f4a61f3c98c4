kind: catalogue
format: 1
id: catalogue
title: House rules
extends: darkside-starter

# A character uses this file with "catalogue:" and its path.
skills:
  sailing: { name: Sailing, attribute: mechanical }
weapons:
  harpoon: { name: Harpoon, kind: thrown, skill: bows, difficulty: 15, die: 8 }
species:
  tidewalker:
    name: Tidewalker
    baseDice: 12D # A character places these, and 6D more.
    attributes:
      dexterity: { min: 2D, max: 5D }
      knowledge: { min: 1D, max: 4D }
      mechanical: { min: 1D, max: 4D }
      perception: { min: 2D, max: 5D }
      strength: { min: 2D, max: 5D }
      technical: { min: 1D, max: 3D }
powers:
  undertow:
    name: Undertow
    description: The target is thrown down, and takes 5 damage. # The game master applies it.
    uses: [alter]
    difficulty: moderate
