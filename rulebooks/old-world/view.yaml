view:
  - say: "Round {table.round}. Event cards left: {count(table.event_deck)}"
  - for_each: land in regions
    do:
      - if: land.sealed
        then:
          - say: "{land}: sealed"
        else:
          if: land.seal > 0
          then:
            - say: "{land}: seal at {land.seal}, begun by {land.sealer}"
          else:
            - say: "{land}: open"
      - for_each: place in land.places
        do:
          - let notes be list of text
          - notes += repeated("capital", 1 if place.capital else 0)
          - notes += ["cultists {n}" for n in [place.cultists] if n > 0]
          - notes += ["CHAMPION {champion_might(land)}/{champion_might(land)}" for c in champions_at(place)]
          - notes += ["{quest} ({quest.difficulty} to go)" for quest in adventures_at(place)]
          - notes += ["{h} ({h.owner})" for h in heroes_at(place)]
          - if: count(notes) > 0
            then:
              - say: "  {place}: {notes}"
  - for_each: player in players
    do:
      - say: "{player}: points {player.points}, hero cards {count(player.hero_pile)}"
      - for_each: h in heroes_of(player)
        do:
          - say: "  {h} {fight_dice(h)}/{hits_to_kill(h)} in {h.location}, actions left {h.actions_left}"
