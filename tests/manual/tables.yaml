files:
  road/rulebook.yaml: |
    <<random-tables>>
  safer.yaml: |
    <<changing-a-table>>
