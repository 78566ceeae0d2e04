"""Applies a value that `--set`, a scenario or a program gives to a setting or a path."""

from functools import partial

from interpreter.rulebook import outline
from interpreter.rulebook.editor import Editor
from interpreter.rulebook.entry_patterns import entry_paths
from interpreter.source.diagnostics import suggest
from interpreter.source.nodes import Node, Scalar
from interpreter.source.trees import copied


def apply_setting(editor: Editor, name: Scalar, value: Node) -> None:
    """`name` is a setting's, or a path as under `change`."""
    if "." in name.text:
        for path in entry_paths(editor.root, name, editor.report):
            editor.attempt(path, partial(editor.change, value=copied(value)))
        return
    known = [key.text for key, _ in editor.root.pairs_of("settings")]
    if name.text not in known:
        remedy = setting_remedy(editor.root, name.text, known)
        editor.report.error("unknown-name", f"There is no setting `{name.text}`.", name.span, remedy)
        return
    editor.attempt(
        Scalar(name.span, "settings"), lambda place, span: editor.change(place.under(name), span, value)
    )


def setting_remedy(root: Node, name: str, known: list[str]) -> str:
    """For a name that is not among the `known` ones, and may be meant for a field of an entry."""
    paths = (
        f"{catalog}.{key.text}.{name}"
        for catalog, (_, entries) in outline.catalogs(root).items()
        for key, entry in entries.pairs()
        if entry.get(name)
    )
    if example := next(paths, None):
        return f"For the `{name}` of an entry, give its whole path, such as `{example}`."
    return suggest(name, known) if known else "This book has no settings."
