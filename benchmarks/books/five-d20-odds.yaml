rulebook: star-trek-adventures
measure:
  successes: sum(d.successes for d in pool)
  complications: count(d for d in pool if d.complicates)
scenarios:
  Warm-up:
    steps:
      - run: let pool = roll(1, d20, score = read_d20(face, 9, 1, 20))
  Five dice:
    steps:
      - run: let pool = roll(5, d20, score = read_d20(face, 14, 3, 20))
