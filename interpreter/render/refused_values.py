"""The cells of a sweep that the rules refuse."""

from collections.abc import Sequence

from interpreter.analysis.sweeps.runs import Refused
from interpreter.analysis.sweeps.varied import described, plain_values
from interpreter.render.diagnostics import as_json
from interpreter.render.documents import Note
from interpreter.source.diagnostics import Diagnostic

_MOST_LISTED = 6
_MOST_REASONS = 3


def refusal_notes(refused: Sequence[Refused]) -> list[Note]:
    cases = list(dict.fromkeys(described(each.values) for each in refused))
    more = f" and {len(cases) - _MOST_LISTED:,} more" if cases[_MOST_LISTED:] else ""
    return [
        Note(f"Left out, since the rules refuse them: {'; '.join(cases[:_MOST_LISTED])}{more}.", True)
    ] * bool(cases)


def refusal_reasons(refused: Sequence[Refused]) -> list[Diagnostic]:
    """The first of each sort, since neighbouring values tend to fail alike."""
    firsts: dict[str, Diagnostic] = {}
    for each in refused:
        firsts.setdefault(each.error.diagnostics[0].code, each.error.diagnostics[0])
    return list(firsts.values())[:_MOST_REASONS]


def refusals_json(refused: Sequence[Refused]) -> dict[str, object]:
    """`diagnostics` has the first reason for each of `refused`."""
    return {
        "refused": [plain_values(each.values) for each in refused],
        "diagnostics": [as_json(each.error.diagnostics[0]) for each in refused],
    }
