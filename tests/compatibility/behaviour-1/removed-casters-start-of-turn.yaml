# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 6452ae3a92d332c3, seed: 1}
rulebook: removed-casters-start-of-turn
scenarios:
  Removed casters start of turn:
    players: 1
    start:
      phase: game
      expect: ["table.order == [mob_1, mob_2, mob_3]"]
    steps:
      - do: mob_1 hex
        expect: ["has(mob_3, hexed)"]
      - do: mob_2 slay mob_1
      - do: mob_3 attack
        expect: [table.hits == 1]
      - do: mob_2 attack
        expect: [table.hits == 2]
      - do: mob_3 attack
        expect: [table.hits == 3]
      - do: mob_2 attack
        expect: [table.hits == 4]
      - do: mob_3 suffer
        expect: [table.hits == 3]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Removed casters start of turn
      actions_by: mob
      kinds: {mob: {plural: mobs}, item: {}}
      table: {hits: 0, order: list of mob}
      equipment: {hexed: {}}
      actions:
        attack: {do: table.hits += 1}
        slay: {choose: {foe: mobs}, do: remove(foe)}
        hex: {do: {give: hexed, to: last(mobs), until: start of actor's next turn}}
        suffer: {needs: {cursed: "has(actor, hexed)"}, do: table.hits -= 1}
      phases:
        game:
          start: [{repeat: 3, do: create(mob)}, table.order = mobs]
          repeat: 6
          phases: [turn]
        turn: {for_each: mobs, actions: [attack, slay, hex, suffer]}
