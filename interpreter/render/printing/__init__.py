"""A book written out for the table, by `rulebrew print`.

`chapters` walks the checked book and builds a `page.Page`: plain text in the reader's language, with a mark
on each part that a house rule touches. `catalogs`, `maps` and `order` build its tables, its maps and the
order of play. `rule_prose` words a single rule, and works each number out from the rules, so that the page
cannot disagree with the game. `markdown` and `html` then write the same page, and escape all of its text.
`game_master` tells which parts a page for players leaves out. `kit/` makes all that is cut out.
"""
