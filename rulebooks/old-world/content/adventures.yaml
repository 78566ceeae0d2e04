# Our own adventures, which are shuffled into the event deck. In a reward, finder is the hero who
# resolved the card. Give one a location to have it always appear there.
catalogs:
  adventure_cards:
    kind: adventure
    entries:
      lost_caravan:
        name: The Lost Caravan
        text: Its wheel tracks end in the middle of the road.
        difficulty: 2
        points: 3

      haunted_mill:
        name: The Haunted Mill
        text: It grinds all night, and nobody brings it grain.
        difficulty: 3
        points: 5

      sleeping_wyrm:
        name: The Sleeping Wyrm
        text: Carry off its hoard one quiet sackful at a time.
        difficulty: 10
        points: 20

      sellswords:
        name: Sellswords at the Inn
        text: Outdrink their captain, and a further hero joins you.
        difficulty: 2
        reward: recruit_beside(finder)

      iron_cage:
        name: The Iron Cage
        text: Free the prisoner at the crossroads, and a further hero joins you.
        difficulty: 3
        points: 2
        reward: recruit_beside(finder)

      grand_tourney:
        name: The Grand Tourney
        text: Win the lists, and a further hero joins you.
        difficulty: 4
        points: 5
        reward: recruit_beside(finder)

      kings_tomb:
        name: The King's Tomb
        text: The finder takes the Barrow Blade.
        difficulty: 3
        points: 1
        reward: {give: barrow_blade, to: finder}

      cold_forge:
        name: The Cold Forge
        text: Light it again, and the finder takes Ember Mail.
        difficulty: 2
        points: 1
        reward: {give: ember_mail, to: finder}

      wild_horses:
        name: Wild Horses
        text: From the next turn on, the finder has {wild_horses.amount} more action.
        difficulty: 3
        points: 1
        reward: finder.speed += self.amount

      saints_bell:
        name: The Saint's Bell
        text: Ring it to remove {saints_bell.amount} cultist from every location of its region.
        difficulty: 3
        points: 2
        reward:
          - for_each: place in self.location.region.places
            do: remove_cultists(finder.owner, place, self.amount)

      drowned_library:
        name: The Drowned Library
        text: Its books lower every running seal by {drowned_library.amount}, as if by your own action.
        difficulty: 3
        points: 3
        amount: 2
        reward:
          - for_each: land in running_seals()
            do: lower_seal(land, self.amount, finder.owner)

      healing_spring:
        name: The Healing Spring
        text: The hero who fell last returns to life beside the finder, as yours.
        difficulty: 4
        points: 2
        reward:
          - let card = last(table.graveyard)
          - if: card is not nothing
            then:
              - table.graveyard -= card
              - create(card, owner = finder.owner, location = finder.location)
              - say: "{card} rises from the water"

      black_altar:
        name: The Black Altar
        text: Until it is torn down, {black_altar.amount} cultist appears here before each of the world's turns.
        difficulty: 3
        points: 4
        triggers:
          altar_calls:
            before: world_turn
            do: place_cultists(self.location, self.amount)

      weeping_rift:
        name: The Weeping Rift
        text: Until it is closed, {weeping_rift.amount} more location cards bring a cultist after each of the world's turns.
        difficulty: 5
        points: 8
        amount: 2
        triggers:
          rift_weeps:
            after: world_turn
            do: spread_cultists(self.amount, 1)

      doom_clock:
        name: The Doom Clock
        text: Until it is stopped, discard {doom_clock.amount} event cards unread before each of the world's turns.
        difficulty: 3
        points: 6
        amount: 3
        triggers:
          clock_strikes:
            before: world_turn
            do: discard_events(self.amount)
