# What heroes and enemies have in common.

choices:
  attribute: [warrior, wizard, rogue]

kinds:
  fighter:
    text: A hero or an enemy.
    plural: fighters
    seat: self.owner
    fields:
      warrior: {type: number, text: Dice for feats of the body.}
      wizard: {type: number, text: Dice for feats of the mind and for spells.}
      rogue: {type: number, text: Dice for dealing with people.}
      life: {type: number, text: The damage that the fighter can still take.}
      full_life: {default: self.life, text: Healing stops here.}
      down: {value: self.life <= 0, text: A fighter with no life left is out of the fight.}
      owner: {type: player or nothing, text: "Who plays it; with nobody, the game master."}
      bandaged: {default: no, text: Has been bandaged since the last wound.}
      initiative: {default: 0, resets: end of fight, text: The highest acts first.}
      place: {default: 1, resets: end of fight, text: Where the fighter stands on the battle line.}
      behind_obstacle: {default: no, resets: end of fight, text: Is harder to hit from afar.}
      situation: {default: 0, resets: end of fight, text: Added to the difficulty of its melee attacks.}
      prepared: {default: 0, resets: end of fight, text: Rounds spent on preparing a spell.}
      preparing: {default: no, resets: start of their turn, text: Has spent this turn on preparing.}
    procedures:
      damage:
        text: The damage of a blow struck without a weapon, as a number or as dice.
        gives: number
        do: return unarmed_damage

formulas:
  friends:
    text: Everyone on a fighter's side, the fighter included.
    of: {one: fighter}
    value: f for f in fighters if (f is hero) == (one is hero)
  foes:
    text: Everyone on the other side who still stands.
    of: {one: fighter}
    value: f for f in fighters - friends(one) if not f.down
  standing_heroes:
    text: The heroes who are not down.
    value: h for h in heroes if not h.down

procedures:
  hurt:
    text: Damage comes off life, down to 0. A fresh wound can be bandaged.
    of: {victim: fighter, amount: number}
    do:
      - say: "{victim} takes {amount} damage"
      - victim.life = max(0, victim.life - amount)
      - victim.bandaged = no
      - if: victim.down
        then:
          - say: "{victim} goes down"
