"""A scenario that is put together by picking, with nothing typed in YAML.

`palette` lists what a book lets a position hold. A `Draft` is such a position with the picks made so far,
and is plain data. `draft.Replay` plays it from the beginning each time, and `prompts` says what may be picked
next. A pick names options as a scenario writes them, so a draft outlives most edits of the rules.
"""
