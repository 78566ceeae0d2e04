"""A book, its includes and its house rules, checked for shape and merged into one tree.

`loader.load_sources` does it in four steps:

1. `locations` finds the file that a name stands for. From a house rule, `extends` leads on to the book.
2. `includes` merges the book's files, section by section, and `sheets` makes entries of spreadsheets' rows.
3. `house_rules` applies each house rule, and then the settings. The `editor` makes each of their edits, at
   the place that `dotted_paths` finds.
4. The result is a `Sources`: the tree for the checker, and the texts from which `stored_rules` rebuilds it.

Each file, and each rule that a house rule alters, passes `shapes`. A wrong part is reported once and replaced
by a `Broken` node, so later stages meet only known shapes and go on. Every node keeps its place.

All reading goes through `files.Files`, which lays unsaved buffers over the disk and keeps each file's tree
for as long as its content is the same. Those trees are shared between books, so whoever edits one copies it.
A pack is read there too, as if it were a folder (`packs`).
"""
