"""Compiles the same checked rules for random play that never pauses.

A wait becomes a call, so a rule is one Python function and needs no frames. In their place, a rule that waits
takes the `Playout`, which gives it dice and answers. No line has a place in the rulebook: whatever goes wrong
is played again on the resumable machine, which explains it.

- `survey` looks through the rules: what each calls, and how large it is.
- `assumptions` finds the slots of a world that no rule of the book can change. `basis` hands both on, with
  whoever answers.
- `simplify` lowers a rule. It folds those slots, writes small rules into their callers, and turns
  comprehensions into loops, which it unrolls over short fixed lists. `rewrites` has the changes that
  it makes to whole steps, and `shortcuts` the easy case of the commonest calls of the runtime. The usual
  `Emitter` writes the result.
- `program` compiles each rule on its first call, and also the blocks with which a paused rule goes on.
"""
