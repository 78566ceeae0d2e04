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
