rulebook: ..
scenarios:
  Grim turns on Bruna:
    given:
      slayer: {is: grim, owner: player1, location: highcrown}
      guard: {is: bruna, owner: player2, location: highcrown}
    steps:
      - do: slayer fight_player player2
    measure:
      grim_falls: not in_play(slayer)
      bruna_falls: not in_play(guard)
