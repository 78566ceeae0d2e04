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
      - {do: player1 play nine_of_clubs, expect: not table.hearts_broken}
      - {do: player2 play three_of_spades, refused: follow_suit}
      - do: player2 play king_of_clubs
      - {do: player3 play queen_of_spades, expect: table.hearts_broken}
      - {do: player4 play five_of_clubs, expect: [table.leader == player2, player2.taken == 13]}

  With nothing but hearts, a heart may be led:
    given:
      player1: {hand: "[ace_of_hearts, king_of_hearts]"}
    start: trick
    steps:
      - {do: player1 play king_of_hearts, expect: table.hearts_broken}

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

  With nothing but points, one may be played to the first trick:
    given:
      player1: {hand: "[c for c in pack if c.suit == hearts]"}
      player4: {hand: "[two_of_clubs]"}
    start: tricks
    steps:
      - do: player4 play two_of_clubs
      - do: player1 play five_of_hearts

  Points may be played from the second trick on:
    given:
      player1: {hand: "[c for c in pack if c.suit == spades and c.rank != two]"}
    start: trick
    steps:
      - do: player1 play queen_of_spades

  The cards rank from the two up to the ace:
    steps:
      - expect: [two_of_clubs.strength == 2, ten_of_clubs.strength == 10, ace_of_clubs.strength == 14]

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

  Three cards are passed, no more and no fewer:
    given:
      player1: {hand: "[two_of_clubs, six_of_clubs, ten_of_clubs, ace_of_clubs]"}
    start: passing
    steps:
      - {do: "player1 pass [two_of_clubs, six_of_clubs]", refused: passed}
      - {do: "player1 pass [two_of_clubs, six_of_clubs, ten_of_clubs, ace_of_clubs]", refused: passed}

  The second pass goes to the right, the third across, the fourth nowhere, and the fifth to the left:
    steps:
      - {run: table.deals_played = 1, expect: receiver(player1) == player4}
      - {run: table.deals_played = 2, expect: receiver(player1) == player3}
      - {run: table.deals_played = 3, expect: receiver(player1) == player1}
      - {run: table.deals_played = 4, expect: receiver(player1) == player2}
