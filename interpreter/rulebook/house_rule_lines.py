"""Hands one house rule's lines, and the rows of its sheets, to the editor in their order."""

from collections import abc
from functools import partial

from interpreter.rulebook import outline
from interpreter.rulebook.dotted_paths import Place
from interpreter.rulebook.editor import Editor
from interpreter.rulebook.entry_patterns import entry_paths
from interpreter.rulebook.needed_endings import keep_needed_endings
from interpreter.rulebook.schemas import fixed_keys, schema_of
from interpreter.rulebook.sheets.reading import IncludedSheet
from interpreter.source.nodes import Mapping, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import copied


def apply_lines(editor: Editor, parts: list[Mapping], sheets: list[IncludedSheet]) -> None:
    edits = {"change": editor.change, "add": editor.add, "insert": editor.insert}
    endings = editor.root.pairs_of("endings")
    lines: list[tuple[str, Scalar, abc.Callable[[Place, Span], None]]] = []
    for verb, body in (pair for part in parts for pair in part.pairs()):
        if verb.text == "remove":
            lines += [
                ("remove", each, editor.remove)
                for path in body.listed()
                if isinstance(path, Scalar)
                for each in entry_paths(editor.root, path, editor.report, may_be_whole=True)
            ]
        elif verb.text in edits:
            lines += [
                (verb.text, each, partial(edits[verb.text], value=new if each is path else copied(new)))
                for path, new in body.pairs()
                for each in entry_paths(editor.root, path, editor.report)
            ]
    # Sheets need the rule's new fields and catalogs, and its lines about entries may need the sheets.
    after_sheets = []
    for name, path, edit in lines:
        if sheets and _is_about_entries(name, path):
            after_sheets.append((path, edit))
        else:
            editor.attempt(path, edit)
    if sheets:
        _apply_sheets(editor, sheets)
    for path, edit in after_sheets:
        editor.attempt(path, edit)
    if any(each.verb == "change" and each.path == ("endings",) for each in editor.changes):
        keep_needed_endings(editor.root, endings)
    editor.check_shapes()


def _is_about_entries(verb: str, path: Scalar) -> bool:
    keys = path.text.split(".")
    if keys[0] == "catalogs":
        return len(keys) > 2
    is_catalog = keys[0] in outline.CATALOG_SECTIONS or keys[0] not in fixed_keys(schema_of("rulebook"))
    return is_catalog and (len(keys) > 1 or verb == "add")


def _apply_sheets(editor: Editor, sheets: list[IncludedSheet]) -> None:
    """A row adds an entry, or changes those fields of an entry in which it differs."""
    from interpreter.rulebook.sheets.entries import read_rows
    from interpreter.rulebook.sheets.random_tables import split_off_tables

    editor.make_editable(*outline.CATALOG_SECTIONS, "catalogs", "tables")
    tables, sheets = split_off_tables(editor.root, sheets, editor.report)
    for key, table in tables:
        place = Place(None, key, (), schema_of("rulebook"), editor.root).named("tables").under(key)
        editor.attempt_part(editor.change if place.node else editor.add_new, place, key.span, table)
    for row in read_rows(editor.root, sheets, editor.report) or ():
        place = Place(None, row.key, (), schema_of("rulebook"), editor.root)
        for name in row.catalog_path:
            place = place.named(name)
        place = place.under(row.key)
        if row.old is None:
            editor.attempt_part(editor.add_new, place, row.key.span, row.entry)
        for key, value in row.entry.pairs() if row.old else ():
            editor.attempt_part(editor.change, place.under(key), value.span, value)
