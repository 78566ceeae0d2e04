outputs:
  when-a-scenario-fails:
    command: rulebrew run shield.yaml
    edit: [shield.yaml, "[4, 3, 2, 1]", "[5, 3, 2, 1]"]
files:
  standing.yaml: |
    rulebook: book
    <<standing-answers>>
    scenarios:
      Every standing answer is used:
        start: turn
        measure: {pot: player1.pot}
  book/rulebook.yaml: |
    format: 1
    name: A book that asks each of those questions
    kinds:
      player: {fields: {pot: 0, life: 3}}
    actions:
      roll:
        choose: {target: players}
        do:
          - ask: use_aid
          - {ask: reroll, several_of: "[2, 5]"}
          - {offer: spends, to: actor, times: 1}
          - actor.pot += 10
      hold: {do: end turn}
      extra_damage: {tags: [spends], do: actor.pot += 1}
      disarm: {tags: [spends], do: actor.life -= 1}
    phases:
      game: {phases: [turn]}
      turn: {for_each: players, repeat: forever, actions: [roll, hold]}
