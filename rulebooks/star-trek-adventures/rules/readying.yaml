kinds:
  plan:
    plural: readied_plans
    held_by: character
    text: A task that is held ready until its cue comes.
    fields:
      cue: {type: text, default: "the right moment"}
      bought: {default: no, text: "It is a second task that was bought with momentum, and so is harder."}
      cued: {default: no, text: It is being carried out.}
    procedures:
      carry_out: {of: {who: character}}

catalogs:
  plans:
    kind: plan
    entries:
      to_attack: {name: to attack, carry_out: [{offer: attacks, to: who, times: 1}]}
      to_guard: {name: to guard, carry_out: [{offer: guards, to: who, times: 1}]}
      to_give_aid: {name: to give first aid, carry_out: [{offer: aid, to: who, times: 1}]}
      to_sprint: {name: to sprint, carry_out: [{offer: sprints, to: who, times: 1}]}
      to_act: {name: to act, carry_out: [{offer: other_task, to: who, times: 1}]}

formulas:
  plans_of:
    text: The readied tasks of a character whose cue has not yet come.
    of: {who: character}
    value: p for p in held(who, plan) if not p.cued

actions:
  ready:
    text: Spend your task to name a task and its cue. It lapses when your next turn starts.
    tags: [task]
    choose:
      intent: {one_of: plans, prompt: "Ready to do what?"}
      signal: {type: text, prompt: "On what cue?", default: "a foe moves"}
    do:
      - give: intent
        to: actor
        with: {cue: signal, bought: "has(actor, hurried)"}
        until: start of their next turn
      - say: "{actor} stands ready {intent} when {signal}"

  give_cue:
    text: The game master says that a cue has come, and the readied task is taken at once.
    by: player
    anytime: yes
    tags: [cues]
    choose:
      who:
        one_of: unique(p.holder for p in readied_plans if not p.holder.down and not p.cued)
        prompt: Whose cue has come?
    do:
      - let intent = first(held(who, plan))
      - if: count(held(who, plan)) > 1
        then:
          - {ask: cued_task, prompt: "For which of their readied tasks?", one_of: plans_of(who)}
          - intent = cued_task
      - intent.cued = yes
      - say: "The cue for {who} has come: {intent.cue}"
      - let tasks_before = who.tasks_left
      - let taken_before = who.tasks_taken
      - let hurried_before = has(who, hurried)
      - who.tasks_left = 1
      - set_hurry(who, intent.bought)
      - intent.carry_out(who)
      - who.tasks_left = tasks_before
      - who.tasks_taken = taken_before
      - set_hurry(who, hurried_before)
      - remove(intent)
