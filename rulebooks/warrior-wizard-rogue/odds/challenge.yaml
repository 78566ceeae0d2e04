rulebook: ..
given:
  finn: {is: hero, warrior: 2, wizard: 1, rogue: 4}
scenarios:
  Four dice against a hard challenge:
    steps:
      - run: let tried = challenge(finn, rogue, 6)
    measure:
      passed: tried == success
