format: 1
name: Key as subtraction
lookups:
  bonus: {1-3: 10, 4-5: 20, 6: 30}
table: {points: 0}
actions:
  score: {choose: {row: "[-2, -1, 6]"}, do: "table.points += bonus[row]"}
  wait: {do: stop}
phases:
  game: {repeat: 4, actions: [score, wait]}
