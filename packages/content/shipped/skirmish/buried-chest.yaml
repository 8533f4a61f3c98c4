kind: scenario
format: 1
id: buried-chest
title: { en: The Buried Chest, fr: Le Coffre enterré }
briefing:
  en: >-
    Two captains bought the same map. It marks three diggings, each with something living on it,
    and only one has the chest. Stow it in your boat to win. A first game, for two.
  fr: >-
    Deux capitaines ont acheté la même carte. Elle marque trois fouilles, toutes occupées, et une
    seule cache le coffre. Mettez-le en cale pour gagner. Une première partie, à deux.
players: 2
rounds: 20
objective: { type: bring, object: sea-chest }
options: { setup: hidden }
budget: { dice: 48, gold: 40 }

market: port-market
npcs: island-folk
crews: [cutlasses, long-guns, powder-monkeys, bilge-rats]

table:
  width: 100
  depth: 70
  terrain:
    - { type: sea, polygon: [[0, 0], [13, 0], [6, 14], [7, 27], [12, 35], [7, 43], [5, 56], [11, 70], [0, 70]] }
    - { type: sea, polygon: [[100, 70], [87, 70], [94, 56], [93, 43], [88, 35], [93, 27], [95, 14], [89, 0], [100, 0]] }
    - { type: forest, polygon: [[22, 5], [36, 3], [41, 12], [36, 21], [24, 19], [19, 12]] }
    - { type: forest, polygon: [[78, 65], [64, 67], [59, 58], [64, 49], [76, 51], [81, 58]] }
    - { type: marsh, polygon: [[21, 52], [32, 48], [40, 55], [37, 65], [24, 64]] }
    - { type: marsh, polygon: [[79, 18], [68, 22], [60, 15], [63, 5], [76, 6]] }
    - { type: obstacle, polygon: [[45, 22], [52, 20], [56, 24], [48, 27]] }
    - { type: obstacle, polygon: [[55, 48], [48, 50], [44, 46], [52, 43]] }
    - { type: half-obstacle, line: [[33, 27], [35, 33]] }
    - { type: half-obstacle, line: [[67, 43], [65, 37]] }
  coves:
    - { id: west, name: { en: West cove, fr: Crique ouest }, at: [12, 35] }
    - { id: east, name: { en: East cove, fr: Crique est }, at: [88, 35] }

spots:
  - { at: [50, 10], npcs: 1, objects: 2 }
  - { at: [50, 35], npcs: 1, objects: 2 }
  - { at: [50, 60], npcs: 1, objects: 2 }
mainTokens:
  npcs: [skeleton, smuggler, giant-crab]
  objects: [sea-chest, bag-of-doubloons, silver-plate, rapier, mail-shirt, spike-pit]

scenery:
  - { type: half-obstacle, name: { en: Fence, fr: Barrière }, line: [[-4, 0], [4, 0]] }
  - { type: obstacle, levels: 2, name: { en: Rock, fr: Rocher }, polygon: [[-2, -2], [2, -1.5], [2.5, 2], [-1.5, 2]] }
extraTokens:
  npcs: [castaway, wild-boar, thieving-ape]
  objects: [purse, grenade, tripwire]
  place: { npcs: 2, objects: 2 }
