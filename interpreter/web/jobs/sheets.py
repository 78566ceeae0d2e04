"""Takes a dropped spreadsheet into the open project: `preview`, then `store`, then `include`."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from interpreter.rulebook import outline
from interpreter.rulebook.files import Content, Files
from interpreter.rulebook.house_rule_edits import HouseRuleEditor
from interpreter.rulebook.sheets.columns import catalog_kinds
from interpreter.rulebook.sheets.reading import SHEET_SUFFIXES, Sheets
from interpreter.scenarios import Library
from interpreter.source import limits
from interpreter.source.atomic_writes import write_safely
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.grids import Grid
from interpreter.source.nodes import loose_scalar
from interpreter.source.yaml_edits import YamlEditor
from interpreter.web.documents import version_of
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record, RequestRefused
from interpreter.web.uploads import safe_name, uploaded
from interpreter.workspace.sheet_intake import Part, effects_between, include_items, new_fields, parts_of

_MISTAKES_SHOWN = 5
_NAMES_SHOWN = 6


@job
def preview(request: Request, name: str, content: object, choices: Record) -> Record:
    """What the rules would be with the sheet. Nothing is written."""
    path, data = _place_for(request, name), _sheet_bytes(content)
    files = _with(request, {path: data})
    parts = _parts(request, path, files, choices)
    library, report = Library(files=_with(request, {path: data, **_texts(request, path, parts)})), Report()
    after = library.load(loose_scalar(str(request.project), ""), report).sources
    before = request.check.sources
    known = {(each.code, each.message) for each in request.check.diagnostics if each.severity == "warning"}
    found = [each for each in report.diagnostics if (each.code, each.message) not in known]
    found.sort(key=lambda each: each.severity)
    old = _old_bytes(path)
    return {
        "file": request.folder.id_of(path),
        "version": version_of(old),
        "replaces": old not in (None, data),
        "included": _is_included(request, path),
        "catalogs": list(catalog_kinds(before.root)) if before else [],
        "parts": [asdict(each) for each in parts],
        "effects": [
            {"catalog": each.catalog}
            | {key: _some(getattr(each, key)) for key in ("added", "changed", "removed")}
            for each in (effects_between(before.root, after.root) if before and after else ())
        ],
        "mistakes": [_mistake(each, parts) for each in found[:_MISTAKES_SHOWN]],
        "errors": report.error_count,
        "more": len(found[_MISTAKES_SHOWN:]),
    }


@job
def store(request: Request, name: str, content: object, version: str | None) -> Record:
    """`version` is that of the file which the user agreed to replace, as `preview` gave it."""
    path, data = _place_for(request, name), _sheet_bytes(content)
    if (old := _old_bytes(path)) != data:
        if version_of(old) != version:
            raise RequestRefused(f"`{path.name}` has changed meanwhile, so it was left as it is.")
        write_safely(path, data)
    return {"file": request.folder.id_of(path), "version": version_of(data)}


@job
def include(request: Request, name: str, choices: Record) -> Record:
    path = _place_for(request, name)
    texts = _texts(request, path, _parts(request, path, request.files, choices))
    return {"changes": [request.change(file, text) for file, text in texts.items()]}


def _place_for(request: Request, name: str) -> Path:
    """The project's sheet of that name, or else a place beside its main file."""
    home, name = request.folder.writable(request.folder.id_of(request.project)).parent, safe_name(name)
    if not name.lower().endswith(SHEET_SUFFIXES):
        raise RequestRefused(f"`{name}` cannot be read as a sheet. Save it as .xlsx, .ods or CSV UTF-8.")
    own = [each for each in request.check.paths if home in each.parents and not request.files.pack_of(each)]
    alike = sorted(
        (each for each in own if each.name.lower() == name.lower()), key=lambda each: len(each.parts)
    )
    return request.folder.writable(request.folder.id_of(alike[0] if alike else home / name))


def _is_included(request: Request, path: Path) -> bool:
    return path in map(request.files.real, request.check.paths)


def _sheet_bytes(content: object) -> bytes:
    if len(data := uploaded(content)) > limits.FILE_BYTES:
        raise RequestRefused(
            f"A spreadsheet may have {limits.FILE_BYTES:,} bytes. Split it, or take its pictures out."
        )
    return data


def _old_bytes(path: Path) -> bytes | None:
    report = Report()
    content = Files().content(path, report) if os.path.lexists(path) else None
    report.raise_errors()
    return content.encode() if isinstance(content, str) else content


def _with(request: Request, contents: dict[Path, Content]) -> Files:
    return Files({**request.files.buffers, **contents}, request.files.parsed)


def _parts(request: Request, path: Path, files: Files, choices: Record) -> list[Part]:
    """None for a sheet that is included already, since the rules say what it is."""
    sheets = files.read(path, report := Report())
    if report.errors and (mistake := _mistake(report.errors[0]))["place"]:
        raise RequestRefused(f"In {mistake['place']}: {mistake['text']}")
    report.raise_errors()
    if _is_included(request, path):
        return []
    if not request.check.sources or not request.check.is_current:
        raise RequestRefused("The rules have a mistake. Mend that first.")
    if not catalog_kinds(root := request.check.sources.root):
        raise RequestRefused(
            "This game has no catalogs, such as weapons or cards, for a spreadsheet to fill."
        )
    assert isinstance(sheets, Sheets)
    if not (parts := parts_of(root, path.name, sheets, choices)):
        raise RequestRefused(f"`{path.name}` has no rows.")
    return parts


def _texts(request: Request, path: Path, parts: list[Part]) -> dict[Path, str]:
    """The files that change, with the sheet included and its new fields declared."""
    sources = request.check.sources
    if not sources or not (items := include_items(sources.root, path.name, parts)):
        return {}
    texts = {request.project: request.typed_text(request.project) or ""}
    for keys, default in new_fields(sources.root, parts).items():
        if sources.house_rules:
            rule = HouseRuleEditor(texts[request.project])
            rule.add(keys, default)
            texts[request.project] = rule.text()
        else:
            kind = (outline.node_at(sources.root, "kinds") or sources.root).span
            declared = next(
                (key.span for key, _ in sources.root.pairs_of("kinds") if key.text == keys[1]), kind
            )
            file = request.folder.path_of(request.folder.id_of(declared.file.name))
            book = YamlEditor(texts.get(file) or request.typed_text(file) or "")
            book.set(keys, default)
            texts[file] = book.text()
    for item in items:
        editor = YamlEditor(texts[request.project])
        editor.append(["include"], item)
        texts[request.project] = editor.text()
    return texts


def _some(names: list[str]) -> Record:
    return {"count": len(names), "names": names[:_NAMES_SHOWN]}


def _mistake(found: Diagnostic, parts: Sequence[Part] = ()) -> Record:
    file = found.span.file
    place = file.place_name(found.span.start) if isinstance(file, Grid) else ""
    remedy = found.remedy
    if found.code == "missing-field" and any(each.unknown for each in parts):
        remedy = "If a column above holds it, choose “Read it as” there. Otherwise add such a column."
    return {"severity": found.severity, "place": place, "text": f"{found.message} {remedy}".strip()}
