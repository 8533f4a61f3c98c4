kind: crew
format: 1
id: crew
title: The Newcomers

# The first is the captain. Each has at most 4 dice in a characteristic.
members:
  - { name: Captain Reed, move: 3, defence: 3, melee: 4 }
  - { name: Bosun, move: 3, defence: 3, melee: 3 }
  - { name: Gunner, move: 3, defence: 2, melee: 1, range: 3, shot: 3 }
  - { name: Surgeon, role: healer, move: 3, defence: 2.5, melee: 2 }
