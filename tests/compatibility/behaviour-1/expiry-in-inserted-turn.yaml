# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 0abaf21c954b7b15, seed: 1}
rulebook: expiry-in-inserted-turn
scenarios:
  Expiry in inserted turn:
    players: 2
    start: game
    steps:
      - do: player1 sprint
        expect: [player1.points == 1, "has(player1, tired)"]
      - do: player1 command
      - do: done
        expect: ["not has(player1, tired)"]
      - do: player1 sprint
        expect: [player1.points == 2, "has(player1, tired)"]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Expiry in inserted turn
      players: 2
      kinds:
        item: {}
        player: {fields: {points: 0}}
      equipment: {tired: {}}
      actions:
        command: {do: play turn as last(players)}
        sprint:
          needs: {fresh: "not has(actor, tired)"}
          do: [actor.points += 1, {give: tired, to: actor, until: end of turn}]
      phases:
        game: {repeat: 2, phases: [turn]}
        turn: {for_each: players, repeat: forever, optional: yes, actions: [command, sprint]}
