"""One figure under two sets of rules, and what can be said of the difference."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from interpreter.analysis.comparison.pairs import Figure, Pairs
from interpreter.analysis.exact.odds import Odds, headlines
from interpreter.analysis.simulation.intervals import Estimate
from interpreter.analysis.simulation.tallies import NO_ENDING, Sample, Tally

# Five games that all fall one way are luck one time in 16, whatever the interval says.
FEWEST_DIFFERING_GAMES = 6
Verdict = Literal["same", "higher", "lower", "reshaped", "noise"]


class Shift(NamedTuple):
    """One figure on both sides. `estimate` is the sampled difference, which exact figures lack.

    The verdict `reshaped` means the same mean with other odds.
    """

    label: str
    is_chance: bool
    base: Fraction
    variant: Fraction
    verdict: Verdict
    estimate: Estimate | None = None
    group: str = "measure"


def exact_shifts(base: Odds, variant: Odds) -> Iterator[Shift]:
    """The headline figures of each measure. A difference within what is unresolved counts as none."""
    doubt = max(base.unresolved, variant.unresolved)
    for name, old in base.measures.items():
        new = variant.measures[name]
        alike = all(abs(old.chance(value) - new.chance(value)) <= doubt for value in old | new)
        for label, ((before, after), is_chance) in headlines(name, [old, new]).items():
            margin = doubt if is_chance else doubt * max(map(abs, old | new))
            verdict: Verdict = "higher" if after > before else "lower"
            if alike or abs(after - before) <= margin:
                verdict = "same" if alike or is_chance else "reshaped"
            yield Shift(label, is_chance, before, after, verdict)


def sampled_shifts(pairs: Pairs, whole_games: bool) -> Iterator[Shift]:
    """The figures of the measures, and with `whole_games` those of endings, winners, length and actions."""
    order = ("ending", "winner", "score", "length", "measure", "value", "action")
    for figure in sorted(pairs.figures(), key=lambda each: order.index(each[0])):
        group, name = figure[:2]
        if group not in ("measure", "value") and not whole_games:
            continue
        is_chance = group in ("ending", "winner", "value") or (group == "measure" and _is_truth(pairs, name))
        before, after = (_value(tally, figure) for tally in (pairs.base, pairs.variant))
        estimate = pairs.difference(figure)
        if is_chance:
            estimate = estimate._replace(low=max(-1.0, estimate.low), high=min(1.0, estimate.high))
        yield Shift(
            _label(figure, is_chance), is_chance, before, after, _verdict(pairs, figure),
            estimate, "measure" if group in ("value", "score") else group,
        )  # fmt: skip


def _is_truth(pairs: Pairs, name: str) -> bool:
    values = pairs.base.measures[name].values
    return bool(values) and all(type(value) is bool for value in values or ())


def _label(figure: Figure, is_chance: bool) -> str:
    match figure:
        case "ending", name:
            return "no ending" if name == NO_ENDING else f"ending {name}"
        case "winner", seat:
            return f"{seat} wins"
        case "score", seat:
            return f"mean score of {seat}"
        case "length", _:
            return "actions a game"
        case "action", name:
            return f"{name}, a game"
        case "value", name, value:
            return f"{name}: {value}"
    return figure[1] if is_chance else f"mean {figure[1]}"


def _value(tally: Tally, figure: Figure) -> Fraction:
    group, name = figure[:2]
    samples = {"length": {"": tally.length}, "action": tally.uses, "score": tally.scores}.get(
        group, tally.measures
    )
    sample = samples.get(name) or Sample()
    if group in ("ending", "winner"):
        return Fraction((tally.endings if group == "ending" else tally.winners)[name], tally.finished)
    return Fraction(
        (sample.values or {}).get(figure[2], 0) if group == "value" else sample.total, tally.finished
    )


def _verdict(pairs: Pairs, figure: Figure) -> Verdict:
    sample, estimate = pairs.differences[figure], pairs.difference(figure)
    differing = sample.count - (sample.values or {}).get(0, 0)
    if not differing:
        return "same"
    if estimate.is_noise or differing < FEWEST_DIFFERING_GAMES:
        return "noise"
    return "higher" if estimate.value > 0 else "lower"
