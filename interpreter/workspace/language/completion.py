"""What may be typed at a cursor, the likeliest first.

Keys, listed values and the sort of a value all come from the schemas. The tables here only add which of a
book's names a key takes, so a new key that holds an expression, a text or steps needs no entry.
"""

import re
from typing import NamedTuple

from interpreter.rulebook import outline
from interpreter.rulebook.bundled import bundled_names
from interpreter.rulebook.locations import yaml_files
from interpreter.runtime.types import Type
from interpreter.source.spans import Span
from interpreter.workspace.language import scenario_completion as scenarios
from interpreter.workspace.language.descriptions import describe_key
from interpreter.workspace.language.documents import Document
from interpreter.workspace.language.expression_completion import (
    complete_expression,
    complete_text,
    type_names,
)
from interpreter.workspace.language.layout_completion import layout_keys, layout_values
from interpreter.workspace.language.path_completion import complete_anchor, complete_path
from interpreter.workspace.language.probes import MARKER, Probe, probe_at
from interpreter.workspace.language.spots import Level, entry_kind, level_at
from interpreter.workspace.language.suggestions import Suggestion, fields_of, named, of_sort, values

# For a value's address in the schemas, the sorts of name that it takes.
_NAMES_TAKEN = {
    address: sorts.split()
    for sorts, addresses in {
        "kind": "kind.is kind.held_by catalog.kind entry.is action.by phase.by rulebook.actions_by",
        "kind entry": "given.is",
        "entry": "entry.holds given.holds",
        "tag": "action.tags step.offer",
        "formula": "modifier.formula",
        "action procedure phase tag": "trigger.before trigger.after trigger.instead_of",
        "phase": "phase.phases scenario.start start.phase",
        "action tag": "phase.actions",
        "ending": "start.ending scripted.ending",
    }.items()
    for address in addresses.split()
}
_PATH_HOLDERS = ("house-rule.change", "house-rule.add", "house-rule.insert")
_HAS_COLON = re.compile(r"\w* *:")
_FILE_NAMES = (
    "rulebook.include",
    "house-rule.include",
    "house-rule.extends",
    "scenario.rulebook",
    "scenario.with",
)


class Completions(NamedTuple):
    """A suggestion replaces `typed`. They are not yet filtered by it."""

    typed: Span
    suggestions: list[Suggestion]


def complete(document: Document, offset: int) -> Completions:
    probe = probe_at(document, offset)
    if probe is None:
        return Completions(Span(document.file, offset, offset), [])
    spot = probe.spot
    if spot.is_key:
        found = _keys(probe, spot.levels[-2])
        if _HAS_COLON.match(document.file.text, offset):
            found = [each._replace(insert=each.insert.removesuffix(": ")) for each in found]
    else:
        found = _values(probe) if spot.shape.takes_text else []
        if probe.may_be_key and spot.shape.takes_keys:
            found = _keys(probe, spot.levels[-1]) + found
    unique: dict[str, Suggestion] = {}
    for each in found:
        if MARKER not in each.label:
            unique.setdefault(each.insert, each)
    return Completions(probe.typed, list(unique.values()))


def _keys(probe: Probe, holder: Level) -> list[Suggestion]:
    shape = holder.shape
    if shape.address in _PATH_HOLDERS:
        return complete_path(probe)
    if probe.before:
        return []
    own = [each for each in _named_keys(probe, holder) if holder.node.get(each.label) is None]
    return own + [
        Suggestion(key, f"{key}: ", "key", "", describe_key(key, shape.under(key)))
        for key in shape.keys_beside(holder.node)
    ]


def _named_keys(probe: Probe, holder: Level) -> list[Suggestion]:
    """The keys that are names of the book, such as an entry's fields."""
    address, root = holder.shape.address, probe.spot.root
    if holder.path[:1] == ("layout",):
        return layout_keys(probe, holder.path)
    if holder.shape.name == "entry":
        kind = entry_kind(root, holder)
        procedures = values(outline.members(root, kind, "procedures"), "a procedure", ": ")
        return named(fields_of(probe.index, probe.index.rules.kinds.get(kind)), ": ") + procedures
    if holder.shape.name == "given":
        return named(scenarios.given_fields(probe, holder.path[-1]), ": ")
    if address.endswith(".cost"):
        action = probe.spot.around("action")
        payer = (action and action.node.text_of("by")) or root.text_of("actions_by", "player")
        own = fields_of(probe.index, probe.index.rules.kinds.get(payer))
        numbers = [each for each in own if str(each.type) == "number"]
        return named([*of_sort(probe.index, "currency"), *numbers], ": ")
    if address == "step.with" and (step := probe.spot.around("step")):
        given = [
            each.type for each in of_sort(probe.index, "entry") if each.name == step.node.text_of("give")
        ]
        return named(fields_of(probe.index, given[0]) if given else of_sort(probe.index, "field"), ": ")
    if address.endswith((".answers", ".always")):
        return scenarios.questions(probe, standing=address.endswith("always"))
    if holder.shape.name == "lookup":
        return named(of_sort(probe.index, "word"), ": ")
    if address == "scenario.given":
        return scenarios.given_things(probe)
    if address == "translation.names":
        return named(of_sort(probe.index, "entry", "action", "kind", "field", "word", "phase"), ": ")
    sort = "setting" if address == "scenario.settings" else "entry" if address.endswith(".holds") else ""
    return named(of_sort(probe.index, sort), ": ") if sort else []


