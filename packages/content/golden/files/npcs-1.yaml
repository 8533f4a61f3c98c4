kind: npcs
format: 1
id: npcs
title: Beasts of the shore

npcs:
  - { id: giant-crab, name: Giant crab, move: 1, defence: 4, melee: 3 }
  - { id: wrecker, name: Wrecker, move: 2.5, defence: 4, melee: 4, range: 2, shot: 3, gold: 15 }
