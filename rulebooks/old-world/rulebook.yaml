format: 1
name: The Old World
text: >-
  Chaos is spreading across the Old World. Seal every region before it falls, and end with more
  victory points than your allies. This rulebook is unofficial. Its rules follow the Polish
  original; the map, the heroes and the events are our own invention.
players: {min: 2, max: 5}
actions_by: hero

include:
  - settings.yaml
  - pieces.yaml
  - rules/setup.yaml
  - rules/turn.yaml
  - rules/actions.yaml
  - rules/seals.yaml
  - rules/fights.yaml
  - rules/damage.yaml
  - rules/chaos.yaml
  - rules/world-turn.yaml
  - rules/endings.yaml
  # Swap any of these files for your own; no rule names a place or a card.
  - content/map.yaml
  - content/heroes.yaml
  - content/events.yaml
  - content/adventures.yaml
  - content/boons.yaml
  - checks.yaml
  - view.yaml
  - evaluation.yaml
  - layout.yaml

phases:
  game:
    text: Set up the board, then play rounds until the world is saved or lost.
    phases: [setup, rounds]
  rounds:
    text: Rounds follow one another until the game ends.
    repeat: forever
    phases: [round]
  round:
    text: Every player takes a turn, and then the world takes one.
    start:
      - table.round += 1
      - say: "Round {table.round}"
    phases: [turn, world_turn]

# The names that the first release of this book lacked. A house rule may have its own of the same spelling.
added_later:
  settings: [first_seal_action_counts]
  kinds.region.fields: [cultists_at_attack]
  kinds.champion.fields: [might]
  procedures: [begin_attacks, end_attacks]
