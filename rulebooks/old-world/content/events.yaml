# Our own immediate events. In an effect, player is whoever drew the card.
catalogs:
  event_cards:
    kind: event
    entries:
      whispers:
        name: Whispers in the Dark
        text: Draw {whispers.amount} location cards for each player. A cultist appears in each location.
        amount: 2
        effect: spread_cultists(self.amount * count(players), 1)

      secret_coven:
        name: A Secret Coven
        text: Draw a location card. {secret_coven.amount} cultists appear there.
        amount: 3
        effect: spread_cultists(1, self.amount)

      dark_pilgrims:
        name: Dark Pilgrims
        text: Draw a location card. {dark_pilgrims.amount} cultist appears in every location of its region.
        effect:
          - let land = first(draw_locations(1)).region
          - for_each: place in land.places
            do: place_cultists(place, self.amount)

      rot_at_court:
        name: Rot at Court
        text: In every unsealed capital, {rot_at_court.amount} cultist appears.
        effect:
          - for_each: place in open_capitals()
            do: place_cultists(place, self.amount)

      dancing_plague:
        name: The Dancing Plague
        text: Next to the largest cult outside the seals, {dancing_plague.amount} cultist appears in every location.
        effect:
          - for_each: place in worst_cult().roads
            do: place_cultists(place, self.amount)

      turncoats:
        name: Turncoats
        text: Beside each of your heroes, {turncoats.amount} cultists appear.
        amount: 2
        effect:
          - for_each: h in heroes_of(player)
            do: place_cultists(h.location, self.amount)

      black_banners:
        name: Black Banners
        text: Every champion gathers {black_banners.amount} cultists.
        amount: 2
        effect: champions_gather(self.amount)

      dark_anointing:
        name: A Dark Anointing
        text: Draw a location card. A champion appears there.
        effect: place_champion(first(draw_locations(1)))

      blood_moon:
        name: Blood Moon
        text: The largest cult outside the seals gives way to a champion.
        effect:
          - let place = worst_cult()
          - place.cultists = 0
          - place_champion(place)

      pretender:
        name: The Pretender
        text: A champion appears in the unsealed capital whose region has the most cultists.
        effect: place_champion(highest(open_capitals(), by = it.region.cultists))

      forced_march:
        name: Forced March
        text: The champions march, as in the world's turn.
        effect: champions_march()

      ambush:
        name: Ambush
        text: Chaos attacks wherever you have a hero, even in a region with no champion.
        effect:
          - begin_attacks()
          - for_each: place in unique(h.location for h in heroes_of(player))
            do: world_attacks(place)
          - end_attacks()

      cracked_runes:
        name: Cracked Runes
        text: Every seal under way goes back to its starting number.
        effect:
          - for_each: land in [r for r in regions if r.seal > 0]
            do:
              - land.seal = seal_difficulty(land)
              - say: "The seal on {land} slips back to {land.seal}"

      broken_vigil:
        name: The Broken Vigil
        text: Every seal under way is lost, unless a hero stands in its capital.
        effect:
          - for_each: place in open_capitals()
            do:
              - if: place.region.seal > 0 and count(heroes_at(place)) == 0
                then:
                  - place.region.seal = 0
                  - place.region.sealer = nothing
                  - say: "Nobody tends the seal in {place}, and it fades"

      lost_days:
        name: Lost Days
        text: For each player, discard the top {lost_days.amount} event cards unread.
        amount: 3
        effect: discard_events(self.amount * count(players))

      long_winter:
        name: The Long Winter
        text: For each sealed region, discard the top {long_winter.amount} event cards unread.
        amount: 2
        effect: discard_events(self.amount * count(land for land in regions if land.sealed))

      slander:
        name: Slander
        text: You lose {slander.amount} points, or all that you have.
        amount: 3
        effect:
          - player.points = max(player.points - self.amount, 0)
          - say: "Tongues wag, and {player} is left with {player.points}"

      torches:
        name: Torches and Pitchforks
        text: Villagers drive up to {torches.amount} cultists out of the largest cult outside the seals. Nobody scores.
        amount: 2
        effect:
          - let place = worst_cult()
          - place.cultists = max(place.cultists - self.amount, 0)
          - say: "The cult in {place} shrinks to {place.cultists}"

      fair_winds:
        name: Fair Winds
        text: Each of your heroes may move along one road.
        effect:
          - for_each: h in heroes_of(player)
            do:
              - ask: sail_to
                who: player
                prompt: "Where does {h} go?"
                one_of: "[h.location] + h.location.roads"
              - travel(h, sail_to)

      holy_day:
        name: A Holy Day
        text: Every running seal drops by {holy_day.amount}.
        effect:
          - for_each: land in running_seals()
            do: lower_seal(land, self.amount, land.sealer)

formulas:
  worst_cult:
    text: The largest cult outside the seals; of equals, the first on the map.
    value: highest(open_locations(), by = it.cultists)
