"""What a running game is made of, and the functions that compiled rules call.

A game's whole state is a `world`, one flat list: a few fixed slots, a list of things for each kind, and a row
for each thing. Everything in it is an immutable value (`values`, `types`), so copying the list copies the
game. A paused game also has frames and the one thing that it waits for (`waits`): a decision, built by
`questions` and `selections`, or a chance, built by `dice` and `decks` and weighed by `distributions`.

Nothing here runs a rule. The checker turns each operator, built-in and step into calls of these modules:
`builtins` is the table, over `operations`, `links` and `world`. Phases use `timing`, `turn_order` and
`setup`. What a rulebook can get wrong raises `limits.Fault`, and the machine adds the place. A traced game
also gathers the events of `trace`. `behaviour` says which corrections a saved game was played under.
`boards` has the grids, and is imported only for a book that has some.
"""
