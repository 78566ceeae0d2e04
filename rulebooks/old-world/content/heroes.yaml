# Our own heroes. speed is actions a turn; power is the number in the special action.
catalogs:
  hero_cards:
    kind: hero
    entries:
      aldric:
        name: Sir Aldric
        text: A knight who has outlived three kings and one oath.
        strength: 4
        defence: 3
        speed: 3
        actions:
          charge:
            name: Charge
            text: Ride to a neighbouring location that holds enemies, and attack them.
            tags: [special]
            choose:
              destination: place for place in actor.location.roads if count(enemies_at(place)) > 0
            cost: {actions_left: special_cost}
            do:
              - travel(actor, destination)
              - attack_world(actor.owner, [actor], destination)

      mira:
        name: Mira Swiftfoot
        text: A scout who knows the paths that the maps leave out.
        strength: 2
        defence: 2
        speed: 4
        power: 2
        actions:
          shortcut:
            name: Shortcut
            text: Once a turn, go to a location {mira.power} roads away.
            tags: [special]
            choose:
              destination: place for place in locations if distance(actor.location, place) == self.power
            cost: {actions_left: special_cost}
            limit: once per turn
            do: travel(actor, destination)

      odo:
        name: Brother Odo
        text: A friar whose voice carries across a market square.
        strength: 2
        defence: 3
        speed: 3
        power: 2
        actions:
          preach:
            name: Preach
            text: Remove up to {odo.power} cultists from his location.
            tags: [special]
            needs:
              listeners: {check: actor.location.cultists > 0, refusal: "Nobody in {actor.location} needs saving"}
            cost: {actions_left: special_cost}
            do: remove_cultists(actor.owner, actor.location, self.power)

      ysolde:
        name: Ysolde the Fletcher
        text: She makes her own arrows and wastes none.
        strength: 3
        defence: 2
        speed: 4
        actions:
          long_shot:
            name: Long Shot
            text: Remove {ysolde.power} cultist from a neighbouring location.
            tags: [special]
            choose:
              target: place for place in actor.location.roads if place.cultists > 0
            cost: {actions_left: special_cost}
            do: remove_cultists(actor.owner, target, self.power)

      corvin:
        name: Corvin Runecutter
        text: A mason who builds in stone what others only pray for.
        strength: 2
        defence: 3
        speed: 4
        power: 2
        actions:
          carve_rune:
            name: Carve a Rune
            text: Lower the running seal of his region by {corvin.power}, from anywhere in it.
            tags: [special]
            needs:
              running_seal:
                check: actor.location.region in running_seals()
                refusal: "No seal is running in {actor.location.region}"
            cost: {actions_left: special_cost}
            do: lower_seal(actor.location.region, self.power, actor.owner)

      hedda:
        name: Captain Hedda
        text: When she sounds the horn, even strangers fall into line.
        strength: 4
        defence: 2
        speed: 3
        actions:
          rally:
            name: Rally
            text: Bring any player's hero from a neighbouring location to hers.
            tags: [special]
            choose:
              comrade: h for h in heroes if h.location in actor.location.roads
            cost: {actions_left: special_cost}
            do: travel(comrade, actor.location)

      tamsin:
        name: Tamsin Lightfingers
        text: No lock has yet been told that it should keep her out.
        strength: 1
        defence: 2
        speed: 5
        power: 2
        actions:
          pick_lock:
            name: Pick the Lock
            text: Lower the difficulty of an adventure in her location by {tamsin.power}.
            tags: [special]
            choose:
              quest: adventures_at(actor.location)
            cost: {actions_left: special_cost}
            do: work_on(actor, quest, self.power)

      grim:
        name: Grim the Doomed
        text: He seeks a good death, and keeps being disappointed.
        strength: 5
        defence: 2
        speed: 3
        power: 3
        actions:
          frenzy:
            name: Frenzy
            text: Once a turn, gain {grim.power} strength until the round ends.
            tags: [special]
            cost: {actions_left: special_cost}
            limit: once per turn
            do:
              - {give: battle_rage, to: actor, rating: self.power, until: end of round}
              - say: "{actor} bites his shield and howls"

      sable:
        name: Sable of the Crows
        text: She leaves as a flock and arrives as a woman.
        strength: 2
        defence: 1
        speed: 3
        actions:
          crow_flight:
            name: Crow Flight
            text: Once a turn, fly to any other capital.
            tags: [special]
            choose:
              destination: place for place in locations if place.capital and place != actor.location
            cost: {actions_left: special_cost}
            limit: once per turn
            do: travel(actor, destination)

      bruna:
        name: Bruna the Wall
        text: Her shield was once the door of her village's hall.
        strength: 3
        defence: 4
        speed: 3
        power: 2
        actions:
          shield_wall:
            name: Shield Wall
            text: Once a turn, every hero in her location gains {bruna.power} defence until the round ends.
            tags: [special]
            cost: {actions_left: special_cost}
            limit: once per turn
            do:
              - for_each: comrade in heroes_at(actor.location)
                do: {give: raised_shield, to: comrade, rating: self.power, until: end of round}
              - say: "{actor} plants her shield in {actor.location}"

      fenn:
        name: Fenn the Piper
        text: He knows a rude song about every lord of Chaos.
        strength: 3
        defence: 3
        speed: 3
        actions:
          taunt:
            name: Taunt
            text: Lure a champion from a neighbouring location to his, unless his region is sealed.
            tags: [special]
            choose:
              foe: c for c in champions if c.location in actor.location.roads
            needs:
              unsealed: {check: not actor.location.region.sealed, refusal: No champion can cross the seal}
            cost: {actions_left: special_cost}
            do:
              - foe.location = actor.location
              - say: "The champion storms after {actor} into {actor.location}"

      anselm:
        name: Inquisitor Anselm
        text: Everyone has something to confess.
        strength: 3
        defence: 2
        speed: 3
        power: 2
        actions:
          denounce:
            name: Denounce
            text: Once a turn, remove up to {anselm.power} cultists from any location in his region.
            tags: [special]
            choose:
              target: place for place in actor.location.region.places if place.cultists > 0
            cost: {actions_left: special_cost}
            limit: once per turn
            do: remove_cultists(actor.owner, target, self.power)

      oriel:
        name: Blind Oriel
        text: She remembers tomorrow better than yesterday.
        strength: 1
        defence: 1
        speed: 4
        actions:
          foresee:
            name: Foresee
            text: Once a turn, look at the top location card, and leave it or put it at the bottom.
            tags: [special]
            cost: {actions_left: special_cost}
            limit: once per turn
            do:
              - let omen = draw(table.location_deck)
              - ask: avert
                prompt: "Chaos will come to {omen}. Put that card at the bottom?"
              - if: avert
                then: put_at_bottom(table.location_deck, omen)
                else: put_on_top(table.location_deck, omen)

      ignatia:
        name: Ignatia the Bright
        text: Expelled from the college, along with its east wing.
        strength: 3
        defence: 1
        speed: 3
        power: 4
        actions:
          firestorm:
            name: Firestorm
            text: Once a turn, roll {ignatia.power} fight dice against the enemies in a neighbouring location.
            tags: [special]
            choose:
              target: place for place in actor.location.roads if count(enemies_at(place)) > 0
            cost: {actions_left: special_cost}
            limit: once per turn
            do:
              - say: "{actor} rains fire on {target}"
              - size_up_champions(target)
              - strike_world(actor.owner, roll_hits(self.power), target)
              - end_fight()

      lucan:
        name: Lucan the Chronicler
        text: Whoever saves the world, he decides who is remembered for it.
        strength: 2
        defence: 2
        speed: 3
        power: 2
        actions:
          chronicle:
            name: Chronicle
            text: Once a turn, score {lucan.power} points in a region that holds a champion.
            tags: [special]
            needs:
              dark_days:
                check: actor.location.region.has_champion
                refusal: "Nothing in {actor.location.region} is worth writing down"
            cost: {actions_left: special_cost}
            limit: once per turn
            do: score(actor.owner, self.power)
