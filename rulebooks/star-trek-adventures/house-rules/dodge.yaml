extends: ..
name: Dodging
text: Whoever is hit by a shot may dive for the ground. Fitness + conn at difficulty 2 makes it a miss.
insert:
  actions.attack.do:
    after: roll_to_hit
    steps:
      - if: hit and weapon.style == ranged and not target.prone and not target.down
        then:
          - {ask: dodge, who: target, prompt: "Dive out of the way?", default: yes}
          - if: dodge
            then:
              - hit = not succeeds(target, fitness, conn, 2, athletics)
              - target.prone = yes
              - wrap_up(target)
