files:
  dear.yaml: |
    extends: starter
    name: Dear spades
    change:
      equipment.spade.price: original * 2
  help-in-an-editor.yaml: |
    <<help-in-an-editor>>
    extends: pig
