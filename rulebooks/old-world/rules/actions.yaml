# Fights are in fights.yaml, seals in seals.yaml, and special actions on the heroes' cards.
actions:
  move:
    name: Move
    text: Walk along a road to a neighbouring location.
    choose:
      destination: {one_of: actor.location.roads, prompt: "Where to?"}
    cost: {actions_left: move_cost}
    do: travel(actor, destination)

  remove_cultist:
    name: Remove a cultist
    text: Take a cultist off your location, for {cultist_points} point.
    needs:
      cultists: {check: actor.location.cultists > 0, refusal: "There is no cultist in {actor.location}"}
    cost: {actions_left: remove_cost}
    do: remove_cultists(actor.owner, actor.location, 1)

  explore:
    name: Adventure
    text: Lower the difficulty of an adventure in your location by {explore_work}. At 0 you win it.
    choose:
      quest: {one_of: adventures_at(actor.location), prompt: "Which adventure?"}
    cost: {actions_left: explore_cost}
    do: work_on(actor, quest, explore_work)

procedures:
  travel:
    text: A hero goes to another location. Enemies do not bar the way.
    of: {traveller: hero, place: location}
    do:
      - traveller.location = place
      - say: "{traveller} goes to {place}"

  remove_cultists:
    text: Each cultist that you take off the board is worth {cultist_points} point.
    of: {player: player, place: location, amount: number}
    do:
      - let removed = min(amount, place.cultists)
      - if: removed > 0
        then:
          - place.cultists -= removed
          - say: "{player} roots out {removed} of the cult in {place}"
          - score(player, removed * cultist.points)

  work_on:
    text: Whoever takes an adventure's difficulty to 0 wins the card, its points and its reward.
    of: {finder: hero, quest: adventure, amount: number}
    do:
      - quest.difficulty = max(quest.difficulty - amount, 0)
      - if: quest.difficulty > 0
        then:
          - say: "{finder} presses on with {quest}: {quest.difficulty} to go"
          - stop
      - say: "{finder} resolves {quest}"
      - score(finder.owner, quest.points)
      - quest.reward(finder)
      - finder.owner.won_cards += quest.entry
      - remove(quest)

  recruit_beside:
    text: A further hero, if your pile still has one, appears beside the finder and may act at once.
    of: {finder: hero}
    do:
      - if: count(finder.owner.hero_pile) == 0
        then:
          - say: "{finder.owner} has no hero card left"
          - stop
      - let recruit = create(draw(finder.owner.hero_pile), owner = finder.owner, location = finder.location)
      - say: "{recruit} joins {finder}"

  score:
    text: A player gains victory points.
    of: {player: player, amount: number}
    do:
      - player.points += amount
      - say: "{player} scores {amount} and now has {player.points}"
