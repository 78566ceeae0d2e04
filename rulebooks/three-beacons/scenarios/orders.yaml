rulebook: ..
given:
  ann: {is: archer, owner: player1, at: a1}
  bob: {is: guard, owner: player2, at: i9}
scenarios:
  A march pays for each hex that it enters:
    # From a1 the archer's 3 moves buy three meadows, or a meadow and a forest.
    steps:
      - {do: ann march e1, refused: to}
      - {do: ann march c3, refused: to}
      - {do: ann march b3, expect: [ann.at == b3]}

  Nobody enters the river or a crag:
    given:
      ann: {at: d4}
    steps:
      - {do: ann march d5, refused: to}
      - {do: ann march e2, refused: to}
      - {do: ann march e5, expect: [ann.at is beacon]}

  A foe at the ford bars the way:
    given:
      ann: {at: b4}
      bob: {at: b5}
    steps:
      - {do: ann march b6, refused: to}

  A friend at the ford is passed, but not joined:
    given:
      ann: {at: b4}
      bob: {at: b5, owner: player1}
    steps:
      - {do: ann march b5, refused: to}
      - {do: ann march b6, expect: [ann.at == b6]}

  An archer shoots three hexes, and wounds with the armour or more:
    given:
      bob: {at: e1}
    steps:
      - {do: ann attack bob, refused: near}
      - run: [bob.at = d1]
      - {do: ann attack bob, dice: [4, 5], expect: [bob.life == 3]}

  A hill adds a hex to a shot, but not to a sword:
    given:
      ann: {at: g3}
      bob: {at: g7}
    steps:
      - {do: ann attack bob, dice: [5, 5], expect: [bob.life == 2]}
      - run: [ann.at = e7]
      - {do: bob attack ann, refused: near}

  From a hill a scout shoots three hexes, and no further:
    given:
      bob: {at: g7}
      cid: {is: scout, owner: player1, at: g3}
    steps:
      - {do: cid attack bob, refused: near}
      - run: [bob.at = g6]
      - {do: cid attack bob, dice: [5], expect: [bob.life == 3]}

  A forest hides what is behind it, both ways:
    given:
      ann: {at: a2}
      bob: {at: c2, range: 3}
    steps:
      - {do: ann attack bob, refused: seen}
      - {do: bob attack ann, refused: seen}

  A unit in a forest is seen, and has cover:
    given:
      bob: {at: b2}
    steps:
      - {do: ann attack bob, dice: [5, 6], expect: [bob.life == 3]}

  A 6 wounds whatever the armour and cover, and a unit stands until its last life is gone:
    given:
      bob: {at: b2, armour: 6, life: 2}
    steps:
      - {do: ann attack bob, dice: [5, 6], expect: [in_play(bob), bob.life == 1]}

  A marsh lays a unit open:
    given:
      ann: {at: a4}
      bob: {at: c4}
    steps:
      - {do: ann attack bob, dice: [3, 4], expect: [bob.life == 3]}

  A rider charges from a meadow, and a friend beside the target adds a die:
    given:
      bob: {at: b1}
      cid: {is: rider, owner: player1, at: c1}
    steps:
      - {do: cid attack bob, dice: [5, 5, 6, 6], says: falls, expect: [not in_play(bob)]}

  In a dry summer the river can be waded:
    with: [../house-rules/dry-summer.yaml]
    given:
      ann: {at: d4}
    steps:
      - {do: ann march d5, expect: [ann.at is river, f5 is crag]}
