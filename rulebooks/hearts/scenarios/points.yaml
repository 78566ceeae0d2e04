rulebook: ..
scenarios:
  A heart is one point, and the queen of spades thirteen:
    given:
      player1: {won: "[queen_of_spades, two_of_hearts, ace_of_clubs]", points: 10}
      player2: {won: "[c for c in pack if c.suit == hearts and c.rank != two]"}
    steps:
      - {run: count_points(), expect: [player1.points == 24, player2.points == 12, player3.points == 0]}

  Whoever holds all the clubs takes every trick, and shoots the moon:
    text: The 26 points bring the second player to exactly 100, which ends a full game.
    settings: {limit: 100}
    given:
      table: {deals_played: 3}
      player2: {points: 74}
    start:
      phase: game
      cards: [
        two_of_clubs, two_of_diamonds, two_of_spades, two_of_hearts,
        three_of_clubs, three_of_diamonds, three_of_spades, three_of_hearts,
        four_of_clubs, four_of_diamonds, four_of_spades, four_of_hearts,
        five_of_clubs, five_of_diamonds, five_of_spades, five_of_hearts,
        six_of_clubs, six_of_diamonds, six_of_spades, six_of_hearts,
        seven_of_clubs, seven_of_diamonds, seven_of_spades, seven_of_hearts,
        eight_of_clubs, eight_of_diamonds, eight_of_spades, eight_of_hearts,
        nine_of_clubs, nine_of_diamonds, nine_of_spades, nine_of_hearts,
        ten_of_clubs, ten_of_diamonds, ten_of_spades, ten_of_hearts,
        jack_of_clubs, jack_of_diamonds, jack_of_spades, jack_of_hearts,
        queen_of_clubs, queen_of_diamonds, queen_of_spades, queen_of_hearts,
        king_of_clubs, king_of_diamonds, king_of_spades, king_of_hearts,
        ace_of_clubs, ace_of_diamonds, ace_of_spades, ace_of_hearts]
      expect: all(c.suit == clubs for c in player1.hand)
    steps:
      # All but the last trick are gathered in at once.
      - run:
          for_each: p in players
          do: move([c for c in p.hand if c.rank != ace], p.hand, player1.won)
      - do: player1 play
      - do: player2 play
      - do: player3 play
      - do: player4 play
        says: shoots the moon
        expect: table.deals_played == 4
        ending: limit_reached
        winners: player1
        scores: {player1: 0, player2: 100, player3: 26, player4: 26}
