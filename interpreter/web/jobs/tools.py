"""The dice calculator."""

from random import Random

from interpreter.analysis.exact.graph import TOLERANCE, TooManyStates
from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.exact.questions import RESULT, expression_scenario
from interpreter.game import Book
from interpreter.narration.rolled_expression import roll_expression
from interpreter.narration.voice import Voice
from interpreter.render.figures import short_fraction
from interpreter.render.odds import assumptions, caveats
from interpreter.source.decoding import normalised
from interpreter.source.nodes import loose_scalar
from interpreter.syntax.dice_notations import other_readings
from interpreter.web.jobs.chart_records import as_float, distribution_record
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record, RequestRefused


@job
def odds(request: Request, expression: str) -> Record:
    """`chance` is for an expression that is yes or no, and `mean` for one that is a number."""
    try:
        found = exact_odds(expression_scenario(expression, _book_if_sound(request)))
    except TooManyStates as error:
        # Its own remedy names options of the command line.
        remedy = "Try fewer or smaller dice. You can still roll these."
        raise RequestRefused(f"{error.diagnostics[0].message} {remedy}") from None
    result = found.measures[RESULT]
    # What is left unresolved below the tolerance is far too small to show in the calculator's figures.
    unseen = 0 < found.unresolved < TOLERANCE
    notes = [each.text for each in (*(() if unseen else caveats([found])), *assumptions(found.assumed))]
    return {
        "spread": distribution_record([result]),
        "chance": float(result.chance()) if result.is_truth else None,
        "fraction": short_fraction(result.chance()) if result.is_truth and not found.unresolved else "",
        "mean": as_float(result.mean) if result.is_numeric else None,
        "notes": [*other_readings(expression), *notes],
    }


@job
def roll(request: Request, expression: str) -> Record:
    written = loose_scalar(normalised(expression), "expression")
    rolled = roll_expression(written, _book_if_sound(request), Random())
    voice = Voice(rolled.games[-1].book)
    return {
        "result": voice.label(rolled.games[-1].world, rolled.result),
        "lines": [each.text for each in rolled.lines(voice)],
    }


def _book_if_sound(request: Request) -> Book | None:
    """Plain dice need no rules, so they work on the start screen and while the rules have a mistake."""
    return request.check.book if request.project_id else None
