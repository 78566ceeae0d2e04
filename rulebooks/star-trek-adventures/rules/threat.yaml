settings:
  threat_per_player: {value: 2, text: The threat that a mission starts with for each player.}
  most_threat_at_once: {value: 6, text: The most threat that the game master adds for one danger.}
  sprung_complication_price: {value: 2, text: Threat to spring a complication.}
  trait_price: {value: 2, text: Threat to establish a trait.}
  most_determination: {value: 3, text: The most determination that a character holds.}

lookups:
  arrival_price: {minor: 1, notable: 2, major: 3}

table:
  threat: {default: 0, text: The game master's pool.}

currencies:
  threat:
    text: The game master spends from the pool.
    available: table.threat
    pay: spend_threat(amount)
    refusal: "That takes {amount} threat, and there is {table.threat}"
  escalation:
    text: The price of raising the stakes. The crew adds this much threat, and an opponent spends it.
    available: amount if payer.side == crew else table.threat
    pay: escalate(payer, amount)
    refusal: "{payer} needs {amount} threat for that"

formulas:
  can_escalate:
    text: The crew can always add threat. Opponents can spend only what there is.
    of: {who: character, amount: number}
    value: who.side == crew or table.threat >= amount

procedures:
  add_threat:
    text: Puts threat into the game master's pool.
    of: {amount: number}
    do:
      - table.threat += amount
      - say: "Threat rises by {amount} to {table.threat}"

  spend_threat:
    text: Takes threat out of the game master's pool.
    of: {amount: number}
    do:
      - table.threat -= amount
      - say: "Threat falls by {amount} to {table.threat}"

  escalate:
    text: The crew adds threat where an opponent spends it.
    of: {who: character, amount: number}
    do:
      - if: amount == 0
        then: stop
      - if: who.side == crew
        then: add_threat(amount)
        else: spend_threat(amount)

  bring_on:
    text: Puts an opponent into a zone.
    of: {newcomer: enemy, place: zone}
    do:
      - let arrival = create(newcomer, zone = place)
      - say: "{arrival} appears in {place}"
      - return arrival

actions:
  raise_threat:
    text: Add threat for dangerous surroundings, or because the crew has escalated matters.
    by: player
    anytime: yes
    choose:
      points: {one_of: 1 to most_threat_at_once, prompt: "How much threat?"}
      cause: {type: text, prompt: "Why?", default: "The danger grows"}
    do:
      - say: "{cause}"
      - add_threat(points)

  spring_complication:
    text: Spend {sprung_complication_price} threat to give an officer a complication.
    by: player
    anytime: yes
    tags: [threat_spend]
    choose:
      victim: {one_of: standing(crew), prompt: "For whom?"}
      subject: {one_of: subject, prompt: "What does it hinder?"}
      label: {type: text, prompt: "What goes wrong?", default: "A setback"}
    cost: {threat: sprung_complication_price}
    do:
      - add_trait(complication, victim, subject, label)

  reinforce:
    text: >-
      Spend threat to bring on an opponent: {arrival_price[minor]} for a minor one,
      {arrival_price[notable]} for a notable one, {arrival_price[major]} for a major one.
    by: player
    anytime: yes
    tags: [threat_spend]
    choose:
      newcomer: {one_of: enemies, prompt: "Who arrives?"}
      place: {one_of: zones, prompt: "Where?"}
    cost:
      threat: arrival_price[newcomer.rank]
    do:
      - bring_on(newcomer, place)

  establish_trait:
    text: Spend {trait_price} threat to give a zone a trait.
    by: player
    anytime: yes
    tags: [threat_spend]
    choose:
      place: {one_of: zones, prompt: "Where?"}
      nature: {one_of: circumstances, prompt: "What sort of trait?", default: complication}
      subject: {one_of: subject, prompt: "What does it bear on?", default: observation}
      label: {type: text, prompt: "What is it?", default: "Smoke"}
    cost: {threat: trait_price}
    do:
      - add_trait(nature, place, subject, label)

  award_determination:
    text: Reward an officer with a point of determination, up to {most_determination}.
    by: player
    anytime: yes
    choose:
      hero: {one_of: officers, prompt: "For whom?"}
    needs:
      room:
        check: hero.determination < most_determination
        refusal: "No one holds more than {most_determination} determination"
    do:
      - hero.determination += 1
      - say: "{hero} gains determination"
