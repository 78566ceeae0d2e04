format: 1
name: Three Beacons
text: >-
  A hex skirmish of our own for two players. Two small bands race for three beacons on a river, and
  must spread thin to hold them.
players: 2
actions_by: unit
narrated: yes
include: [field.yaml, units.yaml, orders.yaml, layout.yaml]

settings:
  goal: {value: 7, text: The points that win the game.}
  rounds: {value: 8, text: The most rounds that are played.}

table:
  round: 0
  leader: {type: player or nothing, text: The player who gives the first order of this round.}

formulas:
  ready:
    text: A player's units that have had no orders this round.
    of: {side: player}
    value: u for u in band(side) if not u.spent

phases:
  game: {phases: [muster, battle]}
  muster:
    text: The first player sets up on the north edge, and the second on the south edge.
    do:
      - for_each: recruit in troops
        do:
          - create(recruit, owner = first(players), at = cell_at(field, recruit.post, 1), name = "North {recruit}")
          - create(recruit, owner = last(players), at = cell_at(field, recruit.post, 9), name = "South {recruit}")
  battle: {repeat: forever, phases: [round]}
  round:
    text: The players take it in turns to lead a round.
    start:
      - table.round += 1
      - table.leader = first(players) if table.round mod 2 == 1 else last(players)
    phases: [orders, scoring]
  orders:
    until: all(u.spent for u in units)
    phases: [turn]
  turn:
    text: From the leader on, each player picks a unit that has had no orders this round.
    for_each: starting_with(players, table.leader)
    when: count(ready(actor)) > 0
    do:
      - {ask: chosen, prompt: "Which unit?", one_of: ready(actor)}
      - chosen.spent = yes
      - play activation as chosen
  activation:
    text: The unit may march once and attack once, in either order.
    by: unit
    repeat: forever
    actions: [march, attack]
    optional: yes
  scoring:
    text: Each unit on a beacon scores a point for its player.
    do:
      - for_each: u in units
        do:
          - if: u.at is beacon
            then:
              - u.owner.points += 1
              - say: "{u} holds the beacon at {u.at}: {u.owner} has {u.owner.points}"
      - if: table.round == rounds or highest(p.points for p in players) >= goal
        then: finish with beacons

endings:
  rout:
    text: A player who has no unit left loses.
    when: table.round > 0 and any(count(band(p)) == 0 for p in players)
    winners: p for p in players if count(band(p)) > 0
  beacons:
    text: After the round in which someone has {goal} points, or after round {rounds}, most points win.
    winners: p for p in players if p.points == highest(q.points for q in players)

view:
  - say: "Round {table.round} of {rounds}. Points: {first(players).points} to {last(players).points}."
  - for_each: u in units
    do:
      - say: "{u}: {u.life} life, at {u.at}"

# Points and life count, and so does being near a beacon that no friend holds.
evaluation: >-
  sum((1 if p == player else -1) * 4 * p.points for p in players)
  + sum((1 if u.owner == player else -1)
  * (8 + 2 * u.life + (3 if u.at is beacon else 0)
  - lowest(distance(u.at, b) for b in beacons() if not any(f.at == b for f in band(u.owner) - u)))
  for u in units)
