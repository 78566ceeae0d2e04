settings:
  most_momentum: {value: 6, text: The most that the crew can bank.}
  advantage_price: {value: 2, text: Momentum to create an advantage.}
  ward_off_price: {value: 2, text: "Momentum, or an opponent's threat, to ward off a complication."}
  problem_price: {value: 2, text: Momentum to create a problem.}
  information_price: {value: 1, text: Momentum for one answer from the game master.}
  threat_per_momentum: {value: 1, text: The threat that one bought momentum adds.}

table:
  momentum: {default: 0, text: The crew's shared pool.}

currencies:
  momentum:
    text: The crew spends from its pool and opponents spend threat. Bonus momentum goes first.
    available: momentum_of(payer)
    pay: spend_momentum(payer, amount)
    refusal: "{payer} needs {amount} momentum and has {momentum_of(payer)}"

tags:
  short_of_momentum: {text: What an officer may do to get momentum that is needed at once.}

formulas:
  momentum_of:
    text: All the momentum that a character could spend now.
    of: {who: character}
    value: who.bonus_momentum + (table.momentum if who.side == crew else table.threat)
  has_use_for_momentum:
    text: There is always a use for momentum, except between the tasks of a sickbay that has no patient left.
    of: {who: character}
    value: not during(sickbay) or count(table.at_work) > 0 or any(can_be_helped(c, who) for c in patients(who))

procedures:
  gain_momentum:
    text: The crew's momentum goes into its pool. An opponent's becomes threat.
    of: {who: character, amount: number}
    do:
      - if: amount == 0
        then: stop
      - if: who.side == crew
        then:
          - table.momentum += amount
          - say: "The crew gains {amount} momentum and has {table.momentum}"
        else: add_threat(amount)

  spend_momentum:
    text: Takes momentum from the bonus first, then from the side's pool.
    of: {who: character, amount: number}
    do:
      - if: amount == 0
        then: stop
      - let from_bonus = min(amount, who.bonus_momentum)
      - who.bonus_momentum -= from_bonus
      - if: who.side == crew
        then:
          - table.momentum -= amount - from_bonus
          - say: "{who} spends {amount} momentum, which leaves {momentum_of(who)}"
        else: spend_threat(amount - from_bonus)

  offer_momentum:
    text: An officer who lacks the momentum for something may buy some first.
    of: {who: character, price: number}
    do:
      - if: who is officer and momentum_of(who) < price
        then: {offer: short_of_momentum, to: who, prompt: "Buy momentum first?"}

actions:
  seize_advantage:
    text: After a success, create an advantage for {advantage_price} momentum.
    tags: [after_success, part_of_task]
    choose:
      subject: {one_of: subject, prompt: "What does it help with?", default: actor.busy_with}
      label: {type: text, prompt: "What is the advantage?", default: "An opening"}
    cost: {momentum: advantage_price}
    do:
      - add_trait(advantage, actor, subject, label)

  create_problem:
    text: For {problem_price} momentum, make a foe's next task harder by {problem.shift}.
    tags: [after_success, free]
    choose:
      target: {one_of: foes(actor), prompt: "A problem for whom?"}
    cost: {momentum: problem_price}
    do:
      - {give: problem, to: target}
      - say: "{actor} makes trouble for {target}"

  obtain_information:
    text: After a success, put a question to the game master for {information_price} momentum.
    by: officer
    tags: [after_success, part_of_task]
    choose:
      question: {type: text, prompt: "What do you ask?", default: "What else do I notice?"}
    cost: {momentum: information_price}
    do:
      - ask: reply
        who: gm
        prompt: "{actor} asks: {question}"
        type: text
        default: "Nothing more than meets the eye."
      - say: "{actor} asks: {question}"
      - say: "The game master answers: {reply}"

  buy_momentum:
    text: The game master sells momentum wherever it can be spent, at {threat_per_momentum} threat each.
    by: officer
    tags: [free, before_roll, after_success, on_hit, recovery, sprinting, after_first_aid, after_treatment, short_of_momentum]
    free: yes
    choose:
      points:
        one_of: amount for amount in 1 to most_momentum if has_use_for_momentum(actor)
        prompt: How much momentum?
    needs:
      room:
        check: table.momentum + points <= most_momentum
        refusal: "The pool holds at most {most_momentum} momentum"
    cost: {escalation: points * threat_per_momentum}
    do:
      - gain_momentum(actor, points)

triggers:
  buy_to_ward_off:
    text: The momentum to ward off a complication may be bought on the spot.
    before: [complicate, hold_up, set_back]
    do: offer_momentum(who, ward_off_price)

  ward_off:
    text: Pay {ward_off_price} momentum and a rolled complication does not happen. An opponent pays threat.
    instead_of: [complicate, hold_up, set_back]
    optional: {who: who, prompt: "Ward off the complication for {ward_off_price}?"}
    cost: {momentum: ward_off_price}
    do:
      - say: "{who} heads off a complication"
