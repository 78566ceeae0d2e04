format: 1
name: Searched choice
table: {points: 0}
actions:
  pay:
    choose: {coins: {several_of: 1 to 38, at_least: 4, at_most: 4}}
    needs: {enough: sum(coins) > 200}
    do: table.points += 10
  rest: {do: table.points += 1}
  work: {do: table.points += 2}
phases:
  game: {phases: [market, home]}
  market: {actions: [pay]}
  home: {repeat: 3, actions: [rest, work]}
