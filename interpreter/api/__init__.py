"""What the package offers to programs. The names that `interpreter/__init__.py` lists are promised to last.

`functions` and `sweeps` do what the commands do, each call in a `Workspace` of its own. `games` wraps
a book and a game, so that programs see ids and plain values in place of the machine's rows and frames.
`results` holds the records that are returned. Nothing here prints: a mistake is returned or raised.
"""
