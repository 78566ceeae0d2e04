"""A simulation's JSON form as the blocks of a page."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from interpreter.analysis.simulation.intervals import share
from interpreter.analysis.simulation.tallies import MOST_VALUES, NO_ENDING
from interpreter.render.documents import Bars, Block, FigureTable, Heading, Note
from interpreter.render.figures import decimal, percent
from interpreter.render.odds import assumptions, skipped_steps
from interpreter.render.simulation import TRUTH_WORDS, Data
from interpreter.source.plain_text import counted


def document(data: Data) -> Iterator[Block]:
    """A simulation's summary as blocks, for the page with charts."""
    finished = data["games"] - data["errors"]
    seated = ", ".join(f"{seat} {bot}" for seat, bot in data["bots"].items()) or "the scenario's own answers"
    yield Note(f"{counted(data['games'], 'game')}, seed {data['seed']}. Played by: {seated}.")
    if data["interrupted"]:
        yield Note(f"{data['interrupted']} These are the games that had finished.", warning=True)
    if data["errors"]:
        failed = f"{counted(data['errors'], 'game')} met an error or never ended"
        yield Note(f"{failed}. The figures are those of the other {finished:,}.", warning=True)
    for failure in data.get("failures", ()):
        yield Note(f"{failure['file']}:{failure['line']}: {failure['message']}", warning=True)
    if finished:
        yield from _results(data, finished)
    yield from assumptions((name, each) for name, answers in data["assumed"].items() for each in answers)
    yield from skipped_steps(data["skipped_steps"])


def _results(data: Data, finished: int) -> Iterator[Block]:
    for key, column, shown in (
        ("endings", "ending", set(data["endings"]) != {NO_ENDING}),
        ("winners", "seat", bool(data["winners"])),
    ):
        if shown:
            yield Heading(key.title())
            yield _shares(column, {name: data[key].get(name, 0) for name in data["shares"][key]}, finished)
    if data["scores"]:
        yield Heading("Scores")
        means = {seat: sample["mean"] for seat, sample in data["scores"].items()}
        scores = [(seat, decimal(mean["value"]), _interval(mean)) for seat, mean in means.items()]
        yield FigureTable(("seat", "mean", "95% interval"), scores)
    for name, measure in data["measures"].items():
        yield Heading(name)
        yield from _sample(name, measure, finished)
    used = sorted(data["actions"].items(), key=lambda each: -each[1]["total"])
    if used and used[0][1]["total"]:
        yield Heading("Length")
        yield from _sample("actions a game", data["length"], finished)
        yield Heading("Actions")
        rows = [
            (name, decimal(use["mean"]["value"]), _interval(use["mean"]), percent(use["games"] / finished))
            for name, use in used
        ]
        shares = [use["games"] / finished for _, use in used]
        chart = Bars("games in which it was taken", [name for name, _ in used], {"": shares})
        yield FigureTable(("action", "a game", "95% interval", "in games"), rows, chart=chart)


def _shares(column: str, counts: dict[str, int], finished: int) -> FigureTable:
    estimates = [share(each, finished) for each in counts.values()]
    rows = [
        (name, f"{times:,}", percent(value), f"{percent(low)} to {percent(high)}")
        for (name, times), (value, low, high) in zip(counts.items(), estimates, strict=True)
    ]
    intervals: dict[str, Sequence[tuple[float, float]]] = {"": [(low, high) for _, low, high in estimates]}
    chart = Bars("share of games", list(counts), {"": [each.value for each in estimates]}, None, intervals)
    return FigureTable((column, "games", "chance", "95% interval"), rows, chart=chart)


def _sample(name: str, sample: Data, finished: int) -> Iterator[Block]:
    values, mean = sample["values"], sample["mean"]
    positions = _numbers(values or ())
    if mean and (positions or values is None):
        yield Note(f"Mean {decimal(mean['value'])}, with a 95% interval of {_interval(mean)}.")
    if values is None:
        yield Note(f"It has more than {MOST_VALUES:,} different values.")
    elif positions:
        yield Bars(name, list(values), {"": [times / finished for times in values.values()]}, positions)
    else:
        spelling = TRUTH_WORDS if mean else {}
        yield _shares(name, {spelling.get(value, value): times for value, times in values.items()}, finished)


def _numbers(values: Sequence[str]) -> list[float]:
    """Empty unless all are numbers, in order."""
    try:
        numbers = [float(Fraction(value)) for value in values if "e" not in value.lower()]
    except (ValueError, ZeroDivisionError, OverflowError):
        return []
    return numbers if len(numbers) == len(values) and numbers == sorted(numbers) else []


def _interval(estimate: Data) -> str:
    if estimate["low"] is None:
        return "unknown width"
    return f"{decimal(estimate['low'])} to {decimal(estimate['high'])}"
