# The cards are our own, so these tables only keep their figures from changing unseen.
rulebook: ..
scenarios:
  The heroes' strength, defence and speed:
    steps:
      - expect:
          - "[aldric.strength, aldric.defence, aldric.speed] == [4, 3, 3]"
          - "[mira.strength, mira.defence, mira.speed] == [2, 2, 4]"
          - "[odo.strength, odo.defence, odo.speed] == [2, 3, 3]"
          - "[ysolde.strength, ysolde.defence, ysolde.speed] == [3, 2, 4]"
          - "[corvin.strength, corvin.defence, corvin.speed] == [2, 3, 4]"
          - "[hedda.strength, hedda.defence, hedda.speed] == [4, 2, 3]"
          - "[tamsin.strength, tamsin.defence, tamsin.speed] == [1, 2, 5]"
          - "[grim.strength, grim.defence, grim.speed] == [5, 2, 3]"
          - "[sable.strength, sable.defence, sable.speed] == [2, 1, 3]"
          - "[bruna.strength, bruna.defence, bruna.speed] == [3, 4, 3]"
          - "[fenn.strength, fenn.defence, fenn.speed] == [3, 3, 3]"
          - "[anselm.strength, anselm.defence, anselm.speed] == [3, 2, 3]"
          - "[oriel.strength, oriel.defence, oriel.speed] == [1, 1, 4]"
          - "[ignatia.strength, ignatia.defence, ignatia.speed] == [3, 1, 3]"
          - "[lucan.strength, lucan.defence, lucan.speed] == [2, 2, 3]"

  The adventures' difficulty and points:
    steps:
      - expect:
          - "[lost_caravan.difficulty, lost_caravan.points] == [2, 3]"
          - "[haunted_mill.difficulty, haunted_mill.points] == [3, 5]"
          - "[sleeping_wyrm.difficulty, sleeping_wyrm.points] == [10, 20]"
          - "[sellswords.difficulty, sellswords.points] == [2, 0]"
          - "[iron_cage.difficulty, iron_cage.points] == [3, 2]"
          - "[grand_tourney.difficulty, grand_tourney.points] == [4, 5]"
          - "[kings_tomb.difficulty, kings_tomb.points] == [3, 1]"
          - "[cold_forge.difficulty, cold_forge.points] == [2, 1]"
          - "[wild_horses.difficulty, wild_horses.points] == [3, 1]"
          - "[saints_bell.difficulty, saints_bell.points] == [3, 2]"
          - "[drowned_library.difficulty, drowned_library.points] == [3, 3]"
          - "[healing_spring.difficulty, healing_spring.points] == [4, 2]"
          - "[black_altar.difficulty, black_altar.points] == [3, 4]"
          - "[weeping_rift.difficulty, weeping_rift.points] == [5, 8]"
          - "[doom_clock.difficulty, doom_clock.points] == [3, 6]"
          - doom_clock.amount == 3

  The dice, and what a card does not say:
    given:
      charm: {is: item}
    steps:
      - expect:
          - fight_die_sides == 6 and highest_difficulty == 10
          - all(h.points == 0 for h in hero_cards)
          - charm.bonus == 1
