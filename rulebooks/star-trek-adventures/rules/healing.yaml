settings:
  first_aid_difficulty: {value: 1, text: The difficulty of first aid.}
  revive_price: {value: 2, text: Momentum to put a patient back in the fight.}
  healing_difficulty: {value: 2, text: The difficulty of healing an injury.}
  healing_with_components_difficulty: {value: 1, text: The same with components from the station.}
  ignored_injury_penalty: {value: 1, text: How much harder healing is for each injury that was ignored.}
  wound_difficulty: {value: 2, text: The difficulty of removing the complication that an injury left.}
  further_wound_price: {value: 2, text: Momentum to remove one more of them.}

tags:
  care:
    text: Real treatment takes longer than a turn in a fight.
    needs:
      calm: {check: not during(turn), refusal: There is no time for that in a fight}

formulas:
  patients:
    text: Anyone alive may be treated, friend or foe, and so may the healer.
    of: {healer: character}
    value: "[healer] + allies(healer) + foes(healer)"
  can_be_helped:
    text: A healer can do something about an injury, about a wound and, with components, about poison.
    of: {patient: character, healer: character}
    value: patient.injured or has(patient, wound) or (has(patient, poisoned) and has_components(healer))
  has_components:
    text: A healer can use the components that anyone on their side carries.
    of: {healer: character}
    value: any(has(c, components) for c in [healer] + allies(healer))

procedures:
  heal_injury:
    text: An injury heals, and a patient with none left is back in action. The game master may let it leave a complication.
    of: {patient: character, lethal: truth}
    do:
      - if: lethal
        then: patient.lethal_injuries -= 1
        else: patient.injuries -= 1
      - patient.felled = patient.felled and patient.injured
      - patient.ignored_injuries = min(patient.ignored_injuries, patient.injuries + patient.lethal_injuries)
      - say: "{patient} recovers from an injury"
      - {ask: leaves_wound, who: gm, prompt: "Does it leave {patient} with a complication?"}
      - if: leaves_wound
        then: leave_wound(patient)

actions:
  first_aid:
    text: Daring + medicine at difficulty {first_aid_difficulty} keeps an injured character alive.
    tags: [task, aid]
    choose:
      patient:
        one_of: c for c in patients(actor) if c.injured
        prompt: Give first aid to whom?
    needs:
      within_reach:
        check: not during(turn) or patient == actor or patient in actor.beside
        refusal: "{patient} is out of reach"
    do:
      - if: succeeds(actor, daring, medicine, first_aid_difficulty, field_medicine)
        then:
          - patient.stabilised = yes
          - say: "{patient} is stable"
          - {offer: after_first_aid, to: actor, times: 1, prompt: "Put {patient} back in the fight?"}

  revive:
    text: After first aid, pay {revive_price} momentum and the patient fights on. The injury stays.
    tags: [after_first_aid, part_of_task]
    of: {patient: character}
    needs:
      felled: {check: patient.felled, refusal: "No injury keeps {patient} down"}
    cost: {momentum: revive_price}
    do:
      - patient.felled = no
      - say: "A hypospray hisses, and {patient} is back in the fight"

  treat_injury:
    text: >-
      After a fight, control + medicine at difficulty {healing_difficulty} heals the worst injury. With the station's
      components it is insight + medicine at difficulty {healing_with_components_difficulty}.
    tags: [task, care]
    choose:
      patient:
        one_of: c for c in patients(actor) if c.injured
        prompt: Treat whom?
      with_components: {prompt: "Use the station's components?", default: has_components(actor)}
    needs:
      components: {check: has_components(actor) or not with_components, refusal: No one has the components}
    do:
      - let base = healing_with_components_difficulty if with_components else healing_difficulty
      - base += patient.ignored_injuries * ignored_injury_penalty
      - if: succeeds(actor, insight if with_components else control, medicine, base, field_medicine)
        then: heal_injury(patient, lethal = patient.lethal_injuries > 0)

  treat_wound:
    text: Control + medicine at difficulty {wound_difficulty} removes a complication that an injury left.
    tags: [task, care]
    choose:
      patient:
        one_of: c for c in patients(actor) if has(c, wound)
        prompt: Treat whom?
      ailment: &which_wound {one_of: "held(patient, wound)", prompt: "Which complication?"}
    do:
      - if: succeeds(actor, control, medicine, wound_difficulty, field_medicine)
        then:
          - say: "{patient} is rid of: {ailment}"
          - remove(ailment)
          - {offer: after_treatment, to: actor, prompt: "Treat more?"}

  treat_further_wound:
    text: Each {further_wound_price} momentum removes one more from the same patient.
    tags: [after_treatment, part_of_task]
    of: {patient: character}
    choose:
      ailment: *which_wound
    cost: {momentum: further_wound_price}
    do:
      - say: "{patient} is rid of: {ailment}"
      - remove(ailment)
