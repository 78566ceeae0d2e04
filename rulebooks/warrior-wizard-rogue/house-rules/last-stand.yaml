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
