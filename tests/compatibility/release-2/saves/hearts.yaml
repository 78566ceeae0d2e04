# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save:
  checksum: 64250859ab5beb75
  seed: 3
  bots: {player2: greedy, player3: greedy, player4: greedy}
rulebook: hearts
scenarios:
  Hearts:
    players: 4
    start:
      phase: game
      cards: [seven_of_clubs, jack_of_hearts, king_of_hearts, eight_of_hearts, six_of_spades, two_of_clubs,
        five_of_clubs, ten_of_diamonds, jack_of_spades, jack_of_clubs, ten_of_hearts, ace_of_clubs, three_of_diamonds,
        six_of_clubs, queen_of_hearts, king_of_diamonds, three_of_spades, nine_of_hearts, king_of_clubs,
        two_of_diamonds, king_of_spades, ace_of_diamonds, nine_of_clubs, queen_of_clubs, four_of_diamonds,
        seven_of_diamonds, two_of_hearts, five_of_diamonds, ten_of_clubs, six_of_hearts, four_of_hearts,
        ace_of_hearts, three_of_clubs, jack_of_diamonds, two_of_spades, ten_of_spades, four_of_clubs,
        four_of_spades, five_of_spades, eight_of_clubs, nine_of_diamonds, queen_of_diamonds, six_of_diamonds,
        three_of_hearts, nine_of_spades, ace_of_spades, five_of_hearts, seven_of_hearts, queen_of_spades,
        seven_of_spades, eight_of_diamonds, eight_of_spades]
      expect:
        - count(player1.hand) == 13
        - count(player2.hand) == 13
        - count(player3.hand) == 13
        - count(player4.hand) == 13
rules:
  behaviour: 2
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Hearts
      text: Take no hearts, and keep clear of the queen of spades. Or take them all.
      players: 4
      narrated: yes
      include: [cards.yaml, tricks.yaml, layout.yaml]

      settings:
        limit: {value: 1, text: "Deals go on until someone has so many points: 1 is one deal, and 100 the full game."}

      lookups:
        seats_passed: {0: 1, 1: 3, 2: 2, 3: 0}    # to the left, to the right, across, and not at all

      kinds:
        player:
          fields:
            hand: {type: list of card, seen_by: self}
            won: {type: list of card, resets: start of hand}
            taken: {value: sum(c.points for c in self.won), text: The points taken in this deal.}
            points: 0

      table:
        deck: {type: deck of card, default: pack, resets: start of hand}
        deals_played: 0
        passing: {value: "seats_passed[table.deals_played mod 4]", text: How many seats to the left the cards go.}
        leader: player or nothing
        trick: list of card
        hearts_broken: {default: no, resets: start of hand}

      formulas:
        receiver:
          text: Cards go to the left in the first deal, then to the right, then across. The fourth has no passing.
          of: {giver: player}
          value: starting_with(players, giver)[1 + table.passing]

      actions:
        pass:
          text: Everyone passes three cards face down, before looking at those that they get.
          choose:
            passed:
              several_of: sorted(actor.hand)
              at_least: 3
              at_most: 3
              prompt: "Pass which three cards to {receiver(actor)}?"
              seen_by: actor
          do:
            - move(passed, actor.hand, receiver(actor).hand)
            - {say: "{receiver(actor)} gets {passed}", to: "[actor, receiver(actor)]"}

      procedures:
        count_points:
          text: Each adds the points taken. If one took them all, that is shooting the moon, and the others get them.
          do:
            - let total = sum(c.points for c in pack)
            - let shooter = first(p for p in players if p.taken == total)
            - if: shooter is not nothing
              then: {say: "{shooter} shoots the moon!"}
            - for_each: p in players
              do:
                - p.points += p.taken if shooter is nothing else total - p.taken
                - say: "{p} has {p.points} points"

      phases:
        game: {repeat: forever, phases: [hand]}
        hand:
          text: Deal all the cards, pass three, and play them out.
          start: deal(table.deck, 13, p.hand for p in players)
          phases: [passing, tricks]
          end:
            - count_points()
            - table.deals_played += 1
        passing: {for_each: players, when: table.passing > 0, simultaneous: yes, actions: [pass]}

      endings:
        limit_reached:
          text: After a deal in which someone reaches the limit, the fewest points win.
          when: any(p.points >= limit for p in players)
          scores: player.points
          best: lowest

      view:
        - for_each: p in players
          do:
            - say: "{p}: {p.points} points, and {p.taken} in this deal"
            - for_each: s in suit
              do: {say: "  {s}: {[c.rank for c in sorted(p.hand) if c.suit == s]}", to: p}
        - say: "On the table: {table.trick}"

      evaluation: -player.points - player.taken
    cards.yaml: |
      choices:
        suit: [clubs, diamonds, spades, hearts]
        rank: [two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace]

      kinds:
        card:
          fields:
            suit: suit
            rank: rank
            strength: {default: "position(rank, self.rank) + 1", text: Aces are high.}
            points: 0

      catalogs:
        pack:
          kind: card
          entries:
            "{rank}_of_{suit}": {suit: [clubs, diamonds, spades], rank: rank}
            "{rank}_of_hearts": {suit: hearts, rank: rank, points: 1}
            queen_of_spades: {points: 13}
    tricks.yaml: |
      formulas:
        suit_led:
          text: The suit of a trick's first card.
          value: table.trick[1].suit

      actions:
        play:
          text: Play a card to the trick. The first card with points breaks hearts.
          choose:
            card: {one_of: sorted(actor.hand), prompt: "Play which card?"}
          needs:
            follow_suit:
              check: table.trick == [] or card.suit == suit_led() or all(c.suit != suit_led() for c in actor.hand)
              refusal: "You must follow {suit_led()} if you can"
            opening_lead:
              check: card is two_of_clubs or two_of_clubs not in actor.hand
              refusal: The two of clubs opens
            no_early_points:
              check: card.points == 0 or count(actor.hand) < 13 or all(c.points > 0 for c in actor.hand)
              refusal: No points may be played to the first trick
            hearts_broken:
              check: >
                card.suit != hearts or table.hearts_broken or table.trick != []
                or all(c.suit == hearts for c in actor.hand)
              refusal: Hearts may not be led until they are broken
          do:
            - move(card, actor.hand, table.trick)
            - if: card.points > 0
              then: table.hearts_broken = yes

      phases:
        tricks:
          text: Whoever holds the two of clubs leads the first trick.
          start: table.leader = first(p for p in players if two_of_clubs in p.hand)
          until: count(table.leader.hand) == 0
          phases: [trick]
        trick:
          text: The highest card of the suit led takes the trick, and its player leads the next.
          phases: [turn]
          end:
            - let best = highest([c for c in table.trick if c.suit == suit_led()], by = it.strength)
            - table.leader = starting_with(players, table.leader)[position(table.trick, best)]
            - say: "{table.leader} takes the trick with the {best}"
            - move(table.trick, table.leader.won)
        turn:
          for_each: starting_with(players, table.leader)
          actions: [play]
    layout.yaml: |
      # How the game looks on the table and in print. Nothing here is a rule.
      layout:
        table:
          colour: "#1f6b45"
          show:
            trick: row
            hearts_broken: {icon: heart-broken, colour: crimson}
        kinds:
          player:
            show:
              points:
              taken: {icon: heart, colour: crimson}
              hand: fan
            details:
              won: list
          card:
            back: {colour: "#8f1d2c", icon: heart}
            show: []
