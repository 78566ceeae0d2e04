"""Turns checked rules into Python functions, one for each stretch between two waits.

A rule is compiled when it is first called (`program`), in four stages. Only the last knows Python.

1. `lower` makes the statements of `code`. Every wait, and every call of a rule that may wait (`effects`),
   is lifted out of its expression, from left to right. The counting of steps is added here.
2. `blocks` cuts those statements at each wait. A block ends by naming the one that goes on.
3. `liveness` finds the variables that each block needs, which are all that a paused game saves.
4. `emit` writes the blocks as source, and `emit_terms` their expressions, with the place in the rulebook
   that each line stands for.

`shared_code` hands that source to Python's compiler, unless it has met the like before.
`plain_scripts` spares all four stages for a script that only lays a position out.

There are two variants of each rule: a traced one that records events, and a plain one that does not. They
come from the same blocks and save the same variables. `run_through` makes a third form, for random play.
"""
