rulebook: ..
players: 4
scenarios:
  Silence at Kestrel Station:
    text: The whole mission, from the first breath of spores to the last breakthrough.
    start:
      phase: game
      dice: [7, 11]
      says: [yellow dust, calls a warning]
      expect: [table.threat == 9, "rating(shral_1, poisoned) == 1"]
    steps:
      # The antidote is a challenge in a fixed order.
      - do: lindqvist_1 assist tavek_1 reason science
      - {do: tavek_1 tackle find_orchid, dice: [3, 17, 9], expect: [table.momentum == 1]}
      - {do: tavek_1 tackle dig_up_orchid, dice: [6, 12], expect: ["has(tavek_1, components)", table.momentum == 2]}
      # No one else needs the doctor, so the scene ends and takes 1 momentum with it.
      - do: tavek_1 cure_poison shral_1
        dice: [10, 18]
        says: A pirate has claimed the station
        expect: ["not has(shral_1, poisoned)", table.momentum == 1]

      # Three pieces of leverage bring Vosk's reluctance from 4 down to 1.
      - do: lindqvist_1 present_evidence captain_vosk "Has seen that the station's staff are alive"
      - do: okafor_1 deceive captain_vosk "Believes that a cruiser is an hour away"
        dice: [4, 13, 11, 16]
        expect: [table.momentum == 3]
      - do: okafor_1 negotiate captain_vosk "May keep what is already aboard" "Must explain this to Starfleet"
      - do: okafor_1 persuade captain_vosk
        dice: [9, 15]
        answers: {next_to_act: shral_1}
        says: [difficulty 1, Vosk beams out, Round 1]
        expect: [table.momentum == 4]

      # The firefight. The cargo bay gives the pirates two cover dice.
      - do: shral_1 aim
      - do: shral_1 attack enforcer
        dice: [8, 18, 3, 2, 2, 2, 1, 1, 5, 6, 3, 4, 1, 3]
        answers: {avoid_with_momentum: yes}
        expect: [enforcer_1.stress == 4, not enforcer_1.injured, table.momentum == 5, table.threat == 7]
      - {do: done, answers: {next_to_act: enforcer}}
      - do: enforcer_1 attack lindqvist_1 disruptor_pistol yes
        answers: {before_roll: [buy_die]}
        dice: [6, 10, 14, 5, 6, 2, 1, 3]
        expect: [lindqvist_1.stress == 4, lindqvist_1.lethal_injuries == 1, table.threat == 5]
      - {do: done, answers: {next_to_act: tavek_1}}
      - {do: tavek_1 move concourse, answers: {approach: [lindqvist_1]}}
      - do: tavek_1 first_aid lindqvist_1
        dice: [2, 16]
        answers: {after_first_aid: [revive]}
        expect: [not lindqvist_1.down, table.momentum == 4]
      - do: done
      - {do: raider_1 attack okafor_1, dice: [7, 13], says: Raider fails}
      - {do: done, answers: {next_to_act: okafor_1}}
      - do: okafor_1 prepare
      - do: okafor_1 attack raider
        dice: [5, 12, 2, 2, 5, 1, 1, 3, 3, 1, 1, 2]
        answers: {charge_with: area, on_hit: [extra_damage]}
        expect: [raider_1.down, enforcer_1.down, table.momentum == 3]
      - {do: done, says: Alarms}
      - do: tavek_1 treat_injury lindqvist_1
        dice: [8, 19]
        says: It will breach in 50 minutes
        expect: [not lindqvist_1.injured, table.momentum == 2]

      # The meltdown is a timed tree, with an extended task at its top.
      - {do: lindqvist_1 tackle realign_core, refused: order}
      - {do: shral_1 tackle vent_coolant, dice: [9, 20], expect: [meltdown.elapsed == 3]}
      - do: lindqvist_1 tackle break_lockout
        dice: [4, 11]
        answers: {hurry: yes}
        expect: [meltdown.elapsed == 4, table.momentum == 2]
      - do: tavek_1 assist lindqvist_1 reason science
      - do: lindqvist_1 tackle realign_core
        answers: {before_roll: [buy_die]}
        dice: [7, 15, 18, 10, 2, 2, 1, 1, 3, 4, 3]
        expect: [realign_core.work == 5, realign_core.breakthroughs == 1, meltdown.elapsed == 6]
      - {do: lindqvist_1 tackle realign_core, dice: [12, 17], expect: [meltdown.elapsed == 8]}
      - do: lindqvist_1 tackle realign_core
        dice: [2, 14, 2, 2, 5, 6, 1, 3, 4]
        expect: [meltdown.elapsed == 10, realign_core.breakthroughs == 3]
        ending: station_saved
        winners: [player1, player2, player3, player4]

  Unseen spores poison twice as badly:
    start: {phase: game, dice: [7, 18]}
    steps:
      - expect: ["rating(shral_1, poisoned) == 2"]
  The officers are dealt out among the players:
    players: 3
    start: {phase: game, dice: [7, 11]}
    steps:
      - expect: [table.threat == 7, okafor_1.owner == player1, lindqvist_1.owner == player3, tavek_1.owner == player1]
  A crew that does not find the orchid goes on without a cure:
    settings: {most_tries: 1}
    start: {phase: game, dice: [7, 11]}
    steps:
      - do: tavek_1 tackle find_orchid
        dice: [18, 19]
        says: A pirate has claimed the station
        expect: ["has(shral_1, poisoned)", "not has(tavek_1, components)"]
  Vosk fights if she is not won over, and can take the crew prisoner:
    settings: {most_exchanges: 1}
    given: {ada: {is: officer, zone: concourse}}
    steps:
      - {run: standoff.unfold()}
      - {do: ada persuade captain_vosk, dice: [5, 5], says: Vosk has heard enough}
      - do: done
      - {do: captain_vosk_1 attack ada, dice: [5, 5, 2, 2, 2, 3, 3, 3], expect: [ada.down]}
      - {do: done, ending: crew_captured, winners: [gm]}
  The pirates pull out after the last round:
    settings: {most_exchanges: 0, firefight_rounds: 1}
    given: {ada: {is: officer, zone: concourse}}
    steps:
      - {run: standoff.unfold()}
      - do: done
      - do: done
      - {do: done, expect: [count(opponents) == 3]}
      - {do: done, says: Alarms, expect: [count(opponents) == 0]}
  The station is lost when the time runs out:
    given: {ada: {is: officer}, meltdown: {elapsed: 8}}
    steps:
      - {run: countdown.unfold()}
      - {do: ada tackle vent_coolant, dice: [5, 15], ending: station_lost, winners: [gm]}
  The game master runs an open table:
    settings: {open_table: yes}
    start: game
    steps:
      - do: gm set_challenge antidote
      - {do: tavek_1 tackle find_orchid, dice: [10, 10], expect: [find_orchid.finished]}
      - {do: gm introduce raider landing_pad, expect: [table.threat == 8]}
      - do: gm start_fight
      - {do: okafor_1 attack raider, dice: [10, 10, 2, 2, 2, 3, 3, 3]}
      - do: done
      - {do: gm end_scene, expect: [not raider_1.injured]}
      - {do: done, ending: adjourned}
