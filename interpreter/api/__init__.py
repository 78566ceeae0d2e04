"""What the package offers to programs. The names that `interpreter/__init__.py` lists are promised to last.

`functions`, `sweeps` and `playtests` do what the commands do, each call on its own. `games` wraps a book and
a game, so that programs see ids and plain values in place of the machine's rows and frames, and `openspiel`
wraps those again for that library. `results` holds the records that are returned. Nothing here prints: a
mistake is returned or raised.
"""
