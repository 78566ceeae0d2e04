settings:
  task_dice: {value: 2, text: The d20s that every task starts with.}
  most_task_dice: {value: 5, text: The most d20s that one character rolls for a task.}
  die_price: {value: 1, text: The price of the first extra d20.}
  die_price_rise: {value: 1, text: How much more each further d20 costs.}
  critical_face: {value: 1, text: A d20 at or below this is critical even without a focus.}
  critical_successes: {value: 2, text: What a critical d20 scores.}
  focus_includes_discipline:
    value: no
    text: With a focus, a d20 that equals the discipline is critical too.
  complication_face: {value: 20, text: A d20 at or above this brings a complication.}
  highest_difficulty: {value: 5, text: The hardest task that the game master sets.}
  help_successes: {value: 1, text: What a successful helper adds.}
  helpers_add_their_score: {value: no, text: A helper adds whatever their d20 scores.}
  help_needs_a_success: {value: no, text: Help counts only if the one who is helped scores too.}

kinds:
  reading:
    text: What one d20 means for a task.
    fields: {successes: 0, complicates: no}
  help:
    text: A promise to assist the holder's next task.
    fields:
      helper: character or nothing
      with_attribute: {type: attribute, default: control}
      with_discipline: {type: discipline, default: command}

table:
  at_work:
    type: list of character
    text: Those whose tasks are under way. An order or a readied task puts one task inside another.

tags:
  part_of_task:
    text: Whoever is put out of action in the middle of a task spends nothing more on it.
    needs:
      able: {check: not actor.down, refusal: "{actor} is out of action"}

