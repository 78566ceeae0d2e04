settings:
  momentum_lost_per_scene: {value: 1, text: The momentum that drains away when a scene ends.}
  most_exchanges: {value: 4, text: The exchanges after which the other side stops listening.}
  most_treatments: {value: 4, text: The treatments that there is time for in one scene.}
  most_tries: {value: 20, text: The actions after which the game master gives up a challenge for lost.}

choices:
  scene_result: [won, lost]

table:
  next_scene: {type: scene or nothing, text: "The scene that the story skips to, if any."}
  called_as: {type: scene_result or nothing, text: "How this scene went, if the game master has ended it."}
  last_round: {type: number or nothing, text: "The round after which this scene's fight breaks off, if there is one."}

kinds:
  scene:
    is: challenge
    text: >-
      A part of a mission. The crew tries its stages, then its parley, then its fight, and the first that
      succeeds wins the scene. A scene with steps of its own plays those instead.
    fields:
      setting: {type: zone, text: Where the crew starts.}
      opening: {type: text or nothing, text: What the game master reads out.}
      parley: {type: enemy or nothing, text: Who is there to be talked round.}
      fight: {type: list of enemy, text: Who comes to fight.}
      enemies_in: {type: zone, default: self.setting, text: Where the opponents appear.}
      rounds: {default: 10, text: The rounds that the crew must hold out.}
      won: {type: text or nothing, text: What is read out if the crew wins.}
      lost: {type: text or nothing, text: What is read out if it loses.}
      if_won: {type: scene or nothing, text: "A later scene, victory or defeat. Without it, the next scene."}
      if_lost: {type: scene or nothing, text: The same for a scene that is lost.}
    procedures:
      unfold: {do: play_scene(self)}

catalogs:
  finales:
    kind: scene
    entries:
      victory: {setting: first(zones)}
      defeat: {setting: first(zones)}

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
  play_scene:
    text: After the last scene comes victory if that was won, and otherwise defeat.
    of: {now: scene}
    do:
      - read_out(now.opening)
      - let success = overcome(now)
      - remove(opponents)
      - if: table.called_as is not nothing
        then: success = table.called_as == won
      - read_out(now.won if success else now.lost)
      - table.next_scene = now.if_won if success else now.if_lost
      - if: table.next_scene is nothing and now == last(mission)
        then: table.next_scene = victory if success else defeat

  read_out:
    text: The game master reads a passage to the players.
    of: {passage: text or nothing}
    do: {if: passage is not nothing, then: {say: "{passage}"}}

  overcome:
    text: A fight is won if an officer still stands at its end. Then the crew looks after its injured.
    of: {now: scene}
    do:
      - if: count(now.stages) > 0
        then:
          - table.challenge = now
          - play teamwork as spokesperson()
          - if: now.complete or table.called_as is not nothing
            then: return now.complete
      - if: now.parley is not nothing
        then:
          - bring_on(now.parley, now.enemies_in)
          - play parley as spokesperson()
          - if: any(c.persuaded for c in opponents) or table.called_as is not nothing
            then: return yes
      - if: count(now.fight) == 0
        then: return count(now.stages) == 0 and now.parley is nothing
      - for_each: newcomer in now.fight
        do: bring_on(newcomer, now.enemies_in)
      - table.last_round = now.rounds
      - play fight
      - let held_out = count(standing(crew)) > 0
      - remove(opponents)
      - play sickbay as spokesperson()
      - return held_out

  call_scene:
    text: In a scene that is called won, the challenge is complete and the opponents give in.
    do:
      - {ask: went, who: gm, prompt: "Has the crew won or lost this scene?", one_of: scene_result}
      - table.called_as = went
      - if: went == won
        then:
          - {for_each: part in unfinished_stages(), do: finish_stage(part)}
          - {for_each: foe in opponents, do: foe.persuaded = yes}
      - end act

  close_scene:
    text: >-
      When a scene ends, its traits end and the crew loses {momentum_lost_per_scene} momentum. Whoever has a
      lethal injury and no first aid dies. Everyone else rests.
    do:
      - table.momentum = max(0, table.momentum - momentum_lost_per_scene)
      - say: "The scene ends, and the crew keeps {table.momentum} momentum"
      - table.challenge = nothing
      - table.last_round = nothing
      - table.called_as = nothing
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
    when: not open_table and table.next_scene in [nothing, actor]
    start:
      - table.next_scene = nothing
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
    actions: [tackle, assist, short_of_momentum]

  parley:
    text: The crew talks until the other side gives in or stops listening.
    by: character
    repeat: most_exchanges
    until: any(c.persuaded for c in opponents)
    offer_to: standing(crew)
    actions: [social, short_of_momentum]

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
    actions: [first_aid, care, short_of_momentum]
    optional: yes

triggers:
  scene_called:
    text: Once the game master has ended a scene, nothing more is tried in it.
    instead_of: [teamwork, parley, fight, turn]
    when: table.called_as is not nothing

checks:
  scenes_lead_on:
    for_each: now in mission
    check: all(s not in take(mission, position(mission, now)) for s in [now.if_won, now.if_lost])
    message: "{now} can lead only to a later scene, to victory or to defeat"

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
