# Scenes that are given as data, and what the game master may do in any scene.
rulebook: ..
given:
  ada: {is: officer, zone: concourse, control: 10, presence: 10, reason: 10}
scenarios:
  A scene is won by its stages, and then no one is talked to:
    given:
      next: {is: scene, setting: concourse}
      now: {is: scene, setting: concourse, opening: A hatch., won: It opens., stages: [dig_up_orchid], parley: raider, if_won: next}
    steps:
      - {run: now.unfold(), says: A hatch}
      - {do: ada tackle dig_up_orchid, dice: [11, 12], says: It opens, expect: [table.next_scene == next]}
  A parley that works spares the crew the fight:
    given: {now: {is: scene, setting: concourse, parley: raider, fight: [bruiser], if_lost: defeat}}
    steps:
      - {run: now.unfold(), expect: [count(opponents) == 1]}
      - {do: ada persuade raider, dice: [11, 11], expect: [count(opponents) == 0, table.next_scene is nothing]}
  Stages and a parley that fail lead to the fight, and holding out wins it:
    settings: {most_tries: 0, most_exchanges: 0}
    given: {now: {is: scene, setting: concourse, stages: [find_orchid], parley: raider, fight: [bruiser], rounds: 0, won: They leave.}}
    steps:
      - {run: now.unfold(), says: [Bruiser appears, They leave], expect: [count(opponents) == 0]}
  A fight is lost if no officer stands:
    given: {ada: {felled: yes}, now: {is: scene, setting: concourse, fight: [bruiser], if_lost: defeat}}
    steps:
      - {run: now.unfold(), expect: [table.next_scene == defeat]}
  A scene with no way left is lost:
    given: {now: {is: scene, setting: concourse, stages: [dig_up_orchid], intervals: 2, lost: Too late., if_lost: defeat}}
    steps:
      - {run: now.unfold()}
      - {do: ada tackle dig_up_orchid, dice: [12, 12], says: Too late, expect: [table.next_scene == defeat]}
      - {run: conclude_mission(), ending: mission_failed, winners: [gm]}
  The last scene decides the mission:
    steps:
      - {run: play_scene(countdown), expect: [table.next_scene == victory]}
      - run: ["countdown.stages = [vent_coolant]", countdown.intervals = 1, countdown.elapsed = 1, play_scene(countdown)]
        expect: [table.next_scene == defeat]
  Victory skips the scenes that are left:
    given: {table: {next_scene: victory}}
    start: {phase: game, ending: mission_accomplished}

  A talent helps its holder, and a shared one the whole side:
    given:
      green_thumb: {is: knack, about: botany}
      sensors: {is: knack, about: observation, easier: 2, shared: yes}
      ben: {is: officer, talents: [green_thumb, sensors]}
      foe: {is: raider}
    steps:
      - expect:
          - difficulty(ben, 3, botany, nothing) == 2
          - difficulty(ada, 3, botany, nothing) == 3
          - difficulty(ada, 3, observation, nothing) == 1
          - difficulty(foe, 3, observation, nothing) == 3

  The game master calls for a free task in the middle of a challenge:
    steps:
      - {run: countdown.unfold()}
      - do: gm free_task ada "Seal the door" control conn 0 computers
        dice: [11, 11]
        says: pulls it off
        expect: [table.momentum == 2, meltdown.elapsed == 0]
      - {do: gm free_task ada "Hail the ship" control conn, dice: [12, 12], says: [difficulty 1, does not manage it]}
      - {do: gm free_task ada "Wait" control conn -1, refused: base}
      - {do: ada tackle vent_coolant, dice: [5, 15], expect: [vent_coolant.finished]}
  A talent without a subject offers none for a free task:
    given: {luck: {is: knack}, ada: {talents: [luck]}}
    steps:
      - {do: gm free_task ada "Wait" control conn 0 nothing, refused: subject}
  A free task waits for the task under way:
    given: {table: {at_work: [ada]}}
    steps:
      - {do: gm free_task ada, refused: between_tasks}
  The game master ends prepared scenes:
    start: {phase: game, dice: [7, 11]}
    steps:
      - {do: gm end_scene, answers: {went: lost}, says: A pirate has claimed, expect: [not antidote.complete]}
      - {do: gm end_scene, answers: {went: won}, says: [Vosk beams out, It will breach], expect: [table.round == 0]}
      - {do: gm end_scene, answers: {went: won}, ending: station_saved}
  A mission that is called off loses the station:
    given: {table: {next_scene: countdown}}
    start: game
    steps:
      - {do: gm end_scene, answers: {went: lost}, ending: station_lost}
  The game master's word ends a scene that is given as data:
    given: {now: {is: scene, setting: concourse, stages: [vent_coolant], fight: [raider], if_lost: defeat}}
    steps:
      - {run: now.unfold()}
      - {run: [table.called_as = lost, end teamwork], expect: [count(opponents) == 0, table.next_scene == defeat]}

  Officers from an earlier mission arrive rested, and the dead stay behind:
    given:
      eve: {is: officer, stress: 1, lethal_injuries: 1, felled: yes, determination: 3, holds: [complication, wound, poisoned]}
      max: {is: officer, dead: yes}
    always: {leaves_wound: yes}
    steps:
      - run: [report_for_duty(eve), report_for_duty(max)]
        says: The crew remembers
        expect:
          - eve.stress == 8 and not eve.injured and not eve.down and eve.determination == 1
          - eve.lethal_injuries == 0 and eve.ignored_injuries == 0
          - has(eve, wound) and count(held(eve)) == 1
          - not in_play(max)
