kind: scenario
format: 1
id: signal-hill
title: { en: Signal Hill, fr: La Butte du fanal }
briefing:
  en: >-
    The treasure fleet will steer by whatever light burns on the hill. Hold the top alone at the end
    of three rounds in a row. No crew can do that against three, so make friends, for a while.
  fr: >-
    La flotte de l'or suivra le feu qui brûlera sur la butte. Tenez seul le sommet à la fin de trois
    manches de suite. Nul n'y parvient contre trois : faites-vous des amis, pour un temps.
players: 4
rounds: 30
objective: { type: hold, at: [60, 60], radius: 7, rounds: 3 }
options: { setup: hidden, identities: die }
budget: { dice: 48, gold: 60 }
roles: [healer, sapper, magician]
plunder: true

market: port-market
npcs: island-folk
crews: [cutlasses, long-guns, powder-monkeys, bilge-rats]

table:
  width: 120
  depth: 120
  terrain:
    - { type: sea, polygon: [[0, 0], [44, 0], [24, 8], [17, 17], [8, 24], [0, 44]] }
    - { type: sea, polygon: [[120, 0], [120, 44], [112, 24], [103, 17], [96, 8], [76, 0]] }
    - { type: sea, polygon: [[120, 120], [76, 120], [96, 112], [103, 103], [112, 96], [120, 76]] }
    - { type: sea, polygon: [[0, 120], [0, 76], [8, 96], [17, 103], [24, 112], [44, 120]] }
    - { type: height, level: 1, polygon: [[53, 43], [67, 43], [77, 53], [77, 67], [67, 77], [53, 77], [43, 67], [43, 53]] }
    - { type: forest, polygon: [[48, 22], [60, 18], [72, 22], [69, 34], [51, 34]] }
    - { type: forest, polygon: [[72, 98], [60, 102], [48, 98], [51, 86], [69, 86]] }
    - { type: marsh, polygon: [[22, 72], [18, 60], [22, 48], [34, 51], [34, 69]] }
    - { type: marsh, polygon: [[98, 48], [102, 60], [98, 72], [86, 69], [86, 51]] }
    - { type: half-obstacle, line: [[33, 40], [40, 33]] }
    - { type: half-obstacle, line: [[80, 33], [87, 40]] }
    - { type: half-obstacle, line: [[87, 80], [80, 87]] }
    - { type: half-obstacle, line: [[40, 87], [33, 80]] }
  coves:
    - { id: north-west, name: { en: Gull cove, fr: Crique aux goélands }, at: [17, 17] }
    - { id: north-east, name: { en: Wreck cove, fr: Crique de l'épave }, at: [103, 17] }
    - { id: south-east, name: { en: Turtle cove, fr: Crique aux tortues }, at: [103, 103] }
    - { id: south-west, name: { en: Shell cove, fr: Crique aux coques }, at: [17, 103] }

figures:
  - { npc: stone-guardian, at: [60, 60] }
spots:
  - { at: [60, 10], npcs: 1, objects: 2 }
  - { at: [110, 60], npcs: 1, objects: 2 }
  - { at: [60, 110], npcs: 1, objects: 2 }
  - { at: [10, 60], npcs: 1, objects: 2 }
mainTokens:
  npcs: [sea-serpent, ghost-captain, marsh-witch, drowned-bosun]
  objects: [storm-pistol, jade-idol, fireball-scroll, lightning-scroll, cuirass, catapult, boulder, spike-pit]

scenery:
  - { type: half-obstacle, name: { en: Fence, fr: Barrière }, line: [[-5, 0], [5, 0]] }
  - { type: half-obstacle, name: { en: Bush, fr: Buisson }, polygon: [[-1.5, -1], [1.5, -1.5], [1.5, 1], [-1, 1.5]] }
  - { type: obstacle, levels: 2, name: { en: Rock, fr: Rocher }, polygon: [[-3, -2], [2, -3], [3, 2], [-2, 3]] }
  - { type: forest, name: { en: Grove, fr: Bosquet }, polygon: [[-5, -3], [4, -4], [6, 3], [-3, 5]] }
extraTokens:
  npcs: [jaguar, skeleton, wild-boar, crocodile, thieving-ape, castaway]
  objects: [purse, tripwire, powder-keg, fury-scroll, mending-scroll, emerald]
  place: { npcs: 4, objects: 4 }
