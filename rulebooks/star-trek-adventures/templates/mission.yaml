# A mission of your own. It plays as it stands: write over whatever you like, and keep the indentation.
# Whatever follows a # is a comment. Put a text in "quotes" if it has a colon, or a comma between { }.
extends: ..
name: A mission of your own
text: A crew, opponents, a map and scenes to write over.

change:
  # The crew. Delete this part to play with the book's officers, or with a party from your last mission.
  away_team:
    captain:
      name: Captain Adeyemi
      leads: yes                          # may give orders
      attributes: [9, 10, 8, 10, 11, 8]   # control, daring, fitness, insight, presence, reason: 7 to 12
      disciplines: [5, 3, 3, 2, 2, 1]     # command, conn, security, engineering, science, medicine: 1 to 5
      focuses: [persuasion, diplomacy]    # any words you like
      values: [Never leave a ship adrift]
      holds: [type_2_phaser, unarmed_strike]
    scientist:
      name: Lieutenant Sorel
      attributes: [11, 8, 9, 9, 8, 11]
      disciplines: [2, 2, 2, 4, 5, 2]
      focuses: [astrophysics, warp drive]
      values: [Every riddle has an answer]
      talents:                            # with `shared: yes`, a talent helps the whole crew
        - {name: Stellar Cartographer, about: astrophysics, easier: 1}
      holds: [type_1_phaser, unarmed_strike, tricorder]

  # The opponents. Delete this part to use the book's pirates, such as raider and enforcer.
  enemies:
    smuggler:
      name: Dessa Korr
      rank: major                         # minor, notable or major
      attributes: [10, 10, 9, 9, 10, 8]
      disciplines: [3, 3, 3, 2, 1, 1]
      reluctance: 3                       # the difficulty of persuading her
      holds: [disruptor_pistol, unarmed_strike]
    guard:
      name: Hired Gun
      security: 2                         # an attribute that you leave out is 7, and a discipline 0
      holds: [disruptor_pistol, unarmed_strike]

  # The map. An exit leads both ways.
  zones:
    bridge: {name: the bridge, exits: [hold]}
    hold: {name: the hold, exits: [engine_room], cover: 1}
    engine_room: {name: the engine room, cover: 2}

  # The scenes, in order. Each has any of `stages`, `parley` and `fight`, and the first that succeeds wins it.
  # The mission is accomplished if its last scene is won.
  mission:
    signal:
      name: The Signal
      setting: bridge
      opening: A freighter tumbles towards a pulsar, and someone aboard is still calling for help.
      stages:                             # a challenge: tasks that must all be done
        - name: plotting an approach
          roll: [reason, science, astrophysics, 2]    # attribute, discipline, subject, difficulty
      won: You slip in between two pulses.

    cargo:
      name: The Cargo
      setting: hold
      opening: The freighter's owner would rather lose the ship than let you see her cargo.
      parley: smuggler                    # the crew may talk her round
      fight: [guard]                      # only if that fails; she fights too
      enemies_in: engine_room
      rounds: 3                           # the crew need only hold out so long
      won: The way to the engine room is clear.
      lost: You wake up in an escape pod.
      if_lost: defeat                     # `if_won` and `if_lost` name a later scene, victory or defeat

    core:
      name: The Core
      setting: engine_room
      opening: The warp core is cold, and the pulsar fills the viewport.
      stages:
        - {name: clearing the injectors, roll: [fitness, engineering, athletics, 1]}
        - {name: restarting the core, roll: [control, engineering, warp drive, 3]}
      in_order: yes
      intervals: 8                        # a time limit: each try takes 2 intervals
      minutes: 5                          # the length of one
      won: The freighter leaps to warp with seconds to spare.
      lost: You beam out with the survivors, and the pulsar takes the ship.
