kind: scenario
format: 1
id: dragons-cay
title: { en: Dragon's Cay, fr: La Caye du dragon }
briefing:
  en: >-
    You owe 150 gold by the next tide. The cay has that much for a crew that searches it well, and
    far more under the dragon, for one that has not thought it through. For a lone player.
  fr: >-
    Vous devez 150 pièces d'or à la prochaine marée. La caye les offre à qui la fouille bien, et
    bien plus encore sous le dragon, à qui n'a pas réfléchi. Pour un joueur seul.
players: 1
rounds: 30
objective: { type: amass, gold: 150 }
options: { setup: blind, placement: automatic }
budget: { dice: 48, gold: 60 }
roles: [healer, sapper, magician]

market: port-market
npcs: island-folk
crews: [cutlasses, long-guns, powder-monkeys, bilge-rats]

table:
  width: 100
  depth: 80
  terrain:
    - { type: sea, polygon: [[0, 58], [10, 70], [28, 74], [42, 72], [50, 68], [58, 72], [74, 75], [92, 70], [100, 60], [100, 80], [0, 80]] }
    - { type: sea, polygon: [[0, 0], [20, 0], [9, 7], [0, 22]] }
    - { type: marsh, name: { en: Fever marsh, fr: Marais des fièvres }, polygon: [[8, 36], [22, 30], [32, 38], [29, 52], [13, 54]] }
    - { type: forest, polygon: [[66, 38], [80, 33], [93, 40], [91, 56], [76, 60], [67, 52]] }
    - { type: height, level: 1, polygon: [[58, 2], [97, 2], [97, 24], [80, 27], [62, 21]] }
    - { type: obstacle, levels: 2, name: { en: Ruin, fr: Ruine }, line: [[30, 22], [30, 9], [46, 9], [46, 17]] }
    - { type: half-obstacle, line: [[42, 50], [48, 47], [55, 49]] }
    - { type: half-obstacle, polygon: [[52, 31], [55, 30], [56, 33], [53, 34]] }
  coves:
    - { id: beach, name: { en: The beach, fr: La plage }, at: [50, 68] }

spots:
  - { at: [20, 45], npcs: 1, objects: 2 }
  - { at: [80, 47], npcs: 1, objects: 2 }
  - { at: [38, 15], npcs: 1, objects: 2 }
  - { at: [82, 13], objects: 2 }
mainTokens:
  npcs: [crocodile, skeleton, drowned-bosun]
  objects: [black-pearls, purse, emerald, tripwire, jade-idol, silver-plate, sunken-crown, storm-pistol]
figures:
  - { npc: dragon, at: [82, 13], orders: guard }
  - { npc: jaguar, at: [14, 20] }
  - { npc: marsh-witch, at: [44, 36], orders: hold }

extraTokens:
  npcs: [smuggler, wild-boar, castaway, thieving-ape, giant-crab]
  objects: [purse, bag-of-doubloons, spike-pit, silver-plate, fury-scroll, cuirass]
  place: { npcs: 3, objects: 4 }
