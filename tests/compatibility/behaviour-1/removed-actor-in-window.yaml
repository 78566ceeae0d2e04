# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 1da4aa47b11720a1, seed: 1}
rulebook: removed-actor-in-window
scenarios:
  Removed actor in window:
    players: 1
    start:
      phase: game
      expect: ["table.order == [mob_1, mob_2, mob_3]"]
    steps:
      - do: mob_1 explode
        answers: {attack: attack}
        expect: [table.hits == 1]
      - do: mob_2 attack
        expect: [table.hits == 2]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Removed actor in window
      actions_by: mob
      kinds: {mob: {plural: mobs}, item: {}}
      table: {hits: 0, order: list of mob}
      actions:
        attack: {do: table.hits += 1}
        explode: {do: [remove(actor), {offer: attack, to: actor, times: 1}]}
      phases:
        game:
          start: [{repeat: 3, do: create(mob)}, table.order = mobs]
          repeat: 6
          phases: [turn]
        turn: {for_each: mobs, actions: [attack, explode]}
