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
