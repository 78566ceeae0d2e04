# The one roll of the game. Attacks and spells are challenges too.

settings:
  die_sides: {value: 6, text: The sides of the dice rolled for a challenge.}
  extra_six_bonus: {value: 1, text: What each six after the first adds to the result.}
  partial_margin: {value: 1, text: How far a hero may fall short and still be offered a partial success.}

choices:
  level: [easy, normal, hard]
  outcome: [failure, partial_success, success]

lookups:
  level_difficulty: {easy: 2, normal: 4, hard: 6}

formulas:
  pool_result:
    text: The result is the highest die, plus {extra_six_bonus} for each {die_sides} after the first.
    of: {pool: list of number}
    value: highest(pool) + extra_six_bonus * max(0, count(pool, die_sides) - 1)

procedures:
  challenge:
    text: Roll as many dice as the attribute. A result that reaches the difficulty succeeds.
    of: {one: fighter, using: attribute, difficulty: number}
    do:
      - step: aids
        do:
          - let needed = difficulty - use_books_or_tools(one, using) - use_handy_items(one)
      - step: roll
        do:
          - let rolled = pool_result(roll(one[using], die(die_sides)))
      - if: rolled >= needed
        then:
          - say: "{one} needs {needed} and gets {rolled}: success"
          - return success
      - say: "{one} needs {needed} and gets only {rolled}"
      - if: one is hero and needed - rolled <= partial_margin
        then: return bargain(one)
      - return failure

  use_books_or_tools:
    text: Before the roll, a fighter may spend one use of books on wizard, or of tools on rogue.
    of: {one: fighter, using: attribute}
    do:
      - let kit = first(a for a in held(one, aid) if a.eases == using)
      - if: kit is nothing
        then: return 0
      - ask: use_aid
        who: one
        prompt: "Use your {kit}? Uses left: {kit.uses}"
      - if: not use_aid
        then: return 0
      - say: "{one} turns to the {kit}"
      - let eased = kit.bonus
      - use_up(kit)
      - return eased

  use_handy_items:
    text: An item from the adventuring gear eases one challenge, if the game master finds that it fits.
    of: {one: fighter}
    do:
      - let eased = 0
      - for_each: handy in held(one, handy_item)
        do:
          - ask: item_fits
            who: gm
            prompt: "Does this help {one} here: {handy}?"
          - if: item_fits
            then:
              - eased += handy.bonus
              - use_up(handy)
      - return eased

  bargain:
    text: >-
      When a hero falls short by {partial_margin}, the game master may offer a partial success and
      name its consequence. The player may take it or leave it.
    of: {one: fighter}
    do:
      - ask: offer_partial
        who: gm
        prompt: "Offer {one} a partial success?"
      - if: not offer_partial
        then: return failure
      - ask: consequence
        who: gm
        prompt: "What is the consequence?"
        type: text
        default: "it makes a lot of noise"
      - ask: accept_partial
        who: one
        prompt: "You succeed, but {consequence}. Agreed?"
      - if: not accept_partial
        then: return failure
      - say: "{one} scrapes through, but {consequence}"
      - return partial_success

  party_challenge:
    text: >-
      The party sends a hero, who proposes an attribute. The game master has the last word on
      the attribute and sets the difficulty. On a failure the hero takes the damage at stake.
    of: {usual_attribute: attribute, usual_level: level, at_stake: number}
    do:
      - ask: volunteer
        who: first(standing_heroes())
        prompt: "Who tries?"
        one_of: standing_heroes()
        default: highest(standing_heroes(), by = it[usual_attribute])
      - ask: proposal
        who: volunteer
        prompt: "Which attribute would you use?"
        one_of: attribute
        default: usual_attribute
      - ask: agreed_attribute
        who: gm
        prompt: "{volunteer} proposes {proposal}. Which attribute is it?"
        one_of: unique([usual_attribute, proposal])
      - ask: how_hard
        who: gm
        prompt: "How hard is it?"
        one_of: level
        default: usual_level
      - if: challenge(volunteer, agreed_attribute, level_difficulty[how_hard]) == failure
        then: hurt(volunteer, at_stake)
