"""The language server of `rulebrew lsp`: the language service, spoken over the Language Server Protocol.

The event loop only takes messages in and hands buffers to the `Workspace`. Each request is answered in a
thread, from the buffers as they were when it arrived. Checks run in a thread of their own.

- `server.py`: the connection, and which function answers which request.
- `answers.py`: those functions, which put the answers of `workspace.language` into the protocol's terms.
- `checks.py`: checks the projects of the open files after edits and changes on disk, and publishes mistakes.
- `places.py`: URIs and ranges. `markup.py`: help as Markdown.
"""
