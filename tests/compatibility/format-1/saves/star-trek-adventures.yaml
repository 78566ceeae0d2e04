# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: 6669ba8f71b2e923, seed: 2, bots: {gm: greedy, player1: greedy}}
rulebook: star-trek-adventures
scenarios:
  Star Trek Adventures:
    players: 1
    start:
      phase: game
      dice: [4, 4, 11, 14]
      answers:
        before_roll:
          - buy_die_with_threat
          - run: table.threat += 2
          - run: create(trait, name = "Thick smoke")
          - buy_die_with_threat
      expect:
        - table.threat == 8
        - okafor_1.zone == greenhouse
        - shral_1.zone == greenhouse
        - lindqvist_1.zone == greenhouse
        - tavek_1.zone == greenhouse
        - table.momentum == 2
        - table.challenge == antidote
        - has(shral_1, poisoned)
    steps:
      - do: tavek_1 tackle find_orchid
        dice: [18, 18, 8, 9]
        answers: {before_roll: [buy_die_with_threat, buy_die_with_threat]}
        expect: [table.threat == 11, find_orchid.finished]
      - do: tavek_1 tackle dig_up_orchid
        dice: [15, 4, 5]
        answers: {before_roll: buy_die_with_threat}
        expect:
          - table.threat == 12
          - table.momentum == 3
          - dig_up_orchid.finished
          - has(tavek_1, components)
      - do: tavek_1 cure_poison shral_1
        dice: [5, 9, 14]
        answers: {before_roll: buy_die_with_threat}
        expect:
          - table.threat == 13
          - table.momentum == 4
          - table.challenge is nothing
          - okafor_1.zone == concourse
          - shral_1.zone == concourse
          - lindqvist_1.zone == concourse
          - tavek_1.zone == concourse
          - not has(shral_1, poisoned)
      - do: shral_1 negotiate captain_vosk_1 "Has been made an offer" "Owes a favour" anything
        expect: ["has(captain_vosk_1, leverage)", "has(shral_1, complication)"]
      - do: okafor_1 persuade captain_vosk_1
        dice: [16, 16, 18, 14, 10]
        answers:
          before_roll: [buy_die_with_threat, buy_die_with_threat, buy_die_with_threat]
          threat_spend: reinforce bruiser landing_pad
          next_to_act: lindqvist_1
        expect:
          - table.threat == 18
          - table.momentum == 5
          - table.last_round == 3
          - table.round == 1
          - table.initiative == opposition
          - lindqvist_1.has_acted
          - lindqvist_1.tasks_left == 1
      - do: lindqvist_1 search raider_1 reason
        dice: [5, 20]
        answers: {ward_off: no, upshot: more_threat}
        expect:
          - lindqvist_1.tasks_left == 0
          - lindqvist_1.tasks_taken == 1
          - table.momentum == 6
          - table.threat == 20
      - do: done
        answers: {next_to_act: enforcer_1}
        expect: [enforcer_1.has_acted, enforcer_1.tasks_left == 1, table.initiative == crew]
      - do: enforcer_1 attack okafor_1 disruptor_pistol yes
        dice: [5, 17, 8, blank, blank, one_pip, two_pips, one_pip, two_pips, effect, one_pip,
          effect]
        answers:
          before_roll: buy_die
          reroll_challenge: [blank, blank, one_pip, one_pip]
          avoid_with_momentum: yes
        expect:
          - table.threat == 17
          - enforcer_1.tasks_left == 0
          - enforcer_1.tasks_taken == 1
          - okafor_1.stress == 2
          - table.momentum == 4
          - okafor_1.has_avoided
      - do: enforcer_1 aim
        expect: [enforcer_1.aiming, enforcer_1.minor_actions_taken == 1]
      - do: done
        answers: {next_to_act: okafor_1}
        expect: [okafor_1.has_acted, okafor_1.tasks_left == 1, table.initiative == opposition]
      - do: okafor_1 search bruiser_1 insight
        dice: [18, 9]
        expect: [okafor_1.tasks_left == 0, okafor_1.tasks_taken == 1, table.momentum == 5]
      - do: okafor_1 buy_momentum 1
        expect: [table.threat == 18, table.momentum == 6]
      - do: okafor_1 draw_on_value no_one_left_behind yes
        expect: [okafor_1.determination == 0, okafor_1.tasks_left == 1]
      - do: okafor_1 attack bruiser_1 type_2_phaser yes
        dice: [16, 11, 20, 6, one_pip, blank, one_pip, effect, one_pip, blank, blank, effect]
        answers:
          before_roll: [buy_die_with_threat, buy_die]
          reroll_challenge: [blank, blank]
          on_hit: extra_damage
          avoid_with_momentum: yes
          ward_off: no
          upshot: more_threat
        expect:
          - table.threat == 20
          - okafor_1.tasks_left == 0
          - okafor_1.tasks_taken == 2
          - table.momentum == 2
          - bruiser_1.stress == 6
          - bruiser_1.has_avoided
      - do: okafor_1 buy_momentum 4
        expect: [table.threat == 24, table.momentum == 6]
      - do: okafor_1 move greenhouse
        expect: [okafor_1.zone == greenhouse, okafor_1.minor_actions_taken == 1]
      - do: done
        answers: {next_to_act: bruiser_1}
        expect: [bruiser_1.has_acted, bruiser_1.tasks_left == 1, table.initiative == crew]
      - do: bruiser_1 sprint
        dice: [17, 20]
        answers:
          route: [greenhouse, concourse]
          approach: [lindqvist_1]
          ward_off: no
          upshot: impossible
          hinders: hand_to_hand
          mishap: A setback
        expect:
          - bruiser_1.tasks_left == 0
          - bruiser_1.tasks_taken == 1
          - bruiser_1.zone == concourse
          - has(bruiser_1, obstacle)
      - do: bruiser_1 prepare
        expect: [bruiser_1.prepared, bruiser_1.minor_actions_taken == 1]
      - do: done
        answers: {next_to_act: tavek_1}
        expect: [tavek_1.has_acted, tavek_1.tasks_left == 1, table.initiative == opposition]
      - do: tavek_1 attack raider_1 type_1_phaser no
        dice: [15, 10, 17, 5, one_pip, blank, blank, one_pip, two_pips, effect, two_pips, blank,
          blank]
        answers:
          before_roll: [buy_die, buy_die_with_threat]
          reroll_challenge: [blank, blank, one_pip]
          on_hit: [extra_damage, extra_damage, extra_damage, extra_damage]
          avoid_with_momentum: yes
        expect:
          - tavek_1.tasks_left == 0
          - tavek_1.tasks_taken == 1
          - table.momentum == 0
          - raider_1.stress == 0
          - raider_1.has_avoided
          - raider_1.felled
          - raider_1.injuries == 1
      - do: tavek_1 buy_momentum 6
        expect: [table.threat == 30, table.momentum == 6]
      - do: tavek_1 draw_on_value every_life_counts yes
        expect: [tavek_1.determination == 0, tavek_1.tasks_left == 1]
      - do: tavek_1 attack raider_1 type_1_phaser no
        dice: [1, 12, 6, 2, blank, blank, blank, two_pips, two_pips, effect, two_pips, two_pips,
          blank]
        answers:
          before_roll: [buy_die_with_threat, buy_die_with_threat]
          reroll_challenge: [blank, blank, blank]
          after_success: create_problem bruiser_1
        expect:
          - table.threat == 34
          - tavek_1.tasks_left == 0
          - tavek_1.tasks_taken == 2
          - raider_1.injuries == 0
          - raider_1.lethal_injuries == 1
          - has(bruiser_1, problem)
      - do: tavek_1 move cargo_bay
        answers: {approach: [enforcer_1]}
        expect: [tavek_1.zone == cargo_bay, tavek_1.minor_actions_taken == 1]
      - do: done
        expect: [shral_1.has_acted, shral_1.tasks_left == 1]
      - do: shral_1 attack bruiser_1 phaser_rifle yes
        dice: [2, 18, 15, 11, 2, blank, effect, one_pip, blank, effect, effect, effect, effect,
          one_pip, blank, one_pip, blank, effect]
        answers:
          before_roll: [buy_die, buy_die_with_threat, buy_die_with_threat]
          reroll_challenge: [blank, blank, effect, effect]
        expect:
          - table.threat == 40
          - shral_1.tasks_left == 0
          - shral_1.tasks_taken == 1
          - bruiser_1.stress == 0
          - bruiser_1.felled
          - bruiser_1.lethal_injuries == 2
          - bruiser_1.dead
      - do: shral_1 aim
        expect: [shral_1.aiming, shral_1.minor_actions_taken == 1]
      - do: done
        answers: {threat_spend: reinforce bruiser cargo_bay, next_to_act: lindqvist_1}
        expect:
          - table.round == 2
          - table.threat == 39
          - lindqvist_1.has_acted
          - lindqvist_1.tasks_left == 1
      - do: lindqvist_1 attack raider_1 type_2_phaser yes
        dice: [1, 6, 8, 10, two_pips, one_pip, effect, effect, two_pips, blank, one_pip, two_pips]
        answers: {before_roll: [buy_die_with_threat, buy_die], reroll_challenge: [two_pips]}
        expect:
          - table.threat == 42
          - lindqvist_1.tasks_left == 0
          - lindqvist_1.tasks_taken == 1
          - raider_1.lethal_injuries == 2
          - raider_1.dead
      - do: done
        answers: {next_to_act: bruiser_2}
        expect: [bruiser_2.has_acted, bruiser_2.tasks_left == 1, table.initiative == crew]
      - do: bruiser_2 search lindqvist_1 insight
        dice: [5, 20]
        answers: {ward_off: no, upshot: harder, hinders: tactics, mishap: A setback}
        expect:
          - bruiser_2.tasks_left == 0
          - bruiser_2.tasks_taken == 1
          - table.threat == 43
          - has(bruiser_2, complication)
      - do: done
        answers: {next_to_act: okafor_1}
        expect: [okafor_1.has_acted, okafor_1.tasks_left == 1, table.initiative == opposition]
      - do: okafor_1 attack bruiser_2 type_2_phaser yes
        dice: [15, 4, 5, 6, 3, two_pips, one_pip, two_pips, two_pips, blank, one_pip, blank, effect,
          blank]
        answers:
          before_roll: [buy_die, buy_die_with_threat, buy_die_with_threat]
          reroll_challenge: [blank]
          avoid_with_momentum: yes
        expect:
          - table.threat == 47
          - okafor_1.tasks_left == 0
          - okafor_1.tasks_taken == 1
          - bruiser_2.stress == 5
          - bruiser_2.has_avoided
      - do: okafor_1 move greenhouse
        expect: [okafor_1.minor_actions_taken == 1]
      - do: done
        expect: [enforcer_1.has_acted, enforcer_1.tasks_left == 1, table.initiative == crew]
      - do: enforcer_1 attack tavek_1 club yes
        dice: [1, 8, 17, 11, 8, 9, 7, 9, 2, blank, blank, one_pip, one_pip, blank, one_pip, blank,
          effect, effect, one_pip]
        answers:
          before_roll: [buy_die, buy_die, buy_die, done, buy_die_with_threat]
          reroll: [miss]
          reroll_challenge: [blank, blank, one_pip, one_pip]
          on_hit: [extra_damage, extra_damage, extra_damage, extra_damage, extra_damage,
            extra_damage, extra_damage]
          avoid_with_momentum: yes
          keep_footing: no
        expect:
          - table.threat == 36
          - enforcer_1.tasks_left == 0
          - enforcer_1.tasks_taken == 1
          - not enforcer_1.aiming
          - tavek_1.stress == 4
          - table.momentum == 4
          - tavek_1.has_avoided
          - tavek_1.prone
      - do: enforcer_1 move reactor_room
        expect: [enforcer_1.zone == reactor_room, enforcer_1.minor_actions_taken == 1]
      - do: done
        answers: {next_to_act: shral_1}
        expect: [shral_1.has_acted, shral_1.tasks_left == 1, table.initiative == opposition]
      - do: shral_1 attack enforcer_1 phaser_rifle no
        dice: [2, 5, 19, 4, 13, 17, 4, two_pips, one_pip, blank, blank, one_pip, effect, effect,
          one_pip, blank, effect, two_pips, one_pip, effect, effect]
        answers:
          before_roll: [buy_die, buy_die_with_threat, buy_die]
          reroll: [success, critical]
          reroll_challenge: [blank, blank, blank, one_pip, one_pip]
          avoid_with_momentum: yes
        expect:
          - shral_1.tasks_left == 0
          - shral_1.tasks_taken == 1
          - table.momentum == 1
          - not shral_1.aiming
          - enforcer_1.stress == 2
          - enforcer_1.has_avoided
      - do: shral_1 buy_momentum 5
        expect: [table.threat == 41, table.momentum == 6]
      - do: shral_1 move greenhouse
        answers: {approach: [okafor_1]}
        expect: [shral_1.zone == greenhouse, shral_1.minor_actions_taken == 1]
      - do: done
        expect: [tavek_1.has_acted, tavek_1.tasks_left == 1]
      - do: tavek_1 assist okafor_1 insight conn
        expect: [tavek_1.tasks_left == 0, tavek_1.tasks_taken == 1, "has(okafor_1, assistance)"]
      - do: tavek_1 move concourse
        answers: {approach: []}
        expect: [tavek_1.zone == concourse, tavek_1.minor_actions_taken == 1]
      - do: done
        answers: {threat_spend: reinforce bruiser concourse, next_to_act: tavek_1}
        expect:
          - table.round == 3
          - table.threat == 40
          - tavek_1.has_acted
          - tavek_1.tasks_left == 1
          - not has(okafor_1, assistance)
      - do: tavek_1 attack enforcer_1 type_1_phaser yes
        dice: [6, 7, 4, 17, 2, one_pip, one_pip, blank, one_pip]
        answers: {before_roll: [buy_die, buy_die_with_threat, buy_die], reroll_challenge: []}
        expect:
          - table.threat == 43
          - tavek_1.tasks_left == 0
          - tavek_1.tasks_taken == 1
          - table.momentum == 4
          - enforcer_1.stress == 0
          - enforcer_1.felled
          - enforcer_1.lethal_injuries == 1
      - do: tavek_1 buy_momentum 2
        expect: [table.threat == 45, table.momentum == 6]
      - do: tavek_1 use_item components
        answers: {what_happens: Nothing much happens.}
        expect: [tavek_1.minor_actions_taken == 1]
      - do: done
        answers: {next_to_act: bruiser_3}
        expect: [bruiser_3.has_acted, bruiser_3.tasks_left == 1, table.initiative == crew]
      - do: bruiser_3 sprint
        dice: [16, 13]
        answers: {route: [cargo_bay, reactor_room], approach: [enforcer_1]}
        expect:
          - bruiser_3.tasks_left == 0
          - bruiser_3.tasks_taken == 1
          - bruiser_3.zone == reactor_room
      - do: bruiser_3 move cargo_bay
        answers: {approach: [bruiser_2]}
        expect: [bruiser_3.zone == cargo_bay, bruiser_3.minor_actions_taken == 1]
      - do: done
        answers: {next_to_act: okafor_1}
        expect: [okafor_1.has_acted, okafor_1.tasks_left == 1, table.initiative == opposition]
      - do: okafor_1 search enforcer_1 insight
        dice: [17, 5, 11]
        answers:
          before_roll: buy_die
          after_success: 'obtain_information "What else do I notice?"'
          reply: Nothing more than meets the eye.
        expect: [okafor_1.tasks_left == 0, okafor_1.tasks_taken == 1]
      - do: okafor_1 move greenhouse
        answers: {approach: [shral_1]}
        expect: [okafor_1.minor_actions_taken == 1]
      - do: done
        expect: [bruiser_2.has_acted, bruiser_2.tasks_left == 1, table.initiative == crew]
      - do: bruiser_2 sprint
        dice: [15, 3]
        answers: {route: [cargo_bay, reactor_room], approach: [enforcer_1]}
        expect:
          - bruiser_2.tasks_left == 0
          - bruiser_2.tasks_taken == 1
          - table.threat == 46
          - bruiser_2.zone == reactor_room
      - do: bruiser_2 aim
        expect: [bruiser_2.aiming, bruiser_2.minor_actions_taken == 1]
      - do: done
        answers: {next_to_act: shral_1}
        expect: [shral_1.has_acted, shral_1.tasks_left == 1, table.initiative == opposition]
      - do: shral_1 attack bruiser_2 phaser_rifle yes
        dice: [1, 19, 15, 17, 1, two_pips, blank, blank, blank, effect, two_pips, one_pip, one_pip,
          effect]
        answers:
          before_roll: [buy_die_with_threat, buy_die, buy_die]
          reroll_challenge: []
          ward_off: no
          upshot: more_threat
        expect:
          - table.threat == 50
          - shral_1.tasks_left == 0
          - shral_1.tasks_taken == 1
          - table.momentum == 3
          - bruiser_2.stress == 0
          - bruiser_2.felled
          - bruiser_2.lethal_injuries == 2
          - bruiser_2.dead
      - do: shral_1 buy_momentum 3
        expect: [table.threat == 53, table.momentum == 6]
      - do: shral_1 aim
        expect: [shral_1.aiming, shral_1.minor_actions_taken == 1]
      - do: done
        expect: [lindqvist_1.has_acted, lindqvist_1.tasks_left == 1]
      - do: lindqvist_1 attack enforcer_1 type_2_phaser yes
        dice: [4, 9, 8, effect, two_pips, one_pip, effect, effect, blank, blank]
        answers: {before_roll: buy_die_with_threat, reroll_challenge: [one_pip, effect]}
        expect:
          - table.threat == 56
          - lindqvist_1.tasks_left == 0
          - lindqvist_1.tasks_taken == 1
          - enforcer_1.lethal_injuries == 2
          - enforcer_1.dead
      - do: lindqvist_1 use_item tricorder
        expect: [lindqvist_1.minor_actions_taken == 1, "has(lindqvist_1, advantage)"]
      - do: done
        expect:
          - table.momentum == 5
          - table.challenge == meltdown
          - table.last_round is nothing
          - okafor_1.zone == reactor_room
          - okafor_1.stress == 11
          - not okafor_1.has_avoided
          - shral_1.zone == reactor_room
          - not shral_1.aiming
          - lindqvist_1.zone == reactor_room
          - tavek_1.zone == reactor_room
          - tavek_1.stress == 11
          - not tavek_1.has_avoided
      - do: shral_1 tackle vent_coolant
        dice: [12, 13]
        answers: {hurry: yes}
        expect: [meltdown.elapsed == 1, vent_coolant.finished]
      - do: lindqvist_1 tackle break_lockout
        dice: [7, 7, 8, 20]
        answers:
          before_roll: [buy_die_with_threat, buy_die_with_threat]
          ward_off: yes
          hurry: yes
        expect:
          - table.threat == 59
          - table.momentum == 3
          - meltdown.elapsed == 2
          - break_lockout.finished
      - do: lindqvist_1 assist tavek_1 control science
        expect: ["has(tavek_1, assistance)"]
      - do: okafor_1 assist tavek_1 fitness science
        expect: ["count(held(tavek_1, assistance)) == 2"]
      - do: shral_1 assist tavek_1 daring command
        expect: ["count(held(tavek_1, assistance)) == 3"]
      - do: tavek_1 tackle realign_core
        dice: [16, 20, 4, 1, 7, 6, blank, one_pip, effect, one_pip, one_pip, blank, blank]
        answers:
          before_roll: buy_die_with_threat
          ward_off: yes
          hurry: yes
          reroll_challenge: [blank, one_pip, one_pip]
          use_of_effects: ignore_resistance
        expect:
          - table.threat == 60
          - table.momentum == 0
          - meltdown.elapsed == 3
          - realign_core.work == 2
          - not has(tavek_1, assistance)
      - do: lindqvist_1 tackle realign_core
        dice: [9, 8, 17, 10, two_pips, effect, effect, two_pips, one_pip, effect, blank]
        answers:
          before_roll: [buy_die_with_threat, buy_die_with_threat]
          use_of_effects: more_work
        expect:
          - table.threat == 63
          - meltdown.elapsed == 5
          - realign_core.work == 12
          - realign_core.breakthroughs == 2
      - do: lindqvist_1 tackle realign_core
        dice: [13, 18, 12, blank, blank, two_pips, blank, effect, two_pips, effect]
        answers: {before_roll: buy_die_with_threat, hurry: yes, use_of_effects: double_breakthrough}
        expect:
          - table.threat == 64
          - meltdown.elapsed == 6
          - realign_core.breakthroughs == 5
          - realign_core.finished
        ending: station_saved
        winners: [player1]
