# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.
format: 1
save: {checksum: be531161c26bb3a0, seed: 1, bots: {player1: greedy, gm: greedy, player2: greedy}}
rulebook: warrior-wizard-rogue
with: [last-stand]
settings: {trap_damage: 2}
scenarios:
  "Warrior, Wizard, Rogue":
    players: 2
    start: game
    steps:
      - do: 'player1 make_hero "Zoë \"the Bold\"" 3 2 2'
        expect: [hero_1.owner == player1]
      - do: player2 pick_hero osric
        expect: [osric_1.owner == player2]
      - do: hero_1 buy
        answers: {ware: [{do: gm judge_obstacle hero_1 yes}, one_handed_weapon]}
        expect: [hero_1.behind_obstacle, hero_1.gold == 40, "has(hero_1, one_handed_weapon)"]
      - run: {give: potion, to: osric_1}
        expect: ["has(osric_1, potion)"]
      - do: hero_1 buy heavy_armour
        expect: [hero_1.gold == 10, "has(hero_1, heavy_armour)"]
      - do: hero_1 buy shield
        dice: [6, 6, 3, 2, 5, 1]
        answers: {volunteer: hero_1, proposal: wizard, agreed_attribute: wizard, how_hard: hard}
        expect:
          - hero_1.gold == 0
          - hero_1.initiative == 5
          - osric_1.initiative == 4
          - kobold_1.initiative == 6
          - kobold_2.initiative == 2
          - has(hero_1, shield)
      - do: kobold_1 cast spark [hero_1]
        dice: [2, 5]
      - do: hero_1 cast spark [kobold_2]
        dice: [2, 1]
      - do: osric_1 cast spark [kobold_1]
        dice: [4, 5, 2, 5]
        answers: {use_aid: yes}
        expect: [kobold_1.life == 0]
      - do: kobold_2 cast spark [hero_1]
        dice: [1, 1]
      - do: hero_1 cast spark [kobold_2]
        dice: [3, 5, 5, 5]
        answers:
          offer_partial: [yes, no]
          consequence: it makes a lot of noise
          accept_partial: yes
          volunteer: hero_1
          proposal: warrior
          agreed_attribute: wizard
          how_hard: hard
        expect: [table.fights_won == 1, hero_1.life == 2]
      - do: osric_1 use_potion hero_1
        dice: [3, 1, 5, 5]
        expect:
          - hero_1.life == 4
          - hero_1.initiative == 3
          - osric_1.initiative == 7
          - orc_1.initiative == 7
          - not has(osric_1, potion)
      - do: osric_1 cast bolt [orc_1]
        dice: [3, 1, 4, 6, 2]
        answers: {use_aid: yes}
        expect: [orc_1.life == 2]
      - do: orc_1 cast spark [osric_1]
        dice: [3]
      - do: hero_1 cast spark [orc_1]
        dice: [5, 5]
        expect: [orc_1.life == 1]
      - do: osric_1 cast spark [orc_1]
        dice: [1, 2, 2, 6]
        answers: {use_aid: no}
        expect: [table.fights_won == 2]
        ending: victory
        winners: [player1, player2]
