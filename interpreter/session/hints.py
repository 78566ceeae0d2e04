"""The error for input that a session cannot use."""

from collections.abc import Sequence

from interpreter.source.diagnostics import Diagnostic, RulebrewError


class Hint(RulebrewError):
    """What a person gave cannot be used. The message says what could be."""


def as_hint(mistakes: Sequence[Diagnostic]) -> Hint:
    """The first few mistakes in a typed line, without excerpts, since the line is still in sight."""
    return Hint("\n".join(f"{each.message} {each.remedy}".strip() for each in mistakes[:3]))
