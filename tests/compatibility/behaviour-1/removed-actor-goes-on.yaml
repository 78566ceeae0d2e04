# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: f853efa6657ccc01, seed: 1}
rulebook: removed-actor-goes-on
scenarios:
  Removed actor goes on:
    players: 1
    start:
      phase: game
      expect: ["table.order == [mob_1, mob_2, mob_3]"]
    steps:
      - do: mob_1 explode
      - do: mob_1 attack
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
      name: Removed actor goes on
      actions_by: mob
      kinds: {mob: {plural: mobs}, item: {}}
      table: {hits: 0, order: list of mob}
      actions:
        attack: {do: table.hits += 1}
        explode: {do: remove(actor)}
      phases:
        game:
          start: [{repeat: 3, do: create(mob)}, table.order = mobs]
          repeat: 6
          phases: [turn]
        turn: {for_each: mobs, repeat: 2, actions: [attack, explode]}
