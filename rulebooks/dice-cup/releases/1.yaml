# Takes the book back to its first release, for house rules that fit only that. It undoes every later change.
extends: ..
name: The book as first released

remove:
  - layout
