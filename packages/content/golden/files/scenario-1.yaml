kind: scenario
format: 1
id: scenario
title: The Sandbar
briefing: Bring the chest back to your boat.
players: { min: 2, max: 2 }
rounds: 20
objective: { type: bring, object: sea-chest }
budget: { dice: 48, gold: 40 }

# Each is the id of shipped content, or the path of your own: ./market.yaml
market: port-market
crews: [cutlasses, long-guns]
npcs:
  extends: island-folk # To see who is in it: pirate list island-folk
  npcs:
    - { id: hermit, name: Hermit, move: 2, defence: 3, melee: 2, gold: 10 }

# Lengths and points are in centimetres.
table:
  width: 80
  depth: 50
  terrain:
    - { type: sea, polygon: [[0, 0], [8, 0], [8, 50], [0, 50]] }
    - { type: sea, polygon: [[72, 0], [80, 0], [80, 50], [72, 50]] }
    - { type: forest, polygon: [[32, 4], [48, 4], [48, 14], [32, 14]] }
    - { type: height, level: 1, polygon: [[34, 38], [46, 38], [46, 47], [34, 47]] } # A hill
    - { type: half-obstacle, line: [[35, 33], [45, 33]] } # A low wall
  coves:
    - { id: west, at: [8, 25] }
    - { id: east, at: [72, 25] }

# Figures stand face up. Spots are dealt tokens, face down.
figures:
  - { npc: hermit, at: [40, 42] }
spots:
  - { at: [40, 25], npcs: 1, objects: 1 }
mainTokens:
  npcs: [skeleton]
  objects: [sea-chest]
