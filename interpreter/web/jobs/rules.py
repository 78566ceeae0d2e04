"""Copies a part of the base game into the house rule, removes one, and adds new rules and files.

A job that makes `changes` also gives the `place` to show once they are made.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from interpreter.rulebook.dotted_paths import PathError, Paths, short_path
from interpreter.rulebook.house_rule_edits import HouseRuleEditor, RulePath
from interpreter.rulebook.loader import load_sources
from interpreter.rulebook.rule_templates import Template, main_phase, templates_for, unused_id
from interpreter.rulebook.sources import Sources
from interpreter.rulebook.written_parts import as_written, comparable, written_parts
from interpreter.runtime.types import NUMBER
from interpreter.source.diagnostics import Report
from interpreter.source.editor_positions import EditorText
from interpreter.source.nodes import loose_scalar
from interpreter.source.plain_text import one_line
from interpreter.source.spans import SourceFile
from interpreter.source.trees import copied, plain
from interpreter.source.yaml_edits import YamlEditor
from interpreter.source.yaml_layout import layout_of
from interpreter.source.yaml_values import InlineList, Verbatim
from interpreter.web.jobs.creation import folder_name
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record, RequestRefused


@job
def parts(request: Request, file: str) -> Record:
    """What a house rule can change in one of the rules' files."""
    text = _text_of(request, file)
    place = _placer(file, text)
    return {
        "parts": [
            {
                "path": ".".join(short_path(each.path)),
                "sort": each.sort,
                "place": place(each.entry.start, each.entry.part.end),
            }
            for each in written_parts(text)
        ]
    }


@job
def change(request: Request, file: str, path: str) -> Record:
    """Copies the part as it stands, so that the rules stay the same until the copy is edited."""
    sources, text, keys = _sources(request), _text_of(request, file), short_path(path)
    part = next((each for each in written_parts(text) if short_path(each.path) == keys), None)
    if part is None:
        raise RequestRefused(f"`{path}` is no longer in this file.")
    own = sources.house_rules[-1].changes if sources.house_rules else ()
    for each in reversed(own):
        if each.verb in ("change", "remove") and part.path[: len(each.path)] == each.path:
            return {"changes": [], "place": request.place(each.span)}
    try:
        now = Paths(copied(sources.root)).follow(loose_scalar(path, "path")).node
    except PathError:
        now = None
    if now is None:
        raise RequestRefused(f"`{path}` is not in the rules any more: a house rule takes it out.")
    house_rule = _house_rule(request, sources)
    house_rule.restore(keys)
    # What house rules have changed inside the part goes into the copy.
    is_untouched = not any(
        each.path[: len(part.path)] == part.path[: len(each.path)]
        for layer in sources.house_rules
        for each in layer.changes
    )
    house_rule.change(keys, as_written(text, part.entry) if is_untouched else plain(now))
    if not _leaves_rules_alone(request, sources, after := house_rule.text()):
        raise RequestRefused(
            f"A house rule already changes something inside `{path}`, and a copy would undo that. "
            "Choose a single line of it instead."
        )
    return _shown(request, request.project, after, ("change", ".".join(keys)))


@job
def remove(request: Request, path: str) -> Record:
    """An action is also taken off offer."""
    sources, keys = _sources(request), short_path(path)
    house_rule = _house_rule(request, sources)
    for name, phase in sources.root.pairs_of("phases"):
        if any(keys == ("actions", each.text) for each in phase.scalars_of("actions")):
            house_rule.remove(("phases", name.text, *keys))
    house_rule.remove(keys)
    return _shown(request, request.project, house_rule.text(), ("remove",))


@job
def templates(request: Request) -> Record:
    return {
        "templates": [
            {"section": each.section, "title": each.title, "about": each.about}
            for each in _templates(request)
        ]
    }


