"""A simulation's results as data, and that data as text."""

from collections.abc import Callable, Sequence
from math import isfinite
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from interpreter.analysis.simulation.intervals import Estimate, share
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import MOST_VALUES, NO_ENDING, Sample, Tally
from interpreter.render.figures import json_float, json_key
from interpreter.render.odds import by_question
from interpreter.source.plain_text import counted, one_line

BAR_WIDTH = 20
MOST_ROWS = 16
TRUTH_WORDS = {"true": "yes", "false": "no"}
Data = dict[str, Any]


def summary(setup: Setup, tally: Tally, seed: int) -> Data:
    """The JSON form. Shares and means are those of the games that did not fail."""
    rules, finished = setup.book.rules, tally.finished
    declared = [name.text for name, _ in rules.root.pairs_of("endings")]
    endings = {name: tally.endings[name] for name in (*declared, NO_ENDING) if tally.endings[name]}
    seats = dict.fromkeys([*setup.seats.values(), *sorted(tally.winners)])
    winners = {seat: tally.winners[seat] for seat in seats if tally.winners[seat]}
    players = [seat for thing, seat in setup.seats.items() if thing != rules.game_master]
    uses = tally.actions
    return {
        "games": tally.games,
        "endings": endings,
        "winners": winners,
        "errors": tally.errors,
        "endless": tally.endless,
        "seed": seed,
        "book": setup.book.name,
        "scenario": setup.scenario and setup.scenario.title,
        "players": len(players),
        "bots": setup.bots,
        "interrupted": tally.interrupted or None,
        "shares": {
            "endings": {
                name: _estimate(share(tally.endings[name], finished))
                for name in dict.fromkeys([*declared, *endings])
            },
            "winners": {
                seat: _estimate(share(tally.winners[seat], finished))
                for seat in seats
                if seat in players or seat in winners
            },
        },
        "scores": {seat: {"games": each.count, **_sample(each)} for seat, each in tally.scores.items()},
        "length": _sample(tally.length),
        "actions": {
            name: _use(uses.get(name, Sample().padded(finished)), tally.uses.get(name, Sample()).count)
            for name in dict.fromkeys(action.name for action in rules.actions)
        },
        "measures": {name: _sample(tally.measures.get(name, Sample())) for name in setup.measures},
        "assumed": by_question(tally.assumed),
        "skipped_steps": sorted(tally.skipped),
    }


def _estimate(estimate: Estimate) -> Data:
    return {key: json_float(each) for key, each in estimate._asdict().items()}


def _use(sample: Sample, games: int) -> Data:
    mean = sample.mean()
    if isfinite(mean.low):
        mean = mean._replace(low=max(0.0, mean.low))
    return {"total": int(sample.total), "games": games, "mean": _estimate(mean)}


def _sample(sample: Sample) -> Data:
    ordered = sorted((sample.values or {}).items(), key=lambda each: (isinstance(each[0], str), each[0]))
    values = None if sample.values is None else {json_key(value): times for value, times in ordered}
    return {"mean": _estimate(sample.mean()) if sample.numbers else None, "values": values}


def show_summary(console: Console, data: Data) -> None:
    """Prints what `summary` gives."""
    console.print(Text(one_line(data["scenario"] or data["book"]), style="bold"))
    console.print(f"{counted(data['games'], 'game')}, {seating(data)}, seed {data['seed']}")
    finished = data["games"] - data["errors"]
    if finished:
        _show_results(console, data, finished)
    if data["errors"]:
        faults, endless = data["errors"] - data["endless"], data["endless"]
        parts = [f"{counted(faults, 'game')} met an error"] * bool(faults)
        parts += [f"{counted(endless, 'game')} never ended"] * bool(endless)
        rest = f" The figures are those of the other {finished:,}." if finished else ""
        console.print(f"\n{' and '.join(parts)}.{rest}", style="red")


def seating(data: Data) -> str:
    bots = data["bots"]
    if not bots:
        return "played by the scenario's answers"
    if len(set(bots.values())) == 1:
        return f"{counted(data['players'], 'player')}, {next(iter(bots.values()))} bots"
    return ", ".join(f"{seat} {bot}" for seat, bot in bots.items())


