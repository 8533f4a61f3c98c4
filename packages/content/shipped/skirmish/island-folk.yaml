kind: npcs
format: 1
id: island-folk
title: { en: Folk and beasts of the islands, fr: Gens et bêtes des îles }

# A group defends with all its dice, so an NPC needs about 10 dice of melee to trouble a whole crew.
# Loot and spells are those of port-market.
npcs:
  - id: giant-crab
    name: { en: Giant crab, fr: Crabe géant }
    move: 1
    defence: 4
    melee: 3
    tags: [beast]
    traits:
      - { name: { en: Shell, fr: Carapace }, dice: defence, by: 0.5, when: { attack: [shot] } }
  - { id: wild-boar, name: { en: Wild boar, fr: Sanglier }, move: 3, defence: 2.5, melee: 4, orders: hunt, tags: [beast] }
  - { id: thieving-ape, name: { en: Thieving ape, fr: Singe chapardeur }, move: 4, defence: 1.5, melee: 2, gold: 10, tags: [beast] }
  - { id: castaway, name: { en: Castaway, fr: Naufragé }, move: 2, defence: 2.5, melee: 3, loot: [knife] }
  - { id: smuggler, name: { en: Smuggler, fr: Contrebandier }, move: 2.5, defence: 4, melee: 4, range: 2, shot: 3, loot: [pistol], gold: 15 }
  - id: skeleton
    name: { en: Skeleton, fr: Squelette }
    move: 2
    defence: 5
    melee: 5
    loot: [cutlass]
    tags: [undead]
    traits:
      - { name: { en: Bare bones, fr: Tout en os }, dice: defence, by: 1, when: { attack: [shot] } }
  - { id: marine, name: { en: Marine, fr: Soldat de marine }, move: 2, defence: 4, melee: 4, range: 4, shot: 3, gold: 5 }
  - id: grenadier
    name: { en: Grenadier, fr: Grenadier }
    move: 2
    defence: 4
    melee: 3
    range: 2.5
    shot: 1.5
    fires: lob
    loot: [grenade, grenade]
  - id: crocodile
    name: { en: Crocodile, fr: Crocodile }
    move: 1.5
    defence: 6
    melee: 7
    base: 4
    tags: [beast]
    traits:
      - { name: { en: In its element, fr: Dans son élément }, dice: move, by: 2, when: { terrain: [marsh] } }
  - id: jaguar
    name: { en: Jaguar, fr: Jaguar }
    move: 5
    defence: 4
    melee: 6
    orders: hunt
    tags: [beast]
    traits:
      - { name: { en: Ambush, fr: Embuscade }, dice: melee, by: 1.5, when: { terrain: [forest] } }
  - id: drowned-bosun
    name: { en: Drowned bosun, fr: Bosco noyé }
    move: 1.5
    defence: 7
    melee: 7
    loot: [boarding-axe]
    tags: [undead]
    traits:
      - { name: { en: Waterlogged, fr: Gorgé d'eau }, dice: defence, by: 2, when: { against: [fire] } }
  - id: marsh-witch
    name: { en: Marsh witch, fr: Sorcière du marais }
    move: 2
    defence: 5
    melee: 2
    spells: [witchfire]
    loot: [mending-scroll]
    gold: 25
  - id: governor
    name: { en: The governor, fr: Le gouverneur }
    move: 2
    defence: 7
    melee: 6
    range: 2
    shot: 3
    loot: [rapier, emerald]
    gold: 50
  - { id: stone-guardian, name: { en: Stone guardian, fr: Gardien de pierre }, move: 1, defence: 11, melee: 10, base: 4, orders: guard }
  - id: ghost-captain
    name: { en: Ghost captain, fr: Capitaine fantôme }
    move: 4
    defence: 9
    melee: 9
    range: 3
    shot: 5
    loot: [drowned-blade]
    tags: [undead]
    traits:
      - { name: { en: Spectral touch, fr: Toucher spectral }, dice: enemy-defence, by: -1, when: { attack: [melee] } }
  - { id: sea-serpent, name: { en: Sea serpent, fr: Serpent de mer }, move: 3, defence: 13, melee: 14, range: 3, shot: 7, base: 6, loot: [black-pearls], tags: [beast] }
  - id: dragon
    name: { en: Dragon, fr: Dragon }
    move: 8
    defence: 20
    melee: 22
    range: 4
    shot: 8
    base: 10
    spells: [dragon-fire]
    tags: [beast]
