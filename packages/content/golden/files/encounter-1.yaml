kind: encounter
format: 1
id: encounter
title: Trouble at the bar
intro: The music stops.

# A character is the id of a shipped one, or the path of your own: ./hero.yaml
party:
  - { character: vessa, weapons: [heavy-pistol] }
opponents:
  - { character: dock-thug, count: 2 }
