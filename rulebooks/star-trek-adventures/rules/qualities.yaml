# A quality works through its own modifiers and triggers. To add one, leave the attack as it is.
settings:
  charged_piercing: {value: 2, text: The piercing that a charged shot can have.}
  charged_vicious: {value: 1, text: The vicious that a charged shot can have.}
  against_nature_penalty: {value: 1, text: How much harder it is to stun with a deadly weapon or kill with a non-lethal one.}

kinds:
  quality:
    held_by: weapon
    text: Something special about the weapon that holds it. Its rating is the number after its name.
    fields:
      from_charge: {default: no, text: It lasts for one attack.}

catalogs:
  qualities:
    kind: quality
    entries:
      accurate:
        text: After aiming, any number of d20s may be rolled again.
        modifiers:
          reroll_all: {formula: attack_rerolls, holder_is: weapon, when: attacker.aiming, set: most_task_dice}

      area:
        text: Also hits everyone within the target's reach, and one more figure in that zone for each effect.
        triggers:
          spreads:
            after: land
            holder_is: blow.weapon
            do:
              - let near = [c for c in blow.target.beside if not c.dead]
              - let further = others_in(blow.target.zone, blow.target) - near - [blow.attacker]
              - ask: also_hit
                who: blow.attacker
                prompt: Who else is caught in it?
                several_of: further
                at_most: blow.effects
                default: take([c for c in further if c.side != blow.attacker.side], blow.effects)
              - for_each: victim in near + also_hit
                do: suffer(victim, blow)

      charge:
        text: After preparing, the attack gains piercing {charged_piercing}, area, intense or vicious {charged_vicious}.
        triggers:
          charges:
            before: attack
            holder_is: weapon
            when: actor.prepared
            do:
              - {ask: charge_with, who: actor, prompt: "Charge it how?", one_of: "[vicious, piercing, area, intense]"}
              - give: charge_with
                to: weapon
                rating: charged_piercing if charge_with == piercing else (charged_vicious if charge_with == vicious else 1)
                with: {from_charge: yes}
              - say: "{actor} sets the {weapon} to {charge_with}"
          discharges:
            after: attack
            holder_is: weapon
            do: remove([q for q in held(weapon, quality) if q.from_charge])

      deadly:
        text: A non-lethal attack with it is harder by {against_nature_penalty}.
        modifiers:
          hard_to_spare: {formula: attack_difficulty, holder_is: weapon, when: not lethal, plus: against_nature_penalty}

      hidden:
        text: Finding it takes a search whose difficulty is the rating.
        modifiers:
          easy_to_hide: {formula: concealment, holder_is: weapon, plus: self.rating}

      intense:
        text: Each effect makes avoiding the injury cost one more momentum.
        modifiers:
          hard_to_avoid: {formula: avoid_price, holder_is: blow.weapon, plus: blow.effects * self.rating}

      knockdown:
        text: An effect throws the victim to the ground, unless they pay one threat for each effect.
        triggers:
          topples:
            after: suffer
            holder_is: blow.weapon
            when: blow.effects > 0 and not victim.prone
            do:
              - ask: keep_footing
                who: victim
                prompt: "Stay on your feet for {blow.effects} threat?"
                one_of: "[no, yes] if not victim.down and can_escalate(victim, blow.effects) else [no]"
              - if: keep_footing
                then: escalate(victim, blow.effects)
                else:
                  - victim.prone = yes
                  - say: "{victim} is knocked to the ground"

      non_lethal:
        name: non-lethal
        text: A lethal attack with it is harder by {against_nature_penalty}.
        modifiers:
          hard_to_kill: {formula: attack_difficulty, holder_is: weapon, when: lethal, plus: against_nature_penalty}

      piercing:
        text: Each effect ignores as much resistance as the rating.
        modifiers:
          pierces: {formula: penetration_of, holder_is: blow.weapon, plus: blow.effects * self.rating}

      vicious:
        text: Each effect adds as much damage as the rating.
        modifiers:
          tears: {formula: damage_of, holder_is: blow.weapon, plus: blow.effects * self.rating}
