# A pawn walks and marks its trail. The benchmark lays a map of each size over this one.
format: 1
name: Walk
grids:
  board: {map: ["..", ".."], legend: {"#": wall}}
kinds:
  cell:
    fields: {visits: 0}
  player:
    fields: {at: {type: cell, default: a1}}
actions:
  step:
    choose: {to: c for c in neighbours(actor.at) if c is not wall}
    do: [actor.at = to, to.visits += 1]
phases:
  game: {repeat: 200, actions: [step], end: finish with tired}
endings:
  tired: {text: The walk is over.}
