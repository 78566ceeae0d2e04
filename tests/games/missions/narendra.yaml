extends: star-trek-adventures
name: The Ghost of Narendra
text: Our crew and next week's mission.
add:
  kinds.officer.fields.species: {type: text, default: Human}
change:
  away_team:
    rhee: {name: Captain Rhee, leads: yes, attributes: [9,11,8,10,11,7], disciplines: [5,3,3,2,2,1], focuses: [diplomacy, tactics, astronavigation], values: [Never leave a ship adrift], holds: [type_2_phaser, unarmed_strike], talents: [{name: Advanced Sensor Suites, about: astrophysics, shared: yes}, {name: Improved Warp Drive, about: warp_drive, shared: yes}]}
    tlara: {name: Lt. T'Lara, attributes: [11,7,9,9,8,12], disciplines: [2,2,2,3,5,2], focuses: [astrophysics, computers], holds: [type_1_phaser, unarmed_strike, tricorder]}
    grol: {name: Chief Grol, attributes: [10,10,9,8,8,11], disciplines: [2,3,3,5,2,1], focuses: [warp_drive, computers], holds: [type_2_phaser, unarmed_strike]}
    dax: {name: Doctor Pell, attributes: [10,8,9,11,8,10], disciplines: [2,1,3,1,4,5], focuses: [field_medicine], holds: [type_1_phaser, unarmed_strike]}
  enemies:
    varel: {name: Centurion Varel, rank: major, attributes: [11,10,9,9,10,9], command: 3, security: 4, reluctance: 3, holds: [disruptor_pistol, unarmed_strike]}
    Uhlan: {control: 9, daring: 9, fitness: 8, security: 2, holds: [disruptor_pistol, unarmed_strike]}
  zones:
    bridge: {name: the bridge, exits: [hall]}
    hall: {name: the corridor, exits: [engines], cover: 1}
    engines: {name: the engine room, cover: 2}
  mission:
    wreck: {name: The Derelict, setting: bridge, opening: A dead ship drifts ahead. Her log ends mid-sentence., stages: [{name: scanning the wreck, roll: [reason, science, astrophysics, 2]}]}
    Boarders: {setting: hall, opening: Romulans decloak and beam aboard., parley: varel, fight: [Uhlan], enemies_in: engines, rounds: 2}
    core: {name: The Core, setting: engines, opening: The core is failing., intervals: 6, minutes: 5, stages: [{name: ejecting the core, roll: [daring, engineering, warp_drive, 3]}], won: The wreck is saved., lost: The wreck blows up.}
