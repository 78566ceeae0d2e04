settings:
  worst_poison: {value: 3, text: The highest level of poison. Beyond it lies unconsciousness.}
  cure_difficulty: {value: 1, text: The difficulty of curing poison.}

procedures:
  worsen_poison:
    text: Poison rises by one level. Whoever would pass level {worst_poison} falls unconscious.
    of: {victim: character}
    do:
      - if: rating(victim, poisoned) >= worst_poison
        then:
          - victim.unconscious = yes
          - say: "{victim} collapses from the poison"
        else:
          - {give: poisoned, to: victim}
          - say: "{victim} is poisoned, at level {rating(victim, poisoned)}"

actions:
  poison:
    text: The game master poisons a character, or makes their poisoning worse.
    by: player
    anytime: yes
    choose:
      victim:
        one_of: c for c in characters if not c.dead
        prompt: Whom?
    do:
      - worsen_poison(victim)

  cure_poison:
    text: With the station's components, reason + medicine at difficulty {cure_difficulty} clears all poison.
    tags: [task, care]
    choose:
      patient:
        one_of: c for c in patients(actor) if has(c, poisoned)
        prompt: Cure whom?
    needs:
      components: {check: has_components(actor), refusal: There is no cure without components from the station}
    do:
      - if: succeeds(actor, reason, medicine, cure_difficulty, toxicology)
        then:
          - remove(held(patient, poisoned))
          - patient.unconscious = no
          - say: "{patient} is rid of the poison"
