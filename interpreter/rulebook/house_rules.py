"""Applies house rules and settings to a merged book, one after another."""

from collections import abc
from pathlib import PurePosixPath
from typing import get_args

from interpreter.rulebook import outline
from interpreter.rulebook.clashes import Claim, Foreseen, Referee, Rivals
from interpreter.rulebook.editor import Editor
from interpreter.rulebook.entry_patterns import generate_entries
from interpreter.rulebook.given_settings import apply_setting
from interpreter.rulebook.house_rule_lines import apply_lines
from interpreter.rulebook.later_names import paths_to_hide
from interpreter.rulebook.layers import COMBINING_KEYS, Combination, Layer
from interpreter.rulebook.sample_content import drop_sample_content
from interpreter.rulebook.short_forms import expand_short_forms
from interpreter.rulebook.sources import Change, HouseRule, Setting, Verb
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Mapping
from interpreter.source.trees import copied

VERBS: tuple[Verb, ...] = get_args(Verb)
_CONTENT = ("kinds", "choices", "catalogs", *outline.CATALOG_SECTIONS)


def apply_layers(
    root: Mapping,
    layers: list[Layer],
    settings: abc.Sequence[Setting],
    report: Report,
    is_expanded: bool = False,
) -> tuple[HouseRule, ...]:
    """Changes `root` itself, but none of the trees in it or in the layers, which other books may share.

    Where a later rule is preferred to an earlier one, the clash shows only when the earlier has been applied.
    All are then applied afresh, and the earlier rule steps aside for the changes that it now foresees.
    """
    if layers and root.get("added_later") and (hidden := paths_to_hide(root, layers)):
        from interpreter.rulebook.respelling import respell

        respell(root, hidden, layers)
    if not is_expanded:
        _expand(root, report)
    keys, sections = dict(root.keys), dict(root.values)
    foreseen: Foreseen = {}
    while True:
        known, found = len(foreseen), Report()
        root.keys, root.values = dict(keys), dict(sections)
        applied = _apply_once(root, Combination(layers, found), foreseen, found)
        if len(foreseen) == known:
            break
    report.extend(found.diagnostics)
    if layers and "goes_with" in sections:
        drop_sample_content(root, Mapping(root.span, sections, keys))
    editor = Editor(root, report)
    for key, value in settings:
        apply_setting(editor, key, copied(value))
    editor.check_shapes()
    if settings:
        _expand(root, report, editor.changes)
    return applied


def _expand(root: Mapping, report: Report, changes: list[Change] | None = None) -> None:
    generate_entries(root, report)
    if changes is None or any(each.path[0] in _CONTENT for each in changes):
        expand_short_forms(root, report)


def _apply_once(
    root: Mapping, combination: Combination, foreseen: Foreseen, report: Report
) -> tuple[HouseRule, ...]:
    applied, claims = list[HouseRule](), list[Claim]()
    for layer in combination.layers:
        rivals = [each for each in claims if each.layer.file not in layer.builds_on]
        rivals += [each for each in foreseen.values() if combination.wins(each.layer.file, layer.file)]
        editor = Editor(root, report, Referee(layer, combination, Rivals(rivals), foreseen))
        apply_lines(
            editor, [copied(each) for each in (*layer.included.parts, layer.node)], layer.included.sheets
        )
        _expand(root, report, editor.changes)
        name = layer.node.text_of("name") or PurePosixPath(layer.file).stem
        extended = layer.extended if any(map(layer.node.get, COMBINING_KEYS)) else {}
        text, changes = layer.node.text_of("text"), tuple(editor.changes)
        applied.append(HouseRule(name, text, layer.file, changes, extended, layer.builds_on))
        claims += [Claim(layer, each) for each in editor.changes]
    combination.report_idle_omissions()
    return tuple(applied)
