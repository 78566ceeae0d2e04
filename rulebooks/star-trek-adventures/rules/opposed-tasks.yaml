settings:
  opposed_difficulty: {value: 1, text: The difficulty for each side of an opposed task.}

choices:
  verdict: [prevails, repelled, stalemate]

catalogs:
  edges:
    kind: trait
    entries:
      upper_hand:
        name: the upper hand
        text: The next try against the holder is harder by {upper_hand.shift}.
        shift: 1
        modifiers:
          hinders_next_try: {formula: difficulty, holder_is: against, plus: self.shift}
        triggers:
          used_up: {after: roll_task, holder_is: against, do: remove(self)}

procedures:
  settle_contest:
    text: >-
      Both sides have rolled. Whoever alone succeeds wins. If both do, the one with more to spare wins and
      keeps the difference, and a tie goes to the active side. If neither does, or if the active side
      has been put out of action meanwhile, nothing happens.
    of: {active: character, push: number, reactive: character, pushback: number}
    do:
      - if: (push < 0 and pushback < 0) or breaks_off(active)
        then:
          - say: "Neither {active} nor {reactive} gets anywhere"
          - return stalemate
      - if: push >= pushback
        then:
          - triumph(active, push - max(pushback, 0))
          - return prevails
      - triumph(reactive, pushback - max(push, 0))
      - if: push < 0
        then:
          - {give: upper_hand, to: reactive}
          - say: "{reactive} has the upper hand"
      - return repelled

actions:
  oppose:
    text: Pit yourself against someone who resists. The game master may adjust either difficulty.
    tags: [task, other_task]
    choose:
      target: {one_of: "characters - [actor]", prompt: "Against whom?"}
      own_attribute: {one_of: attribute, prompt: "Which attribute?"}
      own_discipline: {one_of: discipline, prompt: "Which discipline?"}
      their_attribute: {one_of: attribute, who: target, prompt: "Resist with which attribute?"}
      their_discipline: {one_of: discipline, who: target, prompt: "And which discipline?"}
      base: {one_of: 0 to highest_difficulty, who: gm, prompt: "How difficult for {actor}?", default: opposed_difficulty}
      their_base: {one_of: 0 to highest_difficulty, who: gm, prompt: "And for {target}?", default: opposed_difficulty}
      subject: {one_of: subject, who: gm, prompt: "What is the task about?"}
    do:
      - let push = roll_task(actor, own_attribute, own_discipline, base, subject, against = target)
      - if: actor.down
        then: stop
      - let pushback = roll_task(target, their_attribute, their_discipline, their_base, subject)
      - settle_contest(actor, push, target, pushback)
      - wrap_up(target)
