"""The symbol index: where each name of a book is declared and used, and what it is.

Only the checker can tell what a name means, since `x.life` depends on the type of `x`. So `index_book` runs
the checker with a `SymbolIndex` in its context. An ordinary check has none, and records nothing.

Wherever the checker resolves a name, it records a use under a *key*: the span of the declaration if it has
that at hand, or else a pair such as `("phases", "turn")`. Local names are declared as they are bound. When
the check has finished and all types are known, `book_symbols` declares everything else, each under its
keys. Uses meet their symbols only when the index is first asked, so their order does not matter, and a
script's index can record uses of a book's symbols without touching the book's index.

- `index.py`: `Symbol`, and `SymbolIndex` with its questions.
- `book_symbols.py`: the declarations of a checked book, and the names in house rules' paths.
"""
