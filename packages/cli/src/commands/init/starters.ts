import type { Kind } from "@pirate/content";

/** What `init` writes under a file's `kind`, `format` and `id`. */
export const STARTERS: Readonly<Record<Kind, string>> = {
  adventure: `title: The Toll
start: gate

sections:
  gate:
    text: A guard bars the way to the quay.
    choices:
      - id: pay
        text: Pay him 10 gold
        if: gold >= 10
        do:
          - add: { gold: -10 }
        goto: quay
      - id: fight
        text: Draw your cutlass
        do:
          - duel:
              enemies:
                - { name: Guard, skill: 8, stamina: 8 }
        goto: quay

  quay:
    text: Your ship is waiting.
    end: win
`,

  chapter: `
# List this file under "include" in an adventure, and lead to its sections from there.
sections:
  cove:
    text: The cove is empty, and the tide is yours.
    end: win
`,

  character: `name: Rell Adair
type: human
attributes:
  dexterity: 3D+2
  knowledge: 2D+1
  mechanical: 3D
  perception: 3D
  strength: 3D+1
  technical: 2D+2
background:
  name: Courier
  skills: [blaster, dodge, brawling, sneak, streetwise, search]
skills:
  blaster: competent
  dodge: competent
  streetwise: apprentice
weapons: [blaster-pistol]
`,

  encounter: `title: Trouble at the bar
intro: The music stops.

# A character is the id of a shipped one, or the path of your own: ./hero.yaml
party:
  - { character: vessa, weapons: [heavy-pistol] }
opponents:
  - { character: dock-thug, count: 2 }
`,

  catalogue: `title: House rules
extends: darkside-starter

# A character uses this file with "catalogue:" and its path.
skills:
  sailing: { name: Sailing, attribute: mechanical }
weapons:
  harpoon: { name: Harpoon, kind: thrown, skill: bows, difficulty: 15, die: 8 }
species:
  tidewalker:
    name: Tidewalker
    baseDice: 12D # A character places these, and 6D more.
    attributes:
      dexterity: { min: 2D, max: 5D }
      knowledge: { min: 1D, max: 4D }
      mechanical: { min: 1D, max: 4D }
      perception: { min: 2D, max: 5D }
      strength: { min: 2D, max: 5D }
      technical: { min: 1D, max: 3D }
powers:
  undertow:
    name: Undertow
    description: The target is thrown down, and takes 5 damage. # The game master applies it.
    uses: [alter]
    difficulty: moderate
`,

  scenario: `title: The Sandbar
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
`,

  campaign: `title: Two Landings

# Each is the id of a shipped scenario, or the path of your own: ./sandbar.yaml
scenarios: [buried-chest, no-quarter]
`,

  market: `title: The chandler's
diePrice: 5

objects:
  - { id: cutlass, type: melee, name: Cutlass, price: 15, melee: 3.5 }
  - { id: pistol, type: ranged, name: Pistol, price: 14, range: 2, shot: 3 }
  - { id: sea-chest, type: treasure, name: Sea chest, price: 100 }
`,

  npcs: `title: Beasts of the shore

npcs:
  - { id: giant-crab, name: Giant crab, move: 1, defence: 4, melee: 3 }
  - { id: wrecker, name: Wrecker, move: 2.5, defence: 4, melee: 4, range: 2, shot: 3, gold: 15 }
`,

  crew: `title: The Newcomers

# The first is the captain. Each has at most 4 dice in a characteristic.
members:
  - { name: Captain Reed, move: 3, defence: 3, melee: 4 }
  - { name: Bosun, move: 3, defence: 3, melee: 3 }
  - { name: Gunner, move: 3, defence: 2, melee: 1, range: 3, shot: 3 }
  - { name: Surgeon, role: healer, move: 3, defence: 2.5, melee: 2 }
`,
};
