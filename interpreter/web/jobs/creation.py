"""Begins a house rule or a game in a new folder."""

import re
import unicodedata

from interpreter.rulebook.book_templates import book_of_template
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE, bundled_root
from interpreter.rulebook.new_files import copy_of_book, empty_book, from_template, titled_house_rule
from interpreter.scene.pictures import copied_pictures
from interpreter.source.atomic_writes import write_all
from interpreter.source.diagnostics import Report
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record, RequestRefused

_LONGEST_STEM = 50


@job
def house_rule(request: Request, name: str, base: str) -> Record:
    path, folder = request.folder.readable(base), request.folder.unused_name(folder_name(name))
    template = path if (main := book_of_template(path, request.files)) else None
    path = main or path
    is_bundled_game = path.name == MAIN_FILE and path.parent.parent == bundled_root()
    extended = path.parent.name if is_bundled_game else path.parent if path.name == MAIN_FILE else path
    if template:
        write_all(folder, from_template(template, extended, folder, request.files, name))
    elif isinstance(extended, str) or request.folder.is_own(path):
        write_all(folder, {HOUSE_RULE_FILE: titled_house_rule(name, extended, folder)})
    else:
        # A bundled house rule has no name that holds on another computer, so the new one is a copy.
        game = path.relative_to(bundled_root()).parts[0]
        write_all(folder, from_template(path, game, folder, request.files, name))
    return {"project": request.folder.id_of(folder / HOUSE_RULE_FILE)} | (
        {"isFromTemplate": True} if template else {}
    )


@job
def game(request: Request, name: str, original: str) -> Record:
    """A copy of the `original`, with its scenarios, odds, house rules and translations, or an empty game."""
    folder, report = request.folder.unused_name(folder_name(name)), Report()
    if not original:
        write_all(folder, {MAIN_FILE: empty_book(name)})
        return {"project": request.folder.id_of(folder / MAIN_FILE)}
    sources = request.workspace.check(request.folder.readable(original)).sources
    if sources is None or sources.house_rules:
        raise RequestRefused("Only a game whose files can be read can be copied.")
    files = copy_of_book(sources, folder, report, name) | copied_pictures(sources, report)
    report.raise_errors()
    write_all(folder, files)
    return {"project": request.folder.id_of(folder / MAIN_FILE)}


def file_stem(title: str) -> str:
    """A name that every system allows."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title.replace("'", "")).lower())
    stem = "-".join(words)[:_LONGEST_STEM].strip("-") or "untitled"
    return f"my-{stem}" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem


def folder_name(title: str) -> str:
    """Never that of a bundled game, which it would hide."""
    stem = file_stem(title)
    return f"my-{stem}" if (bundled_root() / stem).exists() else stem
