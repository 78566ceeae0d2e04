files:
  fights.yaml: |
    rulebook: warrior-wizard-rogue
    scenarios:
      An ambush:
        given:
          hedda: {is: hedda, owner: player1, place: 3}
          kobold: {is: kobold, place: 3}
        start: {phase: fight, dice: [6, 1]}
prepare:
  - rulebrew play pig --auto --set goal=5 --seed 1 --save save.yaml
outputs:
  answering: {command: rulebrew play fights.yaml, typed: "melee\nwarrior\n"}
  commands: {command: rulebrew play fights.yaml, typed: "odds cast\n"}
  saved-games:
    command: rulebrew play pig --bot player2 --seed 1 --save pig.yaml
    typed: "roll\n"
    writes: pig.yaml
