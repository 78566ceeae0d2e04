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
