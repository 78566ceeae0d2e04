settings:
  first_side: {value: crew, text: The side that opens each round.}
  tasks_per_turn: {value: 1, text: The tasks that a turn gives.}
  most_tasks_per_turn: {value: 2, text: The most tasks that a character takes in one turn.}
  free_minor_actions: {value: 1, text: The minor actions in a turn that cost nothing.}
  minor_action_price: {value: 1, text: Momentum for each further minor action.}
  second_task_determination: {value: 1, text: Determination for a second task.}
  second_task_price: {value: 2, text: Momentum for a second task.}
  one_order_per_scene: {value: no, text: A leader gives only one order a scene.}
  initiative_price: {value: 2, text: Momentum to keep the initiative.}
  keep_initiative_twice: {value: yes, text: The initiative may be kept twice running.}

table:
  round: 0
  initiative: {type: side, default: crew, text: The side whose turn comes next.}
  up_next: {type: character or nothing, text: Who has been handed the next turn.}
  initiative_kept: {default: no, text: This turn was bought by keeping the initiative.}
  lapsed:
    type: list of thing
    resets: end of turn
    text: What ran out as this turn began, such as a guard or a readied task.

tags:
  task:
    text: Only those who are in action take tasks. In a fight, a turn gives {tasks_per_turn}.
    needs:
      able: &able {check: not actor.down, refusal: "{actor} is out of action"}
      task_left: {check: actor.tasks_left > 0 or not during(turn), refusal: "{actor} has no task left in this turn"}
  minor_action:
    text: A turn gives {free_minor_actions} minor action. Each further one costs {minor_action_price} momentum.
    needs: {able: *able}
    cost:
      momentum: 0 if actor.minor_actions_taken < free_minor_actions else minor_action_price
  tempo:
    text: These change who acts, and how often.
    needs: {able: *able}
  free:
    text: These take no time.
    needs: {able: *able}

triggers:
  count_task:
    text: Tasks are counted only in a fight.
    before: task
    when: during(turn)
    do:
      - actor.tasks_left -= 1
      - actor.tasks_taken += 1
  count_minor_action:
    text: So are minor actions.
    after: minor_action
    when: during(turn)
    do: actor.minor_actions_taken += 1

formulas:
  waiting:
    text: Those of one side whose turn is still to come in this round.
    of: {team: side}
    value: c for c in standing(team) if not c.has_acted
  other_side:
    text: The side that is not this one.
    of: {team: side}
    value: first(side - [team])
  fight_is_over:
    text: A fight ends when one side has no one left in action.
    value: any(count(standing(team)) == 0 for team in side)

procedures:
  call_next:
    text: The side with the initiative picks who goes next. If all of them have acted, the other side does.
    do:
      - let team = table.initiative if count(waiting(table.initiative)) > 0 else other_side(table.initiative)
      - {ask: next_to_act, who: first(waiting(team)), prompt: "Who acts next?", one_of: waiting(team)}
      - table.up_next = next_to_act
      - table.initiative_kept = no

  set_hurry:
    text: Settles whether the task that a character takes next is one that was bought with momentum.
    of: {who: character, bought: truth}
    do:
      - remove(held(who, hurried))
      - if: bought
        then: {give: hurried, to: who, until: end of turn}

  restore_lapsed:
    text: A turn that is delayed has not begun, so what ran out at its start lasts until it does.
    of: {who: character}
    do:
      - for_each: fact in [t for t in table.lapsed if t is trait]
        do:
          give: fact
          to: fact.holder
          rating: fact.rating
          with: {about: fact.about, shift: fact.shift}
          until: start of who's next turn
      - for_each: intent in [t for t in table.lapsed if t is plan]
        do: {give: intent, to: who, with: {cue: intent.cue, bought: intent.bought}, until: start of their next turn}
      - for_each: promise in [t for t in table.lapsed if t is help]
        do:
          give: promise
          to: promise.holder
          with: {helper: who, with_attribute: promise.with_attribute, with_discipline: promise.with_discipline}
          until: start of who's next turn

