# Every game of this book fails, so that the JSON of a failure is frozen too.
format: 1
name: Empty well
table: {water: 0}
phases:
  game: {do: table.water = 1d6 / table.water}
