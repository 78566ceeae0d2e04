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
