kind: market
format: 1
id: port-market
title: { en: The port market, fr: Le marché du port }
diePrice: 5

objects:
  # Melee weapons
  - { id: knife, type: melee, name: { en: Knife, fr: Couteau }, price: 4, melee: 2 }
  - { id: belaying-pin, type: melee, name: { en: Belaying pin, fr: Cabillot }, price: 6, melee: 2.5 }
  - { id: cutlass, type: melee, name: { en: Cutlass, fr: Sabre d'abordage }, price: 15, melee: 3.5 }
  - id: rapier
    type: melee
    name: { en: Rapier, fr: Rapière }
    price: 30
    melee: 4.5
    traits:
      - { name: { en: Piercing, fr: Perforant }, dice: enemy-defence, by: -0.5 }
  - id: half-pike
    type: melee
    name: { en: Half-pike, fr: Demi-pique }
    price: 16
    melee: 4
    hands: 2
    traits:
      - { name: { en: Long reach, fr: Allonge }, dice: defence, by: 0.5, when: { attack: [melee] } }
  - { id: boarding-axe, type: melee, name: { en: Boarding axe, fr: Hache d'abordage }, price: 35, melee: 5, hands: 2 }
  - id: drowned-blade
    type: melee
    name: { en: Blade of the drowned, fr: Lame des noyés }
    price: 90
    melee: 6.5
    magic: true
    forSale: false
    traits:
      - { name: { en: Bane of the dead, fr: Fléau des morts }, dice: melee, by: 2, when: { against: [undead] } }

  # Ranged weapons
  - { id: pistol, type: ranged, name: { en: Pistol, fr: Pistolet }, price: 14, range: 2, shot: 3 }
  - { id: bow, type: ranged, name: { en: Bow, fr: Arc }, price: 14, range: 4, shot: 2, hands: 2 }
  - id: crossbow
    type: ranged
    name: { en: Crossbow, fr: Arbalète }
    price: 24
    range: 4
    shot: 3
    hands: 2
    traits:
      - { name: { en: Piercing, fr: Perforant }, dice: enemy-defence, by: -0.5 }
  - id: blunderbuss
    type: ranged
    name: { en: Blunderbuss, fr: Tromblon }
    price: 28
    range: 1.5
    shot: 5
    hands: 2
    traits:
      - { name: { en: Scattershot, fr: Grenaille }, dice: shot, by: 1, when: { against: [beast] } }
  - { id: musket, type: ranged, name: { en: Musket, fr: Mousquet }, price: 40, range: 5, shot: 4, hands: 2 }
  - id: storm-pistol
    type: ranged
    name: { en: Storm pistol, fr: Pistolet d'orage }
    price: 85
    range: 4
    shot: 5.5
    magic: true
    forSale: false

  # Lobbed weapons: each is used up
  - { id: fire-bottle, type: lobbed, name: { en: Fire bottle, fr: Bouteille incendiaire }, price: 6, range: 3, shot: 1.5, tags: [fire] }
  - { id: grenade, type: lobbed, name: { en: Grenade, fr: Grenade }, price: 10, range: 2.5, shot: 2 }
  - { id: powder-keg, type: lobbed, name: { en: Powder keg, fr: Tonnelet de poudre }, price: 18, range: 1.5, shot: 3 }

  # Heavy weapons, and their ammunition
  - { id: cannon, type: heavy, name: { en: Cannon, fr: Canon }, price: 120, range: 8, shot: 3, fires: lob, ammunition: cannonball }
  - id: ballista
    type: heavy
    name: { en: Ballista, fr: Baliste }
    price: 80
    range: 7
    shot: 7
    fires: direct
    ammunition: heavy-bolt
    traits:
      - { name: { en: Piercing, fr: Perforant }, dice: enemy-defence, by: -1 }
  - { id: catapult, type: heavy, name: { en: Catapult, fr: Catapulte }, price: 70, range: 6, shot: 2.5, fires: lob, ammunition: boulder }
  - { id: cannonball, type: ammunition, name: { en: Cannonball, fr: Boulet }, price: 8 }
  - { id: heavy-bolt, type: ammunition, name: { en: Heavy bolt, fr: Trait de baliste }, price: 6 }
  - { id: boulder, type: ammunition, name: { en: Boulder, fr: Rocher }, price: 2 }

  # Protections
  - { id: leather-jerkin, type: protection, name: { en: Leather jerkin, fr: Gilet de cuir }, price: 8, worn: armour, defence: 0.5 }
  - { id: mail-shirt, type: protection, name: { en: Mail shirt, fr: Cotte de mailles }, price: 20, worn: armour, defence: 1 }
  - { id: cuirass, type: protection, name: { en: Cuirass, fr: Cuirasse }, price: 36, worn: armour, defence: 1.5 }
  - { id: buckler, type: protection, name: { en: Buckler, fr: Rondache }, price: 8, worn: shield, defence: 0.5 }
  - id: turtle-shield
    type: protection
    name: { en: Turtle-shell shield, fr: Bouclier d'écaille }
    price: 20
    worn: shield
    defence: 1
    traits:
      - { name: { en: Domed shell, fr: Écaille bombée }, dice: defence, by: 0.5, when: { attack: [shot] } }

  # Treasure: coins turn into gold when they are found
  - { id: purse, type: treasure, name: { en: Purse, fr: Bourse }, price: 20, coins: true }
  - { id: bag-of-doubloons, type: treasure, name: { en: Bag of doubloons, fr: Sac de doublons }, price: 50, coins: true }
  - { id: silver-plate, type: treasure, name: { en: Silver plate, fr: Vaisselle d'argent }, price: 30 }
  - { id: black-pearls, type: treasure, name: { en: Black pearls, fr: Perles noires }, price: 45 }
  - { id: emerald, type: treasure, name: { en: Emerald, fr: Émeraude }, price: 60 }
  - { id: jade-idol, type: treasure, name: { en: Jade idol, fr: Idole de jade }, price: 80 }
  - { id: sea-chest, type: treasure, name: { en: Sea chest, fr: Coffre de bord }, price: 100 }
  - { id: sunken-crown, type: treasure, name: { en: Sunken crown, fr: Couronne engloutie }, price: 250 }

  # Scrolls: anyone may read one, once
  - { id: lightning-scroll, type: scroll, name: { en: Scroll of lightning, fr: Parchemin de foudre }, price: 25, spell: lightning }
  - { id: fireball-scroll, type: scroll, name: { en: Scroll of fire, fr: Parchemin de feu }, price: 30, spell: fireball, tags: [fire] }
  - { id: mending-scroll, type: scroll, name: { en: Scroll of mending, fr: Parchemin de guérison }, price: 12, spell: mending }
  - { id: fury-scroll, type: scroll, name: { en: Scroll of fury, fr: Parchemin de fureur }, price: 15, spell: fury }

  # Traps: their dice are their victim's defence
  - { id: spike-pit, type: trap, name: { en: Spike pit, fr: Fosse à pieux } }
  - { id: tripwire, type: trap, name: { en: Tripwire gun, fr: Fusil piégé } }

# A magician can buy those that have a price.
spells:
  - { id: witchfire, effect: shot, name: { en: Witchfire, fr: Feu de Saint-Elme }, price: 18, range: 3.5, shot: 3.5 }
  - { id: lightning, effect: shot, name: { en: Lightning, fr: Foudre }, range: 6, shot: 7 }
  - { id: fireball, effect: blast, name: { en: Fireball, fr: Boule de feu }, range: 4, shot: 3 }
  - { id: dragon-fire, effect: blast, name: { en: Dragon fire, fr: Souffle du dragon }, range: 3, shot: 10 }
  - { id: mending, effect: cure, name: { en: Mending, fr: Guérison }, price: 10 }
  - { id: fury, effect: change, name: { en: Fury, fr: Fureur }, characteristic: melee, by: 3, rounds: 2, reach: 10 }
  - { id: barnacle-skin, effect: change, name: { en: Barnacle skin, fr: Peau de bernique }, price: 14, characteristic: defence, by: 1.5, rounds: 1, reach: 10 }
  - { id: fair-wind, effect: change, name: { en: Fair wind, fr: Bon vent }, price: 10, characteristic: move, by: 1.5, rounds: 2, reach: 10 }
  - { id: rust, effect: change, name: { en: Rust, fr: Rouille }, price: 16, characteristic: defence, by: -1.5, rounds: 1, reach: 15 }
