"""The text that stands for a value in a cell, and the value that typed text stands for."""

import re
from typing import Any

from interpreter.rulebook.sheets.cells import CellReader, is_blank
from interpreter.rulebook.sheets.columns import Column
from interpreter.rulebook.sheets.export import cell_text
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence, loose_scalar
from interpreter.source.trees import plain
from interpreter.source.yaml_edits import NotEditable
from interpreter.source.yaml_values import InlineDict, InlineList
from interpreter.workspace.values.records import Control

NUMBER = re.compile(r"-?\d+(\.\d+)?")
_TRUTHS = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}


def text_of(node: Node | None, control: Control) -> str:
    """A list is its items with commas between them, and a rating is `name: 2`."""
    if node is None:
        return ""
    if control.sort == "steps":
        return " ".join(node.span.text.split())
    if isinstance(node, Scalar):
        if control.sort == "truth":
            return _TRUTHS.get(node.text.lower(), node.text)
        return node.text.strip() if control.sort == "text" else node.text.strip().removeprefix("return ")
    if isinstance(node, Sequence):
        return ", ".join(text_of(item, control) for item in node.items)
    if isinstance(node, Mapping):
        return ", ".join(f"{key.text}: {text_of(value, control)}" for key, value in node.pairs())
    return node.span.text


def fits_in_cell(node: Node | None, control: Control) -> bool:
    """Whether `text_of` loses nothing of the node."""
    if not isinstance(node, Mapping | Sequence):
        return True
    items = [part for item in node.listed() for part in [value for _, value in item.pairs()] or [item]]
    return control.is_list and all(isinstance(each, Scalar) and "," not in each.text for each in items)


class TypedValues:
    """Reads what was typed or pasted as a sheet's cell is read: by names, with decimal commas and so on."""

    def __init__(self, root: Node) -> None:
        self._reader = CellReader(root, Report())

    def read(self, typed: str, key: str, control: Control) -> Node | None:
        """None for no value. What is plainly wrong is kept, for the checker to report at the cell."""
        cell, column = loose_scalar(normalised(typed).strip(), "cell"), _column(key, control)
        if is_blank(cell, column):
            return None
        node = self._reader.read(cell, column)
        if isinstance(node, Broken):
            doubt = self._reader.report.errors[-1]
            raise NotEditable(f"{doubt.message} {doubt.remedy}")
        return node


def yaml_value(node: Node | None) -> Any:
    """What to write for a node, on one line."""
    if isinstance(node, Sequence):
        return InlineList(map(yaml_value, node.items))
    if isinstance(node, Mapping):
        return InlineDict({key.text: yaml_value(value) for key, value in node.pairs()})
    return node and plain(node)


def sheet_text(node: Node | None, key: str, control: Control) -> str:
    return (node and cell_text(node, _column(key, control))) or ""


def _column(key: str, control: Control) -> Column:
    if control.names:
        return Column(key, *control.names, control.is_list)
    if control.sort in ("text", "truth"):
        return Column(key, control.sort, is_list=control.is_list)
    return Column(
        key, "number" if control.sort in ("number", "amount") else "anything", is_list=control.is_list
    )
