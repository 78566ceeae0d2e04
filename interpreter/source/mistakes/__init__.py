"""Recognises slips in YAML, and works out what their author meant.

Some slips are valid YAML with the wrong meaning. The composer asks about these as it builds each node:
`brackets` for commas and colons inside `[…]` and `{…}`, `single_values` for a `#`, `!` or `>` in one
value, and `run_ons` for a step that has lost its dash.

Other slips stop the parser, often some lines after their cause. For these, `repairs` guesses at mended
lines, and `syntax_errors` parses the file with each guess and reports the one that gets furthest.
`characters` deals with what cannot be seen, before the parser runs.

`written_lines` has the helpers that take a line apart, and that build a remedy with its fix.
"""
