"""Reads a YAML file into nodes. All scalars stay text."""

from pathlib import Path

import yaml

from interpreter.source import limits
from interpreter.source.composer import Composer
from interpreter.source.decoding import display_name, normalised, read_text, report_too_large
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.mistakes.characters import unreadable_character, with_plain_spaces
from interpreter.source.nodes import Node
from interpreter.source.spans import SourceFile, Span


def read_yaml(path: Path, report: Report) -> Node | None:
    text = read_text(path, report)
    return None if text is None else parse_yaml(display_name(path), text, report)


def parse_yaml(name: str, text: str, report: Report) -> Node | None:
    """The tree, or None if the text cannot be read. An empty file gives an empty scalar."""
    if len(text) > (most := limits.of_file(text)[0]):
        report_too_large(name, most, report)
        return None
    file = SourceFile(name, normalised(text), is_yaml=True)
    readable = with_plain_spaces(file.text)
    if diagnostic := unreadable_character(file, readable):
        report.add(diagnostic)
        return None
    composer = Composer(file, readable)
    root = None
    try:
        root = composer.document()
        found = composer.found
    except InputError as error:
        found = [*composer.found, *error.diagnostics]
    except yaml.MarkedYAMLError as error:
        # Some builds of the parser have a limit of their own, which looking ahead can reach first.
        if "nesting depth" in (error.problem or "") and error.problem_mark:
            report.add(limits.too_deep(Span(file, error.problem_mark.index, error.problem_mark.index + 1)))
            return None
        from interpreter.source.mistakes.syntax_errors import syntax_errors

        # What the composer found near the mistake is most likely the same mistake.
        found = syntax_errors(file, readable)
    errors = [each for each in found if each.severity == "error"]
    warnings = [each for each in found if each.severity == "warning"]
    report.extend(errors[: limits.MESSAGES_PER_FILE] + warnings[: limits.MESSAGES_PER_FILE])
    if len(errors) > limits.MESSAGES_PER_FILE:
        report.add(limits.too_many_errors(errors[limits.MESSAGES_PER_FILE].span))
        return None
    return root
