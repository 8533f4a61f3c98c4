kind: adventure
format: 1
id: the-wager
title:
  en: The Wager
  fr: Le pari
description:
  en: >-
    Race Abdul the Bloody from Tak to Nippur, in under fifty days, for the greater booty.
  fr: >-
    De Tak à Nippur en moins de cinquante jours, amassez plus de butin qu'Abdul le Sanguinaire.
start: handshake
wager: { days: 50, rivalBooty: 1000, slaveValue: 10 }

include:
  - the-wager/tak.yaml
  - the-wager/northern-ports.yaml
  - the-wager/dilmun.yaml
  - the-wager/straits.yaml
  - the-wager/southern-sea.yaml
  - the-wager/nippur.yaml

items:
  papers:
    name:
      en: A customs inspector's commission
      fr: Un brevet d'inspection des douanes
  pilot:
    name: { en: A pilot's services, fr: Les services d'une pilote }
  sabre:
    name: { en: A fencing master's sabre, fr: Un sabre de maître d'armes }
    modifiers: { attack: 1 }
  coat:
    name: { en: A sharkskin coat, fr: Un justaucorps en peau de requin }
    modifiers: { armour: 1 }
  swivels:
    name: { en: Six swivel guns, fr: Six pierriers }
    modifiers: { crewAttack: 1 }
  sails:
    name: { en: Racing canvas, fr: Une voilure de course }
    # A passage is quick on a low roll.
    modifiers: { crewStrengthRolls: -3 }
  cordial:
    name: { en: Maud's cordial, fr: Le cordial de Maud }
    use:
      text:
        en: "Drink Maud's cordial: up to 6 stamina"
        fr: "Boire le cordial de Maud : jusqu'à 6 points d'endurance"
      do: [add: { stamina: 6 }]
  venom:
    name: { en: Stonefish venom, fr: Du venin de poisson-pierre }
    only: duel
    onHit: [harm: 1]
  fire-pots:
    name: { en: A rack of fire pots, fr: Un râtelier de pots à feu }
    only: battle
    # They are thrown when the enemy first comes alongside.
    onWound: [harm: 1d6, lose: fire-pots]

flags:
  - brother # Maud's brother is free.
  - hunted # Commodore Varenne is after the Terrifiante.
  - tell # The captain knows how to tell when Abdul lies.
  - owed # Abdul owes the captain his ship.

counters:
  slaves:
    name: { en: Captives for ransom, fr: Captifs à rançonner }
  # In purses of 50 gold, and put back to 0 after the throw.
  stake: {}

enemies:
  frigate:
    name: { en: The Perseverance, fr: La Persévérance }
    strike: 8
    strength: 12

map:
  places:
    tak: { name: Tak, x: 50, y: 4 }
    grain-road:
      name: { en: The Grain Road, fr: La route du Blé }
      x: 50
      y: 22
    lagash: { name: Lagash, x: 16, y: 26 }
    marad: { name: Marad, x: 84, y: 26 }
    dilmun: { name: Dilmun, x: 50, y: 42 }
    kish: { name: Kish, x: 22, y: 59 }
    teeth: { name: { en: The Teeth, fr: Les Dents }, x: 52, y: 58 }
    eridu:
      name: { en: The Eridu Isthmus, fr: L'isthme d'Éridu }
      x: 82
      y: 57
    last-water:
      name: { en: Last Water, fr: La Dernière Aiguade }
      x: 50
      y: 70
    silver-road:
      name: { en: The Silver Road, fr: La route de l'Argent }
      x: 20
      y: 83
    atoll: { name: { en: Little Mercy, fr: Petite-Merci }, x: 50, y: 82 }
    tower:
      name: { en: The Drowned Tower, fr: La tour Noyée }
      x: 80
      y: 83
    nippur: { name: Nippur, x: 50, y: 95 }
  routes:
    - { from: tak, to: grain-road, days: 4 }
    - { from: tak, to: lagash, days: 6 }
    - { from: tak, to: marad, days: 6 }
    - { from: grain-road, to: lagash, days: 5 }
    - { from: grain-road, to: marad, days: 5 }
    - { from: grain-road, to: dilmun, days: 6 }
    - { from: lagash, to: dilmun, days: 6 }
    - { from: marad, to: dilmun, days: 6 }
    - { from: dilmun, to: kish, days: 6 }
    - { from: dilmun, to: teeth, days: 4 }
    - { from: dilmun, to: eridu, days: 5 }
    - { from: kish, to: last-water, days: 4 }
    - { from: teeth, to: last-water, days: 2 }
    - { from: eridu, to: last-water, days: 4 }
    - { from: last-water, to: silver-road, days: 5 }
    - { from: last-water, to: atoll, days: 4 }
    - { from: last-water, to: tower, days: 5 }
    - { from: atoll, to: silver-road, days: 3 }
    - { from: atoll, to: tower, days: 3 }
    - { from: atoll, to: nippur, days: 4 }
    - { from: silver-road, to: nippur, days: 5 }
    - { from: tower, to: nippur, days: 5 }
