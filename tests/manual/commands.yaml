files:
  dear.yaml: |
    extends: starter
    name: Dear spades
    change:
      equipment.spade.price: original * 2
