rulebook: ..
given:
  table: {market: "[silver, gold, cart, lantern]"}
scenarios:
  What is not spent is saved, and a bought card joins the mine:
    given:
      player1: {haul: 3}
    start: {phase: turn, actor: player1}
    steps:
      - {do: player1 dig, cards: [copper], expect: player1.haul == 4}
      - do: player1 climb_out
      - do: player1 buy silver
        expect: [player1.savings == 1, player1.haul == 0, count(player1.mine) == 11, count(table.market) == 3]

  The third rumble takes the haul:
    given:
      player1: {haul: 5, dug: "[loose_rock, loose_rock]"}
    start: {phase: turn, actor: player1}
    steps:
      - {do: player1 dig, cards: [loose_rock], says: The roof falls, expect: player1.savings == 0}

  A canary saves half, rounded up:
    given:
      player1: {haul: 5, dug: "[loose_rock, canary, loose_rock]"}
    start: {phase: digging, actor: player1}
    steps:
      - {do: player1 dig, cards: [loose_rock], expect: player1.haul == 3}

  A pit prop allows one more rumble, and dynamite takes a rock away for good:
    given:
      player1: {mine: "[dynamite, dynamite, pit_prop, diamond, loose_rock]"}
    start: {phase: digging, actor: player1}
    steps:
      - {do: player1 dig, cards: [dynamite], expect: "player1.dug == [dynamite]"}
      - {do: player1 dig, cards: [pit_prop]}
      - {do: player1 dig, cards: [diamond]}
      - {do: player1 dig, cards: [loose_rock], expect: [player1.rumbles == 2, player1.haul == 15]}
      - {do: player1 dig, expect: [player1.rumbles == 1, count(player1.dug) == 3]}
      - {do: player1 dig, refused: cards_left}

  A lantern shows what comes next, and a cart pays for each copper before it:
    given:
      player1: {mine: "[lantern, cart, copper, copper, loose_rock, loose_rock, silver]"}
    start: {phase: digging, actor: player1}
    steps:
      - {do: player1 dig, cards: [lantern, copper, copper, cart]}
      - do: player1 dig
      - do: player1 dig
      - {do: player1 dig, expect: player1.haul == 4}

  The market is filled before each turn, and the largest savings win:
    settings: {days: 1}
    given:
      table: {market: "[silver, gold]"}
      player2: {savings: 2}
    start: {phase: game, cards: [cart, canary], expect: [table.day == 1, count(table.market) == 4]}
    steps:
      - {do: player1 dig, cards: [copper]}
      - do: player1 climb_out
      - do: player2 climb_out
        expect: [silver not in table.market, gold in table.market]
        ending: last_day
        scores: {player1: 1, player2: 2}
