format: 1
name: Cave
players: 1
settings: {depth: 3, ropes: 2}
table: {torches: 4, bats: 0}
formulas: {descent: {value: depth + ropes}}
checks: {shallow: {check: depth < 9, message: The cave is not so deep.}}
actions: {rest: {anytime: yes, do: table.bats += 1}}
phases: {game: {do: [{say: "{descent()} with {table.torches}"}, finish with out]}}
endings: {out: {text: You are out.}}
layout:
  table: {show: {torches: {as: counters, during: game}, bats: {not_during: game}}}
  menu_order: [rest]
  tokens: {torches: 5}
