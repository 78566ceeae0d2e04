"""Results as people and programs read them: terminal text, JSON, XML, Markdown and HTML.

The packages below this one give plain data, and it is the lowest that may import rich.

- `terminal` makes the consoles. All text for people goes through them, since they spell what an encoding
  lacks and defuse what a CI service would obey. Text from a book is never read as markup.
- `lines` shows the records of `narration`; `results` and `junit` show scenarios that were played;
  `diagnostics` and `github` show mistakes; `lookup_text` shows what `show` found.
- `odds`, `simulation`, `simulation_report`, `sweeps`, `tuning` and `comparison` turn figures into JSON, and
  into the blocks of `documents`. A terminal prints those blocks, and `reports` makes a page of them with
  `charts`. `result_rows` gives the figures as a spreadsheet's rows, and `balance` words a playtest report.
- `printing` writes a whole book out for the table, and its cards, tokens and boards to be cut out.
"""
