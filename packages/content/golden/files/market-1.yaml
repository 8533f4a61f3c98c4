kind: market
format: 1
id: market
title: The chandler's
diePrice: 5

objects:
  - { id: cutlass, type: melee, name: Cutlass, price: 15, melee: 3.5 }
  - { id: pistol, type: ranged, name: Pistol, price: 14, range: 2, shot: 3 }
  - { id: sea-chest, type: treasure, name: Sea chest, price: 100 }
