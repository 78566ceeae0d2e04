rulebook: ..
given:
  mira: {is: hero, warrior: 2, wizard: 3, rogue: 2}
  smaur: {is: dragon}
scenarios:
  A spark needs 2 and does 1:
    steps:
      - {do: "mira cast spark [smaur]", dice: [1, 1, 1], expect: [smaur.life == 6]}
      - {do: "mira cast spark [smaur]", dice: [2, 1, 1], expect: [smaur.life == 5]}

  A bolt needs 4 and does 1d3:
    steps:
      - {do: "mira cast bolt [smaur]", dice: [3, 3, 3], expect: [smaur.life == 6]}
      - {do: "mira cast bolt [smaur]", dice: [4, 1, 1, 3], expect: [smaur.life == 3]}

  A blast needs 6 and does 1d6:
    steps:
      - {do: "mira cast blast [smaur]", dice: [5, 5, 5], expect: [smaur.life == 6]}
      - {do: "mira cast blast [smaur]", dice: [6, 1, 1, 6], expect: [smaur.down]}

  Near adds 2 and far adds 4:
    given:
      smaur: {place: 2}
      grub: {is: orc, place: 3}
    steps:
      - {do: "mira cast spark [smaur]", dice: [4, 1, 1], says: needs 4, expect: [smaur.life == 5]}
      - {do: "mira cast spark [grub]", dice: [6, 1, 1], says: needs 6, expect: [grub.life == 3]}

  Two targets take one roll at the farther range, and the same damage:
    text: 4 for the bolt, 2 for near and 2 for the second target make 8.
    given:
      grub: {is: orc, place: 2}
    steps:
      - do: mira cast bolt [smaur, grub]
        dice: [6, 6, 6, 2]
        says: needs 8
        expect: [smaur.life == 4, grub.life == 2]

  Each further target adds 2:
    given:
      snik: {is: kobold}
      snak: {is: kobold}
    steps:
      - do: mira cast spark [smaur, snik, snak]
        dice: [6, 1, 1]
        says: needs 6
        expect: [smaur.life == 5, snik.down, snak.down]

  Books help a spell:
    given:
      mira: {holds: [books]}
    steps:
      - do: mira cast bolt [smaur]
        answers: {use_aid: yes}
        dice: [3, 1, 1, 1]
        expect: [smaur.life == 5]

  Enemies cast too:
    steps:
      - {do: "smaur cast spark [mira]", dice: [2, 1, 1, 1, 1, 1], expect: [mira.life == 1]}

  Each round of preparation takes off 1, for one spell:
    start: {phase: fight, dice: [6, 1]}
    steps:
      - do: mira prepare
      - do: smaur wait
      - do: mira prepare
      - do: smaur wait
      - {do: "mira cast blast [smaur]", dice: [4, 1, 1, 2], says: needs 4, expect: [smaur.life == 4]}
      - do: smaur wait
      - {do: "mira cast blast [smaur]", dice: [4, 1, 1], says: needs 6}

  Preparation counts up to wizard:
    steps:
      - do: mira prepare
      - do: mira prepare
      - do: mira prepare
      - do: mira prepare
      - {do: "mira cast blast [smaur]", dice: [2, 2, 2], says: needs 3}

  Any other action loses the preparation:
    start: {phase: fight, dice: [6, 1]}
    steps:
      - do: mira prepare
      - {do: smaur wait, expect: [mira.prepared == 1]}
      - {do: mira move 2, says: loses the thread, expect: [mira.prepared == 0]}
