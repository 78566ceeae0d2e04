rulebook: ..
scenarios:
  The hits of one fight die:
    steps:
      - run: let hits = roll_hits(1)
    measure:
      hits: hits
