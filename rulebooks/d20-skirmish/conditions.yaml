# Conditions are things that a fighter holds for a while.

settings:
  trip_difficulty: {value: 10, text: "Plus the attacker's might, the save against being tripped."}
  burn_difficulty: {value: 10, text: The save that puts out the flames.}

kinds:
  condition: {held_by: fighter}

catalogs:
  conditions:
    kind: condition
    entries:
      dodging:
        text: Attacks against you have disadvantage.
        modifiers:
          hard_to_hit: {formula: disadvantages, holder_is: target, plus: 1}
      prone:
        text: Attacks against you have advantage, and yours have disadvantage.
        modifiers:
          easy_prey: {formula: advantages, holder_is: target, plus: 1}
          bad_footing: {formula: disadvantages, holder_is: attacker, plus: 1}
      paralysed:
        text: You take no action, and attacks against you have advantage.
        modifiers:
          helpless: {formula: advantages, holder_is: target, plus: 1}
      burning:
        text: >-
          At the end of your turn, make an agility save against {burn_difficulty}.
          It puts out the flames; if it fails, take 1d4 damage.
        triggers:
          burn:
            after: turn
            holder_is: actor
            do:
              - if: saves(holder, agility, burn_difficulty)
                then: remove(self)
                else: hurt(holder, 1d4)

actions:
  dodge:
    text: You are dodging until the start of your next turn.
    do:
      - say: "{actor} ducks and weaves"
      - {give: dodging, to: actor, until: start of their next turn}
  trip:
    text: A foe who fails a might save is prone until the end of their next turn.
    choose:
      target: {one_of: foes(actor), prompt: "Trip whom?"}
    needs:
      upright: {check: "not has(target, prone)", refusal: "{target} is on the ground already"}
    do:
      - if: not saves(target, might, trip_difficulty + actor.might)
        then:
          - say: "{target} lands in the dust"
          - {give: prone, to: target, until: end of their next turn}
