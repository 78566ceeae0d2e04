"""Finds the rules that a modifier or a trigger names."""

import re

from interpreter.checker.context import Context
from interpreter.source.diagnostics import Edit, Remedy, changes_of, editing, suggest, write
from interpreter.source.nodes import Scalar

# For each way to write a target: the full names that it may mean, and their places among the hookable rules.
Spellings = dict[str, dict[str, list[int]]]


def target_spellings(context: Context) -> Spellings:
    spellings: Spellings = {}
    for at, rule in enumerate(context.hookable):
        section, own = rule.path.split(".")[-2:]
        for full in (f"{section}.{own}", *(f"tags.{tag}" for tag in rule.tags)):
            for written in (full, full.partition(".")[2]):
                spellings.setdefault(written, {}).setdefault(full, []).append(at)
    return spellings


def targets(context: Context, spellings: Spellings, name: Scalar, time: str) -> list[int]:
    found = spellings.get(name.text, {})
    context.named_tags.add(name.text.removeprefix("tags."))
    usable = {
        full: places for full, places in found.items() if full.startswith("formulas.") == (time == "formula")
    }
    for full in usable or found:
        section, _, own = full.partition(".")
        context.note_use((section, own), name.span)
    if len(usable) == 1:
        return next(iter(usable.values()))
    if usable:
        remedy = write(*usable)
        context.report.error("ambiguous-name", f"`{name.text}` has more than one meaning.", name.span, remedy)
    elif found and time == "formula":
        formulas = [each for each in spellings if f"formulas.{each}" in spellings]
        related = [each for each in formulas if name.text in each] or formulas
        guess = suggest(name.text, related)
        remedy = Remedy(f"Use a trigger instead, or name a formula. {guess}", *changes_of(guess))
        message = f"`{name.text}` is no formula, so a modifier cannot alter it."
        context.report.error("wrong-type", message, name.span, remedy)
    elif found:
        message = f"`{name.text}` is a formula, so a trigger cannot alter it."
        context.report.error("wrong-type", message, name.span, "Use a modifier instead.")
    else:
        rules = [
            rule for rule in context.hookable if rule.path.startswith("formulas.") == (time == "formula")
        ]
        known = [word for rule in rules for word in (rule.path.rpartition(".")[2], *rule.tags)]
        what = "formula" if time == "formula" else "procedure, action, tag or phase"
        remedy = suggest(name.text, known)
        if (last := name.text.rpartition(" ")[2]) in context.phases and time != "formula":
            remedy = _edge_of_phase(name, last)
        context.report.error("unknown-name", f"There is no {what} named `{name.text}`.", name.span, remedy)
    return []


def _edge_of_phase(name: Scalar, phase: str) -> str:
    """The remedy for `after: end of turn`. The words say which edge is meant, whatever the key."""
    advice = f"Write `before: {phase}` for its start, or `after: {phase}` for its end."
    key = re.search(r"(before|after): *$", name.span.before.text)
    edge = re.search(r"\b(?:(start|beginning)|end) of (?:the |a |each |every )?\w+$", name.text)
    if not key or not edge:
        return advice
    new = f"{'before' if edge[1] else 'after'}: {phase}"
    return editing(advice, Edit(name.span.part(-len(key[0]), len(name.span.text)), new))
