kind: scenario
format: 1
id: governors-rock
title: { en: The Governor's Rock, fr: Le Rocher du gouverneur }
briefing:
  en: >-
    There is a price on the governor, and only one crew will be paid. He sits three levels up,
    sheer on the seaward side. Climb the terraces under his marines' fire, or take the cannon on
    the first of them: a lob clears two levels, so from there it reaches the top.
  fr: >-
    La tête du gouverneur est mise à prix, et un seul équipage sera payé. Il siège trois niveaux
    plus haut, à pic côté mer. Gravissez les terrasses sous le feu de ses soldats, ou prenez le
    canon de la première : un tir lobé passe deux niveaux, et de là il atteint le sommet.
players: 2
rounds: 30
objective: { type: kill, npc: governor }
options: { setup: open }
budget: { dice: 48, gold: 40 }

market: port-market
npcs: island-folk
crews: [cutlasses, long-guns, powder-monkeys, bilge-rats]

table:
  width: 110
  depth: 80
  terrain:
    - { type: sea, polygon: [[0, 0], [110, 0], [110, 14], [92, 6], [18, 6], [0, 14]] }
    - { type: sea, polygon: [[0, 54], [8, 63], [16, 70], [24, 80], [0, 80]] }
    - { type: sea, polygon: [[110, 54], [110, 80], [86, 80], [94, 70], [102, 63]] }
    - { type: height, level: 1, name: { en: Terrace, fr: Terrasse }, polygon: [[22, 6], [88, 6], [88, 30], [74, 50], [36, 50], [22, 30]] }
    - { type: height, level: 2, polygon: [[33, 6], [77, 6], [77, 24], [68, 35], [42, 35], [33, 24]] }
    - { type: height, level: 3, polygon: [[44, 6], [66, 6], [66, 18], [62, 24], [48, 24], [44, 18]] }
    - { type: half-obstacle, line: [[46, 66], [46, 59], [64, 59], [64, 66]] }
    - { type: forest, polygon: [[3, 22], [15, 20], [18, 34], [14, 44], [3, 42]] }
    - { type: forest, polygon: [[107, 22], [95, 20], [92, 34], [96, 44], [107, 42]] }
  coves:
    - { id: west, name: { en: West strand, fr: Grève ouest }, at: [16, 70] }
    - { id: east, name: { en: East strand, fr: Grève est }, at: [94, 70] }

figures:
  - { npc: governor, at: [55, 12], orders: guard }
  - { npc: marine, at: [37, 26], awake: true, orders: guard }
  - { npc: marine, at: [73, 26], awake: true, orders: guard }
  - { npc: grenadier, at: [55, 28.5], awake: true, orders: hold }
  - { npc: marine, at: [55, 54.5], awake: true, orders: patrol, route: [[38, 55], [72, 55]] }
objects:
  - { object: cannon, at: [55, 41] }
  - { object: cannonball, at: [51, 41] }
  - { object: cannonball, at: [59, 41] }
  - { object: ballista, at: [55, 64] }
  - { object: heavy-bolt, at: [59, 64] }
  - { object: heavy-bolt, at: [59, 64] }

spots:
  - { at: [27, 14], npcs: 1, objects: 2 }
  - { at: [83, 14], npcs: 1, objects: 2 }
mainTokens:
  npcs: [smuggler, smuggler]
  objects: [cannonball, bag-of-doubloons, cannonball, black-pearls]
extraTokens:
  objects: [purse, cannonball, crossbow, spike-pit]
  place: { objects: 2 }
