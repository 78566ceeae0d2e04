extends: ..
name: The Rat-Catcher
text: One more hero and one more event, both our own.
add:
  hero_cards.wenna:
    name: Wenna the Rat-Catcher
    text: She knows every sewer in the realm, and who meets there.
    strength: 2
    defence: 2
    speed: 3
    actions:
      flush_out:
        name: Flush Out
        text: Draw all the cultists of a neighbouring location into hers, unless her region is sealed.
        tags: [special]
        choose:
          nest: place for place in actor.location.roads if place.cultists > 0
        needs:
          unsealed: {check: not actor.location.region.sealed, refusal: No cultist can cross the seal}
        cost: {actions_left: special_cost}
        do:
          - place_cultists(actor.location, nest.cultists)
          - nest.cultists = 0
  event_cards.rat_swarm:
    name: A Swarm of Rats
    text: Beside each hero who stands among cultists, {rat_swarm.amount} more appears.
    effect:
      - for_each: place in [h.location for h in heroes if h.location.cultists > 0]
        do: place_cultists(place, self.amount)
