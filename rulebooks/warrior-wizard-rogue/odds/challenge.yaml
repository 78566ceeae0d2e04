# For the whole table, add: --vary pool=1..4 --vary difficulty=2,4,6,7,8
rulebook: ..
scenarios:
  The chance to pass a challenge:
    let: {pool: 3, difficulty: 4}
    given:
      finn: {is: hero, warrior: 1, wizard: 1, rogue: pool}
    steps:
      - run: let tried = challenge(finn, rogue, difficulty)
    measure:
      passed: tried == success
