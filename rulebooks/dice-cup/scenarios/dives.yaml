rulebook: ..
players: 2
scenarios:
  Deeper pearls are worth more:
    start: game
    steps:
      - do: player1 dive
        cards: [lagoon, reef, trench]
        dice: [pearl, pearl, pearl]
        expect: [table.catch == 6, count(table.cup) == 8]
      - do: player1 surface
        expect: [player1.score == 6, table.catch == 0, count(table.cup) == 11]

  A current is rolled again in place of a new die:
    start: game
    steps:
      - do: player1 dive
        cards: [lagoon, trench, reef]
        dice: [pearl, current, shark]
        expect:
          - table.hand == [trench]
      - do: player1 dive
        cards: [lagoon, lagoon]
        dice: [pearl, current, current]
        expect: [table.catch == 4, table.sharks == 1, count(table.cup) == 6]

  The third shark loses the catch, and the next diver starts afresh:
    start: game
    steps:
      - {do: player1 dive, cards: [reef, reef, reef], dice: [shark, shark, pearl]}
      - do: player1 dive
        cards: [lagoon, lagoon, reef]
        dice: [pearl, current, shark]
        says: drops a catch of 3
        expect: [player1.score == 0, table.sharks == 0, count(table.hand) == 0]
      - {do: player1 surface, refused: not_offered}

  A diver who empties the cup must come up:
    start: game
    steps:
      - {do: player1 dive, cards: [lagoon, lagoon, lagoon], dice: [pearl, pearl, pearl]}
      - {do: player1 dive, cards: [lagoon, lagoon, reef], dice: [pearl, pearl, pearl]}
      - {do: player1 dive, cards: [reef, reef, reef], dice: [pearl, pearl, pearl]}
      - {do: player1 dive, refused: enough_dice}
      - {do: player1 surface, expect: [player1.score == 13]}

  Currents count towards the last three dice:
    start: game
    steps:
      - {do: player1 dive, cards: [lagoon, lagoon, lagoon], dice: [pearl, pearl, pearl]}
      - {do: player1 dive, cards: [lagoon, lagoon, reef], dice: [pearl, pearl, pearl]}
      - {do: player1 dive, cards: [reef, reef, reef], dice: [pearl, pearl, current]}
      - {do: player1 dive, cards: [trench, trench], dice: [pearl, pearl, pearl], expect: [table.catch == 19]}

  The round is played out, so the last diver can overtake:
    given:
      player1: {score: 7}
      player2: {score: 9}
    start: game
    steps:
      - {do: player1 dive, cards: [lagoon, lagoon, lagoon], dice: [pearl, pearl, pearl]}
      - do: player1 surface
      - {do: player2 dive, cards: [reef, reef, reef], dice: [pearl, shark, shark]}
      - {do: player2 surface, ending: richest, winners: [player2]}

  A tie at the goal is shared:
    given:
      player1: {score: 9}
      player2: {score: 9}
    start: game
    steps:
      - {do: player1 dive, cards: [lagoon, reef, reef], dice: [pearl, shark, shark]}
      - do: player1 surface
      - {do: player2 dive, cards: [lagoon, reef, reef], dice: [pearl, current, current]}
      - {do: player2 surface, ending: richest, winners: [player1, player2]}
