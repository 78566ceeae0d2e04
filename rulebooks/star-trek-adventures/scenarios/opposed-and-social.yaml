# Ada hits on 8 or less and rolls first. Rax hits on 7 or less.
rulebook: ..
given:
  ada: {is: officer}
  rax: {is: enemy, reluctance: 3}
scenarios:
  The active side alone succeeds and prevails:
    steps:
      - do: ada oppose rax fitness security fitness security
        dice: [5, 5, 15, 15]
        says: ada succeeds
        expect: [table.momentum == 1, table.threat == 0]
  The reactive side alone succeeds and hinders the next try:
    steps:
      - do: ada oppose rax fitness security fitness security
        dice: [15, 15, 5, 5]
        expect: ["has(rax, upper_hand)", table.threat == 1]
      - do: ada oppose rax fitness security fitness security
        dice: [5, 15, 15, 15]
        says: ada scores 1 and needs 2
        expect: ["not has(rax, upper_hand)"]
  Both fail and nothing happens:
    steps:
      - do: ada oppose rax fitness security fitness security
        dice: [15, 15, 15, 15]
        says: Neither ada nor rax
        expect: [count(traits) == 0, table.momentum == 0, table.threat == 0]
  Both succeed and the active side keeps the difference:
    steps:
      - do: ada oppose rax fitness security fitness security
        dice: [1, 1, 5, 5]
        expect: [table.momentum == 2, table.threat == 0]
  Both succeed and the reactive side keeps the difference:
    steps:
      - do: ada oppose rax fitness security fitness security
        dice: [5, 5, 1, 5]
        says: rax succeeds
        expect: [table.momentum == 0, table.threat == 1, "not has(rax, upper_hand)"]
  A tie goes to the active side with no momentum:
    steps:
      - do: ada oppose rax fitness security fitness security
        dice: [5, 5, 5, 5]
        says: ada succeeds
        expect: [table.momentum == 0, table.threat == 0]
  Circumstances change each side's difficulty:
    steps:
      - do: ada oppose rax fitness security control conn 2 0
        dice: [5, 5, 5, 15]
        says: [rax tries control + conn at difficulty 0, rax succeeds]
        expect: [table.threat == 1]
  Both sides suffer their own complications:
    steps:
      - do: ada oppose rax fitness security fitness security
        dice: [5, 20, 20, 20]
        expect: ["count(held(ada, complication)) == 1", "count(held(rax, complication)) == 2"]

  Persuasion starts at the listener's reluctance:
    steps:
      - {do: ada persuade rax, dice: [5, 5], says: presence + command at difficulty 3, expect: [not rax.persuaded]}
      - {do: ada persuade rax, dice: [1, 5], expect: [rax.persuaded]}
  There is no persuading anyone in the middle of a fight:
    start: fight
    steps:
      - {do: ada persuade rax, refused: calm}
  A lie that works makes persuasion easier:
    steps:
      - do: ada deceive rax "Believes that a cruiser is near"
        dice: [5, 15, 15, 15]
        says: [rax tries insight + command, Believes that a cruiser is near]
      - {do: ada persuade rax, dice: [5, 5], says: difficulty 2, expect: [rax.persuaded]}
  A far-fetched lie is seen through:
    steps:
      - do: ada deceive rax "Believes that I am Q" 3 1
        dice: [5, 5, 5, 15]
        expect: ["not has(rax, leverage)", "difficulty(ada, 3, persuasion, rax) == 4"]
  Evidence takes no roll and counts once:
    steps:
      - do: ada present_evidence rax "Has seen the deed"
        expect: ["difficulty(ada, 3, persuasion, rax) == 2", "difficulty(ada, 1, intimidation, rax) == 1"]
      - {do: ada present_evidence rax "Has seen the deed", refused: news}
  A threat that works makes persuasion easier:
    steps:
      - do: ada intimidate rax
        dice: [5, 15, 15, 15]
        says: [ada tries control + security, rax tries control + command]
        expect: ["difficulty(ada, 3, persuasion, rax) == 2"]
  A threat that is resisted leaves no fear:
    steps:
      - {do: ada intimidate rax, dice: [5, 15, 5, 5], expect: ["not has(rax, leverage)"]}
  Each offer brings an advantage and a complication without a roll:
    steps:
      - do: ada negotiate rax "Is offered medicine" "Short of medicine" field_medicine
      - do: ada negotiate rax
        expect:
          - difficulty(ada, 3, persuasion, rax) == 1
          - difficulty(ada, 1, field_medicine, nothing) == 2
          - count(held(ada, complication)) == 2
  Leverage of every kind adds up:
    steps:
      - do: ada present_evidence rax
      - {do: ada intimidate rax, dice: [5, 15, 15, 15]}
      - {do: ada deceive rax, dice: [5, 15, 15, 15]}
      - do: ada negotiate rax
      - {do: ada persuade rax, dice: [15, 15], says: difficulty 0, expect: [rax.persuaded]}
