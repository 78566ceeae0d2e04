"""Plays at random without ever pausing, several times as quickly as the resumable machine.

`machine` runs the rules that `compiler.run_through` makes. `answers` gives them dice, cards and answers, and
`offers` makes one function for each menu. Those ask `Menus` what might be offered and `Legality` whether it
is legal, but only about the candidates that they draw. Random numbers are used as `random_answers` uses
them, so a seed gives the game that it gives on the resumable machine.

A run-through explains nothing. At a fault, a limit, or a choice with too many answers to try, it gives up,
and the caller plays the game on the resumable machine.
"""
