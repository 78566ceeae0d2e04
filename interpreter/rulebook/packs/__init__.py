"""A pack is a zip file that holds a book or a house rule, with the user's own files that it needs.

`archive` reads and writes the zip, and refuses one that is damaged, too large or has unsafe names. `Files`
shows a pack as a read-only folder, so `game.rulebrew/rulebook.yaml` is a path like any other and the loader
needs no special case. `locations` keeps a file in a pack from naming anything outside it.

`workspace.packs` decides what goes into a pack, and unpacks one.
"""
