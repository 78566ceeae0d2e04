# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 97a24bcbdbf64b7c, seed: 1}
rulebook: null-as-a-word
scenarios:
  Null as a word:
    players: 1
    start: game
    steps:
      - do: player1 read flag
        expect: [table.readings == 1]
      - do: player1 read seal
        expect: [table.readings == 2]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Null as a word
      kinds: {item: {fields: {motto: text or nothing}}}
      equipment: {flag: {motto: null}, seal: {motto: ~}}
      table: {readings: 0}
      actions:
        read:
          choose: {what: equipment}
          needs: {inscribed: what.motto is not nothing}
          do: table.readings += 1
        wait: {do: stop}
      phases:
        game: {repeat: 4, actions: [read, wait]}
