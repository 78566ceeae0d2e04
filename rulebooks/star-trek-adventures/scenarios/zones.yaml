# The station is a line: landing pad, greenhouse, concourse, cargo bay, reactor room.
rulebook: ..
given:
  ada: {is: officer, zone: landing_pad}
  rax: {is: enemy, zone: landing_pad}
scenarios:
  The five ranges:
    steps:
      - {run: "link(ada, rax)", expect: ["range_between(ada, rax) == reach"]}
      - {run: "enter(rax, landing_pad)", expect: ["range_between(ada, rax) == close"]}
      - {run: "enter(rax, greenhouse)", expect: ["range_between(ada, rax) == medium"]}
      - {run: "enter(rax, concourse)", expect: ["range_between(ada, rax) == long"]}
      - {run: "enter(rax, cargo_bay)", expect: ["range_between(ada, rax) == extreme"]}
  A zone with no way to it is at extreme range:
    given: {orbit: {is: zone}, rax: {zone: orbit}}
    steps:
      - {do: ada perceive rax, dice: [15, 15], says: difficulty 3}
  Noticing someone close by has difficulty 0:
    steps:
      - {do: ada perceive rax, dice: [15, 15], says: [difficulty 0, ada spots rax]}
  So has noticing someone within reach:
    given: {ada: {beside: [rax]}}
    steps:
      - {do: ada perceive rax, dice: [15, 15], says: difficulty 0}
  Distance and camouflage add to it:
    given: {rax: {zone: concourse}}
    steps:
      - {do: ada perceive rax 1, dice: [5, 5], says: [difficulty 3, ada fails]}
  A move goes one zone and no further:
    steps:
      - {do: ada move concourse, refused: place}
      - {do: ada move greenhouse, expect: [ada.zone == greenhouse]}
  A move may end within reach of a figure:
    given: {rax: {zone: greenhouse}}
    steps:
      - {do: ada move greenhouse, answers: {approach: [rax]}, expect: [rax in ada.beside, ada in rax.beside]}
  Any later move leaves that reach:
    given: {ada: {beside: [rax]}}
    steps:
      - {do: rax move landing_pad, expect: [count(ada.beside) == 0, count(rax.beside) == 0]}
  A sprint covers two zones at difficulty 0:
    steps:
      - do: ada sprint
        dice: [15, 15]
        answers: {route: [greenhouse, concourse]}
        says: fitness + security at difficulty 0
        expect: [ada.zone == concourse]
  Each momentum adds a zone to a sprint:
    steps:
      - do: ada sprint
        dice: [5, 5]
        answers: {route: [greenhouse, concourse], sprinting: [run_on cargo_bay, run_on reactor_room]}
        expect: [ada.zone == reactor_room, table.momentum == 0]
  A sprint that fails goes nowhere:
    given: {ada: {holds: [complication]}}
    steps:
      - {do: ada sprint, dice: [15, 15], expect: [ada.zone == landing_pad]}
