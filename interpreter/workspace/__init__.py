"""The files that someone is working on, and the jobs that every front end asks about them.

A `Workspace` lives as long as its front end. It holds unsaved buffers, the trees of the files that were read,
and the books that were checked. Each job (`check`, `validate`, `run`, or an analysis through `library`) gets
its own `Files`, which lays the buffers of that moment over the disk, and its own `Library`.

Nothing is ever invalidated. A job reads every file again, which is cheap, and the caches answer only where
the content is the same as last time. A cache keeps one result per file or book, so edits add no memory.

`targets` sorts what a user named into books and scenario files. `validation` and `scenario_runs` are the jobs
behind `validate` and `run`, and `lookup` gathers the facts that `show` prints. `language` answers an
editor's questions, `values` shows and changes values as forms and grids, `sheet_intake` works out how a
spreadsheet would join a book, and `packs` gathers a book's files into one.
"""

from interpreter.workspace.workspace import Check, Workspace

__all__ = ["Check", "Workspace"]
