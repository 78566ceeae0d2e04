rulebook: ..
given:
  finn: {is: hero, warrior: 2, wizard: 1, rogue: 4, owner: player1}
scenarios:
  Easy is 2, normal is 4 and hard is 6:
    steps:
      - {do: gm call_challenge finn wizard easy, dice: [2], says: "needs 2 and gets 2: success"}
      - {do: gm call_challenge finn wizard normal, dice: [4], says: "needs 4 and gets 4: success"}
      - {do: gm call_challenge finn wizard hard, dice: [5], says: needs 6 and gets only 5}

  The highest die counts, not the sum:
    steps:
      - run: let outcome_1 = challenge(finn, rogue, 4)
        dice: [2, 2, 2, 2]
        expect: [outcome_1 == failure]
      - run: let outcome_2 = challenge(finn, warrior, 4)
        dice: [1, 4]
        expect: [outcome_2 == success]

  Each six after the first adds 1:
    steps:
      - {run: "challenge(finn, rogue, 8)", dice: [6, 5, 5, 5], says: gets only 6}
      - {run: "challenge(finn, rogue, 8)", dice: [6, 6, 5, 1], says: gets only 7}
      - {run: "challenge(finn, rogue, 8)", dice: [6, 1, 6, 6], says: "gets 8: success"}

  A difficulty below 2 always succeeds:
    steps:
      - run: let tried = challenge(finn, wizard, 1)
        dice: [1]
        expect: [tried == success]

  One short may become a partial success:
    steps:
      - run: let tried = challenge(finn, warrior, 4)
        dice: [3, 1]
        answers: {offer_partial: yes, consequence: the rope frays, accept_partial: yes}
        says: scrapes through, but the rope frays
        expect: [tried == partial_success]

  The player may turn the offer down:
    steps:
      - run: let tried = challenge(finn, warrior, 4)
        dice: [3, 1]
        answers: {offer_partial: yes, accept_partial: no}
        expect: [tried == failure]

  Left to itself, the game offers no partial success:
    steps:
      - run: let tried = challenge(finn, warrior, 4)
        dice: [3, 1]
        expect: [tried == failure]

  Two short is a failure, however kind the game master:
    always: {offer_partial: yes, accept_partial: yes}
    steps:
      - run: let tried = challenge(finn, warrior, 4)
        dice: [2, 1]
        expect: [tried == failure]

  Enemies get no partial success:
    always: {offer_partial: yes, accept_partial: yes}
    given:
      grub: {is: orc}
    steps:
      - run: let tried = challenge(grub, wizard, 4)
        dice: [3]
        expect: [tried == failure]

  The game master may accept the hero's own approach:
    steps:
      - run: party_challenge(warrior, normal, 1)
        answers: {proposal: rogue, agreed_attribute: rogue, how_hard: hard}
        dice: [6, 1, 1, 1]
        says: "needs 6 and gets 6: success"
        expect: [finn.life == 3]

  Or insist on the usual attribute:
    steps:
      - run: party_challenge(warrior, normal, 1)
        answers: {proposal: rogue}
        dice: [2, 2]
        expect: [finn.life == 2]

  The game master deals out damage, which stops at 0 life:
    steps:
      - {do: gm harm finn 4, refused: amount}
      - {do: gm harm finn 2, expect: [finn.life == 1, not finn.down]}
      - {do: gm harm finn 3, expect: [finn.life == 0, finn.down], says: goes down}
