"""What `odds --vary`, `simulate --vary` and `tune` share."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from typing import NoReturn, TypeVar

import click

from interpreter.analysis.exact.odds import Odds
from interpreter.analysis.simulation.batches import STOPPED, Workers
from interpreter.analysis.simulation.pools import WorkersLost
from interpreter.analysis.sweeps.order import Order
from interpreter.analysis.sweeps.runs import OnStates, Refused, Solved, solved_cells
from interpreter.analysis.sweeps.variants import Variants
from interpreter.commands.options import INTERRUPTED, warn_of_misreadings
from interpreter.render.diagnostics import show_diagnostics
from interpreter.render.documents import show
from interpreter.render.odds import Answer
from interpreter.render.progress import ProgressLine
from interpreter.render.refused_values import refusal_notes, refusal_reasons
from interpreter.render.terminal import errors
from interpreter.scenarios import Scenario
from interpreter.source.diagnostics import InputError
from interpreter.source.plain_text import clean

_Part = TypeVar("_Part")


def take_until_stopped(parts: Generator[_Part, None, None], take: Callable[[_Part], None]) -> str:
    """Gives the reason why the parts stopped short, if they did."""
    taken = False
    try:
        with closing(parts):
            for part in parts:
                take(part)
                taken = True
    except KeyboardInterrupt:
        return STOPPED
    except WorkersLost as lost:
        if not taken:
            raise
        return str(lost)
    return ""


def exit_stopped(interrupted: str) -> NoReturn:
    errors().print(clean(f"{interrupted} These are the results so far."))
    raise click.exceptions.Exit(INTERRUPTED if interrupted == STOPPED else 1)


def warn_of_first_cell(variants: Variants) -> None:
    # If it is refused, that is told with the results.
    with suppress(InputError):
        setup = variants.setup(0)
        warn_of_misreadings([setup.book], setup.scenario.warnings if setup.scenario else ())


def tell_reasons(refused: Sequence[Refused], output_format: str) -> None:
    """Why the rules refuse some values. JSON has that in it, and text has the values beside its table."""
    if output_format != "json":
        show_diagnostics(errors(), refusal_reasons(refused))
    if output_format == "csv":
        show(errors(), refusal_notes(refused))


def tell_of_choice(scenarios: int) -> None:
    errors().print(f"This is the first of {scenarios} scenarios. --only TEXT picks another.", style="dim")


def exact_orders(series: Sequence[Variants], sort: str | None, reverse: bool) -> list[Order]:
    """A table that lacks the column stays as it is. Raises `InputError` if all do."""
    orders, mistakes = [], []
    for variants in series:
        try:
            orders.append(Order.read(variants, sort, reverse, exact=True))
        except InputError as error:
            orders.append(Order(variants))
            mistakes.append(error)
    if len(mistakes) == len(series):
        raise mistakes[0]
    return orders


def varied_answers(
    orders: Sequence[Order], workers: Workers, most_states: int, line: ProgressLine, advice: OnStates
) -> tuple[list[Answer], list[Refused], str]:
    """The tables of odds, the cells that they leave out, and why they stopped short, if they did."""
    answers, refused, interrupted = list[Answer](), list[Refused](), ""
    for order in orders:
        found, interrupted = _table_of_odds(order, workers, most_states, line, advice, refused)
        answers += found
        if interrupted:
            break
    return answers, refused, interrupted


def _table_of_odds(
    order: Order,
    workers: Workers,
    most_states: int,
    line: ProgressLine,
    advice: OnStates,
    refused: list[Refused],
) -> tuple[list[Answer], str]:
    variants, base, solved = order.variants, order.variants.base.scenario, dict[int, Odds]()
    assert base is not None

    def take(part: Solved | Refused) -> None:
        if isinstance(part, Refused):
            refused.append(part)
            return
        solved[part.cell] = part.odds
        line.update(base.title, "value", len(solved), len(variants))

    def on_states(scenario: Scenario) -> Callable[[int], None]:
        advise = advice(scenario)

        def report(states: int) -> None:
            advise(states)
            line.update(base.title, "value", len(solved), len(variants))

        return report

    interrupted = take_until_stopped(solved_cells(variants, workers, most_states, None, on_states), take)
    series, is_sorted = (base.path, base.title), order.by is not None
    return [
        Answer(solved[cell], variants.cells[cell], series, variants.labels(cell), is_sorted)
        for cell in order.arranged(solved)
    ], interrupted