def _values(probe: Probe) -> list[Suggestion]:
    spot = probe.spot
    shape, last = spot.shape, spot.levels[-1]
    address, key = shape.address, shape.address.rpartition(".")[2]
    if shape.words:
        return values(shape.words)
    if last.path[:1] == ("layout",):
        return layout_values(probe, last.path)
    if address in _NAMES_TAKEN:
        return named(of_sort(probe.index, *_NAMES_TAKEN[address]))
    if address in _FILE_NAMES:
        return _file_names(probe, key)
    if address == "house-rule.remove":
        return complete_path(probe)
    if address in ("insertion.before", "insertion.after"):
        return complete_anchor(probe)
    if key in ("type", "gives") or shape.name == "parameter":
        return type_names(probe.index)
    if shape.name == "field" and not probe.before.rstrip().removesuffix("list of").removesuffix("deck of"):
        return type_names(probe.index) + complete_expression(probe)
    if shape.name == "limit":
        return _phrase(probe, ["once per"], ["per"])
    if address in ("step.until", "field.resets"):
        edges = [f"{edge} of{whose}" for whose in ("", " their next") for edge in ("end", "start")]
        return _phrase(probe, edges, ["of", "next", "their", "the", "this"])
    if shape.name in ("text", "about"):
        return complete_text(probe)
    if probe.document.role == "scenario" and (found := _scenario_values(probe, last)) is not None:
        return found
    if key == "for_each" and shape.name == "phrase":
        return complete_expression(probe) if " in " in probe.before else []
    if shape.name in ("name", "names", "label", "phrase", "count", "choice", "wording") or not shape.name:
        return []
    found = complete_expression(probe, _wanted(probe), is_step=shape.keyed.name == "step")
    if address == "step.give":
        found.sort(key=lambda each: each.sort != "entry")
    return found


def _scenario_values(probe: Probe, last: Level) -> list[Suggestion] | None:
    address = last.shape.address
    if address in ("scripted.do", "answer.do"):
        return scenarios.complete_line(probe)
    if address == "scripted.refused":
        return scenarios.refusals(probe)
    if address.endswith(".answers.*"):
        return scenarios.answers_to(probe, last.path[-1])
    if address == "scenario.always.*" and not probe.before:
        return scenarios.answers_to(probe, last.path[-1]) + complete_expression(probe)
    if address.endswith((".dice", ".cards")):
        return named(of_sort(probe.index, "entry", "word")) if probe.typed.text[:1].isalpha() else []
    if address.endswith(".winners"):
        return named(scenarios.players(probe))
    return [] if address.endswith(".says") else None


def _wanted(probe: Probe) -> Type | None:
    """The type of the field or the setting whose value this is."""
    spot = probe.spot
    path = spot.levels[-1].path
    if spot.shape.address == "entry.*":
        entry = spot.around("entry") or level_at(spot.root, path[:-1])
        known = fields_of(probe.index, probe.index.rules.kinds.get(entry_kind(spot.root, entry)))
    elif spot.shape.address == "given.*":
        known = scenarios.given_fields(probe, path[-2])
    else:
        known = of_sort(probe.index, "setting") if path[-2:-1] == ("settings",) else []
    return next((each.type for each in known if each.name == path[-1]), None)


def _phrase(probe: Probe, openings: list[str], before_phase: list[str]) -> list[Suggestion]:
    """Fixed words that end in the name of a phase."""
    phases, typed = of_sort(probe.index, "phase"), probe.before.split()
    ways = [f"{opening} {phase.name}" for opening in openings for phase in phases]
    rest = values(each.removeprefix(probe.before) for each in ways if each.startswith(probe.before))
    return named(phases) + rest if typed and (typed[-1] in before_phase or typed[-1].endswith("'s")) else rest


def _file_names(probe: Probe, key: str) -> list[Suggestion]:
    document = probe.document
    folder, _, begun = probe.before.rpartition("/")
    if key == "with":
        shelf = document.sources and document.sources.folder
        names = (
            [each.rpartition(".")[0] for each in yaml_files(shelf / "house-rules", document.files)]
            if shelf
            else []
        )
    else:
        inside = document.files.inside(document.path.parent / folder)
        names = [each.name for each in inside if each != document.path and not each.name.startswith(".")]
        names = names if key == "include" or folder else bundled_names() + names
    found = values(each for each in names if each.startswith(begun))
    return [each._replace(insert=each.insert.removeprefix(begun)) for each in found]
