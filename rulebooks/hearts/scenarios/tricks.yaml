rulebook: ..
given:
  player1: {hand: "[ace_of_hearts, nine_of_clubs, two_of_spades]"}
  player2: {hand: "[two_of_hearts, king_of_clubs, three_of_spades]"}
  player3: {hand: "[three_of_hearts, queen_of_spades, ace_of_diamonds]"}
  player4: {hand: "[four_of_hearts, five_of_clubs, four_of_spades]"}
  table: {leader: player1}
scenarios:
  The highest card of the suit led takes the trick:
    start: trick
    steps:
      - {do: player1 play ace_of_hearts, refused: hearts_broken}
      - do: player1 play nine_of_clubs
      - {do: player2 play three_of_spades, refused: follow_suit}
      - do: player2 play king_of_clubs
      - {do: player3 play queen_of_spades, expect: table.hearts_broken}
      - {do: player4 play five_of_clubs, expect: [table.leader == player2, player2.taken == 13]}

  With nothing but hearts, a heart may be led:
    given:
      player1: {hand: "[ace_of_hearts, king_of_hearts]"}
    start: trick
    steps:
      - do: player1 play king_of_hearts

  The two of clubs opens, and the first trick takes no points:
    given:
      player1: {hand: "[c for c in pack if c.suit == spades]"}
      player4: {hand: "[two_of_clubs, four_of_spades]"}
    start: tricks
    steps:
      - {do: player4 play four_of_spades, refused: opening_lead}
      - do: player4 play two_of_clubs
      - {do: player1 play queen_of_spades, refused: no_early_points}
      - do: player1 play ace_of_spades

  The first pass goes to the left, and nobody passes on what they get:
    start: passing
    steps:
      - do: player1 pass
      - do: player2 pass
      - do: player3 pass
      - do: player4 pass
        expect: [ace_of_hearts in player2.hand, four_of_hearts in player1.hand]
        knows: {player1: [player1.hand, count(player3.hand)]}
        does_not_know: {player1: player3.hand}

  The second pass goes to the right, and the third across:
    steps:
      - {run: table.deals_played = 1, expect: receiver(player1) == player4}
      - {run: table.deals_played = 2, expect: receiver(player1) == player3}
