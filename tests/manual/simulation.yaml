files:
  evaluation.yaml: |
    extends: pig
    change:
      <<bots>>
  my-game/rulebook.yaml: |
    format: 1
    name: My game
    table: {share: 0}
    phases:
      game: {do: table.share = 1d6 / table.share}
prepare:
  - rulebrew simulate my-game --games 1 --seed 1
