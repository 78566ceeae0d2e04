"""What a change does: a base and a variant side by side.

`sides` opens the two sets of rules and loads each scenario under both. `comparison` then yields its `parts`
one by one: the `rules` that differ, the scenarios that turn out differently, each odds question, and whole
games, which are played in `pairs` on the same dice. `figures` judges each difference. `base_results` lets a
long-lived process keep the base's half for the next comparison.

`live` does the same work for someone who is editing, in the order that shows a change soonest: `suspects`
guesses which scenarios it touches, and `game_series` plays whole games a few at a time. `earlier_rules` makes
a base of a book's own earlier texts, and `values` picks out the changes that are plain values.
"""
