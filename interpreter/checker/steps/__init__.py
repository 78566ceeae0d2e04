"""Checks steps, and reduces them to `ir` statements.

`blocks.check_steps` walks a list of steps with one `Scope`. A `let` or an `ask` adds its name to that scope,
for the steps after it. A step that holds steps gives them an inner scope, so their names end with them.
`blocks.check_body` does the same for a whole rule, and works out its result from its `return` steps.

A step that is a mapping is known by its first key in `blocks._FORMS`: `if`, the loops and `say` are in
`blocks`, `ask` in `questions`, `offer` in `offers` and `give` in `give_step`, with its `moments`.

A step of one line goes to `statements`. Those that begin with a word (`let`, `return`, `play`) are matched by
patterns, so that the words stay free as names. The rest are parsed: a call, or one of the `assignments`.
"""
