files:
  road/rulebook.yaml: |
    <<guides/tables.md#copy-a-table>>
    <<guides/tables.md#roll-on-one-table-from-another>>
  safer.yaml: |
    <<changing-a-table>>
