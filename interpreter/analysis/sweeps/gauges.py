"""The single figures that stand for a result: a chance or a mean, from exact odds or from games."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from interpreter.analysis.exact.odds import ENDING, WINNERS, Distribution, Odds, exact_sum
from interpreter.analysis.simulation.intervals import Estimate, share
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import Sample, Tally
from interpreter.runtime.labels import id_of
from interpreter.runtime.types import NUMBER, TRUTH, Choice
from interpreter.scenarios import Scenario
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError, suggest
from interpreter.source.nodes import Scalar, loose_scalar

LENGTH = "length"
_GOAL = re.compile(r"(-?[0-9]{1,12}(?:[.,][0-9]{1,12}|/0*[1-9][0-9]{0,11})?|\.[0-9]{1,12}) *(%?)")


@dataclass(frozen=True)
class Gauge:
    """With a `value`, it is the chance that a measure comes to that."""

    sort: Literal["measure", "ending", "seat", "score", "length"]
    name: str
    is_chance: bool = True
    value: str | None = None

    @property
    def key(self) -> str:
        """What a command line calls it."""
        if self.sort == "score":
            return f"{self.name}.score"
        return self.name if self.value is None else f"{self.name}:{self.value}"

    @property
    def label(self) -> str:
        """The head of its column."""
        if self.sort in ("seat", "score"):
            return f"{self.name} {'wins' if self.sort == 'seat' else 'score'}"
        if self.value is not None:
            return f"{self.name}: {self.value}"
        return self.name if self.is_chance or self.sort == "length" else f"mean {self.name}"

    def sampled(self, tally: Tally) -> Estimate | None:
        """None if no game has given the figure."""
        if not tally.finished:
            return None
        if self.sort in ("ending", "seat"):
            return share(
                (tally.endings if self.sort == "ending" else tally.winners)[self.name], tally.finished
            )
        samples = tally.scores if self.sort == "score" else tally.measures
        sample = tally.length if self.sort == "length" else samples.get(self.name, Sample())
        if self.value is not None:
            counts = sample.values
            hits = sum(times for each, times in (counts or {}).items() if id_of([], each) == self.value)
            return None if counts is None else share(hits, tally.finished)
        if self.is_chance:
            return share(int(sample.total), tally.finished)
        return sample.mean() if sample.numbers else None

    def question(self, setup: Setup) -> Scenario:
        """The setup's scenario, measuring no more than this figure needs."""
        assert setup.scenario is not None
        wanted = {self.name: setup.measures[self.name]} if self.sort == "measure" else {}
        counted = tuple(each for each in setup.scenario.counted if each in wanted)
        return replace(setup.scenario, measures=wanted, counted=counted)

    def exact(self, odds: Odds) -> Fraction | None:
        """None if the odds do not hold the figure."""
        name = {"ending": ENDING, "seat": WINNERS, "score": f"score of {self.name}"}.get(self.sort, self.name)
        found = odds.measures.get(name, Distribution())
        if not found:
            return None
        if self.sort == "seat":
            return exact_sum(chance for winners, chance in found.items() if self.name in winners)
        if self.sort == "ending" or self.value is not None:
            wanted = self.name if self.value is None else self.value
            return exact_sum(chance for each, chance in found.items() if id_of([], each) == wanted)
        if self.is_chance:
            return found.chance(True)
        if found.is_numeric:
            return found.mean
        numbers = Distribution(
            (each, chance) for each, chance in found.items() if type(each) in (int, Fraction)
        )
        return numbers.mean / exact_sum(numbers.values()) if numbers else None


class Target(NamedTuple):
    gauge: Gauge
    goal: Fraction