catalogs:
  readings:
    kind: reading
    entries:
      botch: {name: a complication, complicates: yes}
      miss: {name: a miss}
      messy_success: {name: a success with a complication, successes: 1, complicates: yes}
      success: {name: a success, successes: 1}
      critical: {name: a critical success, successes: critical_successes}
  promises:
    kind: help
    entries:
      assistance: {text: The helper rolls one d20 along with the holder's next task.}

formulas:
  target_number:
    text: A d20 succeeds at or below attribute plus discipline.
    of: {who: character, attribute: attribute, discipline: discipline}
    value: who[attribute] + who[discipline]
  critical_range:
    text: A {critical_face} is critical. With a focus, so is any face below the discipline.
    of: {who: character, discipline: discipline, subject: subject}
    value:
      - when subject not in who.focuses: critical_face
      - when focus_includes_discipline: max(critical_face, who[discipline])
      - otherwise: max(critical_face, who[discipline] - 1)
  read_d20:
    text: One face, held against the target number, the critical range and the complication range.
    of: {face: number, target: number, critical_to: number, complicates_from: number}
    value:
      - when face >= complicates_from and face <= target: messy_success
      - when face >= complicates_from: botch
      - when face <= critical_to: critical
      - when face <= target: success
      - otherwise: miss
  difficulty:
    text: Traits raise and lower a task's difficulty, though never below 0.
    of: {who: character, base: number, subject: subject, against: character or nothing}
    value: base
  possible:
    text: Those who are out of action fail every task, and a trait can rule a task out.
    of: {who: character, subject: subject}
    value: not who.down
  resists:
    text: A roll in the middle of someone else's task, such as a defence, is no task of one's own choosing.
    of: {who: character}
    value: count(table.at_work) > 0 and last(table.at_work) != who
  next_die_price:
    text: The first extra d20 costs {die_price}, and each further one {die_price_rise} more.
    of: {who: character}
    value: die_price + die_price_rise * who.dice_bought

modifiers:
  never_below_zero: {formula: difficulty, at_least: 0, text: No difficulty is below 0.}

procedures:
  roll_d20s:
    text: Rolls d20s for a character and reads each of them.
    of:
      who: character
      how_many: number
      attribute: attribute
      discipline: discipline
      subject: subject
      risk: {type: number, default: 0}
    do:
      - let target = target_number(who, attribute, discipline)
      - let critical_to = critical_range(who, discipline, subject)
      - return roll(how_many, d20, score = read_d20(face, target, critical_to, complication_face - risk))

  roll_task:
    text: >-
      Roll {task_dice} d20s and any that you buy, add your helpers, and compare the successes with the
      difficulty. The result is the successes to spare, which is below 0 for a failure.
    of: &task
      who: character
      attribute: attribute
      discipline: discipline
      base: number
      subject: subject
      against: {type: character or nothing, default: nothing}
      rerolls: {type: number, default: 0}
      risk: {type: number, default: 0}
    do:
      - if: not possible(who, subject)
        then:
          - say: "{who} has no chance of that"
          - return -1
      - step: set_difficulty
        do:
          - let needed = difficulty(who, base, subject, against)
          - who.busy_with = subject
          - who.prepared = no
          - say: "{who} tries {attribute} + {discipline} at difficulty {needed}"
      - let cut_short = -1
      - step: buy_dice
        do: {offer: before_roll, to: who, prompt: "The difficulty is {needed}. Buy another d20?"}
      - if: breaks_off(who)
        then: return cut_short
      - step: roll_dice
        do:
          - let pool = roll_d20s(who, task_dice + who.dice_bought, attribute, discipline, subject, risk)
          - who.dice_bought = 0
      - step: reroll_dice
        do:
          if: rerolls > 0
          then:
            - ask: reroll
              who: who
              prompt: Roll which d20s again?
              several_of: pool
              at_most: rerolls
              default: take([d for d in pool if d.successes == 0], rerolls)
            - pool = sorted(pool - reroll + roll_d20s(who, count(reroll), attribute, discipline, subject, risk))
      - if: breaks_off(who)
        then: return cut_short
      - step: count_successes
        do:
          - let successes = sum(d.successes for d in pool)
          - who.complications += count(d for d in pool if d.complicates)
          - successes += roll_help(who, subject, successes, risk)
          - say: "{who} scores {successes} and needs {needed}"
      - return successes - needed

  breaks_off:
    text: Whoever is put out of action in the middle of a task does not finish it, and loses the dice bought for it.
    of: {who: character}
    do:
      - if: who.down
        then:
          - who.dice_bought = 0
          - say: "{who} is out of action and cannot finish"
      - return who.down

  roll_help:
    text: Each helper rolls one d20 against their own target number. A success adds {help_successes}.
    of: {who: character, subject: subject, own_successes: number, risk: number}
    do:
      - let added = 0
      - for_each: offered in [h for h in held(who, help) if possible(h.helper, subject)]
        do:
          - let rolled = first(roll_d20s(offered.helper, 1, offered.with_attribute, offered.with_discipline, subject, risk))
          - say: "{offered.helper} lends a hand and rolls {rolled}"
          - who.complications += 1 if rolled.complicates else 0
          - if: rolled.successes > 0 and (own_successes > 0 or not help_needs_a_success)
            then: added += rolled.successes if helpers_add_their_score else help_successes
      - remove(held(who, help))
      - return added

  succeeds:
    text: A task succeeds with as many successes as its difficulty. Each one to spare becomes momentum.
    of: *task
    do:
      - let spare = roll_task(who, attribute, discipline, base, subject, against, rerolls, risk)
      - if: spare >= 0
        then: triumph(who, spare)
        else: {say: "{who} fails"}
      - return spare >= 0

  triumph:
    text: Whoever succeeds takes their momentum.
    of: {who: character, spare: number}
    do:
      - say: "{who} succeeds"
      - who.succeeded = yes
      - gain_momentum(who, spare)

  wrap_up:
    text: >-
      Every task ends alike. Momentum improves a success, complications follow, and the rest is banked.
      The pool is cut to {most_momentum} only when no one else's task is still under way.
    of: {who: character}
    do:
      - step: improve_success
        do:
          if: who.succeeded and not who.down
          then: {offer: after_success, to: who, prompt: "Spend momentum on this success?"}
      - step: resolve_complications
        do:
          repeat: who.complications
          do: complicate(who, who.busy_with)
      - step: bank_momentum
        do:
          - if: table.momentum > most_momentum and count(table.at_work - [who]) == 0
            then:
              - table.momentum = most_momentum
              - say: "The crew can keep only {most_momentum} momentum"
          - who.bonus_momentum = 0
      - who.busy_with = anything
      - who.succeeded = no
      - who.complications = 0

triggers:
  task_begins: {before: task, do: table.at_work += actor, text: A task is under way from the moment that it is chosen.}
  felled_while_choosing:
    text: Whoever is put out of action while still choosing what to do does nothing.
    instead_of: [task, minor_action]
    when: actor.down
    do: breaks_off(actor)
  task_ends: {after: task, do: wrap_up(actor), text: Each action that is a task is wrapped up.}
  task_is_over:
    text: Then it is no longer under way.
    after: task
    do: table.at_work = take(table.at_work, count(table.at_work) - 1)

actions:
  attempt:
    text: Try anything at all. The game master says how hard it is.
    tags: [task, other_task]
    choose:
      attribute: {one_of: attribute, prompt: "Which attribute?"}
      discipline: {one_of: discipline, prompt: "Which discipline?"}
      base: {one_of: 0 to highest_difficulty, who: gm, prompt: "How difficult is it?", default: 1}
      subject: {one_of: subject, who: gm, prompt: "What is the task about?"}
    do:
      - succeeds(actor, attribute, discipline, base, subject)

  assist:
    text: Promise to roll one d20 along with an ally's next task.
    tags: [task, other_task]
    choose:
      ally: {one_of: allies(actor), prompt: "Assist whom?"}
      attribute: {one_of: attribute, prompt: "With which attribute?"}
      discipline: {one_of: discipline, prompt: "With which discipline?"}
    needs:
      hands_free:
        check: not any(any(h.helper == actor for h in held(c, help)) for c in characters)
        refusal: "{actor} is already helping someone"
    do:
      - give: assistance
        to: ally
        with: {helper: actor, with_attribute: attribute, with_discipline: discipline}
        until: start of actor's next turn
      - say: "{actor} stands by to help {ally}"

  buy_die:
    text: Buy one more d20 with momentum, up to {most_task_dice} dice in all.
    tags: [before_roll, part_of_task]
    needs: &room_for_a_die
      dice_limit:
        check: task_dice + actor.dice_bought < most_task_dice
        refusal: "No one rolls more than {most_task_dice} dice"
    cost: {momentum: next_die_price(actor)}
    do: &take_a_die
      - actor.dice_bought += 1
      - say: "{actor} picks up another d20"

  buy_die_with_threat:
    text: An officer may pay for a d20 by adding as much threat.
    by: officer
    tags: [before_roll, part_of_task]
    needs: *room_for_a_die
    cost: {escalation: next_die_price(actor)}
    do: *take_a_die
