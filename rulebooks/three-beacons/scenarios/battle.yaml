rulebook: ..
scenarios:
  The bands set up on their edges, and the players give orders by turns:
    start:
      phase: game
      answers: {chosen: rider_1}
      expect:
        - "[u.at for u in band(player1)] == [b1, d1, f1, h1]"
        - "[u.at for u in band(player2)] == [b9, d9, f9, h9]"
        - table.leader == player1
    steps:
      - do: rider_1 march a4
        answers: {chosen: scout_2}
        expect: [rider_1.spent, scout_2.spent, not guard_1.spent]

  A beacon scores a point a round:
    given:
      ann: {is: archer, owner: player1, at: b5}
      bob: {is: guard, owner: player2, at: e6}
    start: {phase: scoring, expect: [player1.points == 1, player2.points == 0]}

  Six points are not enough:
    given:
      player1: {points: 5}
      ann: {is: archer, owner: player1, at: b5}
      bob: {is: guard, owner: player2, at: e6}
    start: {phase: scoring, expect: [player1.points == 6]}
    steps:
      - do: ann march b4

  The goal ends the game:
    given:
      player1: {points: 6}
      player2: {points: 5}
      ann: {is: archer, owner: player1, at: b5}
      bob: {is: guard, owner: player2, at: e5}
      cid: {is: rider, owner: player2, at: h6}
    start: {phase: scoring, ending: beacons, winners: [player1], expect: [player2.points == 6]}

  The last round ends the game, and equal points share it:
    given:
      table: {round: 8}
      ann: {is: archer, owner: player1, at: a1}
      bob: {is: guard, owner: player2, at: i9}
    start: {phase: scoring, ending: beacons, winners: [player1, player2]}

  The second player leads the second round, and routs the first:
    given:
      table: {round: 1}
      ann: {is: archer, owner: player1, at: a1}
      bob: {is: guard, owner: player2, at: b1}
    start: {phase: round, expect: [table.leader == player2]}
    steps:
      - {do: bob attack ann, dice: [3, 4, 4], ending: rout, winners: [player2]}

  Nobody is routed before the first round:
    given:
      ann: {is: archer, owner: player1, at: a1}
    start: scoring
    steps:
      - do: ann march b1

  A band can be routed in the first round:
    given:
      ann: {is: archer, owner: player1, at: a1}
      bob: {is: scout, owner: player2, at: b1}
    start: round
    steps:
      - {do: ann attack bob, dice: [4, 4], ending: rout, winners: [player1]}

  The first player leads the third round, and is passed over when no unit is left to order:
    given:
      table: {round: 2}
      ann: {is: archer, owner: player1, at: a1}
      bob: {is: guard, owner: player2, at: i9}
      cid: {is: scout, owner: player2, at: h9}
    start: {phase: round, expect: [table.leader == player1]}
    steps:
      - {do: done, answers: {chosen: bob}}
      - {do: done, expect: [cid.spent]}
