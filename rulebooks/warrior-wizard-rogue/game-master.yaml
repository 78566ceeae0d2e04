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
