# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 2ac2d9abc74e1789, seed: 2, bots: {player2: random}}
rulebook: ../vault.rulebrew
scenarios:
  The Vault:
    players: 2
    bring:
      wren: {is: thief, name: Wren, owner: player1, at: b2, nerve: 1}
      moth: {is: thief, name: Moth, owner: player2, at: a2}
    start: game
    steps:
      - do: player1 wager 2
      - do: player2 wager 1
        cards: [silver_cup]
        expect: [player1.bid == 2, player2.bid == 1, "player1.hand == [silver_cup]"]
      - run: {say: Wren looks nervous, to: "players[1]"}
rules:
  behaviour: 2
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: The Vault
      text: Each round the thieves bid in secret for a card of loot, and then sneak towards the door.
      players: 2
      include: [loot.csv]

      settings:
        rounds: 2

      grids:
        hall:
          map: |
            . # . $
            . . ~ .
          legend: {"#": wall, "~": water, "$": door}

      tables:
        noise: {roll: d6, rows: {1–4: All is quiet., 5–6: A guard coughs.}}

      kinds:
        card:
          fields: {worth: number}
        thief:
          plural: thieves
          seat: self.owner
          fields: {owner: player, at: cell, nerve: 3}
        player:
          fields:
            hand: {type: list of card, seen_by: self}
            bid: {default: 0, seen_by: self}

      catalogs:
        loot: {kind: card, entries: {}}

      table:
        deck: {type: deck of card, default: loot}

      formulas:
        thief_of:
          of: {who: player}
          value: first(t for t in thieves if t.owner == who)

      actions:
        wager:
          choose:
            coins: {one_of: 0 to 2, seen_by: actor}
          do: actor.bid = coins
        sneak:
          choose:
            goal: reach(thief_of(actor).at, 2, through = it is not wall, cost = 2 if it is water else 1)
          do:
            - thief_of(actor).at = goal
            - say: "{noise}"

      phases:
        game:
          start:
            - for_each: p in players
              do: create(thief, owner = p, at = a1)
          repeat: rounds
          phases: [bidding, prize, sneaking]
          end: finish with dawn
        bidding: {for_each: players, simultaneous: yes, actions: [wager]}
        prize:
          do:
            - for_each: p in players
              do: {show: p.bid}
            - let best = highest(players, by = it.bid)
            - best.hand += draw(table.deck)
        sneaking: {for_each: players, actions: [sneak]}

      endings:
        dawn:
          scores: sum(c.worth for c in player.hand) + thief_of(player).at.column

      layout:
        kinds:
          card: {icon: diamond-stone, colour: teal}
          thief: {icon: run}
        words:
          water: {colour: lightblue}
    loot.csv: |
      Name;Worth;Copies
      Ruby;5;1
      Silver cup;2;3
