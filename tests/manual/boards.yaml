files:
  crypt.yaml: |
    <<guides/boards.md#draw-the-map>>
    <<guides/boards.md#put-figures-on-it>>
    <<guides/boards.md#move>>
    <<guides/boards.md#let-the-ghost-hunt>>
    <<guides/boards.md#win-or-lose>>
  mine.yaml: |
    format: 1
    name: The Mine
    <<what-a-cell-has>>
outputs:
  how-it-is-drawn: {command: rulebrew play crypt.yaml, typed: ""}
