"""Reads a YAML file into nodes. All scalars stay text."""

from pathlib import Path

import yaml

from interpreter.source.composing import Composer
from interpreter.source.decoding import display_name, normalised, read_text
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Node
from interpreter.source.spans import SourceFile, Span


def read_yaml(path: Path, report: Report) -> Node | None:
    text = read_text(path, report)
    return None if text is None else parse_yaml(display_name(path), text, report)


def parse_yaml(name: str, text: str, report: Report) -> Node | None:
    """None if the text cannot be read with certainty. An empty file gives an empty scalar."""
    file = SourceFile(name, normalised(text))
    composer = Composer(file)
    root = None
    try:
        root = composer.document()
    except InputError as error:
        composer.found += error.diagnostics
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        at = min(mark.index if mark else 0, len(file.text))
        remedy = "Check the indentation, and put text that holds `: ` or starts with a bracket in quotes."
        report.error("bad-yaml", "This line cannot be read.", Span(file, at, at), remedy)
    for diagnostic in composer.found:
        report.add(diagnostic)
    return root
