# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: e3f82a53b5f6fb1b, seed: 1}
rulebook: removed-before-its-turn
scenarios:
  Removed before its turn:
    players: 1
    start:
      phase: game
      expect: ["table.order == [mob_1, mob_2, mob_3]"]
    steps:
      - do: mob_1 slay mob_2
      - do: mob_2 attack
        expect: [table.hits == 1]
      - do: mob_3 attack
        expect: [table.hits == 2]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Removed before its turn
      actions_by: mob
      kinds: {mob: {plural: mobs}, item: {}}
      table: {hits: 0, order: list of mob}
      actions:
        attack: {do: table.hits += 1}
        slay: {choose: {foe: mobs}, do: remove(foe)}
      phases:
        game:
          start: [{repeat: 3, do: create(mob)}, table.order = mobs]
          repeat: 6
          phases: [turn]
        turn: {for_each: table.order, actions: [attack, slay]}
