"""Checks the sections of a rulebook, such as `kinds` and `actions`.

Each module has a `declare_…` function that enters its names into the context and puts the bodies off until
all names are known. The checker's own overview gives the order.

Data comes from `constants` (settings, choices, dice, lookups), `kinds` (the layout of a thing's row),
`bounds` (the range of a field) and `catalogs` (the entries' rows, and the rule that sets the table up).

All behaviour is reduced to ordinary rules, so the machine knows nothing of it. `routines` makes one rule of
each formula or procedure. `actions` makes one for the steps, one for each piece to be chosen, and one for
the needs that can be tested after each piece; `costs` adds the tests and payments. `phases` and `runs` make
loops that offer actions and look for endings. A rule that hooks may alter leaves a `Hookable` behind, which
`hook_targets` finds by name and `hooks` rewrites. `read_only_parts` covers what only looks at a game.
`repeats` checks a trigger or a need once for all the actions of a tag.
"""
