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
    stows: [knife]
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
