"""Spreadsheets and lists of records as catalogs, and catalogs as spreadsheets.

Reading knows nothing of the book, so its result is cached like a YAML file's. `reading` turns a file into a
`Sheets` node, which holds a `Grid` of cells for a CSV file (`csv_files`) or for each tab of a workbook
(`workbooks`). Every cell has a span, so whatever later finds fault with its value points at the cell.

Once a book's YAML is merged, its kinds say what the cells mean. `catalog_choice` finds each grid's catalog
and `tables` its header row, `columns` matches headers to fields and works out their types, `names` makes ids,
and `cells` and `numbers` rewrite each cell as an author would have written it in YAML. `entries` puts these
together. The result is ordinary nodes: the checker and all that follows it know nothing of sheets.

`random_tables` first takes out the grids that hold a random table and no catalog.

`export` is the way back, and `writing` makes the files.
"""
