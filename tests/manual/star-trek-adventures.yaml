# A few scenarios are enough here: tests/games plays them all.
instead:
  rulebrew run star-trek-adventures --coverage: rulebrew run star-trek-adventures --coverage --only guard
