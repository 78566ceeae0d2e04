# A power brings its own rules to whoever holds it.

kinds:
  gift:
    held_by: fighter
    fields:
      difficulty: {type: number, text: The save against it.}

catalogs:
  gifts:
    kind: gift
    entries:
      fire_wand:
        name: Wand of fire
        difficulty: 13
        actions:
          fireball:
            text: Once a battle, do 2d6 damage to all foes. An agility save halves it; a failure also sets them burning.
            tags: [power]
            limit: once per battle
            do:
              - let damage = 2d6
              - for_each: target in foes(actor)
                do:
                  - if: saves(target, agility, self.difficulty)
                    then: hurt(target, round_down(damage / 2))
                    else:
                      - hurt(target, damage)
                      - say: "{target} catches fire"
                      - {give: burning, to: target}
      numbing_claws:
        name: Numbing claws
        difficulty: 11
        triggers:
          numb:
            text: Whoever is hit and fails a might save is paralysed until the end of their next turn.
            after: hit
            holder_is: attacker
            when: not target.down
            do:
              - if: not saves(target, might, self.difficulty)
                then:
                  - say: "{target} goes rigid"
                  - {give: paralysed, to: target, until: end of their next turn}
