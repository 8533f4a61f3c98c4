kind: adventure
format: 1
id: adventure
title: The Toll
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
