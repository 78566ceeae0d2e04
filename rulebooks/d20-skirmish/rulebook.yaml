format: 1
name: Barrow Skirmish
text: >-
  A d20 fight of our own for two players. A knight and a mage break into a barrow, and an ogre and a
  ghoul object.
players: 2
actions_by: fighter
include: [fighters.yaml, rolls.yaml, conditions.yaml, powers.yaml, layout.yaml]

procedures:
  muster:
    text: Each fighter of a band enters and rolls a d20 plus agility for initiative.
    of: {band: list of fighter, leader: player}
    do:
      - for_each: recruit in band
        do:
          - let one = create(recruit, owner = leader)
          - one.initiative = 1d20 + one.agility

phases:
  game: {phases: [setup, battle]}
  setup:
    text: The first player leads the raiders, the second the barrow's dwellers.
    do:
      - muster(raiders, first(players))
      - muster(dwellers, last(players))
  battle: {repeat: forever, phases: [turn]}
  turn:
    text: In order of initiative, everyone who stands and is not paralysed takes one action.
    for_each: sorted(standing(), highest_first = it.initiative)
    phases: [move]
  # A phase of its own, so that a paralysed fighter's turn still starts and ends.
  move:
    by: fighter
    when: not actor.down and not has(actor, paralysed)
    actions: [strike, trip, dodge, power]

endings:
  last_band_standing:
    text: The player whose fighters alone still stand wins.
    when: count(unique(f.owner for f in standing())) == 1
    winners: unique(f.owner for f in standing())

view:
  - for_each: f in fighters
    do:
      - say: "{f} ({f.owner}): {f.hit_points} hit points, armour {f.armour}, conditions {held(f, condition)}"

evaluation: sum(f.hit_points + 5 for f in standing() if f.owner == player) * 2 - sum(f.hit_points + 5 for f in standing())
