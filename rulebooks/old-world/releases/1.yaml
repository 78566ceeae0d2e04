# Takes the book back to its first release, for house rules that fit only that. It undoes every later change.
extends: ..
name: The book as first released

remove:
  - added_later
  - layout
  - settings.first_seal_action_counts
  - kinds.player.fields.hero_pile.seen_by
  - kinds.region.fields.cultists_at_attack
  - kinds.location.fields.cultists.at_least
  - kinds.champion.fields.might
  - procedures.begin_attacks
  - procedures.end_attacks

change:
  formulas.champion_might.value: max(land.cultists, weakest_champion)
  formulas.seal_worth.value: 100 if land.sealed else (90 - 3 * land.seal if land.seal > 0 else 0)
  procedures.deadliest_share.do:
    - let blows be list of unit
    - for_each: target in sorted(targets, by = [-it.points, hits_to_kill(it)])
      do:
        - let needed = hits_to_kill(target) - target.wounds
        - if: count(blows) + needed <= hits
          then: blows += repeated(target, needed)
    - return blows + repeated(last(targets), hits - count(blows))
  procedures.chaos_attacks.do:
    - for_each: place in [spot for spot in locations if spot.region.has_champion]
      do: world_attacks(place)
  actions.seal.do:
    - let land = actor.location.region
    - if: land.seal > 0
      then: lower_seal(land, seal_work, actor.owner)
      else:
        - land.seal = seal_difficulty(land)
        - land.sealer = actor.owner
        - say: "{actor} begins to seal {land}: the counter shows {land.seal}"
  catalogs.event_cards.entries.ambush.effect:
    - for_each: place in unique(h.location for h in heroes_of(player))
      do: world_attacks(place)
