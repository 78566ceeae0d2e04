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
    value:
      - when who.dead: '"dead"'
      - when who.down: '"out of action"'
      - otherwise: '"{who.stress} of {who.full_stress} stress"'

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
    actions: [tackle, assist, buy_momentum]

  parley:
    text: The crew talks until the other side gives in or stops listening.
    by: character
    repeat: most_exchanges
    until: any(c.persuaded for c in opponents)
    offer_to: standing(crew)
    actions: [social, buy_momentum]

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
    actions: [first_aid, care, buy_momentum]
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