phases:
  round:
    text: Everyone takes one turn. The {first_side} begins, and then the sides alternate.
    start:
      - table.round += 1
      - table.initiative = first_side
      - table.up_next = nothing
      - say: "Round {table.round} begins with {table.momentum} momentum and {table.threat} threat"
      - {offer: threat_spend, to: gm, times: 1, prompt: "Spend threat before the round begins?"}
    until: fight_is_over() or all(count(waiting(team)) == 0 for team in side)
    do:
      - if: table.up_next is nothing or table.up_next.down
        then: call_next()
      - let fighter = table.up_next
      - table.up_next = nothing
      - table.lapsed = [t for place in characters + zones for t in held(place)]
      - play turn as fighter

  turn:
    text: Take a task and minor actions, each at most once, in any order.
    by: character
    start:
      - table.lapsed = [t for t in table.lapsed if not in_play(t)]
      - actor.has_acted = yes
      - actor.tasks_left = tasks_per_turn
      - table.initiative = other_side(actor.side)
    repeat: forever
    actions: [task, minor_action, tempo, free]
    optional: yes
    end:
      - {offer: cues, to: gm, prompt: "Has anyone's cue come?"}

actions:
  draw_on_value:
    text: Spend {second_task_determination} determination on a second task, if the game master agrees that a value fits.
    tags: [tempo]
    choose:
      belief: {one_of: actor.values, prompt: "Which value drives you?"}
      fits: {who: gm, prompt: "Does “{belief}” fit the moment?", default: yes}
    needs:
      second_task: &after_the_first_task
        check: actor.tasks_left == 0 and actor.tasks_taken < most_tasks_per_turn
        refusal: "A further task follows the first, and no one takes more than {most_tasks_per_turn} in a turn"
      fitting_value: {check: fits, refusal: That value has no bearing here}
    cost: {determination: second_task_determination}
    do:
      - actor.tasks_left += 1
      - say: "{actor} spends determination and presses on: “{belief}”"

  swift_task:
    text: Spend {second_task_price} momentum on a second task, which is harder by {hurried.shift}.
    tags: [tempo]
    needs:
      second_task: *after_the_first_task
    cost: {momentum: second_task_price}
    do:
      - actor.tasks_left += 1
      - {give: hurried, to: actor, until: end of turn}
      - say: "{actor} hurries on to a second task"

  order:
    text: A leader gives up a task so that an ally takes it at once. If it was bought with momentum, it stays harder.
    tags: [task]
    choose:
      ally:
        one_of: c for c in standing(actor.side) if not c.leads
        prompt: Give an order to whom?
    needs:
      leader: {check: actor.leads, refusal: "{actor} is not in command"}
      one_order:
        check: not (one_order_per_scene and actor.has_ordered)
        refusal: "{actor} has already given an order in this scene"
    do:
      - actor.has_ordered = yes
      - say: "{actor} gives {ally} an order"
      - ally.tasks_left = 1
      - set_hurry(ally, has(actor, hurried))
      - {offer: task, to: ally, times: 1, prompt: "Which task does {ally} take?"}
      - set_hurry(ally, no)
      - ally.tasks_left = 0

  keep_initiative:
    text: End your turn and spend {initiative_price} momentum so that an ally goes next.
    tags: [tempo]
    choose:
      ally: &still_to_act {one_of: "waiting(actor.side) - [actor]", prompt: "Who goes next?"}
    needs:
      not_twice:
        check: keep_initiative_twice or not table.initiative_kept
        refusal: The initiative cannot be kept twice running
    cost: {momentum: initiative_price}
    do:
      - table.up_next = ally
      - table.initiative = actor.side
      - table.initiative_kept = yes
      - say: "{actor} keeps the initiative for {ally}"
      - end turn

  delay:
    text: Before you do anything, let an ally go first. Your turn comes later in the round, and nothing else changes.
    tags: [tempo]
    choose:
      ally: *still_to_act
    needs:
      not_begun:
        check: actor.tasks_taken + actor.minor_actions_taken == 0
        refusal: "{actor} has already begun the turn"
    limit: once per round
    do:
      - actor.has_acted = no
      - restore_lapsed(actor)
      - table.up_next = ally
      - table.initiative = actor.side
      - say: "{actor} waits and lets {ally} go first"
      - end turn
