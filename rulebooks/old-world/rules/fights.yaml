actions:
  fight_world:
    name: Fight the world
    text: >-
      Attack the cultists and champions in your location, with any of your other heroes there. Each
      hero chosen spends {fight_cost} action.
    choose:
      companions: {several_of: ready_companions(actor), prompt: "Who else attacks?"}
    needs:
      foes:
        check: count(enemies_at(actor.location)) > 0
        refusal: "There is nobody to fight in {actor.location}"
    cost: {actions_left: fight_cost}
    do: attack_world(actor.owner, muster(actor, companions), actor.location)

  fight_player:
    name: Fight a player
    text: >-
      Attack another player's heroes in your location, with any of your other heroes there. Each
      hero chosen spends {fight_cost} action. Killing a hero scores nothing.
    choose:
      rival: {one_of: "owners(heroes_at(actor.location)) - [actor.owner]", prompt: "Attack whom?"}
      companions: {several_of: ready_companions(actor), prompt: "Who else attacks?"}
    cost: {actions_left: fight_cost}
    do: attack_player(actor.owner, muster(actor, companions), rival, actor.location)

choices:
  side: [neither, attackers, defenders]

formulas:
  party_at:
    text: A player's heroes in one location.
    of: {player: player, place: location}
    value: h for h in heroes if h.owner == player and h.location == place
  ready_companions:
    text: Your other heroes in the same location who can still pay for a fight.
    of: {leader: hero}
    value: h for h in party_at(leader.owner, leader.location) if h != leader and h.actions_left >= fight_cost

procedures:
  muster:
    text: Every companion chosen for a fight spends {fight_cost} action, as the leader did.
    of: {leader: hero, companions: list of hero}
    do:
      - for_each: companion in companions
        do: companion.actions_left -= fight_cost
      - return [leader] + companions

  attack_world:
    text: >-
      Other players in the location may join in, for free. The attacker assigns all the hits. The
      world does not roll, unless it is set to strike back.
    of: {attacker: player, party: list of hero, place: location}
    do:
      - say: "{attacker} attacks the forces of Chaos in {place}"
      - let band = party
      - for_each: ally in owners(heroes_at(place)) - [attacker]
        do:
          - ask: join
            who: ally
            prompt: Which of your heroes join the attack?
            several_of: party_at(ally, place)
            default: party_at(ally, place)
          - band += join
      - size_up_champions(place)
      - let hits = roll_for_heroes(band)
      - let hits_back = roll_for_world(place) if world_strikes_back else 0
      - strike_world(attacker, hits, place)
      - world_strikes(hits_back, band)
      - end_fight()

  attack_player:
    text: >-
      The attacked player defends with every hero in the location and may call more from next door,
      who stay where they are. Other players there may join either side. Both sides roll at once,
      and the two players assign their side's hits.
    of: {attacker: player, party: list of hero, rival: player, place: location}
    do:
      - say: "{attacker} turns on {rival} in {place}"
      - ask: call_for_help
        who: rival
        prompt: Which heroes help from next door?
        several_of: h for h in heroes_of(rival) if h.location in place.roads
      - let attack = party
      - let guard = party_at(rival, place) + call_for_help
      - for_each: bystander in owners(heroes_at(place)) - [attacker, rival]
        do:
          - ask: take_side
            who: bystander
            prompt: Whom do you join?
            one_of: side
          - if: take_side == attackers
            then: attack += volunteers(bystander, place)
          - if: take_side == defenders
            then: guard += volunteers(bystander, place)
      - let hits = roll_for_heroes(attack)
      - let hits_back = roll_for_heroes(guard)
      - strike_heroes(attacker, hits, guard)
      - strike_heroes(rival, hits_back, attack)
      - end_fight()

  volunteers:
    text: A player who takes a side sends in one or more heroes from the location, for free.
    of: {player: player, place: location}
    do:
      - ask: send_in
        who: player
        prompt: Which of your heroes join the fight?
        several_of: party_at(player, place)
        at_least: 1
        default: party_at(player, place)
      - return send_in

  world_attacks:
    text: >-
      The cultists and champions in a location attack every hero there. Both sides roll at once, and
      each player assigns the hits of their own heroes.
    of: {place: location}
    do:
      - let band = heroes_at(place)
      - if: count(band) == 0 or count(enemies_at(place)) == 0
        then: stop
      - say: "Chaos falls upon the heroes in {place}"
      - size_up_champions(place)
      - let world_hits = roll_for_world(place)
      # This list names a player once for each hit, so that all have rolled before anyone assigns.
      - let hits_by be list of player
      - for_each: player in owners(band)
        do: hits_by += repeated(player, roll_for_heroes(party_at(player, place)))
      - for_each: player in owners(band)
        do: strike_world(player, count(hits_by, player), place)
      - world_strikes(world_hits, band)
      - end_fight()
