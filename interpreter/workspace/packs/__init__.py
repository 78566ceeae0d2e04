"""Makes a pack of a book or a house rule, and unpacks one. `rulebook.packs` has the file's format.

`contents` finds the files: whatever the loader reads for the rules, for their scenarios, odds and house
rules, and their translations. `layout` gives each a place in the pack, where the main file is always at the
top under its usual name. Since files move, `references` rewrites the paths by which they name each other.
`making` puts these together and loads the result, so that a pack that would not open is never written.
"""
