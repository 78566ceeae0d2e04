"""What the package offers to programs. The names that `interpreter/__init__.py` lists are promised to last.

`functions` does what the commands of the same names do, each call in a `Workspace` of its own. `games` wraps
a book and a game, so that programs see ids and plain values in place of the machine's rows and frames.
`results` holds the records that are returned. Nothing here prints: a mistake is returned or raised.
"""
