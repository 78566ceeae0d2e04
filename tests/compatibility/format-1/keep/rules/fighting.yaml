formulas:
  defence:
    name: Defence
    text: What a blow must reach.
    of: {target: fighter}
    value: max(target.might, 2)
  triangle:
    of: {n: number}
    gives: number
    value: 0 if n == 0 else n + triangle(n - 1)

procedures:
  challenge:
    name: Challenge
    text: The best of some dice.
    of: {dice: number, bonus: {name: Bonus, text: Added afterwards., type: number, default: 0}}
    gives: number
    do:
      - return highest(roll(dice, d6)) + bonus
  hurt:
    of: {victim: fighter, amount: number}
    do:
      - if: amount <= 0
        then: stop
      - victim.life -= amount
      - if: victim.down
        then: fall(victim)
  fall:
    of: {victim: fighter}
    do:
      - say: "{victim} falls"

actions:
  strike:
    name: Strike
    text: Roll an attribute against the defence.
    choose:
      target: f for f in fighters if f != actor and not f.down
      using: {one_of: attribute, prompt: "With what?", default: might}
    needs:
      standing: {name: Standing, text: The fallen rest., check: not actor.down, refusal: "{actor} is down"}
    do:
      - step: aim
        text: Roll to hit.
        do:
          - let best = challenge(actor[using])
      - if: best < defence(target)
        then:
          - say: "{actor} misses"
        else:
          if: has(actor, weapon)
          then: hurt(target, first(held(actor, weapon)).damage())
          else: hurt(target, 1)
      - if: target.down and actor.owner is not nothing
        then: actor.owner.renown += 1 + bounty[best]
  shield:
    choose: {ally: heroes}
    limit: once per round
    do:
      - give: guarded
        to: ally
        rating: 2
        with: {name: '"Behind the shield"'}
        until: start of actor's next turn
      - say: "{ally} is {last(held(ally))}"
  howl:
    by: enemy
    do: table.luck -= 1
  send_in:
    by: player
    anytime: yes
    choose: {foe: enemies}
    do: create(foe)

triggers:
  second_wind:
    name: Second wind
    text: A hero may pay to stay up.
    instead_of: fall
    when: victim is hero
    optional: {who: victim, prompt: "Stay up?", default: yes}
    cost: {gold: 5}
    limit: once per round
    do: victim.life = 1
