format: 1
name: Pig
text: Roll as often as you dare. The first to bank {goal} points wins.
players: {min: 2, max: 6}

settings:
  goal: {value: 100, text: The score that wins.}

kinds:
  player:
    fields: {score: 0, pot: 0}

actions:
  roll:
    text: Roll the die. A 1 loses your pot and ends your turn.
    do:
      - let face = 1d6
      - if: face == 1
        then:
          - say: "{actor} loses a pot of {actor.pot}"
          - actor.pot = 0
          - end turn
        else:
          - actor.pot += face
  hold:
    text: Bank your pot and end your turn.
    do:
      - actor.score += actor.pot
      - actor.pot = 0
      - say: "{actor} now has {actor.score}"
      - end turn

phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, repeat: forever, actions: [roll, hold]}

endings:
  goal_reached:
    text: A player has banked {goal} points.
    when: any(p.score >= goal for p in players)
    winners: p for p in players if p.score >= goal

view:
  - for_each: p in players
    do:
      - say: "{p}: {p.score} banked, {p.pot} in the pot"

# A banked point is safe, so it counts for a little more than one in the pot.
evaluation: player.score + player.pot * 0.98
