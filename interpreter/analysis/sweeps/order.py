"""Reads `--sort`, and puts the cells of a table in that order."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from interpreter.analysis.exact.odds import Odds
from interpreter.analysis.simulation.tallies import Tally
from interpreter.analysis.sweeps.gauges import Gauge, gauges_of, named_gauge
from interpreter.analysis.sweeps.variants import Variants
from interpreter.analysis.sweeps.varied import is_number
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError
from interpreter.source.nodes import loose_scalar


class Order(NamedTuple):
    """By a figure, the highest first; by the varied name in this place, from A to Z; or as written."""

    variants: Variants
    by: Gauge | int | None = None
    reverse: bool = False

    @classmethod
    def read(cls, variants: Variants, written: str | None, reverse: bool, exact: bool = False) -> "Order":
        """Empty text stands for the first figure. Raises `InputError`."""
        name, base = loose_scalar(normalised(written or ""), "--sort"), variants.base
        if written is None or name.text in variants.names:
            return cls(variants, None if written is None else variants.names.index(name.text), reverse)
        if name.text in ("", "chance") and name.text not in base.measures:
            return cls(variants, gauges_of(base)[0], reverse)
        gauge = named_gauge(base, name, variants.names)
        if exact and (gauge.sort == "length" or (base.measures and gauge.sort != "measure")):
            remedy = "Sort by one of its columns."
            raise InputError.at("bad-option", f"This table does not show `{gauge.key}`.", name.span, remedy)
        return cls(variants, gauge, reverse)

    def arranged(self, results: Mapping[int, Odds] | Mapping[int, Tally]) -> list[int]:
        """The cells of the results. Those without the figure come last."""
        by = self.by
        if by is None:
            return sorted(results, reverse=self.reverse)
        if not isinstance(by, Gauge):
            labels = {cell: self.variants.labels(cell)[by] for cell in sorted(results)}
            return sorted(labels, key=lambda cell: _alphabetical(labels[cell]), reverse=self.reverse)
        figures = {cell: _figure(by, results[cell]) for cell in sorted(results)}
        known = {cell: figure for cell, figure in figures.items() if figure is not None}
        return [
            *sorted(known, key=known.__getitem__, reverse=not self.reverse),
            *(figures.keys() - known.keys()),
        ]


def _alphabetical(label: str) -> tuple[bool, Fraction, str]:
    return not is_number(label), Fraction(label if is_number(label) else 0), label.casefold()


def _figure(gauge: Gauge, result: Odds | Tally) -> Fraction | None:
    if isinstance(result, Odds):
        return gauge.exact(result)
    estimate = gauge.sampled(result)
    return Fraction(estimate.value) if estimate else None
