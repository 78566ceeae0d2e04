"""The parts of a comparison as the page takes them."""

from collections.abc import Iterator

from interpreter.analysis.comparison.figures import Shift
from interpreter.analysis.comparison.live import Found
from interpreter.analysis.comparison.parts import Measured, ScenarioChange
from interpreter.analysis.comparison.rules import RuleChange
from interpreter.analysis.comparison.sides import Side
from interpreter.analysis.comparison.values import value_changes, value_text
from interpreter.analysis.exact.odds import ENDING, WINNERS, Odds, OnlyMean, headlines, in_order
from interpreter.render.comparison import is_out_of_step, rule_lines, trouble_text
from interpreter.render.documents import Note
from interpreter.render.figures import json_float
from interpreter.render.odds import assumptions, caveats
from interpreter.scenarios import Scenario
from interpreter.source.nodes import Node
from interpreter.source.plain_text import counted
from interpreter.source.spans import Span
from interpreter.web.jobs.chart_records import as_float, distribution_record
from interpreter.web.jobs.request import Request
from interpreter.web.replies import Record


def rule_record(request: Request, change: RuleChange, variant: Side) -> Record:
    """It has either `values` or the `lines` of a diff."""
    span, node = _written_at(change, variant), change.new or change.old
    values = [
        {
            "field": " ".join(key for key in each.keys if key not in ("value", "default", "fields")),
            "before": value_text(each.old),
            "after": value_text(each.new),
            "place": request.place(place) if (place := each.new.span if each.new else span) else None,
        }
        for each in value_changes(change)
    ]
    return {
        "verb": change.verb,
        "path": change.path,
        "name": node.text_of("name") if node and change.verb != "reordered" else "",
        "place": request.place(span) if span else None,
        "values": values,
        "lines": [] if values else rule_lines(change),
    }


def _written_at(change: RuleChange, variant: Side) -> Span | None:
    """The line of a house rule that makes the change, or else the first part of the rule that differs."""
    for rule in reversed(variant.sources.house_rules):
        for each in rule.changes:
            if all(mine == its for mine, its in zip(change.path, each.path, strict=False)):
                return each.span
    return _first_difference(change.old, change.new).span if change.new else None


def _first_difference(old: Node | None, new: Node) -> Node:
    if old is None:
        return new
    parts = [(old.get(key.text), value) for key, value in new.pairs()]
    if not parts and new not in new.listed():
        parts = list(zip([*old.listed(), None], new.listed(), strict=False))
    differing = (pair for pair in parts if pair[0] is None or pair[0].span.text != pair[1].span.text)
    return next((_first_difference(*pair) for pair in differing), new)


def found_record(request: Request, found: Found) -> Record:
    twin, part = found
    loaded = next(each for each in (twin.variant, twin.base) if isinstance(each, Scenario))
    about = {
        "id": f"{request.folder.id_of(twin.file)}#{twin.title}",
        "title": twin.title,
        "place": request.place(loaded.span),
    }
    if isinstance(part, Measured):
        record = measured_record(part)
        if loaded.steps[0].dice or loaded.steps[0].cards:
            record["notes"].insert(0, "The start always has the same dice and cards.")
        if part.odds and not loaded.measures:
            record["figures"] = list(_ending_figures(part.odds, record["figures"]))
        return {"question": about | record}
    return {"scenario": about | _change_record(part)}


def _ending_figures(odds: tuple[Odds, Odds], figures: list[Record]) -> Iterator[Record]:
    """Names endings and winners as whole games do. A score counts only if every game reaches one."""
    renamed: dict[str, Record] = {}
    for name in (ENDING, WINNERS):
        sides = [each.measures[name] for each in odds]
        for label, value in zip(headlines(name, sides), in_order({*sides[0], *sides[1]}), strict=False):
            if name == ENDING:
                renamed[label] = {"group": "ending", "label": f"ending {value}" if value else "no ending"}
            elif value:
                verb = "win" if len(value) > 1 else "wins"
                renamed[label] = {"group": "winner", "label": f"{' and '.join(value)} {verb}"}
    return (
        each | renamed.get(each["label"], {})
        for each in figures
        if each["label"] in renamed or not each["isChance"]
    )


def _change_record(change: ScenarioChange) -> Record:
    return {
        "before": change.base and trouble_text(change.base),
        "after": change.variant and trouble_text(change.variant),
        "outOfStep": is_out_of_step(change),
    }


def measured_record(measured: Measured) -> Record:
    """`games` is None where the odds are exact."""
    spreads: dict[str, Record] = {}
    notes, pairs = list[Note](), measured.pairs
    if odds := measured.odds:
        for name in odds[0].measures:
            sides = [each.measures[name] for each in odds]
            if all(each.is_numeric and not isinstance(each, OnlyMean) for each in sides):
                spreads |= dict.fromkeys(headlines(name, sides), distribution_record(sides))
        assumed = {pair for each in odds for pair in each.assumed}
        notes = [*caveats(odds), *assumptions(assumed)]
    if pairs:
        before, now = pairs.base.errors, pairs.variant.errors
        for side, errors in (
            (("Left", now),) if before == now else (("Before: left", before), ("Now: left", now))
        ):
            if errors:
                text = f"{side} out for an error, or for never ending: {counted(errors, 'game')}."
                notes.append(Note(text, warning=True))
    return {
        "figures": [_figure(each, spreads.get(each.label)) for each in measured.shifts],
        "games": pairs.base.games if pairs else None,
        "trouble": _change_record(measured.trouble) if measured.trouble else None,
        "warnings": [each.text for each in notes if each.warning],
        "notes": [each.text for each in notes if not each.warning],
    }


def _figure(shift: Shift, spread: Record | None) -> Record:
    estimate = shift.estimate
    return {
        "label": shift.label,
        "group": shift.group,
        "isChance": shift.is_chance,
        "before": as_float(shift.base),
        "after": as_float(shift.variant),
        "verdict": shift.verdict,
        "interval": [json_float(estimate.low), json_float(estimate.high)] if estimate else None,
        "spread": spread,
    }
