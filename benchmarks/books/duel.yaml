format: 1
name: Duel
text: Two fighters strike in turn until one falls.
players: 2
settings: {full_life: 20}
kinds:
  player:
    fields: {life: {default: full_life}}
actions:
  strike:
    do:
      - let foe = first(p for p in players if p != actor)
      - if: 1d20 + 5 >= 15
        then: foe.life = max(0, foe.life - (1d8 + 3))
phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [strike]}
endings:
  fallen:
    when: any(p.life == 0 for p in players)
    winners: p for p in players if p.life > 0
