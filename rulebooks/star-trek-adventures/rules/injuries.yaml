settings:
  injury_damage: {value: 6, text: This much damage from one hit is an injury.}
  spent_injury_damage: {value: 0, text: The least damage that injures someone who is left with no stress.}
  injuries_to_lethal: {value: 2, text: This many non-lethal injuries become a lethal one.}
  lethal_injuries_to_die: {value: 2, text: This many lethal injuries kill.}
  avoid_injury_price: {value: 2, text: Momentum to avoid an injury.}
  minor_opponents_avoid: {value: yes, text: Minor opponents may avoid an injury.}
  ignore_injury_price: {value: 1, text: Determination to ignore an injury.}

formulas:
  injuries_from:
    text: A hit injures if it does {injury_damage} damage, and if it leaves no stress. One hit can do both.
    of: {victim: character, damage: number}
    value: >-
      (1 if damage >= injury_damage else 0)
      + (1 if victim.stress == 0 and damage >= spent_injury_damage else 0)
  may_avoid:
    text: A character in action may avoid one injury a scene, and another after each time they recover.
    of: {victim: character}
    value: >-
      not victim.down and not victim.has_avoided
      and (minor_opponents_avoid or not (victim is enemy and victim.rank == minor))
  avoid_price:
    text: Avoiding an injury costs {avoid_injury_price} momentum.
    of: {blow: blow}
    value: avoid_injury_price

procedures:
  injure:
    text: >-
      An injury puts its victim out of action. {injuries_to_lethal} non-lethal ones become a lethal one,
      and {lethal_injuries_to_die} lethal ones kill.
    of: {victim: character, blow: blow}
    do:
      - let was_fighting = not victim.down
      - victim.felled = yes
      - victim.injuries += 0 if blow.lethal else 1
      - if: victim.injuries >= injuries_to_lethal
        then:
          - victim.injuries = 0
          - injure_lethally(victim)
        else:
          if: blow.lethal
          then: injure_lethally(victim)
          else: {say: "{victim} is injured and goes down"}
      - step: grit
        do:
          if: was_fighting and not victim.dead
          then: shrug_off(victim)

  injure_lethally:
    text: A lethal injury needs first aid before the scene ends.
    of: {victim: character}
    do:
      - victim.lethal_injuries += 1
      - victim.stabilised = no
      - say: "{victim} is lethally injured"
      - if: victim.lethal_injuries >= lethal_injuries_to_die
        then: perish(victim)

  perish:
    text: The character dies.
    of: {victim: character}
    do:
      - victim.dead = yes
      - say: "{victim} is dead"

  shrug_off:
    text: For {ignore_injury_price} determination, a character fights on. The injury stays, and is harder to heal.
    of: {victim: character}
    do:
      - if: victim.determination < ignore_injury_price
        then: stop
      - {ask: ignore_injury, who: victim, prompt: "Ignore the injury for {ignore_injury_price} determination?"}
      - if: ignore_injury
        then:
          - victim.determination -= ignore_injury_price
          - victim.ignored_injuries += 1
          - victim.felled = no
          - say: "{victim} spends determination and fights on"

  leave_wound:
    text: The game master names the complication that an injury leaves.
    of: {victim: character}
    do:
      - {ask: wound_hinders, who: gm, prompt: "What does the wound hinder?", one_of: subject, default: athletics}
      - {ask: wound_name, who: gm, prompt: "What is the wound?", type: text, default: "Bruised ribs"}
      - add_trait(wound, victim, wound_hinders, wound_name)

triggers:
  buy_to_avoid:
    text: The momentum to avoid an injury may be bought on the spot.
    before: injure
    when: may_avoid(victim)
    do: offer_momentum(victim, avoid_price(blow))

  avoid_with_momentum:
    text: Pay {avoid_injury_price} momentum to avoid an injury. The stress is still lost.
    instead_of: injure
    when: may_avoid(victim)
    optional: {who: victim, prompt: "Avoid the injury for {avoid_price(blow)} momentum?"}
    cost: {momentum: avoid_price(blow)}
    do:
      - victim.has_avoided = yes
      - say: "{victim} twists aside and avoids the injury"

  avoid_with_complication:
    text: Or take a complication in the injury's place.
    instead_of: injure
    when: may_avoid(victim)
    optional: {who: victim, prompt: "Avoid the injury by taking a complication?"}
    do:
      - victim.has_avoided = yes
      - say: "{victim} avoids the injury, but not unscathed"
      - leave_wound(victim)
