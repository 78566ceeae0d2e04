# Takes the book back to its first release, for house rules that fit only that. It undoes every later change.
extends: ..
name: The book as first released

remove:
  - layout

change:
  kinds.square.fields.sign.value: '"." if self.owner is nothing else "X" if self.owner == first(players)
    else "O"'