rules:
  main: rulebook.yaml
  house_rules: []
  settings: []
  files:
    rulebook.yaml: |
      format: 1
      name: Star Trek Adventures
      text: >-
        An unofficial rulebook for the 2d20 role-playing game, after a fan's summary of its first edition.
        The crew, the opponents and the mission to Kestrel Station are our own inventions.
      players: {min: 1, max: 4, game_master: yes}
      actions_by: character
      narrated: yes

      include:
        - rules/characters.yaml
        - rules/tasks.yaml
        - rules/momentum.yaml
        - rules/threat.yaml
        - rules/traits.yaml
        - rules/opposed-tasks.yaml
        - rules/challenges.yaml
        - rules/extended-tasks.yaml
        - rules/social-conflict.yaml
        - rules/zones.yaml
        - rules/rounds.yaml
        - rules/readying.yaml
        - rules/minor-actions.yaml
        - rules/combat-tasks.yaml
        - rules/attacks.yaml
        - rules/damage.yaml
        - rules/injuries.yaml
        - rules/poison.yaml
        - rules/healing.yaml
        - rules/weapons.yaml
        - rules/qualities.yaml
        - rules/scenes.yaml
        - rules/free-play.yaml
        - mission/crew.yaml
        - mission/opponents.yaml
        - mission/station.yaml
        - mission/story.yaml
    rules/characters.yaml: |
      settings:
        lowest_attribute: {value: 7, text: The least that an officer has in an attribute.}
        highest_attribute: {value: 12, text: The most that an officer has in an attribute.}
        lowest_discipline: {value: 1, text: The least that an officer has in a discipline.}
        highest_discipline: {value: 5, text: The most that an officer has in a discipline.}
        starting_determination: {value: 1, text: The determination that an officer starts with.}

      choices:
        attribute: [control, daring, fitness, insight, presence, reason]
        discipline: [command, conn, security, engineering, science, medicine]
        side: [crew, opposition]
        rank: [minor, notable, major]
        # What a task is about. A focus is one of these, and so is the scope of a trait.
        subject:
          - anything
          - athletics
          - botany
          - computers
          - deception
          - field_medicine
          - hand_to_hand
          - intimidation
          - marksmanship
          - observation
          - persuasion
          - power_systems
          - supplies
          - tactics
          - toxicology

      kinds:
        character:
          plural: characters
          text: Anyone who attempts tasks. Stress is fitness plus security.
          fields:
            control: 7
            daring: 7
            fitness: 7
            insight: 7
            presence: 7
            reason: 7
            command: 0
            conn: 0
            security: 0
            engineering: 0
            science: 0
            medicine: 0
            side: {type: side, default: opposition}
            focuses: list of subject
            values: list of conviction
            determination: 0
            leads: {default: no, text: May give orders.}
            resistance: {default: 0, text: Taken off the damage of each hit.}
            reluctance: {default: 2, text: The difficulty of persuading this character.}
            persuaded: no

            # Health
            full_stress: {value: self.fitness + self.security}
            stress: {default: self.full_stress, text: Damage left to take.}
            injuries: {default: 0, text: Non-lethal injuries.}
            lethal_injuries: 0
            ignored_injuries: {default: 0, text: These make healing harder.}
            has_avoided: {default: no, text: Has avoided an injury in this scene.}
            stabilised: no
            felled: {default: no, text: Put out of action by an injury.}
            unconscious: no
            dead: no
            injured: {value: self.injuries + self.lethal_injuries > 0}
            down: {value: self.felled or self.unconscious or self.dead}

            # Position
            zone: {type: zone, default: first(zones)}
            beside: {type: list of character, two_way: yes, text: Those within reach.}
            prone: no
            aiming: no
            prepared: no

            # The task under way
            busy_with: {type: subject, default: anything}
            dice_bought: 0
            succeeded: no
            complications: {default: 0, text: Rolled and not yet resolved.}
            bonus_momentum: {default: 0, text: "Spent first, and lost when the task is over."}

            # The round under way
            has_acted: {default: no, resets: end of round}
            tasks_left: {default: 0, resets: end of turn}
            tasks_taken: {default: 0, resets: end of turn}
            minor_actions_taken: {default: 0, resets: end of turn}
            has_ordered: {default: no, text: Has given an order in this scene.}

        officer:
          is: character
          plural: officers
          seat: self.owner
          text: A player's character.
          fields:
            owner: {type: player, default: first(players)}
            side: crew
            determination: starting_determination
            command: 1
            conn: 1
            security: 1
            engineering: 1
            science: 1
            medicine: 1

        enemy:
          is: character
          plural: opponents
          text: One of the game master's characters, who is minor, notable or major.
          fields:
            rank: {type: rank, default: minor}

        conviction:
          text: A value that a character lives by.

      formulas:
        standing:
          text: Those of one side who can still act.
          of: {team: side}
          value: c for c in characters if c.side == team and not c.down
        allies:
          text: The living who are on the same side.
          of: {who: character}
          value: c for c in characters if c.side == who.side and c != who and not c.dead
        foes:
          text: The living who are on the other side.
          of: {who: character}
          value: c for c in characters if c.side != who.side and not c.dead

      checks:
        attributes_in_range:
          for_each: member in away_team
          check: all(member[a] >= lowest_attribute and member[a] <= highest_attribute for a in attribute)
          message: "{member} needs attributes from {lowest_attribute} to {highest_attribute}"
        disciplines_in_range:
          for_each: member in away_team
          check: all(member[d] >= lowest_discipline and member[d] <= highest_discipline for d in discipline)
          message: "{member} needs disciplines from {lowest_discipline} to {highest_discipline}"
    rules/tasks.yaml: |
      settings:
        task_dice: {value: 2, text: The d20s that every task starts with.}
        most_task_dice: {value: 5, text: The most d20s that one character rolls for a task.}
        die_price: {value: 1, text: The price of the first extra d20.}
        die_price_rise: {value: 1, text: How much more each further d20 costs.}
        critical_face: {value: 1, text: A d20 at or below this is critical even without a focus.}
        critical_successes: {value: 2, text: What a critical d20 scores.}
        focus_includes_discipline:
          value: no
          text: With a focus, a d20 that equals the discipline is critical too.
        complication_face: {value: 20, text: A d20 at or above this brings a complication.}
        highest_difficulty: {value: 5, text: The hardest task that the game master sets.}
        help_successes: {value: 1, text: What a successful helper adds.}
        helpers_add_their_score: {value: no, text: A helper adds whatever their d20 scores.}
        help_needs_a_success: {value: no, text: Help counts only if the one who is helped scores too.}

      kinds:
        reading:
          text: What one d20 means for a task.
          fields: {successes: 0, complicates: no}
        help:
          text: A promise to assist the holder's next task.
          fields:
            helper: character or nothing
            with_attribute: {type: attribute, default: control}
            with_discipline: {type: discipline, default: command}

      catalogs:
        readings:
          kind: reading
          entries:
            botch: {name: a complication, complicates: yes}
            miss: {name: a miss}
            messy_success: {name: a success with a complication, successes: 1, complicates: yes}
            success: {name: a success, successes: 1}
            critical: {name: a critical success, successes: critical_successes}
        promises:
          kind: help
          entries:
            assistance: {text: The helper rolls one d20 along with the holder's next task.}

      formulas:
        target_number:
          text: A d20 succeeds at or below attribute plus discipline.
          of: {who: character, attribute: attribute, discipline: discipline}
          value: who[attribute] + who[discipline]
        critical_range:
          text: A {critical_face} is critical. With a focus, so is any face below the discipline.
          of: {who: character, discipline: discipline, subject: subject}
          value: >-
            max(critical_face, who[discipline] if focus_includes_discipline else who[discipline] - 1)
            if subject in who.focuses else critical_face
        read_d20:
          text: One face, held against the target number, the critical range and the complication range.
          of: {face: number, target: number, critical_to: number, complicates_from: number}
          value: >-
            (messy_success if face <= target else botch) if face >= complicates_from
            else (critical if face <= critical_to else (success if face <= target else miss))
        difficulty:
          text: Traits raise and lower a task's difficulty, though never below 0.
          of: {who: character, base: number, subject: subject, against: character or nothing}
          value: base
        possible:
          text: Those who are out of action fail every task, and a trait can rule a task out.
          of: {who: character, subject: subject}
          value: not who.down
        next_die_price:
          text: The first extra d20 costs {die_price}, and each further one {die_price_rise} more.
          of: {who: character}
          value: die_price + die_price_rise * who.dice_bought

      modifiers:
        never_below_zero: {formula: difficulty, at_least: 0, text: No difficulty is below 0.}

      procedures:
        roll_d20s:
          text: Rolls d20s for a character and reads each of them.
          of:
            who: character
            how_many: number
            attribute: attribute
            discipline: discipline
            subject: subject
            risk: {type: number, default: 0}
          do:
            - let target = target_number(who, attribute, discipline)
            - let critical_to = critical_range(who, discipline, subject)
            - return roll(how_many, d20, score = read_d20(face, target, critical_to, complication_face - risk))

        roll_task:
          text: >-
            Roll {task_dice} d20s and any that you buy, add your helpers, and compare the successes with the
            difficulty. The result is the successes to spare, which is below 0 for a failure.
          of: &task
            who: character
            attribute: attribute
            discipline: discipline
            base: number
            subject: subject
            against: {type: character or nothing, default: nothing}
            rerolls: {type: number, default: 0}
            risk: {type: number, default: 0}
          do:
            - if: not possible(who, subject)
              then:
                - say: "{who} has no chance of that"
                - return -1
            - step: set_difficulty
              do:
                - let needed = difficulty(who, base, subject, against)
                - who.busy_with = subject
                - who.prepared = no
                - say: "{who} tries {attribute} + {discipline} at difficulty {needed}"
            - step: buy_dice
              do: {offer: before_roll, to: who, prompt: "Buy another d20?"}
            - step: roll_dice
              do:
                - let pool = roll_d20s(who, task_dice + who.dice_bought, attribute, discipline, subject, risk)
                - who.dice_bought = 0
            - step: reroll_dice
              do:
                if: rerolls > 0
                then:
                  - ask: reroll
                    who: who
                    prompt: Roll which d20s again?
                    several_of: pool
                    at_most: rerolls
                    default: take([d for d in pool if d.successes == 0], rerolls)
                  - pool = sorted(pool - reroll + roll_d20s(who, count(reroll), attribute, discipline, subject, risk))
            - step: count_successes
              do:
                - let successes = sum(d.successes for d in pool)
                - who.complications += count(d for d in pool if d.complicates)
                - successes += roll_help(who, subject, successes, risk)
                - say: "{who} scores {successes} and needs {needed}"
            - return successes - needed

        roll_help:
          text: Each helper rolls one d20 against their own target number. A success adds {help_successes}.
          of: {who: character, subject: subject, own_successes: number, risk: number}
          do:
            - let added = 0
            - for_each: offered in [h for h in held(who, help) if possible(h.helper, subject)]
              do:
                - let rolled = first(roll_d20s(offered.helper, 1, offered.with_attribute, offered.with_discipline, subject, risk))
                - say: "{offered.helper} lends a hand and rolls {rolled}"
                - who.complications += 1 if rolled.complicates else 0
                - if: rolled.successes > 0 and (own_successes > 0 or not help_needs_a_success)
                  then: added += rolled.successes if helpers_add_their_score else help_successes
            - remove(held(who, help))
            - return added

        succeeds:
          text: A task succeeds with as many successes as its difficulty. Each one to spare becomes momentum.
          of: *task
          do:
            - let spare = roll_task(who, attribute, discipline, base, subject, against, rerolls, risk)
            - if: spare >= 0
              then: triumph(who, spare)
              else: {say: "{who} fails"}
            - return spare >= 0

        triumph:
          text: Whoever succeeds takes their momentum.
          of: {who: character, spare: number}
          do:
            - say: "{who} succeeds"
            - who.succeeded = yes
            - gain_momentum(who, spare)

        wrap_up:
          text: Every task ends alike. Momentum improves a success, complications follow, and the rest is banked.
          of: {who: character}
          do:
            - step: improve_success
              do:
                if: who.succeeded
                then: {offer: after_success, to: who, prompt: "Spend momentum on this success?"}
            - step: resolve_complications
              do:
                repeat: who.complications
                do: complicate(who, who.busy_with)
            - step: bank_momentum
              do:
                - if: table.momentum > most_momentum
                  then:
                    - table.momentum = most_momentum
                    - say: "The crew can keep only {most_momentum} momentum"
                - who.bonus_momentum = 0
            - who.busy_with = anything
            - who.succeeded = no
            - who.complications = 0

      triggers:
        task_ends: {after: task, do: wrap_up(actor), text: Each action that is a task is wrapped up.}

      actions:
        attempt:
          text: Try anything at all. The game master says how hard it is.
          tags: [task, other_task]
          choose:
            attribute: {one_of: attribute, prompt: "Which attribute?"}
            discipline: {one_of: discipline, prompt: "Which discipline?"}
            base: {one_of: 0 to highest_difficulty, who: gm, prompt: "How difficult is it?", default: 1}
            subject: {one_of: subject, who: gm, prompt: "What is the task about?"}
          do:
            - succeeds(actor, attribute, discipline, base, subject)

        assist:
          text: Promise to roll one d20 along with an ally's next task.
          tags: [task, other_task]
          choose:
            ally: {one_of: allies(actor), prompt: "Assist whom?"}
            attribute: {one_of: attribute, prompt: "With which attribute?"}
            discipline: {one_of: discipline, prompt: "With which discipline?"}
          needs:
            hands_free:
              check: not any(any(h.helper == actor for h in held(c, help)) for c in characters)
              refusal: "{actor} is already helping someone"
          do:
            - give: assistance
              to: ally
              with: {helper: actor, with_attribute: attribute, with_discipline: discipline}
              until: start of actor's next turn
            - say: "{actor} stands by to help {ally}"

        buy_die:
          text: Buy one more d20 with momentum, up to {most_task_dice} dice in all.
          tags: [before_roll]
          needs: &room_for_a_die
            dice_limit:
              check: task_dice + actor.dice_bought < most_task_dice
              refusal: "No one rolls more than {most_task_dice} dice"
          cost: {momentum: next_die_price(actor)}
          do: &take_a_die
            - actor.dice_bought += 1
            - say: "{actor} picks up another d20"

        buy_die_with_threat:
          text: An officer may pay for a d20 by adding as much threat.
          by: officer
          tags: [before_roll]
          needs: *room_for_a_die
          cost: {escalation: next_die_price(actor)}
          do: *take_a_die
    rules/momentum.yaml: |
      settings:
        most_momentum: {value: 6, text: The most that the crew can bank.}
        advantage_price: {value: 2, text: Momentum to create an advantage.}
        ward_off_price: {value: 2, text: "Momentum, or an opponent's threat, to ward off a complication."}
        problem_price: {value: 2, text: Momentum to create a problem.}
        information_price: {value: 1, text: Momentum for one answer from the game master.}
        threat_per_momentum: {value: 1, text: The threat that one bought momentum adds.}

      table:
        momentum: {default: 0, text: The crew's shared pool.}

      currencies:
        momentum:
          text: The crew spends from its pool and opponents spend threat. Bonus momentum goes first.
          available: momentum_of(payer)
          pay: spend_momentum(payer, amount)
          refusal: "{payer} needs {amount} momentum and has {momentum_of(payer)}"

      formulas:
        momentum_of:
          text: All the momentum that a character could spend now.
          of: {who: character}
          value: who.bonus_momentum + (table.momentum if who.side == crew else table.threat)

      procedures:
        gain_momentum:
          text: The crew's momentum goes into its pool. An opponent's becomes threat.
          of: {who: character, amount: number}
          do:
            - if: amount == 0
              then: stop
            - if: who.side == crew
              then:
                - table.momentum += amount
                - say: "The crew gains {amount} momentum and has {table.momentum}"
              else: add_threat(amount)

        spend_momentum:
          text: Takes momentum from the bonus first, then from the side's pool.
          of: {who: character, amount: number}
          do:
            - if: amount == 0
              then: stop
            - let from_bonus = min(amount, who.bonus_momentum)
            - who.bonus_momentum -= from_bonus
            - if: who.side == crew
              then:
                - table.momentum -= amount - from_bonus
                - say: "{who} spends {amount} momentum, which leaves {momentum_of(who)}"
              else: spend_threat(amount - from_bonus)

      actions:
        seize_advantage:
          text: After a success, create an advantage for {advantage_price} momentum.
          tags: [after_success]
          choose:
            subject: {one_of: subject, prompt: "What does it help with?", default: actor.busy_with}
            label: {type: text, prompt: "What is the advantage?", default: "An opening"}
          cost: {momentum: advantage_price}
          do:
            - add_trait(advantage, actor, subject, label)

        create_problem:
          text: For {problem_price} momentum, make a foe's next task harder by {problem.shift}.
          tags: [after_success, free]
          choose:
            target: {one_of: foes(actor), prompt: "A problem for whom?"}
          cost: {momentum: problem_price}
          do:
            - {give: problem, to: target}
            - say: "{actor} makes trouble for {target}"

        obtain_information:
          text: After a success, put a question to the game master for {information_price} momentum.
          by: officer
          tags: [after_success]
          choose:
            question: {type: text, prompt: "What do you ask?", default: "What else do I notice?"}
          cost: {momentum: information_price}
          do:
            - ask: reply
              who: gm
              prompt: "{actor} asks: {question}"
              type: text
              default: "Nothing more than meets the eye."
            - say: "{actor} asks: {question}"
            - say: "The game master answers: {reply}"

        buy_momentum:
          text: The game master sells momentum, at {threat_per_momentum} threat each.
          by: officer
          tags: [free]
          choose:
            points: {one_of: 1 to most_momentum, prompt: "How much momentum?"}
          needs:
            room:
              check: table.momentum + points <= most_momentum
              refusal: "The pool holds at most {most_momentum} momentum"
          cost: {escalation: points * threat_per_momentum}
          do:
            - gain_momentum(actor, points)

      triggers:
        ward_off:
          text: Pay {ward_off_price} momentum and a rolled complication does not happen. An opponent pays threat.
          instead_of: [complicate, hold_up, set_back]
          optional: {who: who, prompt: "Ward off the complication for {ward_off_price}?"}
          cost: {momentum: ward_off_price}
          do:
            - say: "{who} heads off a complication"
    rules/threat.yaml: |
      settings:
        threat_per_player: {value: 2, text: The threat that a mission starts with for each player.}
        most_threat_at_once: {value: 6, text: The most threat that the game master adds for one danger.}
        sprung_complication_price: {value: 2, text: Threat to spring a complication.}
        trait_price: {value: 2, text: Threat to establish a trait.}
        most_determination: {value: 3, text: The most determination that a character holds.}

      lookups:
        arrival_price: {minor: 1, notable: 2, major: 3}

      table:
        threat: {default: 0, text: The game master's pool.}

      currencies:
        threat:
          text: The game master spends from the pool.
          available: table.threat
          pay: spend_threat(amount)
          refusal: "That takes {amount} threat, and there is {table.threat}"
        escalation:
          text: The price of raising the stakes. The crew adds this much threat, and an opponent spends it.
          available: amount if payer.side == crew else table.threat
          pay: escalate(payer, amount)
          refusal: "{payer} needs {amount} threat for that"

      formulas:
        can_escalate:
          text: The crew can always add threat. Opponents can spend only what there is.
          of: {who: character, amount: number}
          value: who.side == crew or table.threat >= amount

      procedures:
        add_threat:
          text: Puts threat into the game master's pool.
          of: {amount: number}
          do:
            - table.threat += amount
            - say: "Threat rises by {amount} to {table.threat}"

        spend_threat:
          text: Takes threat out of the game master's pool.
          of: {amount: number}
          do:
            - table.threat -= amount
            - say: "Threat falls by {amount} to {table.threat}"

        escalate:
          text: The crew adds threat where an opponent spends it.
          of: {who: character, amount: number}
          do:
            - if: amount == 0
              then: stop
            - if: who.side == crew
              then: add_threat(amount)
              else: spend_threat(amount)

        bring_on:
          text: Puts an opponent into a zone.
          of: {newcomer: enemy, place: zone}
          do:
            - let arrival = create(newcomer, zone = place)
            - say: "{arrival} appears in {place}"
            - return arrival

      actions:
        raise_threat:
          text: Add threat for dangerous surroundings, or because the crew has escalated matters.
          by: player
          anytime: yes
          choose:
            points: {one_of: 1 to most_threat_at_once, prompt: "How much threat?"}
            cause: {type: text, prompt: "Why?", default: "The danger grows"}
          do:
            - say: "{cause}"
            - add_threat(points)

        spring_complication:
          text: Spend {sprung_complication_price} threat to give an officer a complication.
          by: player
          anytime: yes
          tags: [threat_spend]
          choose:
            victim: {one_of: standing(crew), prompt: "For whom?"}
            subject: {one_of: subject, prompt: "What does it hinder?"}
            label: {type: text, prompt: "What goes wrong?", default: "A setback"}
          cost: {threat: sprung_complication_price}
          do:
            - add_trait(complication, victim, subject, label)

        reinforce:
          text: >-
            Spend threat to bring on an opponent: {arrival_price[minor]} for a minor one,
            {arrival_price[notable]} for a notable one, {arrival_price[major]} for a major one.
          by: player
          anytime: yes
          tags: [threat_spend]
          choose:
            newcomer: {one_of: enemies, prompt: "Who arrives?"}
            place: {one_of: zones, prompt: "Where?"}
          cost:
            threat: arrival_price[newcomer.rank]
          do:
            - bring_on(newcomer, place)

        establish_trait:
          text: Spend {trait_price} threat to give a zone a trait.
          by: player
          anytime: yes
          tags: [threat_spend]
          choose:
            place: {one_of: zones, prompt: "Where?"}
            nature: {one_of: circumstances, prompt: "What sort of trait?", default: complication}
            subject: {one_of: subject, prompt: "What does it bear on?", default: observation}
            label: {type: text, prompt: "What is it?", default: "Smoke"}
          cost: {threat: trait_price}
          do:
            - add_trait(nature, place, subject, label)

        award_determination:
          text: Reward an officer with a point of determination, up to {most_determination}.
          by: player
          anytime: yes
          choose:
            hero: {one_of: officers, prompt: "For whom?"}
          needs:
            room:
              check: hero.determination < most_determination
              refusal: "No one holds more than {most_determination} determination"
          do:
            - hero.determination += 1
            - say: "{hero} gains determination"
    rules/traits.yaml: |
      settings:
        threat_per_complication: {value: 2, text: The threat that the game master may take for a complication.}

      choices:
        consequence: [harder, impossible, more_threat]

      kinds:
        trait:
          plural: traits
          text: Something that is true of a character or a zone, and bears on tasks.
          fields:
            about: {type: subject, default: anything, text: The tasks that it bears on.}
            shift: {default: 0, text: What it adds to their difficulty.}
            lasting: {default: no, text: It outlasts the scene.}

      formulas:
        bears_on:
          text: A trait bears on a task of its subject that is tried by its holder, or in the zone that holds it.
          of: {fact: trait, who: character, subject: subject}
          value: (fact.holder == who or fact.holder == who.zone) and fact.about in [anything, subject]

      catalogs:
        circumstances:
          kind: trait
          entries:
            advantage:
              text: Makes tasks easier.
              shift: -1
              modifiers: &shifts_difficulty
                shifts:
                  formula: difficulty
                  when: bears_on(self, who, subject)
                  plus: self.shift * self.rating
            complication:
              text: Makes tasks harder by {complication.shift}.
              shift: 1
              modifiers: *shifts_difficulty
            obstacle:
              text: Makes tasks impossible.
              modifiers:
                rules_out:
                  formula: possible
                  when: bears_on(self, who, subject)
                  set: no
        burdens:
          kind: trait
          entries:
            problem:
              text: The holder's next task is harder by {problem.shift}.
              shift: 1
              modifiers: *shifts_difficulty
              triggers:
                passes: {after: roll_task, holder_is: who, do: remove(self)}
            hurried:
              text: A second task that is bought with momentum is harder by {hurried.shift}.
              shift: 1
              modifiers: *shifts_difficulty
            wound:
              text: A complication that an injury leaves. It stays until it is treated.
              shift: 1
              lasting: yes
              modifiers: *shifts_difficulty
            poisoned:
              text: Each level of poison makes every task harder by {poisoned.shift}, until it is cured.
              shift: 1
              lasting: yes
              modifiers: *shifts_difficulty

      procedures:
        add_trait:
          text: Gives a character or a zone a trait under a name of its own.
          of: {nature: trait, bearer: thing, subject: subject, label: text}
          do:
            - give: nature
              to: bearer
              with: {name: label, about: subject}
            - say: "New {nature} on {bearer}: “{label}”"

        complicate:
          text: >-
            The game master turns a complication into a trait that makes tasks harder or impossible,
            or takes {threat_per_complication} threat from the crew in its place.
          of: {who: character, topic: subject}
          do:
            - ask: upshot
              who: gm
              prompt: "{who} has rolled a complication. What comes of it?"
              one_of: c for c in consequence if c != more_threat or who.side == crew
            - if: upshot == more_threat
              then:
                - add_threat(threat_per_complication)
                - stop
            - {ask: hinders, who: gm, prompt: "What does it hinder?", one_of: subject, default: topic}
            - {ask: mishap, who: gm, prompt: "What goes wrong?", type: text, default: "A setback"}
            - add_trait(complication if upshot == harder else obstacle, who, hinders, mishap)
    rules/opposed-tasks.yaml: |
      settings:
        opposed_difficulty: {value: 1, text: The difficulty for each side of an opposed task.}

      choices:
        verdict: [prevails, repelled, stalemate]

      catalogs:
        edges:
          kind: trait
          entries:
            upper_hand:
              name: the upper hand
              text: The next try against the holder is harder by {upper_hand.shift}.
              shift: 1
              modifiers:
                hinders_next_try: {formula: difficulty, holder_is: against, plus: self.shift}
              triggers:
                used_up: {after: roll_task, holder_is: against, do: remove(self)}

      procedures:
        settle_contest:
          text: >-
            Both sides have rolled. Whoever alone succeeds wins. If both do, the one with more to spare wins and
            keeps the difference, and a tie goes to the active side. If neither does, nothing happens.
          of: {active: character, push: number, reactive: character, pushback: number}
          do:
            - if: push < 0 and pushback < 0
              then:
                - say: "Neither {active} nor {reactive} gets anywhere"
                - return stalemate
            - if: push >= pushback
              then:
                - triumph(active, push - max(pushback, 0))
                - return prevails
            - triumph(reactive, pushback - max(push, 0))
            - if: push < 0
              then:
                - {give: upper_hand, to: reactive}
                - say: "{reactive} has the upper hand"
            - return repelled

      actions:
        oppose:
          text: Pit yourself against someone who resists. The game master may adjust either difficulty.
          tags: [task, other_task]
          choose:
            target: {one_of: "characters - [actor]", prompt: "Against whom?"}
            own_attribute: {one_of: attribute, prompt: "Which attribute?"}
            own_discipline: {one_of: discipline, prompt: "Which discipline?"}
            their_attribute: {one_of: attribute, who: target, prompt: "Resist with which attribute?"}
            their_discipline: {one_of: discipline, who: target, prompt: "And which discipline?"}
            base: {one_of: 0 to highest_difficulty, who: gm, prompt: "How difficult for {actor}?", default: opposed_difficulty}
            their_base: {one_of: 0 to highest_difficulty, who: gm, prompt: "And for {target}?", default: opposed_difficulty}
            subject: {one_of: subject, who: gm, prompt: "What is the task about?"}
          do:
            - let push = roll_task(actor, own_attribute, own_discipline, base, subject, against = target)
            - let pushback = roll_task(target, their_attribute, their_discipline, their_base, subject)
            - settle_contest(actor, push, target, pushback)
            - wrap_up(target)
    rules/challenges.yaml: |
      settings:
        task_intervals: {value: 2, text: The intervals that a task takes in a timed challenge.}
        haste_price: {value: 1, text: Momentum to work faster.}
        haste_saves: {value: 1, text: The intervals that working faster saves.}
        complication_delay: {value: 1, text: The intervals that a complication adds.}

      kinds:
        challenge:
          text: Several tasks that must all be done. Their order is fixed, free, or a tree of stages that follow others.
          fields:
            stages: list of stage
            in_order: {default: no, text: The stages must be done as they are listed.}
            intervals: {default: 0, text: "The time allowed. With 0, there is no limit."}
            minutes: {default: 10, text: The length of an interval.}
            elapsed: 0
            timed: {value: self.intervals > 0}
            complete: {value: all(s.finished for s in self.stages)}
            out_of_time: {value: self.timed and self.elapsed >= self.intervals and not self.complete}
        stage:
          text: One task of a challenge.
          fields:
            attribute: {type: attribute, default: reason}
            discipline: {type: discipline, default: science}
            subject: {type: subject, default: anything}
            base_difficulty: 1
            follows: {type: list of stage, text: The stages that must be finished first.}
            breakthroughs: {default: 0, text: Only an extended task has any.}
            finished: no

      table:
        challenge: {type: challenge or nothing, text: The challenge under way.}

      formulas:
        unfinished_stages:
          text: What is left to do in the challenge under way.
          value: "[] if table.challenge is nothing else [s for s in table.challenge.stages if not s.finished]"
        unlocked:
          text: A stage can be tried once those before it are finished.
          of: {part: stage}
          value: >-
            part == first(unfinished_stages()) if table.challenge.in_order
            else all(s.finished for s in part.follows)
        stage_difficulty:
          text: A stage's base difficulty falls by one for each breakthrough, to no less than 0.
          of: {part: stage}
          value: max(0, part.base_difficulty - part.breakthroughs)

      procedures:
        in_time:
          text: >-
            A timed task takes {task_intervals} intervals. {haste_price} momentum saves {haste_saves} and a
            complication adds {complication_delay}. Work that runs past the last interval comes too late.
          of: {who: character, job: challenge}
          do:
            - if: not job.timed
              then: return yes
            - let taken = task_intervals
            # Only the first complication that is not warded off costs time.
            - let before = job.elapsed
            - while: who.complications > 0 and job.elapsed == before
              do:
                - who.complications -= 1
                - hold_up(who, job)
            - if: momentum_of(who) >= haste_price
              then:
                - {ask: hurry, who: who, prompt: "Save time for {haste_price} momentum?"}
                - if: hurry
                  then:
                    - spend_momentum(who, haste_price)
                    - taken -= haste_saves
            - job.elapsed += taken
            - say: "{job.elapsed * job.minutes} of {job.intervals * job.minutes} minutes are gone"
            - return job.elapsed <= job.intervals

        hold_up:
          text: A complication adds {complication_delay} to the intervals that a task takes.
          of: {who: character, job: challenge}
          do:
            - job.elapsed += complication_delay
            - say: "A complication holds {who} up"

        finish_stage:
          text: Marks a stage as finished. With the last one, the challenge is complete.
          of: {part: stage}
          do:
            - part.finished = yes
            - say: "Done: {part}"

      actions:
        tackle:
          text: Try one stage of the challenge under way. A failed stage may be tried again.
          tags: [task, other_task]
          choose:
            part: {one_of: unfinished_stages(), prompt: "Which stage?"}
          needs:
            time_left: {check: table.challenge is nothing or not table.challenge.out_of_time, refusal: Time has run out}
            order: {check: unlocked(part), refusal: "Something else must be done before {part}"}
            feasible:
              check: possible(actor, part.subject)
              refusal: "Something makes {part} impossible for {actor}"
          do:
            - let passed = succeeds(actor, part.attribute, part.discipline, stage_difficulty(part), part.subject)
            - if: not in_time(actor, table.challenge)
              then: {say: It is too late}
              else:
                if: part is extended_task
                then: work_on(actor, part, passed)
                else:
                  if: passed
                  then: finish_stage(part)
    rules/extended-tasks.yaml: |
      settings:
        work_dice: {value: 2, text: The challenge dice that are rolled for work on top of the discipline.}
        extra_work_price: {value: 1, text: Momentum for one more point of work.}
        breakthrough_work: {value: 5, text: This much work in one roll is a breakthrough.}
        full_track_work: {value: 0, text: The least work that breaks through on a full track.}
        double_breakthrough_effects: {value: 2, text: The effects that earn a further breakthrough.}
        work_per_effect: {value: 1, text: The work that an effect can count as.}
        resistance_per_effect: {value: 1, text: The resistance to work that an effect can ignore.}
        setback_work: {value: 4, text: The work that a complication can undo.}
        setback_resistance: {value: 2, text: The resistance that a complication can add.}
        work_tracks: {value: 5 to 20, text: The lengths that a work track may have.}
        magnitudes: {value: 1 to 5, text: The magnitudes that an extended task may have.}

      choices:
        setback: [lose_work, more_resistance]
        effect_use: [more_work, ignore_resistance, double_breakthrough]

      kinds:
        extended_task:
          is: stage
          text: A stage that takes many rolls. It is finished when its breakthroughs reach its magnitude.
          fields:
            work_track: 10
            magnitude: 2
            resistance: {default: 0, text: Taken off the work of each roll.}
            work: {default: 0, text: How much of the track is filled.}

      formulas:
        breakthroughs_from:
          text: >-
            {breakthrough_work} work in one roll is a breakthrough, and so is a success that leaves the track
            full. One roll can be both.
          of: {project: extended_task, work: number}
          value: >-
            (1 if work >= breakthrough_work else 0)
            + (1 if project.work >= project.work_track and work >= full_track_work else 0)

      procedures:
        work_on:
          text: Complications set an extended task back. Then a success does work, which may break through.
          of: {who: character, project: extended_task, passed: truth}
          do:
            - step: setbacks
              do:
                - repeat: who.complications
                  do: set_back(who, project)
                - who.complications = 0
            - if: not passed
              then: stop
            - step: roll_work
              do:
                - let pool = roll_challenge_dice(who, work_dice + who[project.discipline])
                - let work = pips_of(pool)
                - let effects = effects_of(pool)
            - step: buy_work
              do:
                - ask: extra_work
                  who: who
                  prompt: "How much more work, at {extra_work_price} momentum each?"
                  one_of: 0 to round_down(momentum_of(who) / extra_work_price)
                - spend_momentum(who, extra_work * extra_work_price)
                - work += extra_work
            - step: use_effects
              do:
                - ask: use_of_effects
                  who: who
                  prompt: "What do the effects ({effects}) do?"
                  one_of: effect_use if effects > 0 else [more_work]
                - let ignored = effects * resistance_per_effect if use_of_effects == ignore_resistance else 0
                - work += effects * work_per_effect if use_of_effects == more_work else 0
                - let doubled = use_of_effects == double_breakthrough and effects >= double_breakthrough_effects
            - record_work(project, max(0, work - max(0, project.resistance - ignored)), doubled)

        record_work:
          text: Work fills the track, which stays full. Effects can add one breakthrough to a roll that has any.
          of: {project: extended_task, work: number, doubled: truth}
          do:
            - project.work = min(project.work + work, project.work_track)
            - say: "{work} work done, and the track stands at {project.work} of {project.work_track}"
            - let earned = breakthroughs_from(project, work)
            - if: earned == 0
              then: stop
            - project.breakthroughs += earned + (1 if doubled else 0)
            - say: "Breakthrough! That makes {project.breakthroughs} of {project.magnitude}"
            - if: project.breakthroughs >= project.magnitude
              then: finish_stage(project)

        set_back:
          text: A complication undoes {setback_work} work or adds {setback_resistance} resistance. The game master picks.
          of: {who: character, project: extended_task}
          do:
            - ask: penalty
              who: gm
              prompt: "How does the complication set back {project}?"
              one_of: setback
              default: lose_work if project.work > 0 else more_resistance
            - if: penalty == lose_work
              then:
                - project.work = max(0, project.work - setback_work)
                - say: "A complication throws the track back to {project.work}"
              else:
                - project.resistance += setback_resistance
                - say: "A complication raises the resistance to {project.resistance}"

      checks:
        extended_tasks_in_range:
          for_each: project in [s for s in stages if s is extended_task]
          check: project.work_track in work_tracks and project.magnitude in magnitudes
          message: >-
            {project} needs a work track of {first(work_tracks)} to {last(work_tracks)}
            and a magnitude of {first(magnitudes)} to {last(magnitudes)}
    rules/social-conflict.yaml: |
      catalogs:
        arguments:
          kind: trait
          entries:
            leverage:
              text: A belief, a proof, a fear or an offer that makes its holder easier to persuade.
              about: persuasion
              shift: -1
              modifiers:
                sways: {formula: difficulty, holder_is: against, when: subject == self.about, plus: self.shift}

      tags:
        social:
          text: A social conflict takes a conversation, not a turn in a fight.
          needs:
            calm: {check: not during(turn), refusal: No one is listening in the middle of a fight}

      formulas:
        unconvinced:
          text: The foes who can listen and have not yet given in.
          of: {who: character}
          value: c for c in foes(who) if not c.down and not c.persuaded

      actions:
        persuade:
          text: Presence + command against the listener's reluctance, which each piece of leverage lowers.
          tags: [task, other_task, social]
          choose:
            target: &listener {one_of: unconvinced(actor), prompt: "Speak to whom?"}
          do:
            - if: succeeds(actor, presence, command, target.reluctance, persuasion, against = target)
              then:
                - target.persuaded = yes
                - say: "{target} gives in"

        deceive:
          text: >-
            A lie is presence + command opposed by insight + command. The game master rates how far-fetched it is
            and how gladly it is believed. A lie that works is leverage.
          tags: [task, other_task, social]
          choose:
            target: *listener
            lie: {type: text, prompt: "What should they believe?", default: "Believes that time is short"}
            far_fetched: {one_of: 0 to highest_difficulty, who: gm, prompt: "How hard is it to sell?", default: opposed_difficulty}
            gullible: {one_of: 0 to highest_difficulty, who: gm, prompt: "How hard to doubt?", default: opposed_difficulty}
          do:
            - let push = roll_task(actor, presence, command, far_fetched, deception, against = target)
            - let pushback = roll_task(target, insight, command, gullible, deception)
            - if: settle_contest(actor, push, target, pushback) == prevails
              then: add_trait(leverage, target, persuasion, lie)
            - wrap_up(target)

        intimidate:
          text: A threat is control + security opposed by control + command. A threat that works is leverage.
          tags: [task, other_task, social]
          choose:
            target: *listener
            fear: {type: text, prompt: "What should they fear?", default: "Fears what comes next"}
          do:
            - let push = roll_task(actor, control, security, opposed_difficulty, intimidation, against = target)
            - let pushback = roll_task(target, control, command, opposed_difficulty, intimidation)
            - if: settle_contest(actor, push, target, pushback) == prevails
              then: add_trait(leverage, target, persuasion, fear)
            - wrap_up(target)

        present_evidence:
          text: Proof is leverage, and takes no roll.
          tags: [task, other_task, social]
          choose:
            target: *listener
            proof: {type: text, prompt: "What do you show?", default: "Has seen the proof"}
          needs:
            news:
              check: not any(t.name == proof for t in held(target, leverage))
              refusal: "{target} knows that already"
          do:
            - add_trait(leverage, target, persuasion, proof)

        negotiate:
          text: Each offer is leverage, and what it costs you is a complication. It takes no roll and may go on and on.
          tags: [task, other_task, social]
          choose:
            target: *listener
            bid: {type: text, prompt: "What do you offer?", default: "Has been made an offer"}
            debt: {type: text, prompt: "What does it cost you?", default: "Owes a favour"}
            subject: {one_of: subject, who: gm, prompt: "What does that hinder?", default: supplies}
          do:
            - add_trait(leverage, target, persuasion, bid)
            - add_trait(complication, actor, subject, debt)
    rules/zones.yaml: |
      settings:
        perception_difficulty: {value: 0, text: The difficulty of noticing someone close by who does not hide.}

      choices:
        range: [reach, close, medium, long, extreme]

      lookups:
        range_by_zones: {0: close, 1: medium, 2: long}
        harder_to_notice: {reach: 0, close: 0, medium: 1, long: 2, extreme: 3}

      kinds:
        zone:
          text: A part of the map. It can hold traits, and whatever is dropped there.
          fields:
            exits: {type: list of zone, two_way: yes}
            cover: {default: 0, text: The cover dice of those who are in it.}

      formulas:
        range_between:
          text: Reach is arm's length, close the same zone, medium the next and long the one after. All else is extreme.
          of: {one: character, other: character}
          value: >-
            reach if other in one.beside
            else (range_by_zones[distance(one.zone, other.zone)]
            if distance(one.zone, other.zone) in 0 to 2 else extreme)
        others_in:
          text: The living who are in a zone, apart from one character.
          of: {place: zone, who: character}
          value: c for c in characters if c.zone == place and c != who and not c.dead

      procedures:
        enter:
          text: Any move takes a character out of everyone's reach.
          of: {who: character, place: zone}
          do:
            - for_each: neighbour in who.beside
              do: unlink(who, neighbour)
            - who.zone = place

        close_in:
          text: A move may end within reach of one figure in the zone.
          of: {who: character}
          do:
            - ask: approach
              who: who
              prompt: Step within reach of anyone?
              several_of: others_in(who.zone, who)
              at_most: 1
            - for_each: neighbour in approach
              do:
                - link(who, neighbour)
                - say: "{who} is within reach of {neighbour}"

      actions:
        perceive:
          text: >-
            Noticing someone is insight + security at difficulty {perception_difficulty}, plus the range,
            plus what the game master allows for camouflage and hiding.
          tags: [task, other_task]
          choose:
            target: {one_of: foes(actor), prompt: "Look for whom?"}
            camouflage: {one_of: 0 to highest_difficulty, who: gm, prompt: "How well is {target} hidden?"}
          do:
            - let base = perception_difficulty + harder_to_notice[range_between(actor, target)] + camouflage
            - if: succeeds(actor, insight, security, base, observation)
              then: {say: "{actor} spots {target} in {target.zone}"}
    rules/rounds.yaml: |
      settings:
        first_side: {value: crew, text: The side that opens each round.}
        tasks_per_turn: {value: 1, text: The tasks that a turn gives.}
        most_tasks_per_turn: {value: 2, text: The most tasks that a character takes in one turn.}
        free_minor_actions: {value: 1, text: The minor actions in a turn that cost nothing.}
        minor_action_price: {value: 1, text: Momentum for each further minor action.}
        second_task_determination: {value: 1, text: Determination for a second task.}
        second_task_price: {value: 2, text: Momentum for a second task.}
        one_order_per_scene: {value: no, text: A leader gives only one order a scene.}
        initiative_price: {value: 2, text: Momentum to keep the initiative.}
        keep_initiative_twice: {value: yes, text: The initiative may be kept twice running.}

      table:
        round: 0
        initiative: {type: side, default: crew, text: The side whose turn comes next.}
        up_next: {type: character or nothing, text: Who has been handed the next turn.}
        initiative_kept: {default: no, text: This turn was bought by keeping the initiative.}

      tags:
        task:
          text: Only those who are in action take tasks. In a fight, a turn gives {tasks_per_turn}.
          needs:
            able: &able {check: not actor.down, refusal: "{actor} is out of action"}
            task_left: {check: actor.tasks_left > 0 or not during(turn), refusal: "{actor} has no task left in this turn"}
        minor_action:
          text: A turn gives {free_minor_actions} minor action. Each further one costs {minor_action_price} momentum.
          needs: {able: *able}
          cost:
            momentum: 0 if actor.minor_actions_taken < free_minor_actions else minor_action_price
        tempo:
          text: These change who acts, and how often.
          needs: {able: *able}
        free:
          text: These take no time.
          needs: {able: *able}

      triggers:
        count_task:
          text: Tasks are counted only in a fight.
          before: task
          when: during(turn)
          do:
            - actor.tasks_left -= 1
            - actor.tasks_taken += 1
        count_minor_action:
          text: So are minor actions.
          after: minor_action
          when: during(turn)
          do: actor.minor_actions_taken += 1

      formulas:
        waiting:
          text: Those of one side whose turn is still to come in this round.
          of: {team: side}
          value: c for c in standing(team) if not c.has_acted
        other_side:
          text: The side that is not this one.
          of: {team: side}
          value: first(side - [team])
        fight_is_over:
          text: A fight ends when one side has no one left in action.
          value: any(count(standing(team)) == 0 for team in side)

      procedures:
        call_next:
          text: The side with the initiative picks who goes next. If all of them have acted, the other side does.
          do:
            - let team = table.initiative if count(waiting(table.initiative)) > 0 else other_side(table.initiative)
            - {ask: next_to_act, who: first(waiting(team)), prompt: "Who acts next?", one_of: waiting(team)}
            - table.up_next = next_to_act
            - table.initiative_kept = no

      phases:
        round:
          text: Everyone takes one turn. The {first_side} begins, and then the sides alternate.
          start:
            - table.round += 1
            - table.initiative = first_side
            - table.up_next = nothing
            - say: "Round {table.round} begins with {table.momentum} momentum and {table.threat} threat"
            - {offer: threat_spend, to: gm, times: 1, prompt: "Spend threat before the round begins?"}
          until: fight_is_over() or all(count(waiting(team)) == 0 for team in side)
          do:
            - if: table.up_next is nothing
              then: call_next()
            - let fighter = table.up_next
            - table.up_next = nothing
            - play turn as fighter

        turn:
          text: Take a task and minor actions, each at most once, in any order.
          by: character
          start:
            - actor.has_acted = yes
            - actor.tasks_left = tasks_per_turn
            - table.initiative = other_side(actor.side)
          repeat: forever
          actions: [task, minor_action, tempo, free]
          optional: yes
          end:
            - {offer: cues, to: gm, prompt: "Has anyone's cue come?"}

      actions:
        draw_on_value:
          text: Spend {second_task_determination} determination on a second task, if the game master agrees that a value fits.
          tags: [tempo]
          choose:
            belief: {one_of: actor.values, prompt: "Which value drives you?"}
            fits: {who: gm, prompt: "Does “{belief}” fit the moment?", default: yes}
          needs:
            second_task: &after_the_first_task
              check: actor.tasks_left == 0 and actor.tasks_taken < most_tasks_per_turn
              refusal: "A further task follows the first, and no one takes more than {most_tasks_per_turn} in a turn"
            fitting_value: {check: fits, refusal: That value has no bearing here}
          cost: {determination: second_task_determination}
          do:
            - actor.tasks_left += 1
            - say: "{actor} spends determination and presses on: “{belief}”"

        swift_task:
          text: Spend {second_task_price} momentum on a second task, which is harder by {hurried.shift}.
          tags: [tempo]
          needs:
            second_task: *after_the_first_task
          cost: {momentum: second_task_price}
          do:
            - actor.tasks_left += 1
            - {give: hurried, to: actor, until: end of turn}
            - say: "{actor} hurries on to a second task"

        order:
          text: A leader gives up a task so that an ally takes one at once.
          tags: [task]
          choose:
            ally:
              one_of: c for c in standing(actor.side) if not c.leads
              prompt: Give an order to whom?
          needs:
            leader: {check: actor.leads, refusal: "{actor} is not in command"}
            one_order:
              check: not (one_order_per_scene and actor.has_ordered)
              refusal: "{actor} has already given an order in this scene"
          do:
            - actor.has_ordered = yes
            - say: "{actor} gives {ally} an order"
            - ally.tasks_left = 1
            - {offer: task, to: ally, times: 1, prompt: "Which task does {ally} take?"}
            - ally.tasks_left = 0

        keep_initiative:
          text: End your turn and spend {initiative_price} momentum so that an ally goes next.
          tags: [tempo]
          choose:
            ally: &still_to_act {one_of: "waiting(actor.side) - [actor]", prompt: "Who goes next?"}
          needs:
            not_twice:
              check: keep_initiative_twice or not table.initiative_kept
              refusal: The initiative cannot be kept twice running
          cost: {momentum: initiative_price}
          do:
            - table.up_next = ally
            - table.initiative_kept = yes
            - say: "{actor} keeps the initiative for {ally}"
            - end turn

        delay:
          text: Before you do anything, let an ally go first. Your turn comes later in the round.
          tags: [tempo]
          choose:
            ally: *still_to_act
          needs:
            not_begun:
              check: actor.tasks_taken + actor.minor_actions_taken == 0
              refusal: "{actor} has already begun the turn"
          limit: once per round
          do:
            - actor.has_acted = no
            - table.up_next = ally
            - say: "{actor} waits and lets {ally} go first"
            - end turn
    rules/readying.yaml: |
      kinds:
        plan:
          plural: readied_plans
          held_by: character
          text: A task that is held ready until its cue comes.
          fields:
            cue: {type: text, default: "the right moment"}
          procedures:
            carry_out: {of: {who: character}}

      catalogs:
        plans:
          kind: plan
          entries:
            to_attack: {name: to attack, carry_out: [{offer: attacks, to: who, times: 1}]}
            to_guard: {name: to guard, carry_out: [{offer: guards, to: who, times: 1}]}
            to_give_aid: {name: to give first aid, carry_out: [{offer: aid, to: who, times: 1}]}
            to_sprint: {name: to sprint, carry_out: [{offer: sprints, to: who, times: 1}]}
            to_act: {name: to act, carry_out: [{offer: other_task, to: who, times: 1}]}

      actions:
        ready:
          text: Spend your task to name a task and its cue. It lapses when your next turn starts.
          tags: [task]
          choose:
            intent: {one_of: plans, prompt: "Ready to do what?"}
            signal: {type: text, prompt: "On what cue?", default: "a foe moves"}
          do:
            - {give: intent, to: actor, with: {cue: signal}, until: start of their next turn}
            - say: "{actor} stands ready {intent} when {signal}"

        give_cue:
          text: The game master says that a cue has come, and the readied task is taken at once.
          by: player
          anytime: yes
          tags: [cues]
          choose:
            who:
              one_of: unique(p.holder for p in readied_plans if not p.holder.down)
              prompt: Whose cue has come?
          do:
            - let intent = first(held(who, plan))
            - say: "The cue for {who} has come: {intent.cue}"
            - let tasks_before = who.tasks_left
            - who.tasks_left = 1
            - intent.carry_out(who)
            - who.tasks_left = tasks_before
            - remove(intent)
    rules/minor-actions.yaml: |
      # What these cost is in rounds.yaml, under the tag minor_action.
      actions:
        move:
          text: Move within your zone or into the next.
          tags: [minor_action]
          choose:
            place: {one_of: "[actor.zone] + actor.zone.exits", prompt: "Where to?"}
          limit: once per turn
          do:
            - enter(actor, place)
            - say: "{actor} moves to {place}"
            - close_in(actor)

        aim:
          text: On your next attack you may roll {aim_rerolls} d20 again.
          tags: [minor_action]
          limit: once per turn
          do:
            - actor.aiming = yes
            - say: "{actor} takes aim"

        prepare:
          text: Get ready for your next task, as by charging a phaser.
          tags: [minor_action]
          limit: once per turn
          do:
            - actor.prepared = yes
            - say: "{actor} prepares"

        drop_prone:
          text: Lying down gives cover against shots, and gives bonus momentum to those who hit you in melee.
          tags: [minor_action]
          needs:
            upright: {check: not actor.prone, refusal: "{actor} is already on the ground"}
          limit: once per turn
          do:
            - actor.prone = yes
            - say: "{actor} drops to the ground"

        stand_up:
          text: Get back on your feet.
          tags: [minor_action]
          needs:
            prone: {check: actor.prone, refusal: "{actor} is already standing"}
          limit: once per turn
          do:
            - actor.prone = no
            - say: "{actor} gets up"

        draw_item:
          text: Draw something that you carry, or pick up something that lies in your zone.
          tags: [minor_action]
          choose:
            gear:
              one_of: "[i for i in held(actor, item) + held(actor.zone, item) if not i.in_hand]"
              prompt: Take what in hand?
          limit: once per turn
          do:
            - {give: gear, to: actor}
            - gear.in_hand = yes
            - say: "{actor} takes the {gear} in hand"

        use_item:
          text: Use something that you have in hand.
          tags: [minor_action]
          choose:
            gear:
              one_of: i for i in held(actor, item) if i.in_hand and i is not weapon
              prompt: Use what?
          limit: once per turn
          do:
            - say: "{actor} uses the {gear}"
            - gear.use(actor)
    rules/combat-tasks.yaml: |
      settings:
        guard_difficulty: {value: 0, text: The difficulty of guarding yourself.}
        guard_ally_difficulty: {value: 1, text: The difficulty of guarding someone else.}
        recover_difficulty: {value: 2, text: The difficulty of recovering in the open.}
        recover_in_cover_difficulty: {value: 1, text: The difficulty of recovering in cover.}
        stress_per_momentum: {value: 2, text: The stress that one momentum restores after recovering.}
        braced_resistance: {value: 1, text: "After recovering, the resistance for each effect on the cover dice."}
        sprint_difficulty: {value: 0, text: The difficulty of sprinting.}
        sprint_zones: {value: 2, text: The zones that a sprint covers.}
        extra_zone_price: {value: 1, text: Momentum for each further zone of a sprint.}
        advantage_difficulty: {value: 2, text: The difficulty of creating an advantage as a task.}

      catalogs:
        stances:
          kind: trait
          entries:
            guarded:
              text: Attacks on the holder are harder by {guarded.shift}, until the holder's next turn.
              shift: 1
              modifiers:
                hard_to_hit: {formula: attack_difficulty, holder_is: target, plus: self.shift}
            braced:
              text: Each effect on the holder's cover dice gives {braced_resistance} resistance, until the holder's next turn.
              modifiers:
                digs_in: {formula: resistance_to, holder_is: victim, plus: cover_effects * braced_resistance}

      actions:
        guard:
          text: >-
            Insight + security makes attacks harder, at difficulty {guard_difficulty} for yourself
            or {guard_ally_difficulty} for an ally.
          tags: [task, guards]
          choose:
            ward: {one_of: "[actor] + allies(actor)", prompt: "Guard whom?"}
          needs:
            unguarded:
              check: not has(ward, guarded)
              refusal: "{ward} is already guarded"
          do:
            - if: succeeds(actor, insight, security, guard_difficulty if ward == actor else guard_ally_difficulty, tactics)
              then:
                - {give: guarded, to: ward, until: start of their next turn}
                - say: "{ward} is guarded"

        recover:
          text: >-
            Fitness + command at difficulty {recover_difficulty}, or {recover_in_cover_difficulty} in cover.
            You brace yourself, may buy back stress, and may avoid an injury again.
          tags: [task, other_task]
          do:
            - let base = recover_in_cover_difficulty if cover_dice(actor, ranged) > 0 else recover_difficulty
            - if: succeeds(actor, fitness, command, base, athletics)
              then:
                - remove(held(actor, braced))
                - {give: braced, to: actor, until: start of their next turn}
                - actor.has_avoided = no
                - say: "{actor} takes a deep breath"
                - {offer: recovery, to: actor, prompt: "Buy back stress?"}

        regain_stress:
          text: After recovering, each momentum restores {stress_per_momentum} stress.
          tags: [recovery]
          needs:
            stressed: {check: actor.stress < actor.full_stress, refusal: "{actor} has lost no stress"}
          cost: {momentum: 1}
          do:
            - actor.stress = min(actor.stress + stress_per_momentum, actor.full_stress)
            - say: "{actor} is back at {actor.stress} stress"

        sprint:
          text: >-
            Fitness + security at difficulty {sprint_difficulty} takes you up to {sprint_zones} zones,
            and one more for each {extra_zone_price} momentum.
          tags: [task, sprints]
          do:
            - if: succeeds(actor, fitness, security, sprint_difficulty, athletics)
              then:
                - repeat: sprint_zones
                  do:
                    - {ask: route, prompt: "Run where?", one_of: "[actor.zone] + actor.zone.exits"}
                    - enter(actor, route)
                - {offer: sprinting, to: actor, prompt: "Run further?"}
                - say: "{actor} sprints to {actor.zone}"
                - close_in(actor)

        run_on:
          text: Sprint one zone further for {extra_zone_price} momentum.
          tags: [sprinting]
          choose:
            place: {one_of: actor.zone.exits, prompt: "Where to?"}
          cost: {momentum: extra_zone_price}
          do:
            - enter(actor, place)

        create_advantage:
          text: A task at difficulty {advantage_difficulty} gives you or an ally a helpful trait.
          tags: [task, other_task]
          choose:
            bearer: {one_of: "[actor] + allies(actor)", prompt: "For whom?"}
            attribute: {one_of: attribute, prompt: "With which attribute?"}
            discipline: {one_of: discipline, prompt: "With which discipline?"}
            subject: {one_of: subject, prompt: "What does it help with?"}
            label: {type: text, prompt: "What is the advantage?", default: "An opening"}
          do:
            - if: succeeds(actor, attribute, discipline, advantage_difficulty, tactics)
              then: add_trait(advantage, bearer, subject, label)
    rules/attacks.yaml: |
      settings:
        melee_difficulty: {value: 1, text: The difficulty for both sides of a melee attack.}
        ranged_difficulty: {value: 2, text: The difficulty of a shot.}
        distraction_penalty: {value: 1, text: How much harder a shot is with a foe within the shooter's reach.}
        bystander_risk: {value: 1, text: How far a figure within the target's reach widens the complication range.}
        lethal_threat: {value: 1, text: The threat for attacking to kill.}
        injured_target_threat: {value: 1, text: The threat for attacking someone who is injured.}
        aim_rerolls: {value: 1, text: The d20s that may be rolled again after aiming.}
        prone_bonus_momentum: {value: 2, text: Bonus momentum for a melee hit on someone who is prone.}

      formulas:
        weapons_of:
          text: The weapons that a character carries.
          of: {who: character}
          value: held(who, weapon)
        attack_difficulty:
          text: A melee attack has difficulty {melee_difficulty}, and a shot {ranged_difficulty}.
          of: &attack {attacker: character, target: character, weapon: weapon, lethal: truth}
          value: melee_difficulty if weapon.style == melee else ranged_difficulty
        attack_threat:
          text: Attacking to kill is worth {lethal_threat} threat, and attacking the injured {injured_target_threat}.
          of: {target: character, lethal: truth}
          value: (lethal_threat if lethal else 0) + (injured_target_threat if target.injured else 0)
        attack_rerolls:
          text: After aiming, {aim_rerolls} d20 may be rolled again.
          of: {attacker: character, weapon: weapon}
          value: aim_rerolls if attacker.aiming else 0

      modifiers:
        distraction:
          text: A foe within your reach makes your shot harder by {distraction_penalty}.
          formula: attack_difficulty
          when: weapon.style == ranged and any(c.side != attacker.side and not c.down for c in attacker.beside)
          plus: distraction_penalty

      procedures:
        shot_hits:
          text: A shot is control + security. Anyone else within the target's reach makes complications likelier.
          of: *attack
          do:
            - let base = attack_difficulty(attacker, target, weapon, lethal)
            - let risk = bystander_risk if any(c != attacker and not c.dead for c in target.beside) else 0
            - return succeeds(attacker, control, security, base, marksmanship, target, attack_rerolls(attacker, weapon), risk)

        melee_hits:
          text: Melee is daring + security on both sides, opposed. A defender who wins strikes back.
          of: *attack
          do:
            - let base = attack_difficulty(attacker, target, weapon, lethal)
            - let push = roll_task(attacker, daring, security, base, hand_to_hand, target, attack_rerolls(attacker, weapon))
            - let pushback = roll_task(target, daring, security, melee_difficulty, hand_to_hand)
            - let outcome = settle_contest(attacker, push, target, pushback)
            - if: outcome == repelled
              then: counterattack(target, attacker)
            - return outcome == prevails

        counterattack:
          text: The defender hits with a melee weapon in hand, and pays the usual threat to make it lethal.
          of: {defender: character, target: character}
          do:
            - let arms = [w for w in weapons_of(defender) if w.style == melee and w.in_hand]
            - if: count(arms) == 0
              then: stop
            - {ask: counter_with, who: defender, prompt: "Strike back with what?", one_of: arms}
            - ask: counter_to_kill
              who: defender
              prompt: Strike to kill?
              one_of: "[no, yes] if can_escalate(defender, lethal_threat) else [no]"
            - escalate(defender, lethal_threat if counter_to_kill else 0)
            - say: "{defender} strikes back"
            - deal_damage(defender, target, counter_with, counter_to_kill)

      actions:
        attack:
          text: Choose a target and a weapon, say whether you mean to kill, and roll to hit.
          tags: [task, attacks]
          choose:
            target: {one_of: foes(actor), prompt: "Attack whom?"}
            weapon: {one_of: weapons_of(actor), prompt: "With what?"}
            lethal: {prompt: "Attack to kill?"}
          needs:
            in_hand: {check: weapon.in_hand, refusal: "{actor} must draw the {weapon} first"}
            within_reach:
              check: weapon.style == ranged or target in actor.beside
              refusal: "{target} is out of reach"
          cost:
            escalation: attack_threat(target, lethal)
          do:
            - step: declare
              do:
                if: lethal
                then: {say: "{actor} attacks {target} with the {weapon}, and means to kill"}
                else: {say: "{actor} attacks {target} with the {weapon}"}
            - step: roll_to_hit
              do:
                - let hit = melee_hits(actor, target, weapon, lethal) if weapon.style == melee
                  else shot_hits(actor, target, weapon, lethal)
                - actor.aiming = no
            - step: damage
              do:
                if: hit
                then: deal_damage(actor, target, weapon, lethal)
            - step: aftermath
              do:
                if: weapon.style == melee
                then: wrap_up(target)

      triggers:
        easy_prey:
          text: A melee hit on someone who is prone brings {prone_bonus_momentum} bonus momentum.
          before: deal_damage
          when: weapon.style == melee and target.prone
          do:
            - attacker.bonus_momentum += prone_bonus_momentum
            - say: "{attacker} has {prone_bonus_momentum} bonus momentum against a foe on the ground"
    rules/damage.yaml: |
      settings:
        challenge_reroll_price: {value: 1, text: Momentum to roll any of your challenge dice again.}
        extra_damage_price: {value: 1, text: Momentum for one more point of damage.}
        penetration_price: {value: 1, text: Momentum to ignore some resistance.}
        penetration_depth: {value: 2, text: The resistance that one penetration ignores.}
        disarm_price: {value: 2, text: Momentum to knock a weapon out of the target's hand.}
        prone_cover: {value: 2, text: The cover dice that lying down gives against shots.}

      dice:
        challenge_die: {faces: [one_pip, two_pips, blank, blank, effect, effect]}

      kinds:
        challenge_face:
          text: One side of the challenge die.
          fields: {pips: 0, effects: 0}
        blow:
          text: A hit that is being worked out. Momentum spends and weapon qualities read it and change it.
          fields:
            attacker: character
            target: character
            weapon: weapon
            lethal: no
            damage: number
            effects: number
            penetration: 0

      catalogs:
        challenge_faces:
          kind: challenge_face
          entries:
            blank: {name: a blank}
            one_pip: {name: a 1, pips: 1}
            effect: {name: a 1 with an effect, pips: 1, effects: 1}
            two_pips: {name: a 2, pips: 2}

      formulas:
        pips_of:
          text: What some challenge dice add up to.
          of: {pool: list of challenge_face}
          value: sum(d.pips for d in pool)
        effects_of:
          text: The effects that some challenge dice show.
          of: {pool: list of challenge_face}
          value: sum(d.effects for d in pool)
        damage_dice:
          text: A hit rolls the weapon's challenge dice plus one for each point of security.
          of: {attacker: character, weapon: weapon}
          value: weapon.dice + attacker.security
        cover_dice:
          text: A zone gives its cover dice. Lying down adds {prone_cover} against shots.
          of: {victim: character, style: style}
          value: victim.zone.cover + (prone_cover if victim.prone and style == ranged else 0)
        damage_of:
          text: A blow's damage before anything is taken off.
          of: {blow: blow}
          value: blow.damage
        penetration_of:
          text: The resistance that a blow ignores.
          of: {blow: blow}
          value: blow.penetration
        resistance_to:
          text: The resistance that a victim sets against a blow.
          of: {victim: character, blow: blow, cover_effects: number}
          value: victim.resistance

      procedures:
        roll_challenge_dice:
          text: Rolls challenge dice. For {challenge_reroll_price} momentum, any of them may be rolled again, once.
          of: {who: character, how_many: number}
          do:
            - let pool = roll(how_many, challenge_die)
            - if: momentum_of(who) < challenge_reroll_price
              then: return pool
            - ask: reroll_challenge
              who: who
              prompt: "Roll any again for {challenge_reroll_price} momentum?"
              several_of: pool
            - if: count(reroll_challenge) > 0
              then: spend_momentum(who, challenge_reroll_price)
            - return sorted(pool - reroll_challenge + roll(count(reroll_challenge), challenge_die))

        deal_damage:
          text: Roll the damage, spend momentum on it, and let the blow land.
          of: {attacker: character, target: character, weapon: weapon, lethal: truth}
          do:
            - step: roll_damage
              do:
                - let pool = roll_challenge_dice(attacker, damage_dice(attacker, weapon))
                - let blow = create(blow, attacker = attacker, target = target, weapon = weapon, lethal = lethal,
                  damage = pips_of(pool), effects = effects_of(pool))
                - say: "The hit: damage {damage_of(blow)}, effects {blow.effects}"
            - step: spend_on_hit
              do: {offer: on_hit, to: attacker, prompt: "Spend momentum on this hit?"}
            - step: land_blow
              do: land(blow)
            - remove(blow)

        land:
          text: A blow lands on its target.
          of: {blow: blow}
          do:
            - suffer(blow.target, blow)

        suffer:
          text: Resistance and the cover dice come off the damage. What is left comes off stress, and may injure.
          of: {victim: character, blow: blow}
          do:
            - step: soak
              do:
                - let cover = roll(cover_dice(victim, blow.weapon.style), challenge_die)
                - let resisted = max(0, resistance_to(victim, blow, effects_of(cover)) - penetration_of(blow))
                - let damage = max(0, damage_of(blow) - resisted - pips_of(cover))
                - if: resisted + pips_of(cover) > 0
                  then: {say: "Of {damage_of(blow)} damage, resistance stops {resisted} and cover {pips_of(cover)}"}
            - step: lose_stress
              do:
                - victim.stress = max(0, victim.stress - damage)
                - say: "{victim} takes {damage} damage and has {victim.stress} stress left"
            - step: take_injuries
              do:
                repeat: injuries_from(victim, damage)
                do:
                  if: not victim.dead
                  then: injure(victim, blow)

      actions:
        extra_damage:
          text: Each {extra_damage_price} momentum adds one damage.
          tags: [on_hit]
          of: {blow: blow}
          cost: {momentum: extra_damage_price}
          do:
            - blow.damage += 1
            - say: "{actor} drives it home for {damage_of(blow)}"

        penetrate:
          text: Each {penetration_price} momentum ignores {penetration_depth} resistance.
          tags: [on_hit]
          of: {blow: blow}
          cost: {momentum: penetration_price}
          do:
            - blow.penetration += penetration_depth
            - say: "{actor} finds a weak spot"

        disarm:
          text: For {disarm_price} momentum, a weapon falls from the target's hand into their zone.
          tags: [on_hit]
          of: {blow: blow}
          choose:
            prize:
              one_of: w for w in weapons_of(blow.target) if w.in_hand and not w.natural
              prompt: Knock away which weapon?
          cost: {momentum: disarm_price}
          do:
            - prize.in_hand = no
            - {give: prize, to: blow.target.zone}
            - say: "{actor} knocks the {prize} out of the hand of {blow.target}"
    rules/injuries.yaml: |
      settings:
        injury_damage: {value: 6, text: This much damage from one hit is an injury.}
        spent_injury_damage: {value: 0, text: The least damage that injures someone who is left with no stress.}
        injuries_to_lethal: {value: 2, text: This many non-lethal injuries become a lethal one.}
        lethal_injuries_to_die: {value: 2, text: This many lethal injuries kill.}
        avoid_injury_price: {value: 2, text: Momentum to avoid an injury.}
        minor_opponents_avoid: {value: yes, text: Minor opponents may avoid an injury.}
        ignore_injury_price: {value: 1, text: Determination to ignore an injury.}

      formulas:
        injuries_from:
          text: A hit injures if it does {injury_damage} damage, and if it leaves no stress. One hit can do both.
          of: {victim: character, damage: number}
          value: >-
            (1 if damage >= injury_damage else 0)
            + (1 if victim.stress == 0 and damage >= spent_injury_damage else 0)
        may_avoid:
          text: A character in action may avoid one injury a scene, and another after each time they recover.
          of: {victim: character}
          value: >-
            not victim.down and not victim.has_avoided
            and (minor_opponents_avoid or not (victim is enemy and victim.rank == minor))
        avoid_price:
          text: Avoiding an injury costs {avoid_injury_price} momentum.
          of: {blow: blow}
          value: avoid_injury_price

      procedures:
        injure:
          text: >-
            An injury puts its victim out of action. {injuries_to_lethal} non-lethal ones become a lethal one,
            and {lethal_injuries_to_die} lethal ones kill.
          of: {victim: character, blow: blow}
          do:
            - let was_fighting = not victim.down
            - victim.felled = yes
            - victim.injuries += 0 if blow.lethal else 1
            - if: victim.injuries >= injuries_to_lethal
              then:
                - victim.injuries = 0
                - injure_lethally(victim)
              else:
                if: blow.lethal
                then: injure_lethally(victim)
                else: {say: "{victim} is injured and goes down"}
            - step: grit
              do:
                if: was_fighting and not victim.dead
                then: shrug_off(victim)

        injure_lethally:
          text: A lethal injury needs first aid before the scene ends.
          of: {victim: character}
          do:
            - victim.lethal_injuries += 1
            - victim.stabilised = no
            - say: "{victim} is lethally injured"
            - if: victim.lethal_injuries >= lethal_injuries_to_die
              then: perish(victim)

        perish:
          text: The character dies.
          of: {victim: character}
          do:
            - victim.dead = yes
            - say: "{victim} is dead"

        shrug_off:
          text: For {ignore_injury_price} determination, a character fights on. The injury stays, and is harder to heal.
          of: {victim: character}
          do:
            - if: victim.determination < ignore_injury_price
              then: stop
            - {ask: ignore_injury, who: victim, prompt: "Ignore the injury for {ignore_injury_price} determination?"}
            - if: ignore_injury
              then:
                - victim.determination -= ignore_injury_price
                - victim.ignored_injuries += 1
                - victim.felled = no
                - say: "{victim} spends determination and fights on"

        leave_wound:
          text: The game master names the complication that an injury leaves.
          of: {victim: character}
          do:
            - {ask: wound_hinders, who: gm, prompt: "What does the wound hinder?", one_of: subject, default: athletics}
            - {ask: wound_name, who: gm, prompt: "What is the wound?", type: text, default: "Bruised ribs"}
            - add_trait(wound, victim, wound_hinders, wound_name)

      triggers:
        avoid_with_momentum:
          text: Pay {avoid_injury_price} momentum to avoid an injury. The stress is still lost.
          instead_of: injure
          when: may_avoid(victim)
          optional: {who: victim, prompt: "Avoid the injury for {avoid_price(blow)} momentum?"}
          cost: {momentum: avoid_price(blow)}
          do:
            - victim.has_avoided = yes
            - say: "{victim} twists aside and avoids the injury"

        avoid_with_complication:
          text: Or take a complication in the injury's place.
          instead_of: injure
          when: may_avoid(victim)
          optional: {who: victim, prompt: "Avoid the injury by taking a complication?"}
          do:
            - victim.has_avoided = yes
            - say: "{victim} avoids the injury, but not unscathed"
            - leave_wound(victim)
    rules/poison.yaml: |
      settings:
        worst_poison: {value: 3, text: The highest level of poison. Beyond it lies unconsciousness.}
        cure_difficulty: {value: 1, text: The difficulty of curing poison.}

      procedures:
        worsen_poison:
          text: Poison rises by one level. Whoever would pass level {worst_poison} falls unconscious.
          of: {victim: character}
          do:
            - if: rating(victim, poisoned) >= worst_poison
              then:
                - victim.unconscious = yes
                - say: "{victim} collapses from the poison"
              else:
                - {give: poisoned, to: victim}
                - say: "{victim} is poisoned, at level {rating(victim, poisoned)}"

      actions:
        poison:
          text: The game master poisons a character, or makes their poisoning worse.
          by: player
          anytime: yes
          choose:
            victim:
              one_of: c for c in characters if not c.dead
              prompt: Whom?
          do:
            - worsen_poison(victim)

        cure_poison:
          text: With the station's components, reason + medicine at difficulty {cure_difficulty} clears all poison.
          tags: [task, care]
          choose:
            patient:
              one_of: c for c in patients(actor) if has(c, poisoned)
              prompt: Cure whom?
          needs:
            components: {check: has_components(actor), refusal: There is no cure without components from the station}
          do:
            - if: succeeds(actor, reason, medicine, cure_difficulty, toxicology)
              then:
                - remove(held(patient, poisoned))
                - patient.unconscious = no
                - say: "{patient} is rid of the poison"
    rules/healing.yaml: |
      settings:
        first_aid_difficulty: {value: 1, text: The difficulty of first aid.}
        revive_price: {value: 2, text: Momentum to put a patient back in the fight.}
        healing_difficulty: {value: 2, text: The difficulty of healing an injury.}
        healing_with_components_difficulty: {value: 1, text: The same with components from the station.}
        ignored_injury_penalty: {value: 1, text: How much harder healing is for each injury that was ignored.}
        wound_difficulty: {value: 2, text: The difficulty of removing the complication that an injury left.}
        further_wound_price: {value: 2, text: Momentum to remove one more of them.}

      tags:
        care:
          text: Real treatment takes longer than a turn in a fight.
          needs:
            calm: {check: not during(turn), refusal: There is no time for that in a fight}

      formulas:
        patients:
          text: Anyone alive may be treated, friend or foe, and so may the healer.
          of: {healer: character}
          value: "[healer] + allies(healer) + foes(healer)"
        has_components:
          text: A healer can use the components that anyone on their side carries.
          of: {healer: character}
          value: any(has(c, components) for c in [healer] + allies(healer))

      procedures:
        heal_injury:
          text: An injury heals, and a patient with none left is back in action. The game master may let it leave a complication.
          of: {patient: character, lethal: truth}
          do:
            - if: lethal
              then: patient.lethal_injuries -= 1
              else: patient.injuries -= 1
            - patient.felled = patient.felled and patient.injured
            - patient.ignored_injuries = min(patient.ignored_injuries, patient.injuries + patient.lethal_injuries)
            - say: "{patient} recovers from an injury"
            - {ask: leaves_wound, who: gm, prompt: "Does it leave {patient} with a complication?"}
            - if: leaves_wound
              then: leave_wound(patient)

      actions:
        first_aid:
          text: Daring + medicine at difficulty {first_aid_difficulty} keeps an injured character alive.
          tags: [task, aid]
          choose:
            patient:
              one_of: c for c in patients(actor) if c.injured
              prompt: Give first aid to whom?
          needs:
            within_reach:
              check: not during(turn) or patient == actor or patient in actor.beside
              refusal: "{patient} is out of reach"
          do:
            - if: succeeds(actor, daring, medicine, first_aid_difficulty, field_medicine)
              then:
                - patient.stabilised = yes
                - say: "{patient} is stable"
                - {offer: after_first_aid, to: actor, times: 1, prompt: "Put {patient} back in the fight?"}

        revive:
          text: After first aid, pay {revive_price} momentum and the patient fights on. The injury stays.
          tags: [after_first_aid]
          of: {patient: character}
          needs:
            felled: {check: patient.felled, refusal: "No injury keeps {patient} down"}
          cost: {momentum: revive_price}
          do:
            - patient.felled = no
            - say: "A hypospray hisses, and {patient} is back in the fight"

        treat_injury:
          text: >-
            After a fight, control + medicine at difficulty {healing_difficulty} heals the worst injury. With the station's
            components it is insight + medicine at difficulty {healing_with_components_difficulty}.
          tags: [task, care]
          choose:
            patient:
              one_of: c for c in patients(actor) if c.injured
              prompt: Treat whom?
            with_components: {prompt: "Use the station's components?", default: has_components(actor)}
          needs:
            components: {check: has_components(actor) or not with_components, refusal: No one has the components}
          do:
            - let base = healing_with_components_difficulty if with_components else healing_difficulty
            - base += patient.ignored_injuries * ignored_injury_penalty
            - if: succeeds(actor, insight if with_components else control, medicine, base, field_medicine)
              then: heal_injury(patient, lethal = patient.lethal_injuries > 0)

        treat_wound:
          text: Control + medicine at difficulty {wound_difficulty} removes a complication that an injury left.
          tags: [task, care]
          choose:
            patient:
              one_of: c for c in patients(actor) if has(c, wound)
              prompt: Treat whom?
            ailment: &which_wound {one_of: "held(patient, wound)", prompt: "Which complication?"}
          do:
            - if: succeeds(actor, control, medicine, wound_difficulty, field_medicine)
              then:
                - say: "{patient} is rid of: {ailment}"
                - remove(ailment)
                - {offer: after_treatment, to: actor, prompt: "Treat more?"}

        treat_further_wound:
          text: Each {further_wound_price} momentum removes one more from the same patient.
          tags: [after_treatment]
          of: {patient: character}
          choose:
            ailment: *which_wound
          cost: {momentum: further_wound_price}
          do:
            - say: "{patient} is rid of: {ailment}"
            - remove(ailment)
    rules/weapons.yaml: |
      choices:
        style: [melee, ranged]

      kinds:
        item:
          text: Something that can be carried, drawn and used.
          fields:
            in_hand: yes
          procedures:
            use:
              of: {user: character}
              do:
                - {ask: what_happens, who: gm, prompt: "What happens?", type: text, default: "Nothing much happens."}
                - say: "{what_happens}"
        weapon:
          is: item
          text: An item to attack with. It holds its qualities.
          fields:
            style: style
            dice: {type: number, text: Its challenge dice of damage.}
            natural: {default: no, text: It cannot be knocked away.}

      weapons:
        unarmed_strike:
          name: bare hand
          style: melee
          dice: 1
          natural: yes
          holds: [knockdown, non_lethal]
        knife:
          name: knife
          style: melee
          dice: 1
          holds: [{vicious: 1}, deadly, {hidden: 1}]
        club:
          name: club
          style: melee
          dice: 2
          holds: [knockdown]
        type_1_phaser:
          name: type-1 phaser
          style: ranged
          dice: 2
          holds: [charge, {hidden: 1}]
        type_2_phaser:
          name: type-2 phaser
          style: ranged
          dice: 3
          holds: [charge]
        phaser_rifle:
          name: phaser rifle
          style: ranged
          dice: 4
          holds: [charge, accurate]
        disruptor_pistol:
          name: disruptor pistol
          style: ranged
          dice: 3
          holds: [{vicious: 1}]

      equipment:
        components:
          name: station's components
          text: What it takes to cure poison. They also make injuries easier to heal.
        tricorder:
          name: tricorder
          text: Our own sample item. A scan makes observation easier until the end of your turn.
          use:
            - give: advantage
              to: user
              with: {name: '"A tricorder scan"', about: observation}
              until: end of their turn

      formulas:
        concealment:
          text: The difficulty of finding a weapon that someone carries. With 0 it is in plain sight.
          of: {weapon: weapon}
          value: 0

      actions:
        search:
          text: Insight or reason + security finds the hidden weapons that someone has not drawn.
          tags: [task, other_task]
          choose:
            target: {one_of: foes(actor), prompt: "Search whom?"}
            attribute: {one_of: "[insight, reason]", prompt: "With which attribute?"}
          do:
            - let stowed = [w for w in weapons_of(target) if not w.in_hand]
            - if: succeeds(actor, attribute, security, highest(concealment(w) for w in stowed), observation)
              then:
                for_each: find in stowed
                do: {say: "{actor} finds the {find} that {target} carries"}

      checks:
        everyone_can_punch:
          for_each: fighter in away_team + enemies
          check: has(fighter, unarmed_strike)
          message: "{fighter} should hold unarmed_strike, or cannot fight without a weapon"
    rules/qualities.yaml: |
      # A quality works through its own modifiers and triggers. To add one, leave the attack as it is.
      settings:
        charged_piercing: {value: 2, text: The piercing that a charged shot can have.}
        charged_vicious: {value: 1, text: The vicious that a charged shot can have.}
        against_nature_penalty: {value: 1, text: How much harder it is to stun with a deadly weapon or kill with a non-lethal one.}

      kinds:
        quality:
          held_by: weapon
          text: Something special about the weapon that holds it. Its rating is the number after its name.
          fields:
            from_charge: {default: no, text: It lasts for one attack.}

      catalogs:
        qualities:
          kind: quality
          entries:
            accurate:
              text: After aiming, any number of d20s may be rolled again.
              modifiers:
                reroll_all: {formula: attack_rerolls, holder_is: weapon, when: attacker.aiming, set: most_task_dice}

            area:
              text: Also hits everyone within the target's reach, and one more figure in that zone for each effect.
              triggers:
                spreads:
                  after: land
                  holder_is: blow.weapon
                  do:
                    - let near = [c for c in blow.target.beside if not c.dead]
                    - let further = others_in(blow.target.zone, blow.target) - near - [blow.attacker]
                    - ask: also_hit
                      who: blow.attacker
                      prompt: Who else is caught in it?
                      several_of: further
                      at_most: blow.effects
                      default: take([c for c in further if c.side != blow.attacker.side], blow.effects)
                    - for_each: victim in near + also_hit
                      do: suffer(victim, blow)

            charge:
              text: After preparing, the attack gains piercing {charged_piercing}, area, intense or vicious {charged_vicious}.
              triggers:
                charges:
                  before: attack
                  holder_is: weapon
                  when: actor.prepared
                  do:
                    - {ask: charge_with, who: actor, prompt: "Charge it how?", one_of: "[vicious, piercing, area, intense]"}
                    - give: charge_with
                      to: weapon
                      rating: charged_piercing if charge_with == piercing else (charged_vicious if charge_with == vicious else 1)
                      with: {from_charge: yes}
                    - say: "{actor} sets the {weapon} to {charge_with}"
                discharges:
                  after: attack
                  holder_is: weapon
                  do: remove([q for q in held(weapon, quality) if q.from_charge])

            deadly:
              text: A non-lethal attack with it is harder by {against_nature_penalty}.
              modifiers:
                hard_to_spare: {formula: attack_difficulty, holder_is: weapon, when: not lethal, plus: against_nature_penalty}

            hidden:
              text: Finding it takes a search whose difficulty is the rating.
              modifiers:
                easy_to_hide: {formula: concealment, holder_is: weapon, plus: self.rating}

            intense:
              text: Each effect makes avoiding the injury cost one more momentum.
              modifiers:
                hard_to_avoid: {formula: avoid_price, holder_is: blow.weapon, plus: blow.effects * self.rating}

            knockdown:
              text: An effect throws the victim to the ground, unless they pay one threat for each effect.
              triggers:
                topples:
                  after: suffer
                  holder_is: blow.weapon
                  when: blow.effects > 0 and not victim.prone
                  do:
                    - ask: keep_footing
                      who: victim
                      prompt: "Stay on your feet for {blow.effects} threat?"
                      one_of: "[no, yes] if not victim.down and can_escalate(victim, blow.effects) else [no]"
                    - if: keep_footing
                      then: escalate(victim, blow.effects)
                      else:
                        - victim.prone = yes
                        - say: "{victim} is knocked to the ground"

            non_lethal:
              name: non-lethal
              text: A lethal attack with it is harder by {against_nature_penalty}.
              modifiers:
                hard_to_kill: {formula: attack_difficulty, holder_is: weapon, when: lethal, plus: against_nature_penalty}

            piercing:
              text: Each effect ignores as much resistance as the rating.
              modifiers:
                pierces: {formula: penetration_of, holder_is: blow.weapon, plus: blow.effects * self.rating}

            vicious:
              text: Each effect adds as much damage as the rating.
              modifiers:
                tears: {formula: damage_of, holder_is: blow.weapon, plus: blow.effects * self.rating}
    rules/scenes.yaml: |
      settings:
        momentum_lost_per_scene: {value: 1, text: The momentum that drains away when a scene ends.}
        most_exchanges: {value: 4, text: The exchanges after which the other side stops listening.}
        most_treatments: {value: 4, text: The treatments that there is time for in one scene.}
        most_tries: {value: 20, text: The actions after which the game master gives up a challenge for lost.}

      table:
        last_round: {type: number or nothing, text: "The round after which this scene's fight breaks off, if there is one."}

      kinds:
        scene:
          text: A part of a mission, with the steps that play it.
          fields:
            setting: {type: zone, text: Where the crew starts.}
          procedures:
            unfold: {}

      formulas:
        spokesperson:
          text: Outside a fight the crew decides together, and the player of its first officer in action answers.
          value: first(standing(crew) + officers)
        condition_of:
          text: How a character is doing, in a few words.
          of: {who: character}
          value: >-
            "dead" if who.dead
            else ("out of action" if who.down else "{who.stress} of {who.full_stress} stress")

      procedures:
        close_scene:
          text: >-
            When a scene ends, its traits end and the crew loses {momentum_lost_per_scene} momentum. Whoever has a
            lethal injury and no first aid dies. Everyone else rests.
          do:
            - table.momentum = max(0, table.momentum - momentum_lost_per_scene)
            - say: "The scene ends, and the crew keeps {table.momentum} momentum"
            - table.challenge = nothing
            - table.last_round = nothing
            - remove([t for t in traits if not t.lasting])
            - remove(readied_plans)
            - for_each: who in [c for c in characters if not c.dead]
              do:
                if: who.lethal_injuries > 0 and not who.stabilised
                then: perish(who)
                else: rest(who)

        rest:
          text: Between scenes stress refills, non-lethal injuries heal, and the injured are back in action.
          of: {who: character}
          do:
            - repeat: who.injuries
              do: heal_injury(who, lethal = no)
            - enter(who, who.zone)
            - remove(held(who, help))
            - who.stress = who.full_stress
            - who.felled = no
            - who.has_avoided = no
            - who.has_ordered = no
            - who.prone = no
            - who.aiming = no
            - who.prepared = no

      phases:
        act:
          name: scene
          text: A mission plays its scenes in order.
          for_each: mission
          when: not open_table
          start:
            - for_each: member in officers
              do: enter(member, actor.setting)
            - say: "The away team is in {actor.setting}"
          do:
            - actor.unfold()
          end:
            - close_scene()

        teamwork:
          text: The crew works on the challenge until it is complete or the time is up.
          by: character
          repeat: most_tries
          until: table.challenge.complete or table.challenge.out_of_time
          offer_to: standing(crew)
          actions: [tackle, assist]

        parley:
          text: The crew talks until the other side gives in or stops listening.
          by: character
          repeat: most_exchanges
          until: any(c.persuaded for c in opponents)
          offer_to: standing(crew)
          actions: [social]

        fight:
          text: Rounds follow each other until one side is out of action, or the scene's last round is over.
          start: [table.round = 0]
          until: fight_is_over() or table.round == table.last_round
          phases: [round]

        sickbay:
          text: The crew looks after its injured and poisoned.
          by: character
          repeat: most_treatments
          offer_to: standing(crew)
          actions: [first_aid, care]
          optional: yes

      view:
        - say: "Momentum {table.momentum}, threat {table.threat}"
        - for_each: who in characters
          do:
            - say: "{who} in {who.zone}: {condition_of(who)}"
            - for_each: fact in held(who, trait)
              do: {say: "  {fact}"}
        - for_each: part in unfinished_stages()
          do:
            say: "To do: {part} ({part.attribute} + {part.discipline}, difficulty {stage_difficulty(part)})"
    rules/free-play.yaml: |
      settings:
        open_table: {value: no, text: The game master runs a game of their own in place of the mission.}

      phases:
        free_play:
          text: Anyone may do anything, in the order that the game master calls, until the game master stops.
          when: open_table
          for_each: "[gm]"
          repeat: forever
          offer_to: "[gm] + characters"
          actions: [direction, task, minor_action, free]
          optional: yes
          end:
            - finish with adjourned

      actions:
        introduce:
          text: Put an opponent in place, at no cost, as part of setting the scene.
          by: player
          tags: [direction]
          choose:
            newcomer: {one_of: enemies, prompt: "Who is there?"}
            place: {one_of: zones, prompt: "Where?"}
          do:
            - bring_on(newcomer, place)

        set_challenge:
          text: Put a challenge before the crew.
          by: player
          tags: [direction]
          choose:
            job: {one_of: challenges, prompt: "Which challenge?"}
          do:
            - table.challenge = job
            - say: "Challenge: {job}"

        start_fight:
          text: Play in rounds until the fight is over.
          by: player
          tags: [direction]
          do:
            - play fight

        end_scene:
          text: End the scene. In a mission, each scene ends by itself.
          by: player
          tags: [direction]
          do:
            - close_scene()

      endings:
        adjourned:
          text: The game master calls it a night.
    mission/crew.yaml: |
      # The away team of the USS Meridian. These officers are our own.
      catalogs:
        convictions:
          kind: conviction
          entries:
            no_one_left_behind: {name: No one gets left behind}
            stand_between: {name: I stand between danger and my crew}
            anything_can_be_fixed: {name: Anything can be fixed}
            every_life_counts: {name: Every life counts}

        away_team:
          kind: officer
          entries:
            okafor:
              name: Commander Okafor
              leads: yes
              control: 9
              daring: 10
              fitness: 8
              insight: 10
              presence: 11
              reason: 8
              command: 5
              conn: 3
              security: 3
              engineering: 2
              science: 2
              medicine: 1
              focuses: [persuasion, deception, tactics]
              values: [no_one_left_behind]
              holds: [type_2_phaser, unarmed_strike]
            shral:
              name: Lieutenant Shral
              control: 11
              daring: 11
              fitness: 10
              insight: 8
              presence: 9
              reason: 7
              command: 3
              conn: 3
              security: 5
              engineering: 2
              science: 1
              medicine: 2
              focuses: [marksmanship, hand_to_hand, intimidation]
              values: [stand_between]
              holds: [phaser_rifle, unarmed_strike]
            lindqvist:
              name: Chief Lindqvist
              control: 11
              daring: 9
              fitness: 9
              insight: 8
              presence: 8
              reason: 11
              command: 2
              conn: 3
              security: 2
              engineering: 5
              science: 3
              medicine: 1
              focuses: [power_systems, computers]
              values: [anything_can_be_fixed]
              holds: [type_2_phaser, unarmed_strike, tricorder]
            tavek:
              name: Doctor Tavek
              control: 10
              daring: 8
              fitness: 9
              insight: 10
              presence: 7
              reason: 12
              command: 2
              conn: 1
              security: 2
              engineering: 2
              science: 4
              medicine: 5
              focuses: [field_medicine, toxicology, botany]
              values: [every_life_counts]
              holds: [type_1_phaser, unarmed_strike, tricorder]
    mission/opponents.yaml: |
      # Salvage pirates. These opponents are our own. A discipline that is not given is 0.
      catalogs:
        creeds:
          kind: conviction
          entries:
            finders_keepers: {name: What I find is mine}
            results_first: {name: Results excuse the method}

      enemies:
        raider:
          name: Raider
          rank: minor
          control: 8
          daring: 9
          fitness: 8
          insight: 7
          presence: 7
          reason: 7
          command: 1
          conn: 1
          security: 1
          engineering: 1
          holds: [disruptor_pistol, unarmed_strike]
        bruiser:
          name: Bruiser
          rank: minor
          control: 7
          daring: 9
          fitness: 10
          insight: 7
          presence: 8
          reason: 7
          security: 2
          holds: [club, unarmed_strike]
        cutthroat:
          name: Cutthroat
          rank: minor
          control: 8
          daring: 10
          fitness: 8
          insight: 8
          presence: 7
          reason: 7
          conn: 1
          security: 1
          holds: [knife, unarmed_strike]
        sharpshooter:
          name: Sharpshooter
          rank: notable
          control: 10
          daring: 8
          fitness: 8
          insight: 9
          presence: 7
          reason: 8
          command: 1
          conn: 1
          security: 3
          engineering: 1
          focuses: [marksmanship, observation]
          holds: [phaser_rifle, unarmed_strike]
        enforcer:
          name: Enforcer
          rank: notable
          control: 9
          daring: 10
          fitness: 10
          insight: 7
          presence: 9
          reason: 7
          command: 2
          conn: 1
          security: 2
          engineering: 1
          medicine: 1
          resistance: 1
          focuses: [hand_to_hand, intimidation]
          holds: [disruptor_pistol, club, unarmed_strike]
        captain_vosk:
          name: Captain Vosk
          rank: major
          control: 10
          daring: 10
          fitness: 9
          insight: 9
          presence: 11
          reason: 8
          command: 3
          conn: 3
          security: 3
          engineering: 2
          science: 1
          medicine: 1
          leads: yes
          resistance: 1
          reluctance: 4
          determination: 1
          focuses: [deception, tactics]
          values: [finders_keepers]
          holds: [disruptor_pistol, knife, unarmed_strike]
        doctor_ilm:
          name: Doctor Ilm
          rank: major
          control: 10
          daring: 8
          fitness: 8
          insight: 11
          presence: 9
          reason: 12
          command: 2
          conn: 1
          security: 2
          engineering: 3
          science: 5
          medicine: 4
          reluctance: 3
          determination: 1
          focuses: [botany, toxicology, deception]
          values: [results_first]
          holds: [type_1_phaser, unarmed_strike]
    mission/station.yaml: |
      # Kestrel Station, a botanical outpost of our own invention, and the work that waits there.
      catalogs:
        zones:
          kind: zone
          entries:
            landing_pad: {name: the landing pad, exits: [greenhouse]}
            greenhouse: {name: the greenhouse, exits: [concourse], cover: 1}
            concourse: {name: the concourse, exits: [cargo_bay]}
            cargo_bay: {name: the cargo bay, exits: [reactor_room], cover: 2}
            reactor_room: {name: the reactor room}

        challenges:
          kind: challenge
          entries:
            antidote:
              name: The antidote
              stages: [find_orchid, dig_up_orchid]
              in_order: yes
            meltdown:
              name: The meltdown
              stages: [vent_coolant, break_lockout, realign_core]
              intervals: 10
              minutes: 5

        stages:
          kind: stage
          entries:
            find_orchid:
              name: finding the ghost orchid
              attribute: reason
              discipline: science
              subject: botany
              base_difficulty: 2
            dig_up_orchid:
              name: digging up its root
              attribute: control
              discipline: science
              subject: botany
            vent_coolant:
              name: venting the coolant
              attribute: fitness
              discipline: security
              subject: athletics
            break_lockout:
              name: breaking the computer's lockout
              attribute: reason
              discipline: engineering
              subject: computers
              base_difficulty: 2
            realign_core:
              is: extended_task
              name: realigning the core
              follows: [vent_coolant, break_lockout]
              attribute: control
              discipline: engineering
              subject: power_systems
              base_difficulty: 3
              work_track: 12
              magnitude: 3
              resistance: 1
    mission/story.yaml: |
      # "Silence at Kestrel Station", a short mission of our own.
      settings:
        firefight_rounds: {value: 3, text: The rounds after which the pirates pull out.}

      catalogs:
        mission:
          kind: scene
          entries:
            spores:
              name: Spores
              setting: greenhouse
              unfold:
                - say: Kestrel Station has been silent for six days. The greenhouse air is thick with yellow dust.
                - add_threat(1)
                - let scout = last(standing(crew))
                - let point = highest(standing(crew), by = it.security)
                - if: succeeds(scout, insight, science, 2, observation)
                  then: {say: "{scout} calls a warning, but {point} has already breathed it in"}
                  else:
                    - say: "No one sees the danger until {point} starts to cough"
                    - worsen_poison(point)
                - wrap_up(scout)
                - worsen_poison(point)
                - say: The station's log names a cure, the root of the ghost orchid.
                - table.challenge = antidote
                - play teamwork as spokesperson()
                - if: antidote.complete
                  then:
                    - {give: components, to: scout}
                    - say: "{scout} now carries the components for a cure"
                    - play sickbay as spokesperson()

            standoff:
              name: The Salvager
              setting: concourse
              unfold:
                - say: A pirate has claimed the station as salvage, and locked its staff in the hold.
                - let vosk = bring_on(captain_vosk, cargo_bay)
                - play parley as spokesperson()
                - if: vosk.persuaded
                  then:
                    - say: Vosk beams out. Two of her hands would rather fight than leave the loot.
                    - remove(vosk)
                  else: {say: Vosk has heard enough and calls up her crew.}
                - bring_on(raider, cargo_bay)
                - bring_on(enforcer, cargo_bay)
                - table.last_round = firefight_rounds
                - play fight
                - if: count(standing(crew)) == 0
                  then: finish with crew_captured
                - say: Alarms drown out the shooting, and the pirates' ship snatches its people away.
                - remove(opponents)
                - play sickbay as spokesperson()

            countdown:
              name: The Core
              setting: reactor_room
              unfold:
                - say: "The pirates have stripped the reactor. It will breach in {meltdown.intervals * meltdown.minutes} minutes."
                - table.challenge = meltdown
                - play teamwork as spokesperson()

      phases:
        game:
          text: The officers are dealt out among the players, and threat starts at {threat_per_player} for each player.
          start:
            - for_each: member in away_team
              do: create(member, owner = players[(position(away_team, member) - 1) mod count(players) + 1])
            - add_threat(threat_per_player * count(players))
          phases: [act, free_play]
          end:
            - finish with station_lost

      endings:
        station_saved:
          text: The core is stable, and the station's staff are safe.
          when: meltdown.complete
          winners: players
        station_lost:
          text: The away team beams out with the staff as the core breaches.
          when: meltdown.out_of_time
          winners: "[gm]"
        crew_captured:
          text: No officer is left standing.
          winners: "[gm]"

      formulas:
        prospects:
          text: How well the mission stands for the crew.
          value: >-
            20 * count(s for s in stages if s.finished) + 8 * realign_core.breakthroughs + realign_core.work
            - 2 * meltdown.elapsed + table.momentum - table.threat / 2
            + sum(worth(c) for c in officers) - sum(worth(c) for c in opponents)
        worth:
          text: What a character is worth to their side.
          of: {who: character}
          value: >-
            (0 if who.down or who.persuaded else 15 + who.stress - 3 * count(held(who, leverage)))
            - 4 * rating(who, poisoned) - 10 * count([who.dead, who.lethal_injuries > 0 and not who.stabilised], yes)

      evaluation: prospects() if player in players else -prospects()
