kinds:
  player:
    fields:
      points: {default: 0, text: Victory points.}
      hero_pile: {type: deck of hero, seen_by: nobody, text: Hero cards not yet played.}
      won_cards: {type: list of adventure, text: The adventures that this player has resolved.}

  region:
    text: A group of locations with one capital.
    fields:
      seal: {default: 0, text: The counter of a seal under way.}
      sealer: {type: player or nothing, text: Who began the seal.}
      sealed: {default: no, text: Chaos is shut out for good.}
      places: {value: "[place for place in locations if place.region == self]"}
      cultists: {value: sum(place.cultists for place in self.places)}
      cultists_at_attack:
        type: number or nothing
        text: While Chaos attacks in several places at once, the cultists that were here when it began.
      has_champion: {value: any(c.location.region == self for c in champions)}

  location:
    text: A space on the board. Each has one card in the location deck.
    fields:
      region: region
      capital: no
      roads: {type: list of location, two_way: yes}
      x: number
      y: number
      cultists: {default: 0, at_least: 0}

  unit:
    text: Anyone who fights.
    fields:
      strength: {type: number, text: Dice rolled in a fight.}
      defence: {type: number, text: Hits in one fight that kill it.}
      points: {default: 0, text: Victory points for killing it.}
      wounds: {default: 0, text: Hits taken in the fight under way.}

  hero:
    text: A player's unit.
    is: unit
    plural: heroes
    seat: self.owner
    fields:
      speed: {type: number, text: Actions in each turn.}
      power: {default: 1, text: The number in its special action.}
      actions_left: {default: self.speed, resets: start of turn}
      owner: player or nothing
      location: location or nothing

  enemy:
    text: A unit of the world.
    is: unit

  champion:
    text: >-
      A Champion of Chaos. When a fight begins, its strength and defence become the number of
      cultists in its region, and at least {weakest_champion}.
    is: enemy
    plural: champions
    fields:
      location: location
      might: {value: champion_might(self.location.region)}
      strength: {default: weakest_champion}
      defence: {default: weakest_champion}
      points: {default: champion_points}

  event:
    text: A card that takes effect when it is drawn.
    fields:
      amount: {default: 1, text: The number in its text.}
    procedures:
      effect: {of: {player: player}}

  adventure:
    text: An event that stays on the board until someone takes its difficulty to 0 and wins it.
    is: event
    plural: adventures
    fields:
      difficulty: {type: number, text: Actions still needed to resolve it.}
      points: {default: 0, text: Victory points for resolving it.}
      location: {type: location or nothing, text: "Where it lies. Without one, a location card decides."}
    procedures:
      reward:
        of: {finder: hero}
        do:
          - say: "The tale of {self} will be told for years"

enemies:
  cultist:
    name: Cultist
    text: Cultists are all alike, so a location only counts them.
    strength: 1
    defence: 1
    points: cultist_points

table:
  round: 0
  first_player: {type: player, default: first(players)}
  location_deck: {type: deck of location, default: locations, refill: yes}
  event_deck: {type: deck of event, default: event_cards + adventure_cards}
  hero_deck: {type: deck of hero, default: hero_cards, text: What is not dealt stays out of the game.}
  graveyard: {type: list of hero, text: The cards of fallen heroes.}

formulas:
  heroes_of:
    text: A player's heroes on the board.
    of: {player: player}
    value: h for h in heroes if h.owner == player
  heroes_at:
    text: Everyone's heroes in a location.
    of: {place: location}
    value: h for h in heroes if h.location == place
  champions_at:
    text: The champions in a location.
    of: {place: location}
    value: c for c in champions if c.location == place
  enemies_at:
    text: The champions in a location, and its cultists as one.
    of: {place: location}
    value: champions_at(place) + repeated(cultist, min(place.cultists, 1))
  adventures_at:
    text: The adventures that lie in a location.
    of: {place: location}
    value: a for a in adventures if a.location == place
  owners:
    text: The players who own any of these heroes, in seat order.
    of: {party: list of hero}
    value: p for p in players if any(h.owner == p for h in party)
  open_locations:
    text: The locations of the regions that are not sealed.
    value: place for place in locations if not place.region.sealed
  open_capitals:
    text: The capitals of the regions that are not sealed.
    value: place for place in locations if place.capital and not place.region.sealed
