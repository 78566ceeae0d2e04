rulebook: ..
given:
  mira: {is: hero, warrior: 1, wizard: 4, rogue: 2, owner: player1}
scenarios:
  Books take 1 off a wizard challenge:
    given:
      mira: {holds: [books]}
    steps:
      - do: gm call_challenge mira wizard normal
        answers: {use_aid: yes}
        dice: [3, 1, 1, 1]
        says: "needs 3 and gets 3: success"
        expect:
          - first(held(mira, books)).uses == 4

  Books are used only when declared:
    given:
      mira: {holds: [books]}
    steps:
      - do: gm call_challenge mira wizard normal
        dice: [3, 1, 1, 1]
        says: needs 4
        expect:
          - first(held(mira, books)).uses == 5

  Books do not help a rogue challenge:
    always: {use_aid: yes}
    given:
      mira: {holds: [books]}
    steps:
      - {do: gm call_challenge mira rogue normal, dice: [3, 1], says: needs 4}

  Two sets of tools still give one use a roll:
    always: {use_aid: yes}
    given:
      mira: {holds: [tools, tools]}
    steps:
      - do: gm call_challenge mira rogue normal
        dice: [3, 1]
        says: needs 3
        expect:
          - sum(t.uses for t in held(mira, tools)) == 9

  Tools are gone after five uses:
    always: {use_aid: yes}
    given:
      mira: {holds: [tools]}
    steps:
      - run:
          - repeat: 4
            do: challenge(mira, rogue, 4)
        dice: [3, 1, 3, 1, 3, 1, 3, 1]
      - do: gm call_challenge mira rogue normal
        dice: [3, 1]
        says: needs 3
        expect:
          - not has(mira, tools)
      - {do: gm call_challenge mira rogue normal, dice: [3, 1], says: needs 4}

  Adventuring gear yields an item that eases one challenge:
    given:
      mira: {holds: [adventuring_gear]}
    steps:
      - do: mira unpack "Crowbar"
        expect:
          - first(held(mira, handy_item)).name == "Crowbar"
          - first(held(mira, adventuring_gear)).uses == 4
      - do: gm call_challenge mira rogue normal
        answers: {item_fits: no}
        dice: [3, 1]
        says: needs 4
      - do: gm call_challenge mira warrior normal
        answers: {item_fits: yes}
        dice: [3]
        says: "needs 3 and gets 3: success"
        expect:
          - not has(mira, handy_item)

  An item that the game master rejects costs no use:
    given:
      mira: {holds: [adventuring_gear]}
    steps:
      - do: mira unpack "Catapult"
        answers: {item_accepted: no}
        expect:
          - not has(mira, handy_item)
          - first(held(mira, adventuring_gear)).uses == 5

  Nobody uses what they do not carry:
    given:
      mira: {life: 1}
    steps:
      - {do: mira unpack "Rope", refused: equipped}
      - {do: mira bandage mira, refused: equipped}
      - {do: mira use_potion mira, refused: equipped}
