"""What an editor asks about a place in a file. `rulebrew lsp` and the workbench both answer from here.

Every question takes a `Document`, which is one file with its project as the buffers stand, and an offset into
its text. Answers are plain data with spans. Two sources know what the text means: the schemas for keys
(`key_schemas`, `spots`), and the checker's symbol index for names.

People ask in text that does not parse. A file with a syntax error is therefore read without the lines at
fault (`repairs`). Completion goes further (`probes`): it writes a marker at the cursor, closes what is open,
adds the keys that are still missing, and lets the checker say which names it knows at the marker.

- `completion`, with a module each for expressions, paths and scenarios; `suggestions` is what they give.
- `hover`; `descriptions` has the words for it and for completion.
- `references` finds definitions and uses, in all `related_files`; `house_rule_paths` adds dotted paths.
- `rename`, with `translation_edits`, tries its edits out before it gives them.
- `outline` lists the rules of a file or a project.
"""
