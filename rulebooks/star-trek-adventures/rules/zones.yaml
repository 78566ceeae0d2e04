settings:
  perception_difficulty: {value: 0, text: The difficulty of noticing someone close by who does not hide.}

choices:
  range: [reach, close, medium, long, extreme]

lookups:
  range_by_zones: {0: close, 1: medium, 2: long}
  harder_to_notice: {reach: 0, close: 0, medium: 1, long: 2, extreme: 3}

kinds:
  zone:
    text: A part of the map. It can hold traits, and whatever is dropped there.
    fields:
      exits: {type: list of zone, two_way: yes}
      cover: {default: 0, at_least: 0, text: The cover dice of those who are in it.}

formulas:
  range_between:
    text: Reach is arm's length, close the same zone, medium the next and long the one after. All else is extreme.
    of: {one: character, other: character}
    value:
      - when other in one.beside: reach
      - when distance(one.zone, other.zone) in 0 to 2: range_by_zones[distance(one.zone, other.zone)]
      - otherwise: extreme
  others_in:
    text: The living who are in a zone, apart from one character.
    of: {place: zone, who: character}
    value: c for c in characters if c.zone == place and c != who and not c.dead

procedures:
  enter:
    text: Any move takes a character out of everyone's reach.
    of: {who: character, place: zone}
    do:
      - for_each: neighbour in who.beside
        do: unlink(who, neighbour)
      - who.zone = place

  close_in:
    text: A move may end within reach of one figure in the zone.
    of: {who: character}
    do:
      - ask: approach
        who: who
        prompt: Step within reach of anyone?
        several_of: others_in(who.zone, who)
        at_most: 1
      - if: breaks_off(who)
        then: stop
      - for_each: neighbour in approach
        do:
          - link(who, neighbour)
          - say: "{who} is within reach of {neighbour}"

actions:
  perceive:
    text: >-
      Noticing someone is insight + security at difficulty {perception_difficulty}, plus the range,
      plus what the game master allows for camouflage and hiding.
    tags: [task, other_task]
    choose:
      target: {one_of: foes(actor), prompt: "Look for whom?"}
      camouflage: {one_of: 0 to highest_difficulty, who: gm, prompt: "How well is {target} hidden?"}
    do:
      - let base = perception_difficulty + harder_to_notice[range_between(actor, target)] + camouflage
      - if: succeeds(actor, insight, security, base, observation)
        then: {say: "{actor} spots {target} in {target.zone}"}
