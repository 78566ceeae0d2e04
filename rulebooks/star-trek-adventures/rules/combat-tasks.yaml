settings:
  guard_difficulty: {value: 0, text: The difficulty of guarding yourself.}
  guard_ally_difficulty: {value: 1, text: The difficulty of guarding someone else.}
  recover_difficulty: {value: 2, text: The difficulty of recovering in the open.}
  recover_in_cover_difficulty: {value: 1, text: The difficulty of recovering in cover.}
  stress_per_momentum: {value: 2, text: The stress that one momentum restores after recovering.}
  braced_resistance: {value: 1, text: "After recovering, the resistance for each effect on the cover dice."}
  sprint_difficulty: {value: 0, text: The difficulty of sprinting.}
  sprint_zones: {value: 2, text: The zones that a sprint covers.}
  extra_zone_price: {value: 1, text: Momentum for each further zone of a sprint.}
  advantage_difficulty: {value: 2, text: The difficulty of creating an advantage as a task.}

catalogs:
  stances:
    kind: trait
    entries:
      guarded:
        text: Attacks on the holder are harder by {guarded.shift}, until the holder's next turn.
        shift: 1
        modifiers:
          hard_to_hit: {formula: attack_difficulty, holder_is: target, plus: self.shift}
      braced:
        text: Each effect on the holder's cover dice gives {braced_resistance} resistance, until the holder's next turn.
        modifiers:
          digs_in: {formula: resistance_to, holder_is: victim, plus: cover_effects * braced_resistance}

actions:
  guard:
    text: >-
      Insight + security makes attacks harder, at difficulty {guard_difficulty} for yourself
      or {guard_ally_difficulty} for an ally.
    tags: [task, guards]
    choose:
      ward: {one_of: "[actor] + allies(actor)", prompt: "Guard whom?"}
    needs:
      unguarded:
        check: not has(ward, guarded)
        refusal: "{ward} is already guarded"
    do:
      - if: succeeds(actor, insight, security, guard_difficulty if ward == actor else guard_ally_difficulty, tactics)
        then:
          - {give: guarded, to: ward, until: start of their next turn}
          - say: "{ward} is guarded"

  recover:
    text: >-
      Fitness + command at difficulty {recover_difficulty}, or {recover_in_cover_difficulty} in cover.
      You brace yourself, may buy back stress, and may avoid an injury again.
    tags: [task, other_task]
    do:
      - let base = recover_in_cover_difficulty if cover_dice(actor, ranged) > 0 else recover_difficulty
      - if: succeeds(actor, fitness, command, base, athletics)
        then:
          - remove(held(actor, braced))
          - {give: braced, to: actor, until: start of their next turn}
          - actor.has_avoided = no
          - say: "{actor} takes a deep breath"
          - {offer: recovery, to: actor, prompt: "Buy back stress?"}

  regain_stress:
    text: After recovering, each momentum restores {stress_per_momentum} stress.
    tags: [recovery, part_of_task]
    needs:
      stressed: {check: actor.stress < actor.full_stress, refusal: "{actor} has lost no stress"}
    cost: {momentum: 1}
    do:
      - actor.stress = min(actor.stress + stress_per_momentum, actor.full_stress)
      - {say: "{actor} is back at {actor.stress} stress", to: readers(actor)}

  sprint:
    text: >-
      Fitness + security at difficulty {sprint_difficulty} takes you up to {sprint_zones} zones,
      and one more for each {extra_zone_price} momentum.
    tags: [task, sprints]
    do:
      - if: succeeds(actor, fitness, security, sprint_difficulty, athletics)
        then:
          - repeat: sprint_zones
            do:
              - {ask: route, prompt: "Run where?", one_of: "[actor.zone] + actor.zone.exits"}
              - if: breaks_off(actor)
                then: stop
              - enter(actor, route)
          - {offer: sprinting, to: actor, prompt: "Run further?"}
          - say: "{actor} sprints to {actor.zone}"
          - close_in(actor)

  run_on:
    text: Sprint one zone further for {extra_zone_price} momentum.
    tags: [sprinting, part_of_task]
    choose:
      place: {one_of: actor.zone.exits, prompt: "Where to?"}
    cost: {momentum: extra_zone_price}
    do:
      - enter(actor, place)

  create_advantage:
    text: A task at difficulty {advantage_difficulty} gives you or an ally a helpful trait.
    tags: [task, other_task]
    choose:
      bearer: {one_of: "[actor] + allies(actor)", prompt: "For whom?"}
      attribute: {one_of: attribute, prompt: "With which attribute?"}
      discipline: {one_of: discipline, prompt: "With which discipline?"}
      subject: {one_of: subject, prompt: "What does it help with?"}
      label: {type: text, prompt: "What is the advantage?", default: "An opening"}
    do:
      - if: succeeds(actor, attribute, discipline, advantage_difficulty, tactics)
        then: add_trait(advantage, bearer, subject, label)
