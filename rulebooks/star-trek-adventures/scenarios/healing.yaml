# Doc hits on 8 or less.
rulebook: ..
given:
  ada: {is: officer}
  doc: {is: officer}
scenarios:
  A lethal injury without first aid kills when the scene ends:
    given: {ada: {lethal_injuries: 1, felled: yes}}
    steps:
      - {do: doc first_aid ada, dice: [15, 15], expect: [not ada.dead]}
      - {do: gm end_scene, expect: [ada.dead]}
  An ignored lethal injury kills too:
    given: {ada: {lethal_injuries: 1, ignored_injuries: 1}}
    steps:
      - {do: gm end_scene, expect: [ada.dead]}
  First aid keeps the patient alive, and the next scene finds them on their feet:
    given: {ada: {lethal_injuries: 1, felled: yes}}
    steps:
      - {do: doc first_aid ada, dice: [5, 15], says: daring + medicine at difficulty 1, expect: [ada.down]}
      - {do: gm end_scene, expect: [not ada.down, ada.lethal_injuries == 1]}
  Two momentum put the patient back in the fight:
    given: {ada: {injuries: 1, felled: yes}}
    steps:
      - do: doc first_aid ada
        dice: [1, 5]
        answers: {after_first_aid: [revive]}
        expect: [not ada.down, ada.injuries == 1, table.momentum == 0]
      - {do: doc first_aid ada, dice: [1, 5], answers: {after_first_aid: [revive]}, refused: felled}
  In a fight the patient must be within reach:
    given: {ada: {injuries: 1, felled: yes}}
    start: {phase: turn, actor: doc}
    steps:
      - {do: doc treat_injury ada, refused: calm}
      - {do: doc first_aid ada, refused: within_reach}
      - {do: doc move landing_pad, answers: {approach: [ada]}}
      - {do: doc first_aid ada, dice: [5, 15], expect: [ada.stabilised]}

  Healing an injury is control + medicine at difficulty 2:
    given: {ada: {lethal_injuries: 1, felled: yes}}
    steps:
      - {do: doc treat_injury ada, dice: [5, 15], says: control + medicine at difficulty 2, expect: [ada.injured]}
      - {do: doc treat_injury ada, dice: [5, 5], expect: [not ada.injured, not ada.down]}
  With components it is insight + medicine at difficulty 1:
    given: {ada: {injuries: 1, felled: yes}}
    steps:
      - {do: doc treat_injury ada yes, refused: components}
      - run: {give: components, to: doc}
      - {do: doc treat_injury ada, dice: [5, 15], says: insight + medicine at difficulty 1, expect: [not ada.injured]}
  The worst injury heals first, and the patient stays down until the last has healed:
    given: {ada: {lethal_injuries: 1, injuries: 1, felled: yes}}
    steps:
      - {do: doc treat_injury ada, dice: [5, 5], expect: [ada.lethal_injuries == 0, ada.injuries == 1, ada.down]}
      - {do: doc treat_injury ada, dice: [5, 5], expect: [ada.injuries == 0, not ada.down]}
  An injury's complication is removed by control + medicine at difficulty 2:
    given: {ada: {holds: [wound, wound]}}
    steps:
      - {do: doc treat_wound ada, dice: [5, 15], says: control + medicine at difficulty 2}
      - {do: doc treat_wound ada, dice: [5, 5], expect: ["count(held(ada, wound)) == 1"]}
  Each further complication costs 2 momentum:
    given: {ada: {holds: [wound, wound, wound]}, table: {momentum: 3}}
    steps:
      - do: doc treat_wound ada
        dice: [5, 5]
        answers: {after_treatment: [treat_further_wound]}
        expect: ["count(held(ada, wound)) == 1", table.momentum == 1]

  Each level of poison makes every task harder by 1:
    steps:
      - {do: gm poison ada, expect: ["difficulty(ada, 1, botany, nothing) == 2"]}
      - {do: gm poison ada, expect: ["difficulty(ada, 1, athletics, nothing) == 3"]}
      - {do: gm poison ada, expect: [not ada.down]}
      - {do: ada attempt reason science 1, dice: [1, 5], says: [difficulty 4, ada fails]}
  Beyond level 3 the victim falls unconscious:
    given: {ada: {holds: [{poisoned: 3}]}}
    steps:
      - {do: gm poison ada, expect: [ada.unconscious, "rating(ada, poisoned) == 3"]}
      - {do: ada attempt reason science 0, refused: able}
  There is no cure without components:
    given: {ada: {holds: [poisoned]}}
    steps:
      - {do: doc cure_poison ada, refused: components}
  The cure is reason + medicine at difficulty 1 and clears every level:
    given: {ada: {holds: [{poisoned: 3}], unconscious: yes}, doc: {holds: [components]}}
    steps:
      - {do: doc cure_poison ada, dice: [15, 15], says: reason + medicine at difficulty 1, expect: [ada.down]}
      - {do: doc cure_poison ada, dice: [5, 15], expect: [not ada.down, "not has(ada, poisoned)"]}

  Between scenes stress refills and a non-lethal injury heals:
    given: {ada: {stress: 0, injuries: 1, felled: yes, prone: yes}}
    steps:
      - do: gm end_scene
        expect: [ada.stress == 8, not ada.injured, not ada.down, not ada.prone, "not has(ada, wound)"]
  A healed injury may leave a complication:
    given: {ada: {injuries: 1, felled: yes}}
    steps:
      - {do: gm end_scene, answers: {leaves_wound: yes, wound_name: A limp}, says: A limp, expect: ["has(ada, wound)"]}
  A scene's traits end with it, while poison and wounds stay:
    given: {ada: {holds: [advantage, complication, guarded, poisoned, wound]}, greenhouse: {holds: [obstacle]}}
    steps:
      - do: gm end_scene
        expect: [count(traits) == 2, "has(ada, poisoned)", "has(ada, wound)"]
  The crew loses 1 momentum when a scene ends, and the threat stays:
    given: {table: {momentum: 1, threat: 3}}
    steps:
      - {do: gm end_scene, expect: [table.momentum == 0, table.threat == 3]}
      - {do: gm end_scene, expect: [table.momentum == 0]}
