rulebook: ..
with: [../house-rules/three-isles.yaml]
players: 2
scenarios:
  The location deck is that of the new map:
    given:
      table: {hero_deck: [aldric]}
    start:
      phase: setup
      cards: [south_quay, otterby, west_skerry, longhaven, black_sands, hot_springs, player1]
      expect:
        - count(locations) == 10 and count(table.location_deck) == 4
        - long_isle.has_champion and otter_isle.cultists == 5

  Champions march along the new roads:
    text: Longhaven and Crater Keep are both two roads from South Quay, and Longhaven is listed first.
    given:
      brute: {is: champion, location: south_quay}
    steps:
      - run: champions_march()
        expect: [brute.location == sheep_walk]

  Three seals win the game:
    given:
      otter_isle: {sealed: yes}
      smoke_isle: {sealed: yes}
      knight: {is: aldric, owner: player2, location: longhaven, speed: 5}
    steps:
      - do: knight seal
        expect: [long_isle.seal == 4]
      - do: knight seal
      - do: knight seal
      - do: knight seal
      - do: knight seal
        ending: all_sealed
        winners: [player2]
        expect: [player2.points == 8]
