"""Advice that goes beyond saying that a book is wrong. Nothing here changes what a book means.

While an expression is checked, `unknown_names` guesses what a name that stands for nothing was meant to
be, `pool_mistakes`, `card_mistakes` and `counted_names` catch slips with pools of dice, with cards and with
lists of things, and `value_warnings` warns of values that are valid but hardly meant. `key_combinations`,
`bare_text` and `repeated_turns` do the like for a declaration's keys, a lookup's rows and a phase's actors.
A guess that is a definite rewrite comes with a fix (see `source.diagnostics.Remedy`).

Once the whole book is checked, `unused` warns of what nothing uses, `leaks` of what gives a secret away, and
`deduplicate` folds the diagnostics that have one cause into one message.
"""
