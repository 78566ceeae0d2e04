settings:
  free_minor_actions: {value: 1, text: The minor actions in a turn that cost nothing.}
  minor_action_price: {value: 1, text: Momentum for each further minor action.}

currencies:
  minor_action:
    text: A turn gives {free_minor_actions} minor action. Each further one costs {minor_action_price} momentum.
    available: 1 if not payer.down and momentum_of(payer) >= next_minor_price(payer) else 0
    pay: use_minor_action(payer)
    refusal: "{payer} {no_minor_action_because(payer)}"

formulas:
  next_minor_price:
    text: The momentum that a character's next minor action costs.
    of: {who: character}
    value: 0 if who.minor_actions_taken < free_minor_actions else minor_action_price
  no_minor_action_because:
    text: Why a character cannot take a minor action.
    of: {who: character}
    value: '"is out of action" if who.down else "lacks the momentum for another minor action"'

procedures:
  use_minor_action:
    text: Minor actions are counted and paid for only in a fight.
    of: {who: character}
    do:
      - if: during(turn)
        then:
          - spend_momentum(who, next_minor_price(who))
          - who.minor_actions_taken += 1

actions:
  move:
    text: Move within your zone or into the next.
    tags: [minor_action]
    choose:
      place: {one_of: "[actor.zone] + actor.zone.exits", prompt: "Where to?"}
    cost: {minor_action: 1}
    limit: once per turn
    do:
      - enter(actor, place)
      - say: "{actor} moves to {place}"
      - close_in(actor)

  aim:
    text: On your next attack you may roll {aim_rerolls} d20 again.
    tags: [minor_action]
    cost: {minor_action: 1}
    limit: once per turn
    do:
      - actor.aiming = yes
      - say: "{actor} takes aim"

  prepare:
    text: Get ready for your next task, as by charging a phaser.
    tags: [minor_action]
    cost: {minor_action: 1}
    limit: once per turn
    do:
      - actor.prepared = yes
      - say: "{actor} prepares"

  drop_prone:
    text: Lying down gives cover against shots, and gives bonus momentum to those who hit you in melee.
    tags: [minor_action]
    needs:
      upright: {check: not actor.prone, refusal: "{actor} is already on the ground"}
    cost: {minor_action: 1}
    limit: once per turn
    do:
      - actor.prone = yes
      - say: "{actor} drops to the ground"

  stand_up:
    text: Get back on your feet.
    tags: [minor_action]
    needs:
      prone: {check: actor.prone, refusal: "{actor} is already standing"}
    cost: {minor_action: 1}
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
    cost: {minor_action: 1}
    limit: once per turn
    do:
      - {give: gear, to: actor}
      - gear.in_hand = yes
      - say: "{actor} takes the {gear} in hand"

  use_item:
    text: Use something that you have in hand.
    tags: [minor_action]
    choose:
      gear:
        one_of: i for i in held(actor, item) if i.in_hand and i is not weapon
        prompt: Use what?
    cost: {minor_action: 1}
    limit: once per turn
    do:
      - say: "{actor} uses the {gear}"
      - gear.use(actor)
