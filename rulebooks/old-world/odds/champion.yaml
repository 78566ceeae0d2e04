rulebook: ..
given:
  brute: {is: champion, location: wintergate}
  elk_ford: {cultists: 3}
  wintergate: {cultists: 1}
  knight: {is: aldric, owner: player1, location: wintergate}
scenarios:
  Aldric attacks a champion of four cultists:
    steps:
      - do: knight fight_world
    measure:
      slain: not in_play(brute)

  Aldric removes the cultist beside it first:
    steps:
      - do: knight remove_cultist
      - do: knight fight_world
    measure:
      slain: not in_play(brute)

  Aldric attacks with another player's Ysolde at his side:
    given:
      archer: {is: ysolde, owner: player2, location: wintergate}
    steps:
      - do: knight fight_world
    measure:
      slain: not in_play(brute)

  Aldric ends his turn there, and the world attacks:
    steps:
      - run: chaos_attacks()
    measure:
      survives: in_play(knight)
      slain: not in_play(brute)