@job
def add(request: Request, section: str, name: str, file: str | None = None) -> Record:
    """In a game of one's own the rule goes into `file`, if that holds rules. An action is put on offer."""
    sources = _sources(request)
    template = next((each for each in _templates(request) if each.section == section), None)
    if template is None:
        raise RequestRefused("This game has no place for such a rule.")
    words = re.sub(r"^[\d_]+", "", "_".join(re.findall(r"[^\W_]+", name.replace("'", "").lower())))
    rule_id = unused_id(sources.root, words or f"my_{template.title.lower()}")
    phase = main_phase(sources.root) if section == "actions" else None
    if sources.house_rules:
        house_rule = _house_rule(request, sources)
        house_rule.add((section, rule_id), Verbatim(template.text))
        if phase:
            _offer_in_house_rule(house_rule, ("phases", phase.text, "actions"), rule_id)
        return _shown(request, request.project, house_rule.text(), ("add", f"{section}.{rule_id}"))
    is_yaml = file is not None and file.lower().endswith((".yaml", ".yml"))
    target = (_rules_file(request, file) if is_yaml else None) or request.project
    editor = YamlEditor(request.typed_text(target) or "")
    editor.set((section, rule_id), Verbatim(template.text))
    others = []
    if phase:
        home = request.folder.root / phase.span.file.name
        is_here = request.folder.id_of(home) == request.folder.id_of(target)
        phases = editor if is_here else YamlEditor(request.typed_text(home) or "")
        phases.append(("phases", phase.text, "actions"), rule_id)
        others = [] if is_here else [request.change(home, phases.text())]
    shown = _shown(request, target, editor.text(), (section, rule_id))
    return shown | {"changes": shown["changes"] + others}


@job
def new_file(request: Request, name: str) -> Record:
    """An empty file of rules beside the game's main file, which includes it."""
    if _sources(request).house_rules:
        raise RequestRefused("A house rule is one file. Only a game can have several.")
    stem = folder_name(re.sub(r"(?i)\.ya?ml$", "", name.strip()))
    path = request.folder.unused_name(stem, ".yaml", request.project.parent)
    main = YamlEditor(request.typed_text(request.project) or "")
    main.append(("include",), path.name)
    text = f"# {one_line(name)}\n"
    return {
        "changes": [request.change(path, text), request.change(request.project, main.text())],
        "place": _placer(request.folder.id_of(path), text)(len(text), len(text)),
    }


def _sources(request: Request) -> Sources:
    if request.check.sources is None or not request.check.is_current:
        raise RequestRefused("A mistake keeps the rules from being read. Mend that first.")
    return request.check.sources


def _rules_file(request: Request, file: str | None) -> Path | None:
    return next((each for each in request.check.paths if request.folder.id_of(each) == file), None)


def _text_of(request: Request, file: str) -> str:
    path = _rules_file(request, file)
    return (path and request.typed_text(path)) or ""


def _house_rule(request: Request, sources: Sources) -> HouseRuleEditor:
    if not sources.house_rules:
        raise RequestRefused("This is a game, and no house rule. Change the rule where it stands.")
    return HouseRuleEditor(request.typed_text(request.project) or "")


def _offer_in_house_rule(house_rule: HouseRuleEditor, actions: RulePath, action: str) -> None:
    line = ("add", ".".join(actions))
    if house_rule.yaml.get(line) is None:
        house_rule.yaml.set(line, InlineList())
    house_rule.yaml.append(line, action)


def _templates(request: Request) -> list[Template]:
    root, checked = _sources(request).root, request.check.checked
    routines = checked.context.routines if checked else {}
    formulas = [name.text for name, _ in root.pairs_of("formulas") if name.text in routines]
    return list(templates_for(root, [name for name in formulas if routines[name].result() == NUMBER]))


def _leaves_rules_alone(request: Request, sources: Sources, house_rule: str) -> bool:
    files = request.workspace.files()
    files = replace(files, buffers={**files.buffers, request.project: house_rule})
    after = load_sources(request.project, Report(), files=files, release=sources.release)
    return after is not None and comparable(after.root) == comparable(sources.root)


def _shown(request: Request, path: Path, text: str, keys: RulePath) -> Record:
    """The change to a file, and the place of the value that the keys lead to, as far as they do."""
    part = layout_of(text)
    assert part is not None
    for key in keys:
        part = next((each.part for each in part.entries if each.key == key), part)
    if keys == ("remove",) and part.entries:
        part = part.entries[-1].part
    place = _placer(request.folder.id_of(path), text)(part.start, part.end)
    return {"changes": [request.change(path, text)], "place": place}


def _placer(file: str, text: str) -> Callable[[int, int], Record]:
    """Gives places in a text as the page holds it."""
    positions = EditorText(SourceFile(file, text), text)
    return lambda start, end: {
        "file": file,
        "start": positions.position_of(start)._asdict(),
        "end": positions.position_of(end)._asdict(),
    }
