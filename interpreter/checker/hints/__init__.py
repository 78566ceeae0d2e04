"""Advice that goes beyond saying that a book is wrong. Nothing here changes what a book means.

While an expression is checked, `unknown_names` guesses what a name that stands for nothing was meant to
be, `pool_mistakes` and `card_mistakes` catch slips with pools of dice and with cards, and `value_warnings`
warns of values that are valid but hardly meant. `key_combinations` and `bare_text` do the like for a
declaration's keys and a lookup's rows. A guess that is a definite rewrite comes with a fix (see
`source.diagnostics.Remedy`).

Once the whole book is checked, `unused` warns of what nothing uses, `leaks` of what gives a secret away, and
`deduplicate` folds the diagnostics that have one cause into one message.
"""
