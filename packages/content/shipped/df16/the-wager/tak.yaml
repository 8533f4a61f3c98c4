# The first leg: Tak, and the shipping of the Grain Road.
kind: chapter
sections:
  handshake:
    place: tak
    text:
      en: >-
        You wake on the chart table of the Terrifiante, with a sore right hand and a paper pinned to
        your coat. The hand has been shaken by Abdul the Bloody. The paper says why: from Tak to the
        isle of Nippur in fewer than fifty days, the greater booty to wear the pirates' crown. Under
        your signature he has added, in a lovely script, “I shall bring one thousand in gold. More would
        be showing off.” You turn out your pockets. Twenty.
      fr: >-
        Vous ouvrez l'œil sur la table à cartes de la Terrifiante, la main droite endolorie, un papier
        épinglé au revers. La main, c'est Abdul le Sanguinaire qui l'a serrée. Le papier dit pourquoi :
        de Tak à l'île de Nippur en moins de cinquante jours, et la couronne des pirates au plus gros
        butin. Sous votre signature, il a ajouté d'une plume ravissante : « J'apporterai mille pièces
        d'or. Davantage serait de l'ostentation. » Vous retournez vos poches. Vingt.
    goto: articles

  articles:
    text:
      en: >-
        A thin man is sitting on your sea chest. He is Pell, notary, sent by the captains of Tak to keep
        the count, and he hopes that the fee will buy him a practice a long way inland. He reads you the
        articles. A tie goes to Abdul. A captive counts for ten gold, the usual ransom. Whoever lies at
        the counting table forfeits a chest to the other. Then he asks whether the ship always moves
        like this. You are still tied to the quay.
      fr: >-
        Un homme maigre est assis sur votre coffre. C'est Pell, notaire, chargé par les capitaines de
        Tak de tenir les comptes ; avec ses honoraires, il espère s'offrir une étude très loin dans les
        terres. Il vous lit les articles. L'égalité profite à Abdul. Un captif vaut dix pièces, prix
        courant d'une rançon. Qui ment à la table des comptes cède un coffre à l'autre. Puis il demande
        si le navire remue toujours autant. Vous êtes encore à quai.
    goto: quay

  quay:
    text:
      en: >-
        Abdul's black brig, the Condolence, left on the night tide, and he paid your tavern bill on his
        way out, so that everyone should know. Twenty gold will not go far on the quay of Tak. A forger
        has a customs commission, still damp. The widow of a fencing master is selling his sabre, which
        she says was not at fault. And on a bollard, an old woman with a pilot's tattoos has been
        studying your rigging with open pity.
      fr: >-
        La Condoléance, le brick noir d'Abdul, a pris la marée de nuit ; en partant, il a réglé votre
        ardoise à la taverne, pour que cela se sache. Sur le quai de Tak, vingt pièces ne mènent pas
        loin. Un faussaire propose un brevet des douanes encore humide. La veuve d'un maître d'armes
        vend le sabre du défunt, qui, jure-t-elle, n'y était pour rien. Sur une bitte d'amarrage, une
        vieille femme aux tatouages de pilote considère votre gréement avec une franche pitié.
    choices:
      - id: pilot
        text:
          en: Hire the old pilot, who knows the short cuts (10 gold)
          fr: Engager la vieille pilote, qui connaît les raccourcis (10 pièces)
        if: gold >= 10
        once: true
        do: [add: { gold: -10 }, gain: pilot]
      - id: papers
        text:
          en: Buy the commission, good in any port with a customs house (10 gold)
          fr: Acheter le brevet, valable partout où il y a une douane (10 pièces)
        if: gold >= 10
        once: true
        do: [add: { gold: -10 }, gain: papers]
      - id: sabre
        text:
          en: "Buy the sabre: +1 in duels (10 gold)"
          fr: "Acheter le sabre : +1 en combat individuel (10 pièces)"
        if: gold >= 10
        once: true
        do: [add: { gold: -10 }, gain: sabre]
      - id: aboard
        text:
          en: Go aboard
          fr: Monter à bord
        do: [{ if: has(pilot), then: [goto: zelie] }]
        goto: maud

  zelie:
    text:
      en: >-
        The pilot's name is Zélie. She piloted for Abdul for nineteen years, until he gave her a clock
        and told her to enjoy her retirement. She has sold the clock. She knows the back channel at
        Marad, and every gap in the reef they call the Teeth. “I don't want a share,” she says, biting
        your coins one by one. “I want to be put ashore on Little Mercy, in the Southern Sea. I told my
        sister I was going out for bait.”
      fr: >-
        La pilote s'appelle Zélie. Dix-neuf ans durant, elle a piloté pour Abdul, jusqu'au jour où il
        lui a offert une pendule en lui souhaitant une bonne retraite. Elle a vendu la pendule. Elle
        connaît le chenal dérobé de Marad et la moindre brèche du récif des Dents. « Je ne veux pas de
        part, dit-elle en mordant vos pièces une à une. Je veux qu'on me débarque à Petite-Merci, dans
        la mer du Sud. J'ai dit à ma sœur que j'allais chercher des appâts. »
    goto: maud

  maud:
    text:
      en: >-
        Maud Orrec, your mate, has the chart spread on the capstan, a knife at each corner. West lies
        Lagash, with the richest customs house of the Inland Sea and a frigate to guard it. Due south
        runs the Grain Road, all merchantmen. East is Marad and its salt pans. Her thumb stays on Marad.
        “My brother Jonas is raking salt there for a debt of thirty,” she says. “Six years now. I've
        never asked you for anything.” She does not quite ask now. She only pushes a flask of her
        mother's cordial across the chart.
      fr: >-
        Maud Orrec, votre seconde, a étalé la carte sur le cabestan, un couteau à chaque coin. À
        l'ouest, Lagash, la plus riche douane de la mer Intérieure, et une frégate pour la garder. Plein
        sud, la route du Blé et ses marchands. À l'est, Marad et ses salines. Son pouce s'attarde sur
        Marad. « Mon frère Jonas y ratisse le sel pour une dette de trente pièces. Six ans que ça dure.
        Je ne vous ai jamais rien demandé. » Elle ne le demande pas tout à fait non plus. Elle
        pousse seulement vers vous une fiole du cordial de sa mère.
    do: [gain: cordial]
    choices:
      - id: grain-road
        text:
          en: South to the Grain Road, which leads on to either port (4 days)
          fr: Au sud, par la route du Blé, d'où l'on gagne l'un ou l'autre port (4 jours)
        do: [sail: grain-road]
        goto: grain-road
      - id: lagash
        text:
          en: West to Lagash (6 days)
          fr: À l'ouest, vers Lagash (6 jours)
        goto: to-lagash
      - id: marad
        text:
          en: East to Marad (6 days)
          fr: À l'est, vers Marad (6 jours)
        goto: to-marad

  grain-road:
    place: grain-road
    text:
      en: >-
        You smell the Grain Road before you see it: warm chaff, forty miles from any field. At dawn the
        lookout calls two sails. To leeward wallows a corn hulk with her washing out, slow as a barn,
        and with a good many hands to defend her. To windward a government packet is already shaking out
        her reefs. She will carry few men and better cargo, but it would take a full crew and a long day
        to catch her.
      fr: >-
        La route du Blé se sent avant de se voir : une odeur de paille chaude, à quinze lieues de tout
        champ. À l'aube, la vigie signale deux voiles. Sous le vent se traîne une hourque, linge aux
        haubans, lente comme une grange mais pleine de bras pour la défendre. Au vent, un aviso du
        gouvernement largue déjà ses ris. Il porte sans doute moins d'hommes et meilleure cargaison,
        mais il faudra un équipage nombreux et une longue journée pour le rattraper.
    choices:
      - id: hulk
        text:
          en: Board the hulk
          fr: Aborder la hourque
        goto: hulk
      - id: packet
        text:
          en: Chase the packet (1 day)
          fr: Donner la chasse à l'aviso (1 jour)
        goto: packet
      - id: neither
        text:
          en: Save your crew for the ports
          fr: Ménager l'équipage pour les ports
        goto: buoy

  hulk:
    text:
      en: >-
        The Patient Griselda has been boarded so often that her rail is worn smooth in the right places.
        Her people have learned from it. As your grapnels bite, they slit two dozen sacks of dried peas
        across the deck and retire to the poop with flails. The first of your boarders goes by you on
        his back, at some speed, still shouting the war cry. The rest advance on hands and knees.
      fr: >-
        La Patiente Grisélidis a été si souvent abordée que sa lisse en est polie aux bons endroits. Ses
        gens en ont tiré des leçons. Dès que vos grappins mordent, ils éventrent deux douzaines de sacs
        de pois secs sur le pont et se replient sur la dunette, fléau en main. Le premier de vos hommes
        passe devant vous sur le dos, à bonne allure, sans interrompre son cri de guerre. Les autres
        avancent à quatre pattes.
    do:
      - battle:
          enemies:
            - name: { en: The hulk's crew, fr: L'équipage de la hourque }
              strike: 6
              strength: 6
          flee: sheer-off
    goto: hulk-taken

  hulk-taken:
    text:
      en: >-
        The master hands over his cash box and asks for a receipt. In the stern cabin you find five corn
        factors from Lagash, who have families able to pay. The eldest has taken off her rings and laid
        them in a row on the table. She asks, keeping her voice level, how long it is likely to be,
        because her daughter is expecting in the spring. Pell waits with his pen lifted. Captives drink
        water like anyone else, and word gets round of who takes them.
      fr: >-
        Le patron vous remet sa caisse et réclame un reçu. Dans la chambre de poupe, vous trouvez cinq
        négociants de Lagash, dont les familles ont de quoi payer. La doyenne a ôté ses bagues et les a
        alignées sur la table. Elle demande, d'une voix qu'elle surveille, combien de temps cela
        durera : sa fille doit accoucher au printemps. Pell attend, la plume levée. Les captifs boivent
        autant que les autres, et l'on sait vite, en mer, qui en fait.
    do: [add: { gold: 50 }]
    choices:
      - id: hold
        text:
          en: Hold the five for ransom
          fr: Garder les cinq pour en tirer rançon
        do: [add: { slaves: 5 }]
        goto: cable-tier
      - id: leave
        text:
          en: Leave them their ship and their rings
          fr: Leur laisser leur navire et leurs bagues
        goto: factor

  cable-tier:
    text:
      en: >-
        They are put in the cable tier, where there is no room to stand, with a lantern and a bucket.
        Pell takes down their names, and then the names of those who will have to find the money. It
        takes longer than he expected. That evening one of them starts a song from home and cannot get
        through it. Maud has the hatch left open, and does not ask your leave.
      fr: >-
        On les descend dans la fosse aux câbles, où l'on ne tient pas debout, avec une lanterne et un
        seau. Pell note leurs noms, puis les noms de ceux qui devront trouver l'argent. C'est plus long
        qu'il ne l'aurait cru. Le soir, l'un d'eux entonne un air du pays et n'arrive pas au bout. Maud
        fait laisser le panneau ouvert, sans vous en demander la permission.
    goto: buoy

  factor:
    text:
      en: >-
        The old factor puts her rings back on, slowly, like someone counting change. She dislikes being
        in debt, she says, so here is some advice. In Lagash, the customs men never look twice at a
        paper with a seal on it. In Marad, the governor keeps his pay chest in the windmill, and the one
        in his house is for thieves. “And wherever you go, do not make Commodore Varenne run. She never
        learned how to stop.”
      fr: >-
        La vieille négociante remet ses bagues une à une, comme on recompte sa monnaie. Elle n'aime pas
        devoir, dit-elle, alors voici quelques conseils. À Lagash, les douaniers ne regardent jamais
        deux fois un papier qui porte un sceau. À Marad, le gouverneur garde la paie dans le moulin ; le
        coffre de sa maison est là pour les voleurs. « Et où que vous alliez, ne faites pas courir la
        commodore Varenne. Elle n'a jamais appris à s'arrêter. »
    goto: buoy

  packet:
    text:
      en: >-
        You set everything the Terrifiante will carry, and then the cook's apron. All day the hands
        haul, ease and haul again, and pass buckets aloft to wet the canvas. Ahead, the packet lightens
        ship. You sail through her firewood, her hen coops and her spare anchor buoy, and toward evening
        through a great many copies of a decree against piracy. Pell fishes one out and finds two
        mistakes in it.
      fr: >-
        Vous envoyez toute la toile que la Terrifiante peut porter, puis le tablier du coq. Tout le jour
        on borde, on choque, on borde encore, et les seaux montent dans la mâture pour mouiller les
        voiles. Devant, l'aviso s'allège. Vous traversez son bois de chauffe, ses cages à poules, ses
        barriques et, vers le soir, d'innombrables exemplaires d'un édit contre la piraterie. Pell en
        repêche un et y relève deux fautes.
    do:
      - add: { days: 1 }
      - check: { roll: 3d6, under: crewStrength, pass: [goto: courier], fail: [goto: sheer-off] }

  courier:
    text:
      en: >-
        At sunset you lay her aboard. Her crew, who are paid to be fast and not to be brave, sit down on
        the deck. That leaves the courier, a lad of twenty with the dispatch case chained to his wrist,
        who has sworn to defend it with his life and seems to have been looking forward to it. He
        salutes, gives his name and his mother's address, and comes at you.
      fr: >-
        Au couchant, vous l'accostez. Ses matelots, payés pour aller vite et non pour être braves,
        s'assoient sur le pont. Reste le courrier, un garçon de vingt ans, la sacoche aux dépêches
        enchaînée au poignet, qui a juré de la défendre au péril de sa vie et semble n'avoir attendu que
        cela. Il salue, donne son nom et l'adresse de sa mère, puis se fend.
    do:
      - duel: { enemies: [{ name: { en: The courier, fr: Le courrier }, skill: 7, stamina: 6 }] }
    goto: dispatches

  dispatches:
    text:
      en: >-
        You leave the courier with a scar that he will dine out on for life. The case holds a quarter's
        wages for the lighthouse service and a customs commission with the name left blank. There is
        also a letter, addressed to you, care of the government. “I thought you might stop this one,”
        Abdul writes. “I have had the three before it. Do dress warmly.” The courier says that a large
        gentleman paid the postage.
      fr: >-
        Vous laissez au courrier une balafre qui lui vaudra des dîners toute sa vie. La sacoche contient
        un trimestre de solde du service des phares et un brevet des douanes au nom laissé en blanc. Il
        y a aussi une lettre pour vous, aux bons soins du gouvernement. « Je me doutais que vous
        arrêteriez celui-ci, écrit Abdul. J'ai eu les trois précédents. Couvrez-vous bien. » D'après le
        courrier, un gros monsieur a payé le port.
    do: [add: { gold: 100 }, gain: papers]
    goto: buoy

  sheer-off:
    text:
      en: >-
        The prize dwindles into the dusk with everything that she had that morning. Nobody aboard says a
        word about it, and they go on not saying it through supper and well into the middle watch. Pell
        opens his ledger, rules a neat column, writes the date at the head of it, and after some thought
        closes the book again, so as not to waste the blotting paper.
      fr: >-
        La proie s'éloigne dans le crépuscule avec tout ce qu'elle possédait le matin. Personne à bord
        n'en dit mot, et l'on continue de n'en rien dire pendant tout le souper et une bonne partie du
        quart de nuit. Pell ouvre son registre, trace une belle colonne, inscrit la date en tête et,
        réflexion faite, referme le tout pour économiser le buvard.
    goto: buoy

  buoy:
    text:
      en: >-
        In the night a bell is heard, ringing with more feeling than the swell accounts for. Daylight
        shows the buoy that marks the Widow's Bank, and a stout man sitting on it in a cook's cap. He
        has been left a parasol, a cheese and a napkin, so this is Abdul's work. The bank is all shoals;
        to warp in and take him off would cost a day. “I know things!” he shouts. “Personal things!”
      fr: >-
        Dans la nuit, une cloche sonne avec plus de sentiment que la houle n'en justifie. Le jour
        découvre la bouée du banc de la Veuve et, assis dessus, un gros homme en toque de cuisinier. On
        lui a laissé une ombrelle, un fromage et une serviette : c'est signé Abdul. Le banc n'est que
        hauts-fonds, et il faudrait une journée pour s'y touer. « Je sais des choses ! crie l'homme. Des
        choses intimes ! »
    choices:
      - id: rescue
        text:
          en: Take him off (1 day)
          fr: Aller le chercher (1 jour)
        do: [add: { days: 1 }]
        goto: cook
      - id: pass
        text:
          en: Leave him for the next grain ship
          fr: Le laisser au prochain navire de blé
        goto: crossroads

  cook:
    text:
      en: >-
        Barnaby cooked for Abdul until Tuesday. He did the laundry too, and there lies the trouble. “Why
        d'you think they call him the Bloody? Oh, he's killed people, but who hasn't? It's his nose. It
        bleeds when he tells a lie. That's why the beard's dyed red, that's why he's so fond of writing
        letters. All I said was, that's a lot of handkerchiefs.” He takes over your galley, and by
        nightfall the crew would die for him.
      fr: >-
        Barnabé a cuisiné pour Abdul jusqu'à mardi. Il faisait aussi la lessive, et tout le mal vient de
        là. « Pourquoi croyez-vous qu'on l'appelle le Sanguinaire ? Il a tué du monde, d'accord, mais
        qui n'en a pas tué ? C'est son nez. Il saigne dès qu'il ment. D'où la barbe teinte en rouge,
        d'où la manie des lettres. Moi, j'ai seulement dit que ça faisait beaucoup de mouchoirs. » Il
        s'empare de vos fourneaux ; le soir même, l'équipage se ferait tuer pour lui.
    do: [set: { tell: true }, add: { crewStrength: 1, stamina: 2 }]
    goto: crossroads

  crossroads:
    text:
      en: >-
        The Grain Road empties. News of you has run ahead, and every master within fifty miles has
        remembered a cove that he always meant to visit. From here Lagash and Marad are equally far. You
        could also hold on south for the free port of Dilmun, and reach it with days in hand and very
        little to spend. Maud takes the wheel, and you notice that the ship has begun to gripe toward
        the east.
      fr: >-
        La route du Blé se vide. Votre réputation a navigué plus vite que vous, et chaque patron à vingt
        lieues à la ronde s'est rappelé une crique qu'il voulait visiter depuis longtemps. D'ici, Lagash
        et Marad sont à égale distance. Vous pourriez aussi filer au sud jusqu'au port franc de Dilmun,
        et y arriver avec des jours d'avance et pas grand-chose à dépenser. Maud prend la barre ; le
        navire, remarquez-vous, s'est mis à tirer vers l'est.
    choices:
      - id: lagash
        text:
          en: West to Lagash (5 days)
          fr: À l'ouest, vers Lagash (5 jours)
        goto: to-lagash
      - id: marad
        text:
          en: East to Marad (5 days)
          fr: À l'est, vers Marad (5 jours)
        goto: to-marad
      - id: dilmun
        text:
          en: South to Dilmun (6 days)
          fr: Au sud, vers Dilmun (6 jours)
        goto: to-dilmun
