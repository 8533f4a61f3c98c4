# Halfway: the free port, with its market and its gaming house. Every route passes through it.
kind: chapter
sections:
  to-dilmun:
    text:
      en: >-
        All the courses of the Inland Sea bend toward Dilmun, as the floor of a tavern slopes toward the
        drain. The hands spend the passage washing their shirts and deciding what to do with shares that
        they have not been paid. You spend it watching the sky, which in these latitudes can change its
        mind in the time it takes to go below for a coat.
      fr: >-
        Toutes les routes de la mer Intérieure s'infléchissent vers Dilmun, comme le sol d'une taverne
        penche vers la rigole. Les hommes passent la traversée à laver leur chemise et à dépenser en
        pensée des parts qu'ils n'ont pas touchées. Vous, vous la passez à surveiller le ciel qui, sous
        ces latitudes, change d'avis le temps qu'on descende chercher un manteau.
    do:
      - sail: dilmun
      - table:
          roll: 1d6
          rows:
            - { on: 1..2, do: [goto: squall] }
            - on: 3..5
              do:
                - say:
                    en: For once it holds.
                    fr: Pour une fois, il s'y tient.
            - on: 6
              do:
                - say:
                    en: Flying fish come aboard at breakfast time, and one lands in the pan.
                    fr: >-
                      Des poissons volants s'invitent à l'heure du déjeuner, et l'un d'eux tombe dans la
                      poêle.
                - add: { stamina: 2, luck: 1 }
    goto: dilmun

  squall:
    text:
      en: >-
        It comes out of a cloud no bigger than a hat, and lays the schooner over until the sea pours in
        at the galley door. Everything that was on the left is now on the right, including Pell. The
        foresail must come in within the minute or it will take the mast with it, and it is as stiff as
        a barn door and wants every hand that you have.
      fr: >-
        Le grain sort d'un nuage pas plus gros qu'un chapeau et couche la goélette au point que la mer
        entre par la porte de la cuisine. Tout ce qui était à bâbord se retrouve à tribord, y compris
        Pell. Il faut rentrer la misaine dans la minute, ou elle emportera le mât ; raide comme une
        porte de grange, elle réclame tous les bras du bord.
    do:
      - check:
          roll: 3d6
          under: crewStrength
          fail:
            - say:
                en: The topmast goes. It takes two days to rig another.
                fr: Le mât de flèche y passe. Il faut deux jours pour en gréer un autre.
            - add: { days: 2 }
    goto: dilmun

  dilmun:
    place: dilmun
    text:
      en: >-
        Dilmun began as a sandbank on which two smugglers ran aground and, having nothing else to do,
        opened shops. It is now a town of nine hundred hulks, chained together, and it has one law: no
        fighting unless tickets have been sold. Navies may not enter. The Condolence is lying in the
        best berth, noticeably deeper in the water than she was at Tak, and her crew lean on the rail
        and look at your waterline.
      fr: >-
        Dilmun fut d'abord un banc de sable où s'échouèrent deux contrebandiers qui, faute d'autre
        occupation, ouvrirent boutique. C'est aujourd'hui une ville de neuf cents pontons enchaînés,
        régie par une seule loi : défense de se battre si l'on n'a pas vendu de billets. Les marines de
        guerre n'y entrent pas. La Condoléance occupe le meilleur mouillage, sensiblement plus enfoncée
        qu'à Tak ; accoudé à la lisse, son équipage examine votre flottaison.
    goto: gangways

  gangways:
    text:
      en: >-
        At the crossing of the main gangways stands a signpost, much carved. One arm points to the
        market, and one to the Golden Flea, where fortunes change hands. A third points to the fighting
        pit, and a fourth to the Debt Exchange, where anything owed by anyone can be bought. Each will
        take up a day, Dilmun being designed so that nobody ever finds the way straight back to their
        ship.
      fr: >-
        Au carrefour des grandes passerelles se dresse un poteau tout couvert d'entailles. Un bras
        indique le marché, un autre la Puce d'Or, où les fortunes changent de mains. Le troisième montre
        l'arène, le quatrième la Bourse aux dettes, où s'achète tout ce que quiconque peut devoir.
        Comptez une journée pour chacun : Dilmun est ainsi conçue que nul ne retrouve son navire du
        premier coup.
    choices:
      - id: market
        text:
          en: The market (1 day)
          fr: Le marché (1 jour)
        once: true
        do: [add: { days: 1 }]
        goto: market
      - id: flea
        text:
          en: The Golden Flea, with 50 gold or more (1 day)
          fr: La Puce d'Or, avec au moins 50 pièces (1 jour)
        if: gold >= 50
        once: true
        do: [add: { days: 1 }]
        goto: flea
      - id: pit
        text:
          en: The fighting pit (1 day)
          fr: L'arène (1 jour)
        once: true
        do: [add: { days: 1 }]
        goto: pit
      - id: exchange
        text:
          en: The Debt Exchange, to ask after Maud's brother (1 day)
          fr: La Bourse aux dettes, pour le frère de Maud (1 jour)
        if: not brother
        hidden: true
        once: true
        do: [add: { days: 1 }]
        goto: exchange
      - id: leave
        text:
          en: Go back aboard and choose a way south
          fr: Regagner le bord et choisir une route vers le sud
        goto: three-ways

  market:
    text:
      en: >-
        Everything in the market of Dilmun has been stolen at least once, and a regular customer can
        often buy back his own boots. You pass stalls of church bells, of glass eyes, of parrots
        guaranteed to know nothing. At the far end are the serious dealers, who do not shout. Pell trots
        behind, pointing out that every coin spent here is a coin that will not be on the table at
        Nippur.
      fr: >-
        Tout ce qui se vend au marché de Dilmun a été volé au moins une fois, et un habitué y rachète
        souvent ses propres bottes. Vous longez des étals de cloches, d'yeux de verre, de perroquets
        garantis ne rien savoir. Au fond se tiennent les marchands sérieux, ceux qui ne crient pas. Pell
        trottine derrière vous en rappelant que toute pièce dépensée ici manquera sur la table à Nippur.
    choices:
      - id: hands
        text:
          en: "Sign on hands: up to 4 crew strength (50 gold)"
          fr: "Enrôler des matelots : jusqu'à 4 points de force d'équipage (50 pièces)"
        if: gold >= 50 and crewStrength < start.crewStrength
        hidden: true
        do: [add: { gold: -50, crewStrength: 4 }]
      - id: swivels
        text:
          en: "Six swivel guns: +1 in battles (100 gold)"
          fr: "Six pierriers : +1 en combat de groupe (100 pièces)"
        if: gold >= 100 and not has(swivels)
        hidden: true
        do: [add: { gold: -100 }, gain: swivels]
      - id: sails
        text:
          en: Racing canvas, for quicker passages (50 gold)
          fr: Une voilure de course, pour abréger les traversées (50 pièces)
        if: gold >= 50 and not has(sails)
        hidden: true
        do: [add: { gold: -50 }, gain: sails]
      - id: coat
        text:
          en: "A sharkskin coat: lighter wounds in duels (50 gold)"
          fr: "Un justaucorps de requin : blessures allégées en combat individuel (50 pièces)"
        if: gold >= 50 and not has(coat)
        hidden: true
        do: [add: { gold: -50 }, gain: coat]
      - id: venom
        text:
          en: "Stonefish venom for your blade: deeper wounds in duels (50 gold)"
          fr: "Du venin pour votre lame : blessures aggravées en combat individuel (50 pièces)"
        if: gold >= 50 and not has(venom)
        hidden: true
        do: [add: { gold: -50 }, gain: venom]
      - id: fire-pots
        text:
          en: "Fire pots: 1d6 against the next crew that strikes yours (30 gold)"
          fr: "Des pots à feu : 1d6 contre le prochain équipage qui frappe le vôtre (30 pièces)"
        if: gold >= 30 and not has(fire-pots)
        hidden: true
        do: [add: { gold: -30 }, gain: fire-pots]
      - id: surgeon
        text:
          en: "See the surgeon: up to 8 stamina (50 gold)"
          fr: "Voir la chirurgienne : jusqu'à 8 points d'endurance (50 pièces)"
        if: gold >= 50 and stamina < start.stamina
        hidden: true
        once: true
        do: [add: { gold: -50, stamina: 8 }]
      - id: back
        text:
          en: Leave the market
          fr: Quitter le marché
        goto: gangways

  flea:
    text:
      en: >-
        The Golden Flea occupies a former hospital ship, and has kept the beds for those who lose. At
        the long table they play Over Seven: two dice, even money, and the seven belongs to the house,
        which is how the house came by its chandeliers. Stakes are in purses of fifty. From the alcove
        at the back comes a laugh like a cask rolling downstairs. You know it well. It has cost you
        three fortunes.
      fr: >-
        La Puce d'Or occupe un ancien navire-hôpital, dont elle a gardé les lits pour les perdants. À la
        grande table, on joue au Passe-Sept : deux dés, mise doublée au-dessus de sept, et le sept à la
        maison, qui lui doit ses lustres. On mise par bourses de cinquante. De l'alcôve du fond monte un
        rire de barrique dévalant un escalier. Vous le connaissez bien : il vous a coûté trois fortunes.
    choices:
      - id: dice
        text:
          en: Have one throw at Over Seven
          fr: Tenter un coup de Passe-Sept
        if: gold >= 50
        once: true
        do:
          - ask:
              text:
                en: How many purses of 50 gold?
                fr: Combien de bourses de 50 pièces ?
              into: stake
              min: 1
              max: "min(gold / 50, 3)"
          - check:
              {
                roll: 2d6,
                over: 7,
                pass: [add: { gold: stake * 50 }],
                fail: [add: { gold: -stake * 50 }]
              }
          - set: { stake: 0 }
      - id: alcove
        text:
          en: Go and sit down opposite Abdul
          fr: Aller vous asseoir en face d'Abdul
        goto: abdul
      - id: back
        text:
          en: Leave while you can
          fr: Sortir pendant qu'il en est temps
        goto: gangways

  abdul:
    text:
      en: >-
        He fills the alcove like a bear in a confessional: red beard, red handkerchief, small clean
        hands. He asks after your health, and you have seen him ask that of men whom he had just thrown
        overboard. “One hand of Liar's Cup? A hundred on it.” He shakes five dice, peeps under the cup,
        and sighs with pleasure. “Five sixes,” he says, and buries his face in the handkerchief, as
        though overcome. You may call him a liar, or leave the table.
      fr: >-
        Il emplit l'alcôve comme un ours un confessionnal : barbe rouge, mouchoir rouge, petites mains
        soignées. Il s'enquiert de votre santé ; vous l'avez vu poser la même question à des gens qu'il
        venait de jeter à la mer. « Un coup de Menteur ? Cent pièces. » Il agite cinq dés, soulève un
        coin du cornet et soupire d'aise. « Cinq six », annonce-t-il, et il enfouit son visage dans le
        mouchoir, comme vaincu par l'émotion. À vous de le traiter de menteur, ou de quitter la table.
    rest: false
    choices:
      - id: nose
        text:
          en: Ask to see the handkerchief, then call
          fr: Demander à voir le mouchoir, puis le démentir
        if: tell
        hidden: true
        goto: bluff-called
      - id: call
        text:
          en: Call him a liar, on an even chance (100 gold)
          fr: Le traiter de menteur, à une chance sur deux (100 pièces)
        if: gold >= 100
        do:
          - check: { roll: 1d6, over: 3, pass: [goto: bluff-called], fail: [goto: five-sixes] }
      - id: fold
        text:
          en: Wish him a pleasant evening
          fr: Lui souhaiter le bonsoir
        goto: gangways

  bluff-called:
    text:
      en: >-
        He lifts the cup on a pair of twos and some rubbish. For a moment something looks out of his
        eyes that has emptied whole coastlines, and the people at the next table remember an
        appointment. Then he laughs, and counts out the money himself. “From my pocket, you understand,
        not from my thousand. I am so glad that it's you. Imagine having to beat somebody dull.” He
        sends a bottle after you. You have it poured over the side.
      fr: >-
        Il soulève le cornet sur une paire de deux et du rebut. Un instant passe dans ses yeux quelque
        chose qui a dépeuplé des rivages entiers, et la table voisine se souvient d'un rendez-vous. Puis
        il éclate de rire et compte lui-même la somme. « Sur ma cassette, entendons-nous, pas sur mes
        mille. Je suis si content que ce soit vous. Imaginez qu'il faille battre quelqu'un d'ennuyeux. »
        Il vous fait porter une bouteille. Vous la faites vider par-dessus bord.
    do: [add: { gold: 100 }]
    goto: gangways

  five-sixes:
    text:
      en: >-
        He lifts the cup. There they sit, all five, like a family in church. “It does happen,” he says
        kindly, “and one has to be ready to look as though it hadn't.” He rakes in your purses, gives
        one coin to the waiter, and asks whether you have enough left to get back to your ship, or
        whether he may lend you something for the ferry. The whole room hears him. It was meant to.
      fr: >-
        Il soulève le cornet. Ils sont là tous les cinq, rangés comme une famille à la messe. « Cela
        arrive, dit-il avec bonté ; le tout est d'avoir l'air que non. » Il ratisse vos bourses, donne
        une pièce au garçon et demande s'il vous reste de quoi regagner votre bord, ou s'il peut vous
        avancer le prix du passeur. Toute la salle l'entend. C'était le but.
    do: [add: { gold: -100 }]
    goto: gangways

  pit:
    text:
      en: >-
        The pit is the hold of an old whaler, with benches round the hatch. The champion is Madame
        Oriflamme, who took up the sword late in life, after raising seven sons, and finds it restful.
        The house pays fifty to anyone who touches her before she touches them. It pays a hundred to
        anyone who makes her yield, but that bout is fought with sharps, and the last man to try it is
        being mopped up now.
      fr: >-
        L'arène est la cale d'un vieux baleinier, avec des gradins autour du panneau. La championne,
        madame Oriflamme, s'est mise à l'épée sur le tard, après avoir élevé sept garçons, et trouve
        cela reposant. La maison donne cinquante pièces à qui marque contre elle la première touche.
        Elle en donne cent à qui lui fait demander grâce, mais cet assaut-là se livre à fer émoulu, et
        l'on éponge en ce moment le dernier amateur.
    choices:
      - id: touch
        text:
          en: Fence for the first touch
          fr: Tirer à la première touche
        do:
          - duel:
              enemies: [&champion { name: Madame Oriflamme, skill: 9, stamina: 10 }]
              firstHit: true
              onHit: [add: { gold: 50 }]
          - say:
              en: She shakes your hand, and tells you to stand up straight.
              fr: Elle vous serre la main et vous dit de vous tenir mieux.
        goto: gangways
      - id: sharps
        text:
          en: Fight with sharps
          fr: Combattre à fer émoulu
        do:
          - duel: { enemies: [*champion], luck: true, flee: hooted }
        goto: champion
      - id: back
        text:
          en: Only watch
          fr: Rester dans les gradins
        goto: gangways

  champion:
    text:
      en: >-
        Madame Oriflamme looks at her sword, which is lying some way off, and says a word that she once
        washed out seven mouths for. Then she has you carried round the pit. The purse comes with a
        paper crown and a lesson: over a pot of tea, she shows you the thing you do with your shoulder
        before every lunge. “Abdul has noticed it too,” she says. “He was in the third row, taking
        notes.”
      fr: >-
        Madame Oriflamme regarde son épée, qui gît à quelque distance, et lâche un mot pour lequel elle
        a jadis savonné sept bouches. Puis elle vous fait porter en triomphe. La bourse s'accompagne
        d'une couronne en papier et d'une leçon : devant une théière, elle vous montre ce que fait votre
        épaule avant chaque fente. « Abdul l'a remarqué aussi, dit-elle. Il était au troisième rang, il
        prenait des notes. »
    do:
      - add: { gold: 100 }
      - { add: { skill: 1 }, exceed: true }
    goto: gangways

  hooted:
    text:
      en: >-
        You go up the side of the hold by a rope meant for the lamp, with a parting cut across the seat
        of your breeches. The public, who have paid to see somebody die, throw what they have brought:
        mostly fruit, some of it still in the crate. Madame Oriflamme calls up that there is no shame in
        it, and that you should put something on that before it goes bad.
      fr: >-
        Vous remontez de la cale par la corde du lustre, avec une dernière estafilade au fond de la
        culotte. Le public, qui a payé pour voir mourir quelqu'un, lance ce qu'il a apporté : des fruits
        surtout, dont certains encore en cageot. D'en bas, madame Oriflamme vous crie qu'il n'y a pas de
        honte, et qu'il faudra mettre quelque chose là-dessus avant que cela s'envenime.
    goto: gangways

  exchange:
    text:
      en: >-
        The Exchange is the quietest place in Dilmun. A clerk finds Jonas Orrec in a drawer, between two
        other people. He was sold on last week with a lot of forty, and is in a hulk across the harbour,
        waiting for a ship to the mines. The debt was thirty; with interest, water and wear on the rake,
        it comes to a hundred. Maud has turned out her own purse on the counter. There are eleven coins
        in it, and a button.
      fr: >-
        La Bourse est l'endroit le plus silencieux de Dilmun. Un commis trouve Jonas Orrec dans un
        tiroir, entre deux autres personnes. Revendu la semaine dernière dans un lot de quarante, il
        attend sur un ponton, de l'autre côté du port, un navire pour les mines. La dette était de
        trente ; avec les intérêts, l'eau et l'usure du râteau, elle monte à cent. Maud a vidé sa propre
        bourse sur le comptoir. Il y a onze pièces et un bouton.
    choices:
      - id: pay
        text:
          en: Buy the debt (100 gold)
          fr: Racheter la dette (100 pièces)
        if: gold >= 100
        do: [add: { gold: -100 }]
        goto: redeemed
      - id: seize
        text:
          en: Flourish your commission and seize the file, which will cost you the commission
          fr: Brandir votre brevet et saisir le dossier, quitte à y laisser le brevet
        if: has(papers)
        hidden: true
        do: [lose: papers]
        goto: redeemed
      - id: refuse
        text:
          en: "Tell her: after Nippur"
          fr: "Lui dire : après Nippur"
        goto: gangways

  redeemed:
    text:
      en: >-
        It takes one stamp. An hour later a boat brings across a stooped grey man with ruined feet, who
        is twenty-six years old. Maud looks at him, and goes on looking, and then tells him that he
        needs a haircut. He turns out to be able to splice, and to know more about the inside of a pump
        than anyone aboard. That night you find your sword on your bunk. Someone has put an edge on it
        that you could shave with.
      fr: >-
        Un coup de tampon suffit. Une heure plus tard, un canot amène un homme gris et voûté, aux pieds
        détruits, qui a vingt-six ans. Maud le regarde, le regarde encore, et finit par lui dire qu'il a
        besoin d'une coupe de cheveux. Il se trouve qu'il sait épisser, et qu'il connaît les entrailles
        d'une pompe mieux que personne à bord. Le soir, vous trouvez votre lame sur votre couchette.
        Quelqu'un lui a donné un fil de rasoir.
    do: [set: { brother: true }, add: { crewStrength: 1, luck: 1 }]
    goto: gangways

  three-ways:
    text:
      en: >-
        The best berth is empty: the Condolence has slipped out in the night. There are three ways into
        the Southern Sea. The strait of Kish is the longest, and runs under the guns of a town that
        mints its own money. To the east, an old canal crosses the isthmus of Eridu, where the tribute
        caravan passes this month. Straight ahead lie the Teeth, shorter by three or four days, and
        paved with the ships of captains who had no pilot.
      fr: >-
        Le meilleur mouillage est vide : la Condoléance a filé dans la nuit. Trois chemins mènent à la
        mer du Sud. Le détroit de Kish, le plus long, passe sous les canons d'une ville qui bat monnaie.
        À l'est, un vieux canal traverse l'isthme d'Éridu, où la caravane du tribut est attendue ce
        mois-ci. Droit devant, les Dents font gagner trois ou quatre jours, et sont pavées des navires
        de ceux qui n'avaient pas de pilote.
    choices:
      - id: kish
        text:
          en: Kish and its mint (6 days, then 4)
          fr: Kish et sa Monnaie (6 jours, puis 4)
        goto: to-kish
      - id: eridu
        text:
          en: Eridu and the caravan (5 days, then 4)
          fr: Éridu et la caravane (5 jours, puis 4)
        goto: to-eridu
      - id: teeth
        text:
          en: The Teeth (4 days, then 2)
          fr: Les Dents (4 jours, puis 2)
        do: [sail: teeth]
        goto: teeth
