format: 1
name: Cave
players: 1
settings: {depth: 3, ropes: 2}
table: {torches: 4}
formulas: {descent: {value: depth + ropes}}
checks: {shallow: {check: depth < 9, message: The cave is not so deep.}}
phases: {game: {do: [{say: "{descent()} with {table.torches}"}, finish with out]}}
endings: {out: {text: You are out.}}
layout:
  table: {show: {torches: {as: counters, during: game}}}
  tokens: {torches: 5}
