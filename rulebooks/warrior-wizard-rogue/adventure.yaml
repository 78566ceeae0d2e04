# The Sunken Temple, a short adventure of our own. To write yours, change the scenes.

settings:
  trap_damage: {value: 1, text: The damage for failing a challenge in the temple.}
  kobolds_per_hero: {value: 1, text: The kobolds in the flooded hall.}
  heroes_per_orc: {value: 2, text: The shrine holds one orc for every so many heroes.}
  party_for_owlbear: {value: 3, text: A party of this size also meets the orcs' owlbear.}

phases:
  game:
    text: Make a party, go shopping and brave the Sunken Temple.
    phases: [gathering, shopping, sunken_temple]
  gathering:
    text: Each player makes a hero or picks a sample one.
    for_each: players
    when: not any(h.owner == actor and was_brought(h) for h in heroes)
    actions: [pick_hero, make_hero]
  sunken_temple:
    name: The Sunken Temple
    text: Wounds and spent gear carry over from scene to scene.
    phases: [stone_gate, flooded_hall, rest, warded_stair, rest, inner_shrine, treasure]
  stone_gate:
    text: A normal warrior challenge opens the way in.
    do:
      - say: "A slab of stone bars the temple. Someone will have to heave it aside."
      - party_challenge(warrior, normal, trap_damage)
  flooded_hall:
    text: Kobolds wait at the far end of the hall.
    do:
      - say: "Knee-deep water fills the hall. Small eyes glitter at the far end."
      - repeat: kobolds_per_hero * count(heroes)
        do: bring_on(kobold, places)
      - encounter()
  warded_stair:
    text: A normal wizard challenge finds the safe steps.
    do:
      - say: "Runes glow on the stair. One wrong step will wake them."
      - party_challenge(wizard, normal, trap_damage)
  inner_shrine:
    text: Orcs guard the shrine, with an owlbear if there are {party_for_owlbear} heroes or more.
    do:
      - say: "The shrine has become an orcs' den, and someone is at home."
      - repeat: round_up(count(heroes) / heroes_per_orc)
        do: bring_on(orc, places - 1)
      - if: count(heroes) >= party_for_owlbear
        then: bring_on(owlbear, places)
      - encounter()
  treasure:
    text: Whoever comes this far has won.
    do:
      - say: "Behind the altar lies the Pearl of Tides. The party carries it up into the daylight."
      - finish with victory

endings:
  victory:
    text: The party has the treasure, and all players win.
    winners: players
  defeat:
    text: Every hero is down.
    when: count(heroes) > 0 and count(standing_heroes()) == 0
