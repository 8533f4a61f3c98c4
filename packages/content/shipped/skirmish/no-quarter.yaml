kind: scenario
format: 1
id: no-quarter
title: { en: No Quarter, fr: Pas de quartier }
briefing:
  en: >-
    An old quarrel is to be settled in a deserted fishing village. Whoever is beaten dies, and the
    last crew standing wins. There are arms in the houses, for those with time to look.
  fr: >-
    Une vieille querelle se règle dans un village de pêcheurs désert. Qui est battu meurt, et le
    dernier équipage debout gagne. Il y a des armes dans les maisons, pour qui prend le temps.
players: { min: 2, max: 3 }
rounds: 25
options: { setup: open, casualties: deathmatch }
budget: { dice: 48, gold: 40 }

market: port-market
npcs: island-folk
crews: [cutlasses, long-guns, powder-monkeys, bilge-rats]

table:
  width: 90
  depth: 80
  terrain:
    - { type: sea, polygon: [[0, 0], [22, 0], [12, 12], [0, 24]] }
    - { type: sea, polygon: [[90, 0], [90, 24], [78, 12], [68, 0]] }
    - { type: sea, polygon: [[20, 80], [34, 76], [45, 72], [56, 76], [70, 80]] }
    - { type: obstacle, name: { en: Chapel, fr: Chapelle }, polygon: [[39, 29], [51, 29], [51, 39], [39, 39]] }
    - { type: obstacle, levels: 2, line: [[41, 18], [38, 18], [38, 7], [52, 7], [52, 18], [49, 18]] }
    - { type: obstacle, levels: 2, line: [[24, 44], [24, 42], [11, 42], [11, 55], [24, 55], [24, 52]] }
    - { type: obstacle, levels: 2, line: [[66, 44], [66, 42], [79, 42], [79, 55], [66, 55], [66, 52]] }
    - { type: half-obstacle, line: [[22, 29], [28, 23]] }
    - { type: half-obstacle, line: [[68, 29], [62, 23]] }
    - { type: half-obstacle, line: [[40, 56], [50, 56]] }
    - { type: marsh, polygon: [[4, 62], [20, 61], [25, 70], [13, 76], [4, 73]] }
    - { type: forest, polygon: [[86, 62], [70, 61], [65, 70], [77, 76], [86, 73]] }
  coves:
    - { id: north-west, name: { en: Net strand, fr: Grève aux filets }, at: [12, 12] }
    - { id: north-east, name: { en: Tar slip, fr: Cale au goudron }, at: [78, 12] }
    - { id: south, name: { en: Old jetty, fr: Vieille jetée }, at: [45, 72] }

spots:
  - { at: [45, 12], objects: 2 }
  - { at: [17, 48.5], npcs: 1, objects: 2 }
  - { at: [73, 48.5], npcs: 1, objects: 2 }
mainTokens:
  npcs: [castaway, smuggler]
  objects: [blunderbuss, powder-keg, boarding-axe, turtle-shield, musket, fireball-scroll]

scenery:
  - { type: half-obstacle, name: { en: Barrels, fr: Tonneaux }, line: [[-3, 0], [3, 0]] }
  - { type: half-obstacle, name: { en: Barrels, fr: Tonneaux }, line: [[-3, 0], [3, 0]] }
extraTokens:
  objects: [grenade, pistol, tripwire, mail-shirt, lightning-scroll]
  place: { objects: 3 }
