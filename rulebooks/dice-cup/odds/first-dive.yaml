rulebook: ..
players: 2
scenarios:
  The first dive of a turn:
    steps:
      - do: player1 dive
    measure:
      catch: table.catch
      chased_off: table.sharks >= shark_limit
