"""A book's values as forms and grids, for changing them without writing YAML.

`reading.Values` looks at the merged tree, so it shows what is written, wrong or not, and takes only the types
from the checker. It gives the `records`: a `Cell` for each value, with the base's value if a house rule
changed it, and a `Control` that says how it is edited. `cell_text` turns a node into the text of a cell, and
typed text back into a value. `writing.ValueWriter` makes the new texts of the files, and `pasting` turns what
was copied from a spreadsheet into its edits; `sheet_rows` takes those that belong in a CSV file.
 A value is named by its path in the merged tree.
"""
