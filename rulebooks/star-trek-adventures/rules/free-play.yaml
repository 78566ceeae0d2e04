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
    text: End the scene. In a mission, say whether the crew has won or lost it.
    by: player
    anytime: yes
    tags: [direction]
    do:
      if: during(act)
      then: call_scene()
      else: close_scene()

  free_task:
    text: Call for a roll on anything that a character tries. It takes no time, and no task of a turn.
    by: player
    anytime: yes
    choose:
      hero: {one_of: "standing(crew) + standing(opposition)", prompt: "Who tries something?"}
      deed: {type: text, prompt: "What do they try?", default: "A bold idea"}
      attribute: {one_of: attribute, prompt: "Which attribute?"}
      discipline: {one_of: discipline, prompt: "Which discipline?"}
      base: {one_of: 0 to highest_difficulty, prompt: "How difficult is it?", default: 1}
      subject:
        one_of: unique(subject + hero.focuses + [t.about for c in characters for t in c.talents if t.about is not nothing])
        prompt: What is the task about?
    needs:
      between_tasks:
        check: count(table.at_work) == 0 and all(c.busy_with == anything for c in characters)
        refusal: Finish the task that is under way first
    do:
      - table.at_work = [hero]
      - if: succeeds(hero, attribute, discipline, base, subject)
        then: {say: "{deed}: {hero} pulls it off"}
        else: {say: "{deed}: {hero} does not manage it"}
      - wrap_up(hero)
      - table.at_work = []

endings:
  adjourned:
    text: The game master calls it a night.
