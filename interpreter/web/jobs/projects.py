"""Lists the games and house rules that can be opened, and checks the open one."""

from collections.abc import Iterator
from pathlib import Path

from interpreter.rulebook.book_templates import templates_of
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE, bundled_names, bundled_root
from interpreter.rulebook.loader import base_of, is_house_rule
from interpreter.rulebook.new_files import included_by
from interpreter.scenarios import is_scenario_file
from interpreter.source.nodes import Node, Scalar
from interpreter.source.plain_text import one_line
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record


@job
def listing(request: Request) -> Record:
    root = request.folder.root
    own = [root, *(each for each in request.files.inside(root) if not each.name.startswith("."))]
    bundled = [bundled_root() / name for name in bundled_names()]
    return {
        "folder": str(root),
        "own": [_summary(request, each) for place in own for each in _projects_at(request, place, own=True)],
        "bundled": [_summary(request, each) for place in bundled for each in _projects_at(request, place)],
    }


@job
def check(request: Request, file: str | None = None) -> Record:
    """The rules, and with them the `file` in the editor if that is a scenario file."""
    found, paths = request.check.diagnostics, request.check.paths
    edited = request.folder.path_of(file) if file and request.folder.is_own_id(file) else None
    if edited and request.check.book and is_scenario_file(edited, request.files):
        validation = request.workspace.validate([edited])
        theirs = [
            each
            for each in validation.report.diagnostics
            if request.folder.id_of(each.span.file.name) == file
        ]
        found, paths = [*found, *theirs], [*paths, edited]
    project = describe(request, request.project)
    return {
        "project": project,
        "locked": _locked(request) if project["sort"] == "house-rule" else [],
        "earlierRelease": bool(request.check.sources and request.check.sources.release),
        "playable": request.check.book is not None,
        "diagnostics": [request.diagnostic(each) for each in found],
        "files": [request.folder.id_of(each) for each in paths],
        "rules": [request.folder.id_of(each) for each in request.check.paths],
    }


def _locked(request: Request) -> list[str]:
    """The files and whole packs that the open house rule builds on, and changes only by its own lines."""
    own = {request.project_id, *included_by(request.project, request.folder.root, files=request.files)}
    used = {request.folder.id_of(request.files.pack_of(each) or each) for each in request.check.paths}
    return sorted(used - own)


def describe(request: Request, path: Path) -> Record:
    """Read from the main file alone, so that a project with mistakes still has its name."""
    document = request.files.glance(path)
    base = base_of(path, request.files)
    sort_unknown = document is None and "extends:" in request.files.text(path)
    return {
        "id": request.folder.id_of(path),
        "name": _name_of(path, document),
        "text": document.text_of("text") if document else "",
        "sort": "house-rule" if sort_unknown or (document and is_house_rule(document)) else "game",
        "own": request.folder.is_own(path),
        "unread": document is None,
        "base": base
        and {"id": request.folder.id_of(base), "name": _name_of(base, request.files.glance(base))},
    }


def _name_of(path: Path, document: Node | None) -> str:
    unnamed = path.parent.name if path.name in (MAIN_FILE, HOUSE_RULE_FILE) else path.stem
    return one_line(document.text_of("name") if document else "") or unnamed


def _projects_at(request: Request, place: Path, own: bool = False) -> Iterator[Path]:
    files = request.files
    if own and not request.folder.is_own(place):
        return
    if files.is_folder(place):
        yield from (place / name for name in (MAIN_FILE, HOUSE_RULE_FILE) if files.is_file(place / name))
        if files.is_file(place / MAIN_FILE):
            shelf = files.inside(place / "house-rules")
            yield from (each for each in shelf if files.is_file(each) and not files.leaves_book(each))
    elif place.name not in (MAIN_FILE, HOUSE_RULE_FILE) and _stands_alone(request, place):
        yield place


def _stands_alone(request: Request, path: Path) -> bool:
    """Goes by the margin, so that a file with a mistake is still listed."""
    keys = {line.partition(":")[0] for line in request.files.text(path).splitlines()}
    return "extends" in keys or ({"format", "name"} <= keys and not is_scenario_file(path, request.files))


def _summary(request: Request, path: Path) -> Record:
    project, document = describe(request, path), request.files.glance(path)
    players = document and document.get("players")
    counts = (
        []
        if players is None
        else [players]
        if isinstance(players, Scalar)
        else map(players.get, ("min", "max"))
    )
    templates = templates_of(path.parent, request.files) if path.name == MAIN_FILE else {}
    text = project["text"]
    for name, setting in document.pairs_of("settings") if document else ():
        if isinstance(value := setting.get("value") or setting, Scalar):
            text = text.replace(f"{{{name.text}}}", value.text)
    return project | {
        "text": text,
        "players": "–".join(dict.fromkeys(each.text for each in counts if isinstance(each, Scalar))),
        "templates": [describe(request, each) for each in templates.values()],
        "gameMaster": bool(players and players.flag("game_master")),
        "size": sum(1 for _ in request.files.yaml_below(path.parent)) if not project["own"] else 0,
        "changed": path.stat().st_mtime if path.exists() else 0,
    }
