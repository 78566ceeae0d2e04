phases:
  setup:
    name: Set-up
    text: >-
      Deal the hero cards evenly. Location cards then place {starting_champions} champion, a cult of
      {first_cult}, and further cults for each player. A random player begins.
    do:
      - step: deal
        do: deal_heroes()
      - step: first_champion
        do:
          - for_each: place in draw_locations(starting_champions)
            do: place_champion(place)
      - step: first_cults
        do:
          - spread_cultists(1, first_cult)
          - for_each: size in cults_per_player
            do: spread_cultists(count(players), size)
      - step: who_begins
        do:
          - table.first_player = pick(players)
          - say: "{table.first_player} begins"

procedures:
  deal_heroes:
    text: Every player gets the same number of hero cards, face down. The rest leave the game.
    do:
      - let each = round_down(count(table.hero_deck) / count(players))
      - for_each: player in players
        do:
          - let hand be list of hero
          - repeat: each
            do: hand += draw(table.hero_deck)
          - player.hero_pile = shuffled(hand)
