# The game is our own, so these lists only keep its figures from changing unseen.
rulebook: ..
scenarios:
  The rider, the guard, the archer and the scout:
    steps:
      - expect:
          - "[t.life for t in troops] == [3, 4, 2, 2]"
          - "[t.moves for t in troops] == [5, 3, 3, 4]"
          - "[t.range for t in troops] == [1, 1, 3, 2]"
          - "[t.dice for t in troops] == [2, 3, 2, 1]"
          - "[t.armour for t in troops] == [4, 5, 4, 4]"

  The ground:
    steps:
      - expect:
          - "[t.cost for t in [meadow, forest, hill, marsh, beacon]] == [1, 2, 2, 3, 1]"
          - "[t.cover for t in [meadow, forest, hill, marsh, beacon]] == [0, 1, 0, -1, 0]"
          - beacons() == [b5, e5, h5]
