files:
  mine.yaml: |
    format: 1
    name: The Mine
    <<what-a-cell-has>>
outputs:
  boards: {command: rulebrew play crypt.yaml, typed: ""}
