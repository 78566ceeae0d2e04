"""A book in another language: its `files`, the `inventory` and `checks` of them, and `speaking` it."""
