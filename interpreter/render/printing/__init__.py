"""A book's rules as a page for the table: `chapters` gathers them, `html` and `markdown` lay them out."""
