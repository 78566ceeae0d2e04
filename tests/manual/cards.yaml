files:
  book/rulebook.yaml: |
    format: 1
    name: Cards
    choices: {colour: [red, green, blue]}
    kinds: {card: {fields: {colour: colour, value: number, points: 1}}}
    catalogs:
      all_cards:
        kind: card
        <<patterns>>
