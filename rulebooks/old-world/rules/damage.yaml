formulas:
  fight_dice:
    text: A unit rolls as many dice as its strength.
    of: {fighter: unit}
    value: fighter.strength
  hits_to_kill:
    text: A unit dies when the hits that it takes in one fight reach its defence.
    of: {fighter: unit}
    value: fighter.defence
  champion_might:
    text: A champion is as strong as the cultists in its region are many, and at least {weakest_champion}.
    of: {land: region}
    value: max(land.cultists if land.cultists_at_attack is nothing else land.cultists_at_attack, weakest_champion)

procedures:
  roll_hits:
    text: Each die that shows {hit_from} or more is a hit. A {roll_again_from} is also rolled again.
    of: {dice: number}
    do:
      - >-
        return sum(roll(dice, die(fight_die_sides),
        explode = face >= roll_again_from, score = 1 if face >= hit_from else 0))

  roll_for_heroes:
    text: Heroes on one side roll their dice together.
    of: {party: list of hero}
    do:
      - let hits = roll_hits(sum(fight_dice(h) for h in party))
      - say: "Hits for {party}: {hits}"
      - return hits

  roll_for_world:
    text: The world rolls for every cultist and champion in the location.
    of: {place: location}
    do:
      - let dice = place.cultists * fight_dice(cultist) + sum(fight_dice(c) for c in champions_at(place))
      - let hits = roll_hits(dice)
      - say: "Hits for Chaos: {hits}"
      - return hits

  size_up_champions:
    text: A champion's strength and defence are fixed when the fight begins.
    of: {place: location}
    do:
      - for_each: foe in champions_at(place)
        do:
          - foe.strength = champion_might(place.region)
          - foe.defence = foe.strength
          - say: "The champion stands at {foe.strength}/{foe.defence}"

  begin_attacks:
    text: When Chaos attacks in several places at once, cultists who fall in one fight weaken no champion in another.
    do:
      - for_each: land in regions
        do: land.cultists_at_attack = land.cultists

  end_attacks:
    text: After the last of those fights, the fallen no longer count.
    do:
      - for_each: land in regions
        do: land.cultists_at_attack = nothing

  assign_hits:
    text: A player shares hits among the enemy in any way.
    of: {player: player, hits: number, targets: list of unit}
    do:
      - if: hits == 0 or count(targets) == 0
        then: stop
      - let deadliest = deadliest_share(hits, targets)
      - ask: assign
        who: player
        prompt: Who takes the hits?
        share: hits
        among: targets
        default: deadliest
      - for_each: target in assign
        do: target.wounds += 1

  deadliest_share:
    text: Unless a player says otherwise, hits kill what is worth most, then what is weakest.
    of: {hits: number, targets: list of unit}
    do:
      - let blows be list of unit
      - for_each: target in sorted(targets, highest_first = it.points, then_lowest = hits_to_kill(it))
        do:
          - let needed = hits_to_kill(target) - target.wounds
          - if: count(blows) + needed <= hits
            then: blows += repeated(target, needed)
      - return blows + repeated(last(targets), hits - count(blows))

  strike_world:
    text: Whoever assigns the killing hits scores for a champion or a cultist.
    of: {player: player, hits: number, place: location}
    do:
      - assign_hits(player, hits, enemies_at(place))
      - for_each: foe in champions_at(place)
        do:
          - if: foe.wounds >= hits_to_kill(foe)
            then:
              - say: "{player} slays the champion in {place}!"
              - score(player, foe.points)
              - remove(foe)
      - remove_cultists(player, place, round_down(cultist.wounds / hits_to_kill(cultist)))
      - cultist.wounds = cultist.wounds mod hits_to_kill(cultist)

  strike_heroes:
    text: A hero who dies goes to the graveyard.
    of: {player: player, hits: number, party: list of hero}
    do:
      - assign_hits(player, hits, party)
      - for_each: victim in party
        do:
          - if: victim.wounds >= hits_to_kill(victim)
            then:
              - say: "{victim} falls"
              - table.graveyard += victim.entry
              - remove(victim)

  world_strikes:
    text: A random player outside the fight assigns the world's hits. If all are in it, any random player does.
    of: {hits: number, party: list of hero}
    do:
      - if: hits == 0
        then: stop
      - let outsiders = players - owners(party)
      - let judge = pick(outsiders if count(outsiders) > 0 else players)
      - say: "{judge} assigns the hits of Chaos"
      - strike_heroes(judge, hits, party)

  end_fight:
    text: Wounds do not outlast the fight.
    do:
      - for_each: survivor in heroes + champions + [cultist]
        do: survivor.wounds = 0
