# Who acts when, and who stands where.

settings:
  initiative_die: {value: 6, text: The sides of the die added to rogue for initiative.}
  places: {value: 3, text: The length of the battle line. Heroes start at place 1.}
  near_places: {value: 1, text: How many places away is still near.}

choices:
  reach: [close, near, far]

table:
  fights_won: {default: 0, text: The fights that the party has behind it.}

formulas:
  reach_between:
    text: The same place is close, up to {near_places} away is near, and any other is far.
    of: {one: fighter, other: fighter}
    value:
      - when one.place == other.place: close
      - when abs(one.place - other.place) <= near_places: near
      - otherwise: far
  turn_order:
    text: Highest initiative first. Ties go to the higher rogue, then to heroes, then to who came first.
    value: sorted(heroes + monsters, highest_first = it.initiative, then_highest = it.rogue)
  fight_over:
    text: A fight is over when one side has nobody standing.
    value: all(h.down for h in heroes) or all(m.down for m in monsters)
  better_attribute:
    text: Unless they say otherwise, fighters attack with the higher of warrior and rogue.
    of: {one: fighter}
    value: highest([warrior, rogue], by = one[it])

procedures:
  roll_initiative:
    text: Initiative is rogue plus one d{initiative_die}, and holds for the whole fight.
    of: {one: fighter}
    do:
      - one.initiative = one.rogue + sum(roll(1, die(initiative_die)))
  encounter:
    text: Fight the enemies who have appeared, then clear them away.
    do:
      - play fight
      - remove(monsters)
      - table.fights_won += 1
  attack:
    text: An attack is a challenge. Unless it fails, the target takes the weapon's damage, or else the attacker's own.
    of: {attacker: fighter, target: fighter, using: attribute, difficulty: number, arms: weapon or nothing}
    do:
      - if: challenge(attacker, using, difficulty) != failure
        then: hurt(target, attacker.damage() if arms is nothing else arms.damage())

tags:
  fighting:
    text: What a fighter who still stands may do with a turn.
    needs:
      standing: {check: not actor.down, refusal: "{actor} is down"}

actions:
  move:
    text: Move one place along the battle line.
    tags: [fighting]
    choose:
      destination: {one_of: 1 to places, prompt: "To which place?"}
    needs:
      one_place:
        check: abs(destination - actor.place) == 1
        refusal: "{actor} stands at place {actor.place} and can move one place"
    do:
      - actor.place = destination
  wait:
    text: Let your turn go by.
    tags: [fighting]
    do:
      - say: "{actor} waits"

phases:
  fight:
    text: Everyone standing rolls initiative. Rounds follow until one side is down.
    start:
      - for_each: one in (f for f in fighters if not f.down)
        do: roll_initiative(one)
    until: fight_over()
    phases: [round]
  round:
    text: Everyone has one turn.
    phases: [turn]
  turn:
    text: A fighter who still stands takes one action.
    for_each: turn_order()
    by: fighter
    when: not actor.down and not fight_over()
    actions: [melee, shoot, throw, cast, fighting]
