# The server runs until it is stopped. tests/web starts it.
instead:
  rulebrew serve my-games: rulebrew serve --help