class WrittenTarget(NamedTuple):
    """A `--target` that has been read, but not yet held against a book."""

    name: Scalar
    goal: Scalar

    @classmethod
    def parse(cls, argument: str) -> "WrittenTarget":
        whole = loose_scalar(normalised(argument), "--target")
        found = re.fullmatch(r" *(.*[^ ]) *= *([^=]*[^= ]) *", whole.text)
        if not found or not _GOAL.fullmatch(found[2]):
            remedy = "Write `victory=60%` for a chance, or `length=40` for a mean."
            raise InputError.at("bad-option", "This is not a name, `=` and a number.", whole.span, remedy)
        name, goal = (Scalar(whole.span_of(*found.span(each)), found[each]) for each in (1, 2))
        return cls(name, goal)

    def read(self, setup: Setup) -> Target:
        """Raises `InputError` for an unknown name, or a number that does not suit the figure."""
        gauge, text = named_gauge(setup, self.name), self.goal.text
        number = text.removesuffix("%").strip()
        goal = Fraction(number.replace(",", ".")) / (100 if text.endswith("%") else 1)
        if re.search(",[0-9]{3}$", number):
            raise self._wrong(
                "This comma could mark thousands or decimals.", "Leave it out, or write a point."
            )
        if text.endswith("%") and not gauge.is_chance:
            remedy = f'Give a mean, or measure yes or no, as in `--measure "high={gauge.name} > 3"`.'
            raise self._wrong(f"`{gauge.key}` is a number, not a chance.", remedy)
        if gauge.is_chance and not 0 <= goal <= 1:
            remedy = (
                f"Write `{number}%`." if 1 < Fraction(number.replace(",", ".")) <= 100 else "Write `60%`."
            )
            raise self._wrong(f"`{gauge.key}` is a chance, which lies between 0% and 100%.", remedy)
        return Target(gauge, goal)

    def _wrong(self, message: str, remedy: str) -> InputError:
        return InputError.at("bad-option", message, self.goal.span, remedy)


def gauges_of(setup: Setup) -> list[Gauge]:
    """Every figure that can be asked for without naming a value. The likeliest to be meant come first."""
    rules, found = setup.book.rules, list[Gauge]()
    for name, measure in setup.measures.items():
        if measure.type in (TRUTH, NUMBER):
            found.append(Gauge("measure", name, measure.type == TRUTH))
        elif isinstance(measure.type, Choice):
            found += [Gauge("measure", name, value=word) for word in measure.type.words]
    endings = rules.root.pairs_of("endings")
    found += [
        Gauge("ending", name.text) for name, _ in sorted(endings, key=lambda each: not each[1].get("winners"))
    ]
    seats = list(setup.seats.values()) if endings else []
    found += [Gauge("seat", seat) for seat in seats]
    if any(node.get("scores") for _, node in endings):
        found += [
            Gauge("score", seat, False) for thing, seat in setup.seats.items() if thing != rules.game_master
        ]
    return [*found, Gauge("length", LENGTH, False)]


def find_gauge(gauges: Sequence[Gauge], name: str) -> Gauge | None:
    """By its key or its label, whatever the case and the spaces."""

    def folded(text: str) -> str:
        return re.sub(r"[\s_]", "", text).casefold()

    exact = (each for each in gauges if each.key == name)
    loose = (each for each in gauges if folded(name) in (folded(each.key), folded(each.label)))
    return next(exact, None) or next(loose, None)


def named_gauge(setup: Setup, name: Scalar, others: Sequence[str] = ()) -> Gauge:
    """Raises `InputError` if there is none. `others` are further names that would have been right."""
    gauges = gauges_of(setup)
    if found := find_gauge(gauges, name.text):
        return found
    measure, colon, value = (each.strip() for each in name.text.partition(":"))
    if measure not in setup.measures:
        remedy = suggest(name.text, [*(each.key for each in gauges), *setup.measures, *others])
        message = f"`{name.text}` is no measure, ending or seat here."
        raise InputError.at("unknown-name", message, name.span, remedy)
    words = [each.key for each in gauges if each.name == measure and each.value]
    if colon and value and not words:
        return Gauge("measure", measure, value={"true": "yes", "false": "no"}.get(value, value))
    remedy = suggest(name.text, words) if words else f"Name one of its values, as in `{measure}:VALUE`."
    raise InputError.at("bad-option", f"This is not one of the values of `{measure}`.", name.span, remedy)
