catalogs:
  arguments:
    kind: trait
    entries:
      leverage:
        text: A belief, a proof, a fear or an offer that makes its holder easier to persuade.
        about: persuasion
        shift: -1
        modifiers:
          sways: {formula: difficulty, holder_is: against, when: subject == self.about, plus: self.shift}

tags:
  social:
    text: A social conflict takes a conversation, not a turn in a fight.
    needs:
      calm: {check: not during(turn), refusal: No one is listening in the middle of a fight}

formulas:
  unconvinced:
    text: The foes who can listen and have not yet given in.
    of: {who: character}
    value: c for c in foes(who) if not c.down and not c.persuaded

actions:
  persuade:
    text: Presence + command against the listener's reluctance, which each piece of leverage lowers.
    tags: [task, other_task, social]
    choose:
      target: &listener {one_of: unconvinced(actor), prompt: "Speak to whom?"}
    do:
      - if: succeeds(actor, presence, command, target.reluctance, persuasion, against = target)
        then:
          - target.persuaded = yes
          - say: "{target} gives in"

  deceive:
    text: >-
      A lie is presence + command opposed by insight + command. The game master rates how far-fetched it is
      and how gladly it is believed. A lie that works is leverage.
    tags: [task, other_task, social]
    choose:
      target: *listener
      lie: {type: text, prompt: "What should they believe?", default: "Believes that time is short"}
      far_fetched: {one_of: 0 to highest_difficulty, who: gm, prompt: "How hard is it to sell?", default: opposed_difficulty}
      gullible: {one_of: 0 to highest_difficulty, who: gm, prompt: "How hard to doubt?", default: opposed_difficulty}
    do:
      - let push = roll_task(actor, presence, command, far_fetched, deception, against = target)
      - if: actor.down
        then: stop
      - let pushback = roll_task(target, insight, command, gullible, deception)
      - if: settle_contest(actor, push, target, pushback) == prevails
        then: add_trait(leverage, target, persuasion, lie)
      - wrap_up(target)

  intimidate:
    text: A threat is control + security opposed by control + command. A threat that works is leverage.
    tags: [task, other_task, social]
    choose:
      target: *listener
      fear: {type: text, prompt: "What should they fear?", default: "Fears what comes next"}
    do:
      - let push = roll_task(actor, control, security, opposed_difficulty, intimidation, against = target)
      - if: actor.down
        then: stop
      - let pushback = roll_task(target, control, command, opposed_difficulty, intimidation)
      - if: settle_contest(actor, push, target, pushback) == prevails
        then: add_trait(leverage, target, persuasion, fear)
      - wrap_up(target)

  present_evidence:
    text: Proof is leverage, and takes no roll.
    tags: [task, other_task, social]
    choose:
      target: *listener
      proof: {type: text, prompt: "What do you show?", default: "Has seen the proof"}
    needs:
      news:
        check: not any(t.name == proof for t in held(target, leverage))
        refusal: "{target} knows that already"
    do:
      - add_trait(leverage, target, persuasion, proof)

  negotiate:
    text: Each offer is leverage, and what it costs you is a complication. It takes no roll and may go on and on.
    tags: [task, other_task, social]
    choose:
      target: *listener
      bid: {type: text, prompt: "What do you offer?", default: "Has been made an offer"}
      debt: {type: text, prompt: "What does it cost you?", default: "Owes a favour"}
      subject: {one_of: subject, who: gm, prompt: "What does that hinder?", default: supplies}
    do:
      - add_trait(leverage, target, persuasion, bid)
      - add_trait(complication, actor, subject, debt)