def _show_results(console: Console, data: Data, finished: int) -> None:
    shares = data["shares"]
    if set(data["endings"]) != {NO_ENDING} or not data["measures"]:
        counts = {name: data["endings"].get(name, 0) for name in shares["endings"]}
        _show_counts(console, "Ending", counts, finished)
    if data["winners"]:
        counts = {seat: data["winners"].get(seat, 0) for seat in shares["winners"]}
        _show_counts(console, "Winner", counts, finished)
    if data["scores"]:
        _show_scores(console, data["scores"])
    for name, measure in data["measures"].items():
        _show_measure(console, name, measure, finished)
    if any(use["total"] for use in data["actions"].values()):
        _show_actions(console, data, finished)
    if data["assumed"] or data["skipped_steps"]:
        console.print()
    for question, answers in data["assumed"].items():
        console.print(
            one_line(f"Assumed for {question}: {', '.join(answers[:6])}{', …' * (len(answers) > 6)}")
        )
    for number in data["skipped_steps"]:
        console.print(f"Step {number} was skipped in games where the rules refused it.")


def _show_scores(console: Console, scores: Data) -> None:
    rows = []
    for seat, sample in scores.items():
        mean, values = sample["mean"], list(sample["values"] or [""])
        rows.append([seat, _number(mean["value"]), _range(mean, _number), values[0], values[-1]])
    _show_table(console, ["Score", "mean", "95% interval", "lowest", "highest"], rows)


def _show_measure(console: Console, name: str, measure: Data, finished: int) -> None:
    values = measure["values"]
    truth = bool(values) and set(values) <= set(TRUTH_WORDS)
    if truth:
        _show_counts(console, name, {word: values.get(key, 0) for key, word in TRUTH_WORDS.items()}, finished)
    elif values is None:
        console.print(f"\n{one_line(name)}: more than {MOST_VALUES:,} different values")
    else:
        _show_counts(console, name, _banded(values), finished)
    if measure["mean"] and not truth:
        console.print(f"  mean {_number(measure['mean']['value'])} ({_range(measure['mean'], _number)})")


def _banded(values: dict[str, int]) -> dict[str, int]:
    """Few enough rows to read: whole numbers in bands of equal width, anything else by its commonest."""
    if len(values) <= MOST_ROWS:
        return values
    if not all(value.lstrip("-").isdecimal() for value in values):
        kept = dict(sorted(values.items(), key=lambda each: -each[1])[: MOST_ROWS - 1])
        return kept | {"(others)": sum(values.values()) - sum(kept.values())}
    numbers = {int(value): times for value, times in values.items()}
    low, high = min(numbers), max(numbers)
    width = -(-(high - low + 1) // MOST_ROWS)
    return {
        f"{start} to {start + width - 1}": sum(n for at, n in numbers.items() if start <= at < start + width)
        for start in range(low, high + 1, width)
    }


def _show_counts(console: Console, title: str, counts: dict[str, int], finished: int) -> None:
    rows = []
    for name, count in counts.items():
        estimate = share(count, finished)._asdict()
        bar = "█" * round(BAR_WIDTH * count / finished)
        rows.append([name, f"{count:,}", _percent(estimate["value"]), _range(estimate, _percent), bar])
    _show_table(console, [title, "games", "chance", "95% interval", ""], rows)


def _show_actions(console: Console, data: Data, finished: int) -> None:
    def row(name: str, mean: Data, games: str) -> list[str]:
        return [name, _number(mean["value"]), _range(mean, _number), games]

    used = sorted(data["actions"].items(), key=lambda each: -each[1]["total"])
    rows = [row(name, use["mean"], _percent(use["games"] / finished)) for name, use in used if use["total"]]
    _show_table(console, ["Action", "a game", "95% interval", "in games"], rows)
    length = data["length"]
    lengths = list(length["values"] or ())
    spread = f"; shortest {lengths[0]}, longest {lengths[-1]}" if lengths else ""
    console.print(
        f"\nLength: {_number(length['mean']['value'])} actions ({_range(length['mean'], _number)}){spread}"
    )
    if not data["scenario"] and (unused := [name for name, use in used if not use["total"]]):
        console.print(one_line("Never taken: " + ", ".join(unused)), soft_wrap=False)


def _show_table(console: Console, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column(Text(one_line(headings[0])), overflow="fold")
    for heading in headings[1:]:
        table.add_column(
            heading, justify="right" if heading else "left", no_wrap=bool(heading), overflow="crop"
        )
    for row in rows:
        table.add_row(Text("  " + one_line(row[0])), *map(Text, row[1:]))
    console.print()
    for line in console.render_lines(table, console.options.update(no_wrap=False), pad=False):
        text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        text.rstrip()
        console.print(text)


def _range(estimate: Data, spell: Callable[[float], str]) -> str:
    return (
        "too few games"
        if estimate["low"] is None
        else f"{spell(estimate['low'])} to {spell(estimate['high'])}"
    )


def _percent(value: float) -> str:
    return f"{value:.1%}"


def _number(value: float) -> str:
    return f"{value:,.2f}"
