# What these cost is in rounds.yaml, under the tag minor_action.
actions:
  move:
    text: Move within your zone or into the next.
    tags: [minor_action]
    choose:
      place: {one_of: "[actor.zone] + actor.zone.exits", prompt: "Where to?"}
    limit: once per turn
    do:
      - enter(actor, place)
      - say: "{actor} moves to {place}"
      - close_in(actor)

  aim:
    text: On your next attack you may roll {aim_rerolls} d20 again.
    tags: [minor_action]
    limit: once per turn
    do:
      - actor.aiming = yes
      - say: "{actor} takes aim"

  prepare:
    text: Get ready for your next task, as by charging a phaser.
    tags: [minor_action]
    limit: once per turn
    do:
      - actor.prepared = yes
      - say: "{actor} prepares"

  drop_prone:
    text: Lying down gives cover against shots, and gives bonus momentum to those who hit you in melee.
    tags: [minor_action]
    needs:
      upright: {check: not actor.prone, refusal: "{actor} is already on the ground"}
    limit: once per turn
    do:
      - actor.prone = yes
      - say: "{actor} drops to the ground"

  stand_up:
    text: Get back on your feet.
    tags: [minor_action]
    needs:
      prone: {check: actor.prone, refusal: "{actor} is already standing"}
    limit: once per turn
    do:
      - actor.prone = no
      - say: "{actor} gets up"

  draw_item:
    text: Draw something that you carry, or pick up something that lies in your zone.
    tags: [minor_action]
    choose:
      gear:
        one_of: "[i for i in held(actor, item) + held(actor.zone, item) if not i.in_hand]"
        prompt: Take what in hand?
    limit: once per turn
    do:
      - {give: gear, to: actor}
      - gear.in_hand = yes
      - say: "{actor} takes the {gear} in hand"

  stow_item:
    text: Put away something that you have in hand. A weapon that can be hidden then takes a search to find.
    tags: [minor_action]
    choose:
      gear:
        one_of: i for i in held(actor, item) if i.in_hand and not (i is weapon and i.natural)
        prompt: Put what away?
    limit: once per turn
    do:
      - gear.in_hand = no
      - say: "{actor} puts the {gear} away"
      - gear.discovered = no

  use_item:
    text: Use something that you have in hand.
    tags: [minor_action]
    choose:
      gear:
        one_of: i for i in held(actor, item) if i.in_hand and i is not weapon
        prompt: Use what?
    limit: once per turn
    do:
      - say: "{actor} uses the {gear}"
      - gear.use(actor)