rules:
  main: rulebook.yaml
  house_rules: [house-rules/last-stand.yaml]
  settings: [[trap_damage, 2]]
  files:
    rulebook.yaml: |
      format: 1
      name: Warrior, Wizard, Rogue
      text: >-
        An unofficial rulebook for the one-page fantasy role-playing game. Each player runs a hero who
        hunts for lore and treasure; the game master runs the world and its monsters.
      players: {min: 1, max: 5, game_master: yes}
      actions_by: fighter

      include:
        - fighters.yaml
        - heroes.yaml
        - enemies.yaml
        - weapons.yaml
        - equipment.yaml
        - shopping.yaml
        - challenges.yaml
        - fights.yaml
        - melee.yaml
        - ranged.yaml
        - magic.yaml
        - healing.yaml
        - game-master.yaml
        - adventure.yaml
        - display.yaml
    fighters.yaml: |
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
    heroes.yaml: |
      # Making a hero, and three who are ready to play.

      settings:
        attribute_points: {value: 7, text: The points that a new hero spreads over the three attributes.}
        lowest_attribute: {value: 1, text: The least that a new hero may have in an attribute.}
        warrior_life: {value: 4, text: The life of a hero whose warrior is higher than both other attributes.}
        wizard_life: {value: 2, text: The life of a hero whose wizard is higher than both other attributes.}
        other_life: {value: 3, text: The life of every other hero.}
        starting_gold: {value: 50, text: What a new hero has to spend.}

      kinds:
        hero:
          text: A player's adventurer.
          is: fighter
          plural: heroes
          fields:
            life: {default: starting_life(self)}
            full_life: {default: starting_life(self)}
            gold: {default: starting_gold, text: What is left to spend.}

      formulas:
        starting_life:
          text: >-
            A hero has {warrior_life} life if warrior alone is highest, {wizard_life} if wizard alone is,
            and otherwise {other_life}.
          of: {one: hero}
          value: >-
            warrior_life if one.warrior > max(one.wizard, one.rogue)
            else wizard_life if one.wizard > max(one.warrior, one.rogue)
            else other_life

      actions:
        make_hero:
          text: Spread {attribute_points} points over warrior, wizard and rogue, at least {lowest_attribute} on each.
          by: player
          choose:
            called: {type: text, prompt: "What is your hero called?", default: "The hero of {actor}"}
            as_warrior: {one_of: 0 to attribute_points, prompt: "How many points for warrior?"}
            as_wizard: {one_of: 0 to attribute_points, prompt: "How many points for wizard?"}
            as_rogue: {one_of: 0 to attribute_points, prompt: "How many points for rogue?"}
          needs:
            every_attribute:
              check: min(as_warrior, as_wizard, as_rogue) >= lowest_attribute
              refusal: "Every attribute needs at least {lowest_attribute}"
            all_points:
              check: as_warrior + as_wizard + as_rogue == attribute_points
              refusal: "That makes {as_warrior + as_wizard + as_rogue} points, and a hero has {attribute_points}"
          do:
            - let newcomer = create(hero, warrior = as_warrior, wizard = as_wizard, rogue = as_rogue, name = called)
            - join_party(newcomer, actor)
        pick_hero:
          text: Take a sample hero whom nobody plays yet.
          by: player
          choose:
            sample: {one_of: sample_heroes, prompt: "Which hero?"}
          needs:
            unclaimed:
              check: not any(h.entry == sample for h in heroes)
              refusal: "{sample} is in the party already"
          do:
            - join_party(create(sample), actor)

      procedures:
        join_party:
          text: A new hero belongs to the player who brought them.
          of: {newcomer: hero, played_by: player}
          do:
            - newcomer.owner = played_by
            - say: "{newcomer} joins the party with {newcomer.life} life and {newcomer.gold} gold"

      catalogs:
        sample_heroes:
          text: Heroes of our own invention, with their shopping done.
          kind: hero
          entries:
            hedda:
              name: Hedda Ironside
              text: A caravan guard who has run out of caravans.
              warrior: 4
              wizard: 1
              rogue: 2
              gold: 0
              holds: [two_handed_weapon, light_armour, potion]
            osric:
              name: Osric the Grey
              text: A scholar who wants to see what he has only read about.
              warrior: 1
              wizard: 4
              rogue: 2
              gold: 0
              holds: [books, bandages]
            pim:
              name: Pim Quickfoot
              text: A poacher with a gift for being elsewhere.
              warrior: 2
              wizard: 1
              rogue: 4
              gold: 5
              holds: [missile_weapon, adventuring_gear]
    enemies.yaml: |
      # Enemies ignore the rules for making heroes. Give one gear with, say, `holds: [shield]`.

      kinds:
        enemy:
          text: A monster, played by the game master.
          is: fighter
          plural: monsters

      enemies:
        kobold: {name: Kobold, warrior: 1, wizard: 2, rogue: 1, life: 1, damage: 1}
        dragon: {name: Dragon, warrior: 6, wizard: 6, rogue: 3, life: 6, damage: 1}
        owlbear: {name: Owlbear, warrior: 3, wizard: 1, rogue: 3, life: 3, damage: 1}
        orc: {name: Orc, warrior: 4, wizard: 1, rogue: 2, life: 4, damage: 1}
    weapons.yaml: |
      choices:
        weapon_style: [hand, thrown, missile]

      kinds:
        weapon:
          text: An item to attack with.
          is: item
          fields:
            style: {default: hand, text: "Whether it is swung, thrown or shot."}
            both_hands: {default: no, text: Leaves no hand for a shield.}
            gone: {default: no, resets: end of fight, text: Has been thrown in this fight.}
          procedures:
            damage: {gives: number, text: "The life that a hit takes, as a number or as dice."}

      weapons:
        one_handed_weapon: {name: One-handed weapon, price: 10, damage: 1}
        throwing_weapon: {name: Throwing weapon, price: 10, damage: 1, style: thrown}
        two_handed_weapon: {name: Two-handed weapon, price: 25, damage: 2, both_hands: yes}
        missile_weapon: {name: Missile weapon, price: 25, damage: 2, style: missile, both_hands: yes}

      formulas:
        weapons_at_hand:
          text: A fighter's weapons of one style, except those already thrown.
          of: {one: fighter, style: weapon_style}
          value: w for w in held(one, weapon) if w.style == style and not w.gone
        armed:
          text: Whether a fighter has a weapon of a style at hand.
          of: {one: fighter, style: weapon_style}
          value: count(weapons_at_hand(one, style)) > 0

      procedures:
        wield:
          text: A fighter with several weapons of a style chooses one, by default the dearest.
          of: {one: fighter, style: weapon_style}
          do:
            - ask: wielded
              who: one
              prompt: "With which weapon?"
              one_of: weapons_at_hand(one, style)
              default: highest(weapons_at_hand(one, style), by = it.price)
            - return wielded
    equipment.yaml: |
      kinds:
        item:
          text: Something that a fighter carries.
          held_by: fighter
          fields:
            price: {type: number, text: Its cost in gold.}
        armour:
          text: Worn against melee attacks.
          is: item
          fields:
            defence: {type: number, text: Added to the difficulty of hitting the wearer in melee.}
        buckler:
          name: shield
          text: Carried against melee attacks.
          is: item
          fields:
            defence: {type: number, text: Added to the difficulty of hitting the bearer in melee.}
        supply:
          text: An item that runs out.
          is: item
          fields:
            uses: {default: 1, text: How often it can still be used.}
        aid:
          text: A supply that makes challenges easier.
          is: supply
          fields:
            eases: {type: attribute or nothing, text: The attribute whose challenges it helps with.}
            bonus: {default: 1, text: What one use takes off the difficulty.}
        remedy:
          text: A supply that heals.
          is: supply
          procedures:
            healing: {gives: number}

      equipment:
        light_armour: {name: Light armour, is: armour, price: 10, defence: 1}
        heavy_armour: {name: Heavy armour, is: armour, price: 30, defence: 2}
        shield: {name: Shield, is: buckler, price: 10, defence: 1}
        books: {name: Books, is: aid, price: 30, uses: 5, eases: wizard, bonus: 1}
        tools: {name: Tools, is: aid, price: 25, uses: 5, eases: rogue, bonus: 1}
        adventuring_gear: {name: Adventuring gear, is: supply, price: 20, uses: 5}
        bandages: {name: Bandages, is: remedy, price: 20, uses: 5, healing: 1}
        potion: {name: Healing potion, is: remedy, price: 15, uses: 1, healing: 1d3}

      catalogs:
        unpacked:
          text: What comes out of adventuring gear.
          kind: aid
          entries:
            handy_item:
              name: Handy item
              text: Takes {handy_item.bonus} off one challenge that the game master thinks it fits.
              price: 0
              bonus: 1

      procedures:
        use_up:
          text: A supply is gone after its last use.
          of: {used: supply}
          do:
            - used.uses -= 1
            - if: used.uses <= 0
              then: remove(used)

      actions:
        unpack:
          text: Name an item. If the game master accepts it, one use of your adventuring gear produces it.
          tags: [fighting, resting]
          choose:
            wanted: {type: text, prompt: "What do you look for in your pack?", default: "Rope"}
          needs:
            equipped: {check: "has(actor, adventuring_gear)", refusal: "{actor} has no adventuring gear"}
          do:
            - ask: item_accepted
              who: gm
              prompt: "Could {actor} have packed this: {wanted}?"
              default: yes
            - if: item_accepted
              then:
                - say: "{actor} digs in the pack and finds: {wanted}"
                - {give: handy_item, to: actor, with: {name: wanted}}
                - use_up(first(held(actor, adventuring_gear)))
              else:
                - say: "{actor} digs in the pack in vain"
    shopping.yaml: |
      settings:
        shield_needs_free_hand: {value: yes, text: A shield cannot go with a two-handed or missile weapon.}

      formulas:
        too_few_hands:
          text: Whether some gear has both a shield and a weapon that leaves no hand for it.
          of: {gear: list of item}
          value: >-
            shield_needs_free_hand
            and any(i is buckler for i in gear)
            and any(i is weapon and i.both_hands for i in gear)

      actions:
        buy:
          text: Pay for a weapon or a piece of equipment out of your {starting_gold} gold.
          by: hero
          choose:
            ware: {one_of: weapons + equipment, prompt: "What do you buy?"}
          needs:
            one_armour:
              check: not (ware is armour and has(actor, armour))
              refusal: "{actor} wears armour already"
            free_hand:
              check: not too_few_hands(held(actor, item) + [ware])
              refusal: "{actor} cannot use a shield with a weapon that takes both hands"
          cost: {gold: ware.price}
          do:
            - {give: ware, to: actor}

      phases:
        shopping:
          text: Each hero buys as much as they like and can pay for.
          for_each: heroes
          repeat: forever
          actions: [buy]
          optional: yes
    challenges.yaml: |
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
    fights.yaml: |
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
          value: >-
            close if one.place == other.place
            else near if abs(one.place - other.place) <= near_places
            else far
        turn_order:
          text: Highest initiative first. Ties go to the higher rogue, then to heroes, then to who came first.
          value: sorted(heroes + monsters, by = [-it.initiative, -it.rogue])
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
    melee.yaml: |
      settings:
        shield_adds_to_armour: {value: no, text: "Armour and shield add up, instead of the better one counting."}
        outnumbering_bonus: {value: 1, text: What outnumbering the other side takes off the difficulty.}
        unarmed_damage: {value: 1, text: The damage of a hero's bare hands.}
        unarmed_penalty: {value: 1, text: What a hero's bare hands add to the difficulty.}

      formulas:
        armour_defence:
          text: One armour counts at a time.
          of: {target: fighter}
          value: highest(a.defence for a in held(target, armour))
        shield_defence:
          text: One shield counts, if a hand is free for it.
          of: {target: fighter}
          value: 0 if too_few_hands(held(target, item)) else highest(s.defence for s in held(target, buckler))
        protection:
          text: Armour or shield protects, whichever is better, and only in melee.
          of: {target: fighter}
          value: >-
            armour_defence(target) + shield_defence(target) if shield_adds_to_armour
            else max(armour_defence(target), shield_defence(target))
        melee_difficulty:
          text: The higher of the target's warrior and rogue, plus protection, plus what the situation adds.
          of: {attacker: fighter, target: fighter}
          value: max(target.warrior, target.rogue) + protection(target) + attacker.situation
        standing_with:
          text: How many of a side stand in the same place as a fighter.
          of: {one: fighter, side: list of fighter}
          value: count(f for f in side if f.place == one.place and not f.down)

      modifiers:
        outnumbering:
          text: The side with more fighters in a melee takes {outnumbering_bonus} off the difficulty.
          formula: melee_difficulty
          when: standing_with(attacker, friends(attacker)) > standing_with(attacker, foes(attacker))
          plus: -outnumbering_bonus
        unarmed:
          text: A hero without a hand weapon adds {unarmed_penalty} to the difficulty.
          formula: melee_difficulty
          when: attacker is hero and not armed(attacker, hand)
          plus: unarmed_penalty

      actions:
        melee:
          text: Strike a foe in your place, with warrior or rogue.
          tags: [fighting]
          choose:
            target: {one_of: foes(actor), prompt: "Strike whom?"}
            using: {one_of: "[warrior, rogue]", prompt: "With which attribute?", default: better_attribute(actor)}
          needs:
            in_reach: {check: actor.place == target.place, refusal: "{target} is out of reach"}
          do:
            - say: "{actor} strikes at {target}"
            - let arms = wield(actor, hand) if armed(actor, hand) else nothing
            - attack(actor, target, using, melee_difficulty(actor, target), arms)
    ranged.yaml: |
      settings:
        obstacle_penalty: {value: 2, text: What an obstacle adds to the difficulty of a shot or throw.}

      lookups:
        range_difficulty: {close: 2, near: 4, far: 6}

      formulas:
        ranged_difficulty:
          text: The range sets the difficulty. The target's attributes, armour and shield do not count.
          of: {attacker: fighter, target: fighter}
          value: range_difficulty[reach_between(attacker, target)]

      modifiers:
        obstacle:
          text: An obstacle adds {obstacle_penalty} to the difficulty.
          formula: ranged_difficulty
          when: target.behind_obstacle
          plus: obstacle_penalty

      actions:
        shoot:
          text: Shoot a missile weapon at any foe, with warrior or rogue. Ammunition never runs out.
          tags: [fighting]
          choose:
            target: {one_of: foes(actor), prompt: "Shoot at whom?"}
            using: {one_of: "[warrior, rogue]", prompt: "With which attribute?", default: better_attribute(actor)}
          needs:
            armed:
              check: armed(actor, missile)
              refusal: "{actor} has no missile weapon"
          do:
            - say: "{actor} shoots at {target}"
            - attack(actor, target, using, ranged_difficulty(actor, target), wield(actor, missile))
        throw:
          text: Throw a throwing weapon at any foe, with warrior or rogue. It is gone until the fight ends.
          tags: [fighting]
          choose:
            target: {one_of: foes(actor), prompt: "Throw at whom?"}
            using: {one_of: "[warrior, rogue]", prompt: "With which attribute?", default: better_attribute(actor)}
          needs:
            armed:
              check: armed(actor, thrown)
              refusal: "{actor} has no throwing weapon at hand"
          do:
            - let hurled = wield(actor, thrown)
            - hurled.gone = yes
            - say: "{actor} throws at {target}"
            - attack(actor, target, using, ranged_difficulty(actor, target), hurled)
    magic.yaml: |
      settings:
        further_target_penalty: {value: 2, text: What each target after the first adds to a spell's difficulty.}
        preparation_bonus: {value: 1, text: What each round of preparation takes off a spell's difficulty.}

      lookups:
        spell_range_penalty: {close: 0, near: 2, far: 4}

      kinds:
        spell:
          text: A way to do damage with wizard. Anyone may cast.
          fields:
            difficulty: {type: number, text: The difficulty against one target in the caster's place.}
          procedures:
            damage: {gives: number}

      catalogs:
        spells:
          text: The three strengths of battle magic. Their names are ours.
          kind: spell
          entries:
            spark: {name: Spark, difficulty: 2, damage: 1}
            bolt: {name: Bolt, difficulty: 4, damage: 1d3}
            blast: {name: Blast, difficulty: 6, damage: 1d6}

      formulas:
        spell_difficulty:
          text: >-
            The spell's difficulty, plus the range of the farthest target, plus {further_target_penalty} for
            each further target, less {preparation_bonus} for each round of preparation.
          of: {caster: fighter, magic: spell, targets: list of fighter}
          value: >-
            magic.difficulty
            + highest(spell_range_penalty[reach_between(caster, t)] for t in targets)
            + further_target_penalty * (count(targets) - 1)
            - preparation_bonus * caster.prepared

      actions:
        cast:
          text: Cast a spell at one or more foes, with one wizard challenge and one damage roll for all.
          tags: [fighting]
          choose:
            magic: {one_of: spells, prompt: "Which spell?"}
            targets: {several_of: foes(actor), at_least: 1, prompt: "At whom?"}
          do:
            - say: "{actor} casts {magic} at {targets}"
            - let difficulty = spell_difficulty(actor, magic, targets)
            - actor.prepared = 0
            - if: challenge(actor, wizard, difficulty) != failure
              then:
                - let damage = magic.damage()
                - for_each: target in targets
                  do: hurt(target, damage)
        prepare:
          text: Spend your turn on preparing a spell. No more rounds count than you have wizard.
          tags: [fighting]
          do:
            - actor.prepared = min(actor.prepared + 1, actor.wizard)
            - actor.preparing = yes
            - say: "{actor} gathers power (preparation {actor.prepared})"

      triggers:
        lose_preparation:
          text: A turn spent on anything else loses the preparation.
          after: turn
          when: actor.prepared > 0 and not actor.preparing
          do:
            - actor.prepared = 0
            - say: "{actor} loses the thread of the spell"
    healing.yaml: |
      formulas:
        patients:
          text: >-
            You can treat yourself or a friend in your place. Whoever is down must wait until the fight is over.
          of: {healer: fighter}
          value: f for f in friends(healer) if f.place == healer.place and not (f.down and during(fight))

      procedures:
        treat:
          text: One use of a remedy restores life, never above full life.
          of: {patient: fighter, cure: remedy}
          do:
            - patient.life = min(patient.full_life, patient.life + cure.healing())
            - use_up(cure)

      actions:
        bandage:
          text: Bandage a wounded fighter. It helps once, and then not until they are hurt anew.
          tags: [fighting, resting]
          choose:
            patient: {one_of: patients(actor), prompt: "Bandage whom?", default: actor}
          needs:
            equipped: {check: "has(actor, bandages)", refusal: "{actor} has no bandages"}
            wounded: {check: patient.life < patient.full_life, refusal: "{patient} is not wounded"}
            fresh_wound: {check: not patient.bandaged, refusal: "{patient} is bandaged already"}
          do:
            - patient.bandaged = yes
            - treat(patient, first(held(actor, bandages)))
        use_potion:
          text: Drink a healing potion, or give it to a wounded friend to drink.
          tags: [fighting, resting]
          choose:
            patient: {one_of: patients(actor), prompt: "Who drinks it?", default: actor}
          needs:
            equipped: {check: "has(actor, potion)", refusal: "{actor} has no healing potion"}
            wounded: {check: patient.life < patient.full_life, refusal: "{patient} is not wounded"}
          do:
            - treat(patient, first(held(actor, potion)))

      phases:
        rest:
          text: Between dangers, each hero who stands may use remedies and adventuring gear. Rest alone heals nothing.
          for_each: standing_heroes()
          repeat: forever
          actions: [resting]
          optional: yes
    game-master.yaml: |
      # What the game master may do whenever the game waits for a decision.

      settings:
        largest_ruling: {value: 3, text: The most that the game master deals out as damage or as a modifier at once.}

      procedures:
        bring_on:
          text: An enemy enters. In the middle of a fight it rolls initiative at once.
          of: {foe: enemy, at_place: number}
          do:
            - let newcomer = create(foe, place = at_place)
            - say: "{newcomer} appears at place {at_place}"
            - if: during(fight)
              then: roll_initiative(newcomer)

      actions:
        call_challenge:
          text: Set a hero a challenge, with the attribute that the table has agreed on.
          anytime: yes
          choose:
            one: {one_of: standing_heroes(), prompt: "Who is challenged?"}
            using: {one_of: attribute, prompt: "Warrior for the body, wizard for the mind or rogue for people?"}
            how_hard: {one_of: level, prompt: "How hard is it?", default: normal}
          do:
            - challenge(one, using, level_difficulty[how_hard])
        send_in:
          text: Bring on an enemy, for this fight or the next.
          anytime: yes
          choose:
            foe: {one_of: enemies, prompt: "Which enemy?"}
            at_place: {one_of: 1 to places, prompt: "At which place?"}
          do:
            - bring_on(foe, at_place)
        start_fight:
          text: Start a fight with the enemies that you have sent in.
          anytime: yes
          needs:
            at_peace: {check: not during(fight), refusal: A fight is under way}
            opposed: {check: not fight_over(), refusal: Send in an enemy first}
          do:
            - encounter()
        harm:
          text: Deal damage for a trap, a fall or the consequence of a partial success.
          anytime: yes
          choose:
            victim: {one_of: f for f in fighters if not f.down, prompt: "Who is hurt?"}
            amount: {one_of: 1 to largest_ruling, prompt: "How much damage?"}
          do:
            - hurt(victim, amount)
        judge_situation:
          text: Make a fighter's melee attacks easier or harder, until you judge anew or the fight ends.
          anytime: yes
          choose:
            one: {one_of: fighters, prompt: "Whose attacks?"}
            change: {one_of: -largest_ruling to largest_ruling, prompt: "What is added to the difficulty?", default: 0}
          do:
            - one.situation = change
        judge_obstacle:
          text: Say whether an obstacle shields a fighter, until you judge anew or the fight ends.
          anytime: yes
          choose:
            one: {one_of: fighters, prompt: "Which fighter?"}
            hidden: {prompt: "Is there an obstacle in the way?", default: yes}
          do:
            - one.behind_obstacle = hidden
    adventure.yaml: |
      # The Sunken Temple, a short adventure of our own. To write yours, change the scenes.

      settings:
        trap_damage: {value: 1, text: The damage for failing a challenge in the temple.}
        kobolds_per_hero: {value: 1, text: The kobolds in the flooded hall.}
        heroes_per_orc: {value: 2, text: The shrine holds one orc for every so many heroes.}
        party_for_owlbear: {value: 3, text: A party of this size also meets the orcs' owlbear.}

      phases:
        game:
          text: Make a party, go shopping and brave the Sunken Temple.
          phases: [gathering, shopping, sunken_temple]
        gathering:
          text: Each player makes a hero or picks a sample one.
          for_each: players
          actions: [pick_hero, make_hero]
        sunken_temple:
          name: The Sunken Temple
          text: Wounds and spent gear carry over from scene to scene.
          phases: [stone_gate, flooded_hall, rest, warded_stair, rest, inner_shrine, treasure]
        stone_gate:
          text: A normal warrior challenge opens the way in.
          do:
            - say: "A slab of stone bars the temple. Someone will have to heave it aside."
            - party_challenge(warrior, normal, trap_damage)
        flooded_hall:
          text: Kobolds wait at the far end of the hall.
          do:
            - say: "Knee-deep water fills the hall. Small eyes glitter at the far end."
            - repeat: kobolds_per_hero * count(heroes)
              do: bring_on(kobold, places)
            - encounter()
        warded_stair:
          text: A normal wizard challenge finds the safe steps.
          do:
            - say: "Runes glow on the stair. One wrong step will wake them."
            - party_challenge(wizard, normal, trap_damage)
        inner_shrine:
          text: Orcs guard the shrine, with an owlbear if there are {party_for_owlbear} heroes or more.
          do:
            - say: "The shrine has become an orcs' den, and someone is at home."
            - repeat: round_up(count(heroes) / heroes_per_orc)
              do: bring_on(orc, places - 1)
            - if: count(heroes) >= party_for_owlbear
              then: bring_on(owlbear, places)
            - encounter()
        treasure:
          text: Whoever comes this far has won.
          do:
            - say: "Behind the altar lies the Pearl of Tides. The party carries it up into the daylight."
            - finish with victory

      endings:
        victory:
          text: The party has the treasure, and all players win.
          winners: players
        defeat:
          text: Every hero is down.
          when: count(heroes) > 0 and count(standing_heroes()) == 0
    display.yaml: |
      # What `play` shows and what the greedy bot aims for. Neither is a rule of the game.

      view:
        - for_each: f in fighters
          do:
            - say: >-
                {f} ({f.warrior}/{f.wizard}/{f.rogue}): {f.life} of {f.full_life} life, at place {f.place}
            - for_each: i in held(f, item)
              do:
                - say: "    {i}"

      # The players want the party alive, well equipped and far along; the game master's bot wants the opposite.
      evaluation: >-
        (-1 if player == gm else 1) * (
        sum(h.life + 2 + protection(h) / 2 + highest(w.price for w in held(h, weapon)) / 25 for h in standing_heroes())
        - sum(m.life + 1 for m in monsters if not m.down)
        + 20 * table.fights_won)
    house-rules/last-stand.yaml: |
      extends: ..
      name: Last stand
      text: Once in each fight, a hero may shrug off the blow that would bring them down.
      add:
        settings.last_stand_difficulty: {value: 4, text: The warrior challenge to stay standing.}
        triggers.last_stand:
          text: A hero who goes down in a fight may try a warrior challenge to stay up with 1 life.
          after: hurt
          when: victim is hero and victim.down and during(fight)
          optional: {who: victim, prompt: "Make a last stand?", default: yes}
          limit: once per fight
          do:
            - if: challenge(victim, warrior, last_stand_difficulty) != failure
              then:
                - victim.life = 1
                - say: "{victim} staggers back up"
