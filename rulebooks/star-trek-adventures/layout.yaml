# How the game looks on the table and in print. Nothing here is a rule.
layout:
  for_game_master: [scene, challenge, stage, zone]
  recap:
    chapters: [act]
    tell:
      [mission, read_out, set_challenge, finish_stage, free_task, persuade, add_trait, bring_on, raise_threat,
       injure, injure_lethally, perish, cure_poison, report_for_duty]
  menu_order: [attack, tackle, first_aid, guard, recover, sprint, assist, move, aim]
  seats: [{colour: "#2f6fd0"}, {colour: "#c9931a"}, {colour: "#1f9a8b"}, {colour: "#8a5cc7"}]
  table:
    colour: "#1c2540"
    show:
      momentum: {as: counters, icon: star-four-points, colour: "#3b8fe0"}
      threat: {as: counters, icon: alert, colour: "#d1403a"}
      challenge: sheet
      round: {icon: timer-sand, during: round}
      initiative: hidden
  kinds:
    zone: {as: place, board: {colour: "#141b30"}, show: {cover: {icon: shield}}}
    character:
      as: sheet
      icon: account
      show:
        stress: {as: bar, out_of: full_stress, icon: heart-pulse, colour: "#d9822b"}
        determination: {icon: star}
        injuries: {as: counters, icon: bandage, colour: "#d1403a"}
        unconscious: {icon: sleep}
        dead: {icon: skull}
        prone:
        aiming: {icon: crosshairs}
        prepared:
        has_acted: {icon: check, not_during: turn}
        beside: text
      details:
        [control, daring, fitness, insight, presence, reason, command, conn, security, engineering, science,
         medicine, resistance, focuses, values, talents, stows]
    enemy: {colour: "#b5352f", icon: alien}
    conviction: {as: card, colour: "#b58a1e", icon: star}
    item: {as: card, colour: "#4f6275", icon: toolbox, show: [in_hand]}
    weapon: {icon: pistol, show: [style, dice]}
    trait: {as: card, colour: "#7a5bb0", icon: tag}
    challenge:
      as: card
      colour: "#2b8a8a"
      icon: flag
      show: {elapsed: {out_of: intervals}, stages: sheet, complete: flag, out_of_time: flag}
    stage:
      colour: "#2b8a8a"
      icon: wrench
      show: [attribute, discipline, finished]
      details: [subject, base_difficulty, follows]
    extended_task: {show: {work: {out_of: work_track}, breakthroughs: {out_of: magnitude}}, details: [resistance]}
    blow: {as: hidden}
  entries:
    blank: {sign: –}
    one_pip: {sign: "1"}
    two_pips: {sign: "2"}
    effect: {sign: 1★}
    unarmed_strike: {icon: arm-flex}
    knife: {icon: knife}
    club: {icon: mace}
    okafor: {icon: star-four-points}
    shral: {icon: shield}
    lindqvist: {icon: wrench}
    tavek: {icon: medical-bag}
    landing_pad: {icon: rocket, position: [0, 1]}
    greenhouse: {icon: sprout, position: [0, 0]}
    concourse: {icon: account-group, position: [1, 0]}
    cargo_bay: {icon: package-variant-closed, position: [2, 0]}
    reactor_room: {icon: radioactive, position: [2, 1]}
