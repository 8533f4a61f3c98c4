# The starter catalogue. Its species, droid models, weapons, figures and descriptions are our own
# inventions: none comes from a published book. To change it, write a catalogue that extends it.
kind: catalogue
format: 1
id: darkside-starter
title: { en: Dark Side starter catalogue, fr: Catalogue de départ de Dark Side }

skills:
  blaster:
    name: { en: Blaster, fr: Blaster }
    attribute: dexterity
    description:
      en: Firing energy pistols and rifles.
      fr: Tirer au pistolet ou au fusil à énergie.
  bows:
    name: { en: Bows, fr: Arcs }
    attribute: dexterity
    description:
      en: Shooting bows and crossbows.
      fr: Tirer à l'arc ou à l'arbalète.
  dodge:
    name: { en: Dodge, fr: Esquive }
    attribute: dexterity
    defence: dodge
    description:
      en: Being elsewhere when the blow or the shot arrives.
      fr: Ne plus être là quand le coup ou le tir arrive.
  energy-blade:
    name: { en: Energy blade, fr: Lame d'énergie }
    attribute: dexterity
    defence: parry
    description:
      en: Attacking and parrying with a blade of light.
      fr: Attaquer et parer avec une lame de lumière.
  firearms:
    name: { en: Firearms, fr: Armes à feu }
    attribute: dexterity
    description:
      en: Firing weapons that throw solid shot.
      fr: Tirer avec une arme à projectiles solides.
  heavy-weapons:
    name: { en: Heavy weapons, fr: Armes lourdes }
    attribute: dexterity
    description:
      en: Firing what takes a harness or a tripod.
      fr: Servir une arme sur harnais ou sur trépied.
  melee:
    name: { en: Melee, fr: Armes blanches }
    attribute: dexterity
    defence: parry
    description:
      en: Attacking and parrying with blades, clubs and staves.
      fr: Attaquer et parer à la lame, à la matraque ou au bâton.
  running:
    name: { en: Running, fr: Course }
    attribute: dexterity
    description:
      en: Covering bad ground fast.
      fr: Traverser vite un terrain difficile.
  sleight-of-hand:
    name: { en: Sleight of hand, fr: Escamotage }
    attribute: dexterity
    description:
      en: Lifting, palming and planting small things.
      fr: Subtiliser ou glisser un petit objet sans être vu.
  throwing:
    name: { en: Throwing, fr: Lancer }
    attribute: dexterity
    description:
      en: Putting a knife or a grapnel where it is wanted.
      fr: Envoyer un couteau ou un grappin au bon endroit.
  bureaucracy:
    name: { en: Bureaucracy, fr: Administration }
    attribute: knowledge
    description:
      en: Knowing which form opens which door.
      fr: Savoir quel formulaire ouvre quelle porte.
  cultures:
    name: { en: Cultures, fr: Cultures }
    attribute: knowledge
    description:
      en: Manners and taboos on other worlds.
      fr: Les usages et les interdits des autres mondes.
  force-lore:
    name: { en: Force lore, fr: Traditions de la Force }
    attribute: knowledge
    description:
      en: The orders, relics and legends of the flame.
      fr: Les ordres, les reliques et les légendes de la flamme.
  intimidation:
    name: { en: Intimidation, fr: Intimidation }
    attribute: knowledge
    description:
      en: Getting one's way through fear.
      fr: Obtenir par la peur.
  languages:
    name: { en: Languages, fr: Langues }
    attribute: knowledge
    description:
      en: Following and speaking foreign tongues.
      fr: Comprendre et parler les langues étrangères.
  law:
    name: { en: Law, fr: Droit }
    attribute: knowledge
    description:
      en: What is forbidden where, and who enforces it.
      fr: Ce qui est interdit, où, et qui y veille.
  planets:
    name: { en: Planets, fr: Planètes }
    attribute: knowledge
    description:
      en: Worlds, their climates and their ports.
      fr: Les mondes, leurs climats et leurs ports.
  streetwise:
    name: { en: Streetwise, fr: Connaissance de la rue }
    attribute: knowledge
    description:
      en: Finding a fence, a forger or a way out.
      fr: Trouver un receleur, un faussaire ou une sortie.
  survival:
    name: { en: Survival, fr: Survie }
    attribute: knowledge
    description:
      en: Water, food and shelter in the wild.
      fr: Boire, manger et s'abriter en pleine nature.
  tactics:
    name: { en: Tactics, fr: Tactique }
    attribute: knowledge
    description:
      en: Reading a battlefield.
      fr: Lire un champ de bataille.
  trade:
    name: { en: Trade, fr: Négoce }
    attribute: knowledge
    description:
      en: What a cargo is worth, and where.
      fr: Ce que vaut une cargaison, et où.
  willpower:
    name: { en: Willpower, fr: Volonté }
    attribute: knowledge
    description:
      en: Holding out against pain, fear and charm.
      fr: Tenir face à la douleur, à la peur et au charme.
  xenology:
    name: { en: Xenology, fr: Xénologie }
    attribute: knowledge
    description:
      en: Telling species apart, and what each needs.
      fr: Reconnaître les espèces et leurs besoins.
  astrogation:
    name: { en: Astrogation, fr: Astrogation }
    attribute: mechanical
    description:
      en: Plotting a jump between stars.
      fr: Calculer un saut entre deux étoiles.
  capital-ships:
    name: { en: Capital ships, fr: Vaisseaux de ligne }
    attribute: mechanical
    description:
      en: Handling a ship with a crew of hundreds.
      fr: Manœuvrer un vaisseau aux centaines d'hommes d'équipage.
  communications:
    name: { en: Communications, fr: Communications }
    attribute: mechanical
    description:
      en: Sending, jamming and overhearing signals.
      fr: Émettre, brouiller et intercepter.
  freighters:
    name: { en: Freighters, fr: Cargos }
    attribute: mechanical
    description:
      en: Flying transports and shuttles.
      fr: Piloter transports et navettes.
  gunnery:
    name: { en: Gunnery, fr: Artillerie }
    attribute: mechanical
    description:
      en: Firing a vehicle's or a ship's guns.
      fr: Servir les canons d'un véhicule ou d'un vaisseau.
  riding:
    name: { en: Riding, fr: Monte }
    attribute: mechanical
    description:
      en: Staying on a beast, and steering it.
      fr: Rester sur une bête et la diriger.
  sensors:
    name: { en: Sensors, fr: Senseurs }
    attribute: mechanical
    description:
      en: Making sense of a scanner.
      fr: Interpréter un écran de détection.
  shields:
    name: { en: Shields, fr: Boucliers }
    attribute: mechanical
    description:
      en: Angling a ship's screens in time.
      fr: Orienter à temps les écrans d'un vaisseau.
  speeders:
    name: { en: Speeders, fr: Glisseurs }
    attribute: mechanical
    description:
      en: Driving whatever hovers or rolls.
      fr: Conduire tout ce qui plane ou roule.
  starfighters:
    name: { en: Starfighters, fr: Chasseurs }
    attribute: mechanical
    description:
      en: Flying small, fast warships.
      fr: Piloter de petits appareils de combat.
  bargain:
    name: { en: Bargain, fr: Marchandage }
    attribute: perception
    description:
      en: Moving a price.
      fr: Faire bouger un prix.
  command:
    name: { en: Command, fr: Commandement }
    attribute: perception
    description:
      en: Being obeyed under fire.
      fr: Se faire obéir sous le feu.
  con:
    name: { en: Con, fr: Bluff }
    attribute: perception
    description:
      en: Making a lie hold for long enough.
      fr: Faire tenir un mensonge assez longtemps.
  disguise:
    name: { en: Disguise, fr: Déguisement }
    attribute: perception
    description:
      en: Passing for someone else.
      fr: Passer pour un autre.
  forgery:
    name: { en: Forgery, fr: Falsification }
    attribute: perception
    description:
      en: Making papers that pass inspection.
      fr: Fabriquer des papiers qui passent le contrôle.
  gambling:
    name: { en: Gambling, fr: Jeu }
    attribute: perception
    description:
      en: Winning at cards, fairly or not.
      fr: Gagner aux cartes, honnêtement ou non.
  hide:
    name: { en: Hide, fr: Dissimulation }
    attribute: perception
    description:
      en: Putting things where no one looks.
      fr: Ranger les choses là où personne ne regarde.
  investigation:
    name: { en: Investigation, fr: Enquête }
    attribute: perception
    description:
      en: Turning clues into an account.
      fr: Tirer un récit de quelques indices.
  persuasion:
    name: { en: Persuasion, fr: Persuasion }
    attribute: perception
    description:
      en: Winning someone over with the truth.
      fr: Convaincre sans mentir.
  search:
    name: { en: Search, fr: Recherche }
    attribute: perception
    description:
      en: Noticing what is hidden or out of place.
      fr: Remarquer ce qui est caché ou déplacé.
  sneak:
    name: { en: Sneak, fr: Furtivité }
    attribute: perception
    description:
      en: Moving unseen and unheard.
      fr: Se déplacer sans être vu ni entendu.
  brawling:
    name: { en: Brawling, fr: Bagarre }
    attribute: strength
    defence: parry
    description:
      en: Striking and blocking with bare hands.
      fr: Frapper et bloquer à mains nues.
  climbing:
    name: { en: Climbing, fr: Escalade }
    attribute: strength
    description:
      en: Getting up walls, cliffs and shafts.
      fr: Gravir murs, falaises et conduits.
  jumping:
    name: { en: Jumping, fr: Saut }
    attribute: strength
    description:
      en: Clearing a gap and landing well.
      fr: Franchir un vide et bien se recevoir.
  lifting:
    name: { en: Lifting, fr: Levage }
    attribute: strength
    description:
      en: Raising, dragging and forcing.
      fr: Soulever, traîner et forcer.
  stamina:
    name: { en: Stamina, fr: Résistance }
    attribute: strength
    description:
      en: Going on through fatigue, cold or poison.
      fr: Continuer malgré la fatigue, le froid ou le poison.
  swimming:
    name: { en: Swimming, fr: Natation }
    attribute: strength
    description:
      en: Staying afloat, or under.
      fr: Tenir à la surface, ou dessous.
  computers:
    name: { en: Computers, fr: Informatique }
    attribute: technical
    description:
      en: Writing programs and getting into other people's.
      fr: Écrire des programmes et entrer dans ceux des autres.
  demolitions:
    name: { en: Demolitions, fr: Explosifs }
    attribute: technical
    description:
      en: Setting and defusing charges.
      fr: Poser et désamorcer des charges.
  droid-repair:
    name: { en: Droid repair, fr: Réparation de droïdes }
    attribute: technical
    description:
      en: Mending and reprogramming droids.
      fr: Remettre en état et reprogrammer un droïde.
  first-aid:
    name: { en: First aid, fr: Premiers soins }
    attribute: technical
    description:
      en: Keeping the wounded alive on the spot.
      fr: Garder un blessé en vie sur place.
  medicine:
    name: { en: Medicine, fr: Médecine }
    attribute: technical
    description:
      en: Diagnosis, drugs and surgery.
      fr: Diagnostic, remèdes et chirurgie.
  security:
    name: { en: Security, fr: Sécurité }
    attribute: technical
    description:
      en: Locks and alarms, from either side.
      fr: Serrures et alarmes, d'un côté comme de l'autre.
  starship-repair:
    name: { en: Starship repair, fr: Réparation de vaisseaux }
    attribute: technical
    description:
      en: Keeping a hull tight and a drive lit.
      fr: Garder une coque étanche et un moteur allumé.
  vehicle-repair:
    name: { en: Vehicle repair, fr: Réparation de véhicules }
    attribute: technical
    description:
      en: Mending what never leaves the ground.
      fr: Réparer ce qui ne quitte pas le sol.
  weapon-repair:
    name: { en: Weapon repair, fr: Armurerie }
    attribute: technical
    description:
      en: Mending and tuning arms.
      fr: Réparer et régler les armes.

# Every effect and modifier is our own ruling (DS-34, DS-35). What an entry without one does is
# for the game master to say.
powers:
  sense-life:
    name: { en: Sense life, fr: Sentir la vie }
    uses: [sense]
    difficulty: easy
    effect:
      type: modifier
      target: self
      rounds: 3
      modifiers: [{ dice: 1, skills: [search] }]
    description:
      en: Tells how many living things are near, and roughly where.
      fr: Indique combien d'êtres vivent alentour, et à peu près où.
  forewarning:
    name: { en: Forewarning, fr: Pressentiment }
    uses: [sense]
    difficulty: moderate
    effect:
      type: modifier
      target: self
      rounds: 2
      modifiers: [{ dice: 1, rolls: [initiative, defence] }]
    description:
      en: Gives a heartbeat's notice of danger.
      fr: Prévient d'un danger un battement de cœur à l'avance.
  keen-senses:
    name: { en: Keen senses, fr: Sens aiguisés }
    uses: [sense]
    difficulty: easy
    effect:
      type: modifier
      target: self
      rounds: 3
      modifiers: [{ dice: 2, skills: [search, survival] }]
    description:
      en: Brings a far whisper or a faint track within reach.
      fr: Rend perceptibles un murmure lointain ou une trace effacée.
  read-feelings:
    name: { en: Read feelings, fr: Lire les émotions }
    uses: [sense]
    difficulty: moderate
    effect:
      type: modifier
      target: self
      rounds: 3
      modifiers: [{ dice: 1, skills: [bargain, con, gambling, persuasion] }]
    description:
      en: Shows what someone feels, but not why.
      fr: Révèle ce que quelqu'un ressent, mais pas pourquoi.
  echoes:
    name: { en: Echoes, fr: Échos }
    uses: [sense]
    difficulty: difficult
    effect:
      type: modifier
      target: self
      rounds: 3
      modifiers: [{ dice: 2, skills: [investigation] }]
    description:
      en: Draws from an object the strongest moment of its past.
      fr: Tire d'un objet le moment le plus fort de son passé.
  steady-mind:
    name: { en: Steady mind, fr: Esprit ferme }
    uses: [control]
    difficulty: easy
    effect:
      type: modifier
      target: self
      rounds: 1
      modifiers: [{ bonus: 2 }]
    description:
      en: Shuts out noise and fear for the length of one task.
      fr: Écarte le bruit et la peur le temps d'une tâche.
  ignore-pain:
    name: { en: Ignore pain, fr: Ignorer la douleur }
    uses: [control]
    difficulty: moderate
    effect:
      type: modifier
      target: self
      modifiers: [{ armour: 3 }]
    description:
      en: Puts off feeling a wound until the scene is over.
      fr: Remet à la fin de la scène la douleur d'une blessure.
  mend-self:
    name: { en: Mend self, fr: Se soigner }
    uses: [control]
    difficulty: difficult
    effect: { type: heal, target: self, amount: 4D, perRank: 2 }
    description:
      en: Closes one's own wounds in a trance.
      fr: Referme ses propres plaies par la transe.
  surge:
    name: { en: Surge, fr: Élan }
    uses: [control]
    difficulty: moderate
    effect:
      type: modifier
      target: self
      rounds: 1
      modifiers: [{ dice: 3, skills: [climbing, jumping, running] }]
    description:
      en: Allows one leap or sprint far beyond the body's means.
      fr: Permet un bond ou une course bien au-delà de ses moyens.
  false-death:
    name: { en: False death, fr: Fausse mort }
    uses: [control]
    difficulty: difficult
    effect:
      type: modifier
      target: self
      modifiers: [{ dice: 2, skills: [hide] }]
    description:
      en: Slows breath and pulse until no instrument finds them.
      fr: Ralentit souffle et pouls jusqu'à tromper les instruments.
  telekinesis:
    name: { en: Telekinesis, fr: Télékinésie }
    uses: [alter]
    difficulty: moderate
    effect: { type: harm, amount: 2D, perRank: 1, resist: dodge }
    description:
      en: Moves an object in sight; the heavier, the harder.
      fr: Déplace un objet en vue ; plus il est lourd, plus c'est dur.
  shove:
    name: { en: Shove, fr: Poussée }
    uses: [alter]
    difficulty: moderate
    effect:
      type: modifier
      target: other
      resist: stamina
      rounds: 1
      modifiers: [{ dice: -1, rolls: [attack, defence] }]
    description:
      en: Knocks someone off their feet from across a room.
      fr: Renverse quelqu'un d'un bout à l'autre d'une pièce.
  snuff:
    name: { en: Snuff, fr: Extinction }
    uses: [alter]
    difficulty: easy
    description:
      en: Puts out a lamp, a flame or a small circuit.
      fr: Éteint une lampe, un feu ou un petit circuit.
  far-speech:
    name: { en: Far speech, fr: Parole lointaine }
    uses: [sense, alter]
    difficulty: moderate
    description:
      en: Sets a few words in a mind that one knows.
      fr: Dépose quelques mots dans un esprit familier.
  dread:
    name: { en: Dread, fr: Effroi }
    uses: [sense, alter]
    difficulty: difficult
    effect:
      type: modifier
      target: other
      resist: willpower
      rounds: 2
      modifiers: [{ dice: -1 }]
    description:
      en: Finds what someone fears, and brings it close.
      fr: Trouve ce que craint quelqu'un et le lui fait sentir tout proche.
  phantom:
    name: { en: Phantom, fr: Mirage }
    uses: [sense, alter]
    difficulty: very-difficult
    effect:
      type: modifier
      target: other
      resist: search
      rounds: 1
      modifiers: [{ dice: -2, rolls: [attack] }]
    description:
      en: Makes onlookers see something that is not there.
      fr: Fait voir aux témoins ce qui n'est pas là.
  far-sight:
    name: { en: Far sight, fr: Vision lointaine }
    uses: [sense, control]
    difficulty: very-difficult
    description:
      en: Gives a glimpse of a distant place, or of what may come.
      fr: Laisse entrevoir un lieu lointain, ou un avenir possible.
  blade-trance:
    name: { en: Blade trance, fr: Transe de la lame }
    uses: [sense, control]
    difficulty: difficult
    effect:
      type: modifier
      target: self
      modifiers: [{ dice: 1, skills: [energy-blade] }]
    description:
      en: Lets the blade meet a shot before the eye has seen it.
      fr: Place la lame devant un tir avant que l'œil l'ait vu.
  veil:
    name: { en: Veil, fr: Voile }
    uses: [sense, control]
    difficulty: moderate
    effect:
      type: modifier
      target: self
      modifiers: [{ dice: 1, skills: [sneak] }]
    description:
      en: Hides one's flame from those who would sense it.
      fr: Cache sa flamme à qui voudrait la sentir.
  mend-other:
    name: { en: Mend other, fr: Soigner autrui }
    uses: [control, alter]
    difficulty: moderate
    effect: { type: heal, target: other, amount: 4D, perRank: 2 }
    description:
      en: Lends one's own vigour to another's wounds.
      fr: Prête sa propre vigueur aux blessures d'un autre.
  lightning:
    name: { en: Lightning, fr: Éclairs }
    uses: [control, alter]
    difficulty: very-difficult
    effect: { type: harm, amount: 4D, perRank: 2, resist: dodge }
    description:
      en: Turns rage into an arc that burns flesh and circuits.
      fr: Change la rage en un arc qui brûle chairs et circuits.
  ward:
    name: { en: Ward, fr: Rempart }
    uses: [control, alter]
    difficulty: difficult
    effect:
      type: modifier
      rounds: 1
      modifiers: [{ armour: 5 }]
    description:
      en: Holds off heat, debris or a fall for a moment.
      fr: Retient un instant la chaleur, des débris ou une chute.
  suggestion:
    name: { en: Suggestion, fr: Suggestion }
    uses: [sense, control, alter]
    difficulty: difficult
    effect:
      type: modifier
      target: other
      resist: willpower
      rounds: 3
      modifiers: [{ dice: -2, skills: [bargain, investigation, willpower] }]
    description:
      en: Makes a simple idea seem the listener's own.
      fr: Fait passer une idée simple pour celle de qui l'écoute.
  stranglehold:
    name: { en: Stranglehold, fr: Étreinte }
    uses: [sense, control, alter]
    difficulty: very-difficult
    effect: { type: harm, amount: 3D+2, perRank: 3, resist: stamina }
    description:
      en: Closes a throat without touching it.
      fr: Serre une gorge sans la toucher.

species:
  orrun:
    name: { en: Orrun, fr: Orrun }
    baseDice: 12D
    attributes:
      dexterity: { min: 1D, max: 5D }
      knowledge: { min: 1D, max: 5D }
      mechanical: { min: 1D, max: 5D }
      perception: { min: 1D, max: 5D }
      strength: { min: 3D, max: 9D }
      technical: { min: 1D, max: 6D }
    description:
      en: Slow, grey giants from a heavy world, who forget neither a kindness nor a debt.
      fr: Géants lents et gris d'un monde lourd, qui n'oublient ni un bienfait ni une dette.
  ithrel:
    name: { en: Ithrel, fr: Ithrel }
    baseDice: 12D
    attributes:
      dexterity: { min: 2D+1, max: 9D }
      knowledge: { min: 1D, max: 6D }
      mechanical: { min: 2D, max: 8D }
      perception: { min: 2D, max: 7D }
      strength: { min: 1D, max: 3D }
      technical: { min: 1D, max: 6D }
    description:
      en: Hollow-boned gliders of the cliff cities, uneasy under a low ceiling.
      fr: Planeurs aux os creux des cités-falaises, mal à l'aise sous un plafond bas.
  maruun:
    name: { en: Maruun, fr: Maruun }
    baseDice: 12D
    attributes:
      dexterity: { min: 1D, max: 5D }
      knowledge: { min: 2D, max: 9D }
      mechanical: { min: 1D, max: 5D }
      perception: { min: 2D+1, max: 9D }
      strength: { min: 1D+1, max: 6D }
      technical: { min: 1D, max: 6D }
    description:
      en: Amphibians who keep their history in songs that take days to sing.
      fr: Amphibiens qui gardent leur histoire dans des chants longs de plusieurs jours.
  tikket:
    name: { en: Tikket, fr: Tikket }
    baseDice: 12D
    attributes:
      dexterity: { min: 2D, max: 7D }
      knowledge: { min: 1D, max: 6D }
      mechanical: { min: 2D, max: 8D }
      perception: { min: 1D, max: 6D }
      strength: { min: 1D, max: 2D+2 }
      technical: { min: 2D+2, max: 9D }
    description:
      en: Small four-armed scavengers, born and raised in wrecks.
      fr: Petits récupérateurs à quatre bras, nés et élevés dans les épaves.
  sszaval:
    name: { en: Sszaval, fr: Sszaval }
    baseDice: 12D
    attributes:
      dexterity: { min: 2D, max: 8D }
      knowledge: { min: 1D, max: 4D }
      mechanical: { min: 1D, max: 5D }
      perception: { min: 2D, max: 8D }
      strength: { min: 2D, max: 8D }
      technical: { min: 1D, max: 3D+2 }
    modifiers: [{ dice: 1, skills: [search] }]
    description:
      en: Cold-blooded hunters who see warmth and distrust machines.
      fr: Chasseurs à sang froid, qui voient la chaleur et se méfient des machines.
  lumenai:
    name: { en: Lumenai, fr: Luménaï }
    baseDice: 11D
    attributes:
      dexterity: { min: 1D, max: 6D }
      knowledge: { min: 2D, max: 9D }
      mechanical: { min: 1D, max: 6D }
      perception: { min: 3D, max: 10D }
      strength: { min: 1D, max: 4D }
      technical: { min: 1D, max: 6D }
    modifiers: [{ dice: -1, skills: [con] }]
    description:
      en: Frail beings whose skin glows with their moods, and who lie very badly.
      fr: Êtres frêles dont la peau luit au gré de l'humeur, et qui mentent très mal.
  brakka:
    name: { en: Brakka, fr: Brakka }
    baseDice: 12D
    attributes:
      dexterity: { min: 1D+2, max: 7D }
      knowledge: { min: 1D, max: 5D }
      mechanical: { min: 2D+1, max: 9D }
      perception: { min: 1D, max: 6D }
      strength: { min: 2D, max: 7D }
      technical: { min: 1D+1, max: 7D }
    description:
      en: Horned nomads who count kinship by the ship one was born on.
      fr: Nomades cornus pour qui la parenté tient au vaisseau où l'on est né.
  ophene:
    name: { en: Ophene, fr: Ophène }
    baseDice: 12D
    attributes:
      dexterity: { min: 1D, max: 6D }
      knowledge: { min: 2D+2, max: 10D }
      mechanical: { min: 1D, max: 6D }
      perception: { min: 1D+2, max: 7D }
      strength: { min: 1D, max: 5D }
      technical: { min: 2D, max: 8D }
    description:
      en: Walking colonies of fungus, each of which calls itself "we".
      fr: Colonies de champignons qui marchent, et dont chacune dit « nous ».
  khargul:
    name: { en: Khargul, fr: Khargul }
    baseDice: 13D
    flame: false
    attributes:
      dexterity: { min: 2D, max: 8D }
      knowledge: { min: 1D, max: 5D }
      mechanical: { min: 1D, max: 5D }
      perception: { min: 1D, max: 6D }
      strength: { min: 2D+2, max: 9D }
      technical: { min: 1D, max: 5D }
    description:
      en: Armoured exiles from beyond the rim, in whom no flame has ever caught.
      fr: Exilés cuirassés venus d'au-delà des confins, en qui nulle flamme n'a jamais pris.

models:
  interpreter:
    name: { en: Interpreter droid, fr: Droïde interprète }
    baseDice: 12D
    attributes:
      dexterity: { min: 1D, max: 4D }
      knowledge: { min: 3D, max: 9D }
      mechanical: { min: 1D, max: 4D }
      perception: { min: 2D, max: 8D }
      strength: { min: 1D, max: 3D }
      technical: { min: 1D, max: 6D }
    description:
      en: Built to stand between two parties and offend neither.
      fr: Conçu pour se tenir entre deux parties sans en froisser aucune.
  engineer:
    name: { en: Engineer droid, fr: Droïde mécanicien }
    baseDice: 12D
    attributes:
      dexterity: { min: 1D, max: 4D }
      knowledge: { min: 1D, max: 6D }
      mechanical: { min: 2D, max: 8D }
      perception: { min: 1D, max: 5D }
      strength: { min: 1D, max: 5D }
      technical: { min: 3D, max: 9D }
    description:
      en: A toolbox with opinions, rated for vacuum.
      fr: Une boîte à outils qui a son avis, homologuée pour le vide.
  medic:
    name: { en: Medic droid, fr: Droïde médical }
    baseDice: 12D
    attributes:
      dexterity: { min: 2D, max: 6D }
      knowledge: { min: 2D, max: 8D }
      mechanical: { min: 1D, max: 3D }
      perception: { min: 1D, max: 7D }
      strength: { min: 1D, max: 4D }
      technical: { min: 2D+2, max: 9D }
    description:
      en: Steady hands and no bedside manner.
      fr: La main sûre et aucun tact.
  sentinel:
    name: { en: Sentinel droid, fr: Droïde sentinelle }
    baseDice: 12D
    attributes:
      dexterity: { min: 2D, max: 8D }
      knowledge: { min: 1D, max: 3D }
      mechanical: { min: 1D, max: 5D }
      perception: { min: 2D, max: 7D }
      strength: { min: 2D, max: 8D }
      technical: { min: 1D, max: 4D }
    description:
      en: An armoured guard, sold by the dozen.
      fr: Un garde blindé, vendu à la douzaine.

flaws:
  in-debt:
    name: { en: In debt, fr: Endetté }
    severity: minor
    modifiers: [{ bonus: -2, skills: [trade] }]
    description:
      en: Someone patient is owed a great deal.
      fr: Quelqu'un de patient attend une grosse somme.
  hot-headed:
    name: { en: Hot-headed, fr: Soupe au lait }
    severity: minor
    modifiers: [{ dice: -1, skills: [willpower] }]
    description:
      en: Lets no insult pass.
      fr: Ne laisse passer aucune insulte.
  gambler:
    name: { en: Gambler, fr: Flambeur }
    severity: minor
    description:
      en: Cannot walk past a wager.
      fr: Ne résiste à aucun pari.
  boastful:
    name: { en: Boastful, fr: Vantard }
    severity: minor
    modifiers: [{ dice: -1, skills: [disguise] }]
    description:
      en: Tells of every exploit, the secret ones too.
      fr: Raconte tous ses exploits, même les secrets.
  curious:
    name: { en: Too curious, fr: Trop curieux }
    severity: minor
    description:
      en: Opens whatever is marked not to be opened.
      fr: Ouvre tout ce qu'il est interdit d'ouvrir.
  jump-sick:
    name: { en: Jump-sick, fr: Mal du saut }
    severity: minor
    modifiers: [{ dice: -1, skills: [astrogation] }]
    description:
      en: Useless for an hour after every jump.
      fr: Bon à rien pendant une heure après chaque saut.
  marked:
    name: { en: Memorable face, fr: Visage marquant }
    severity: minor
    modifiers: [{ dice: -2, skills: [disguise] }]
    description:
      en: Every witness gives a good description.
      fr: Tous les témoins en donnent un bon signalement.
  poor-liar:
    name: { en: Poor liar, fr: Piètre menteur }
    severity: minor
    modifiers: [{ dice: -2, skills: [con] }]
    description:
      en: It shows at once.
      fr: Cela se voit tout de suite.
  superstitious:
    name: { en: Superstitious, fr: Superstitieux }
    severity: minor
    modifiers: [{ bonus: -2, skills: [willpower] }]
    description:
      en: Will not set out against an omen.
      fr: Ne part pas contre un présage.
  stubborn:
    name: { en: Stubborn, fr: Têtu }
    severity: minor
    modifiers: [{ dice: -1, skills: [tactics] }]
    description:
      en: Keeps to a plan long after it has failed.
      fr: S'en tient au plan longtemps après son échec.
  soft-hearted:
    name: { en: Soft-hearted, fr: Cœur tendre }
    severity: minor
    modifiers: [{ dice: -1, skills: [bargain, intimidation] }]
    description:
      en: Believes every hard-luck story.
      fr: Croit toutes les histoires tristes.
  hunted:
    name: { en: Hunted, fr: Traqué }
    severity: major
    modifiers: [{ dice: -1, skills: [bureaucracy, streetwise] }]
    description:
      en: The bounty is large enough to tempt a friend.
      fr: La prime suffirait à tenter un ami.
  addicted:
    name: { en: Addicted, fr: Dépendant }
    severity: major
    modifiers: [{ dice: -1, skills: [stamina, willpower] }]
    description:
      en: Needs a costly dose every day.
      fr: A besoin chaque jour d'une dose coûteuse.
  nemesis:
    name: { en: Nemesis, fr: Ennemi juré }
    severity: major
    description:
      en: Someone powerful wants nothing else so much as revenge.
      fr: Quelqu'un de puissant ne vit que pour se venger.
  breather:
    name: { en: Needs a breather, fr: Sous respirateur }
    severity: major
    modifiers: [{ dice: -1, skills: [running, stamina] }]
    description:
      en: Ordinary air is a slow poison.
      fr: L'air ordinaire est un lent poison.
  oathbound:
    name: { en: Oathbound, fr: Lié par serment }
    severity: major
    description:
      en: Must obey one person, whatever is asked.
      fr: Doit obéir à quelqu'un, quoi qu'il demande.
  outcast:
    name: { en: Outcast, fr: Banni }
    severity: major
    modifiers: [{ dice: -1, skills: [bargain, command] }]
    description:
      en: Their own people will neither speak to them nor sell to them.
      fr: Les siens ne lui parlent plus et ne lui vendent rien.
  berserk:
    name: { en: Berserk, fr: Furie }
    severity: major
    modifiers: [{ when: hurt, damage: 2, dice: -1, rolls: [defence] }]
    description:
      en: Once hurt, does not know friend from foe.
      fr: Une fois blessé, ne distingue plus amis et ennemis.
  amnesia:
    name: { en: Lost years, fr: Années perdues }
    severity: major
    modifiers: [{ bonus: -2, attributes: [knowledge] }]
    description:
      en: Remembers nothing of a past that others remember well.
      fr: Ne sait rien d'un passé dont d'autres se souviennent.
  phobia:
    name: { en: Phobia, fr: Phobie }
    severity: major
    modifiers: [{ dice: -2, skills: [willpower] }]
    description:
      en: One common thing is enough to freeze them.
      fr: Une chose banale suffit à le paralyser.
  haunted:
    name: { en: Haunted, fr: Hanté }
    severity: major
    modifiers: [{ dice: -1, rolls: [initiative] }]
    description:
      en: A dead voice gives advice at the worst moments.
      fr: Une voix morte le conseille aux pires moments.

weapons:
  unarmed:
    name: { en: Bare hands, fr: Mains nues }
    kind: contact
    skill: brawling
    difficulty: difficult
    natural: true
    description:
      en: Fists, claws or a metal arm.
      fr: Poings, griffes ou bras de métal.
  knife:
    name: { en: Knife, fr: Couteau }
    kind: contact
    skill: melee
    difficulty: moderate
    description:
      en: Easy to hide and quick to draw.
      fr: Facile à cacher, vite sorti.
  shock-baton:
    name: { en: Shock baton, fr: Matraque électrique }
    kind: contact
    skill: melee
    difficulty: moderate
    description:
      en: The dock police's first argument.
      fr: Le premier argument de la police des docks.
  boarding-axe:
    name: { en: Boarding axe, fr: Hache d'abordage }
    kind: contact
    skill: melee
    difficulty: moderate
    description:
      en: Meant for hatches.
      fr: Prévue pour les écoutilles.
  staff:
    name: { en: Staff, fr: Bâton }
    kind: contact
    skill: melee
    difficulty: moderate
    description:
      en: Passes any customs post.
      fr: Passe toutes les douanes.
  energy-blade:
    name: { en: Energy blade, fr: Lame d'énergie }
    kind: contact
    skill: energy-blade
    difficulty: moderate
    description:
      en: Weightless, and unforgiving to learn.
      fr: Sans poids, et sans pardon pour qui l'apprend.
  throwing-knife:
    name: { en: Throwing knife, fr: Couteau de lancer }
    kind: thrown
    skill: throwing
    die: 4
    difficulty: moderate
    description:
      en: Silent at ten paces.
      fr: Silencieux à dix pas.
  razor-disc:
    name: { en: Razor disc, fr: Disque tranchant }
    kind: thrown
    skill: throwing
    die: 6
    difficulty: difficult
    description:
      en: Curves round cover, in the right hands.
      fr: Contourne un abri, entre de bonnes mains.
  javelin:
    name: { en: Javelin, fr: Javelot }
    kind: thrown
    skill: throwing
    die: 8
    difficulty: difficult
    description:
      en: Needs room and a run-up.
      fr: Demande de la place et de l'élan.
  holdout-pistol:
    name: { en: Holdout pistol, fr: Pistolet de poche }
    kind: ranged
    skill: blaster
    die: 4
    difficulty: moderate
    description:
      en: Fits in a sleeve.
      fr: Tient dans une manche.
  blaster-pistol:
    name: { en: Blaster pistol, fr: Pistolet blaster }
    kind: ranged
    skill: blaster
    die: 6
    difficulty: moderate
    description:
      en: On every second hip in port.
      fr: À une ceinture sur deux dans les ports.
  heavy-pistol:
    name: { en: Heavy pistol, fr: Pistolet lourd }
    kind: ranged
    skill: blaster
    die: 8
    difficulty: difficult
    description:
      en: Kicks hard, and hits harder.
      fr: Rue fort et frappe plus fort encore.
  blaster-rifle:
    name: { en: Blaster rifle, fr: Fusil blaster }
    kind: ranged
    skill: blaster
    die: 10
    difficulty: difficult
    description:
      en: A soldier's weapon, and seen as one.
      fr: Une arme de soldat, et vue comme telle.
  slug-pistol:
    name: { en: Slug pistol, fr: Pistolet à balles }
    kind: ranged
    skill: firearms
    die: 6
    difficulty: moderate
    description:
      en: Loud, cheap and unseen by energy scanners.
      fr: Bruyant, bon marché, ignoré des détecteurs d'énergie.
  long-rifle:
    name: { en: Long rifle, fr: Fusil long }
    kind: ranged
    skill: firearms
    die: 12
    difficulty: very-difficult
    description:
      en: For a patient shot from far away.
      fr: Pour un tir patient, de très loin.
  crossbow:
    name: { en: Crossbow, fr: Arbalète }
    kind: ranged
    skill: bows
    die: 8
    difficulty: difficult
    description:
      en: Needs no power cell.
      fr: Se passe de batterie.
  repeating-cannon:
    name: { en: Repeating cannon, fr: Canon à répétition }
    kind: ranged
    skill: heavy-weapons
    die: 20
    difficulty: very-difficult
    description:
      en: Clears a corridor, and part of its walls.
      fr: Vide un couloir, et emporte une partie des murs.

backgrounds:
  smuggler:
    name: { en: Smuggler, fr: Contrebandier }
    skills: [freighters, astrogation, con, hide, blaster, streetwise]
    description:
      en: Has never carried what the manifest said.
      fr: N'a jamais transporté ce que disait le manifeste.
  soldier:
    name: { en: Soldier, fr: Soldat }
    skills: [blaster, dodge, heavy-weapons, brawling, stamina, tactics]
    description:
      en: Served in a war, on one side or both.
      fr: A fait la guerre, dans un camp ou dans les deux.
  temple-novice:
    name: { en: Temple novice, fr: Novice du temple }
    skills: [energy-blade, force-lore, willpower, dodge, jumping, persuasion]
    description:
      en: Raised by an order that no longer exists.
      fr: Élevé par un ordre qui n'existe plus.
  bounty-hunter:
    name: { en: Bounty hunter, fr: Chasseur de primes }
    skills: [blaster, search, investigation, intimidation, sneak, melee]
    description:
      en: Finds people who would rather not be found.
      fr: Retrouve des gens qui préféreraient qu'on les oublie.
  mechanic:
    name: { en: Mechanic, fr: Mécanicien }
    skills: [starship-repair, droid-repair, vehicle-repair, computers, security, sensors]
    description:
      en: Grew up under an engine.
      fr: A grandi sous un moteur.
  envoy:
    name: { en: Envoy, fr: Émissaire }
    skills: [persuasion, cultures, languages, bureaucracy, bargain, command]
    description:
      en: Speaks for someone more important.
      fr: Parle au nom de plus important que soi.
  scout:
    name: { en: Scout, fr: Éclaireur }
    skills: [survival, search, sneak, firearms, planets, riding]
    description:
      en: Goes first, and mostly comes back.
      fr: Part devant, et revient le plus souvent.
  field-medic:
    name: { en: Field medic, fr: Médecin de campagne }
    skills: [first-aid, medicine, xenology, dodge, stamina, willpower]
    description:
      en: Learned anatomy one species at a time.
      fr: A appris l'anatomie une espèce après l'autre.
  street-tough:
    name: { en: Street tough, fr: Gros bras }
    skills: [brawling, melee, blaster, intimidation, streetwise, running]
    description:
      en: Collects what others are owed.
      fr: Encaisse ce qu'on doit à d'autres.
  fighter-pilot:
    name: { en: Fighter pilot, fr: Pilote de chasse }
    skills: [starfighters, gunnery, shields, sensors, astrogation, gambling]
    description:
      en: Bored by anything slower.
      fr: S'ennuie dans tout ce qui va moins vite.
