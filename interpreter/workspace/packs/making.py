"""From a book's name to a pack's bytes."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from interpreter.game.earlier_releases import NamedRules
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE, is_bundled
from interpreter.rulebook.files import Files
from interpreter.rulebook.packs.archive import PACK_SUFFIX, pack_bytes, read_pack, unfit_name
from interpreter.rulebook.sources import Sources, path_of
from interpreter.scenarios import Library
from interpreter.source.atomic_writes import NotWritten, holds_something, write_safely
from interpreter.source.decoding import display_name, file_start
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.trees import plain
from interpreter.source.yaml_edits import YamlEditor
from interpreter.workspace.packs.contents import Contents
from interpreter.workspace.packs.layout import places_of
from interpreter.workspace.packs.references import followed, rewritten


@dataclass(frozen=True)
class MadePack:
    data: bytes
    # The files inside.
    names: list[str]


def make_pack(book: str, library: Library) -> MadePack:
    """Packs the rules with the library's overrides. Raises `InputError` if they have a mistake."""
    sources = library.open(book).sources
    assert sources is not None
    contents = Contents(library.files, Report())
    named = contents.add_named(book, library.overrides.house_rules)
    is_alone = len(named) == 1 and not sources.settings and named[0] in contents.files
    # A house rule brings along whatever it extends.
    while len(named) > 1 and named[0] in contents.bases_of(named[1]):
        named = named[1:]
    places = places_of(contents, named[0] if is_alone else None)
    files = {name: _content(contents, path, places) for path, name in places.items()}
    if MAIN_FILE not in files and HOUSE_RULE_FILE not in files:
        files[HOUSE_RULE_FILE] = _joining_rule(named, sources, places).encode()
    if unfit := unfit_name(files):
        path = next(path for path, name in places.items() if name == unfit[0])
        message = f"This file cannot be packed, because `{unfit[0]}` {unfit[1]}."
        raise InputError.at("unsafe-pack", message, file_start(display_name(path)), "Rename it.")
    data = pack_bytes(files)
    _check_opens(data)
    return MadePack(data, sorted(files))


def write_pack(path: Path, data: bytes) -> None:
    """Takes the place of an earlier pack, but of no other file. Raises `NotWritten`."""
    files = Files()
    if path.suffix.lower() != PACK_SUFFIX:
        raise NotWritten(path, f"a pack's name must end in `{PACK_SUFFIX}`")
    if holds_something(path) and not files.is_folder(path):
        raise NotWritten(path, "the file that is there is no pack. Choose another name")
    write_safely(path, data)


def _content(contents: Contents, path: Path, places: dict[Path, str]) -> bytes:
    """The file as it is, unless it names another that has moved."""
    content = contents.disk.content(path, contents.report)
    contents.report.raise_errors()
    assert content is not None
    name, new_texts = places[path], {}
    for reference, target in contents.targets.get(path, {}).items():
        place = places.get(target, "")
        folder = posixpath.dirname(place) or "."
        meant = [place, folder] if posixpath.basename(place) in (MAIN_FILE, HOUSE_RULE_FILE) else [place]
        if place and followed(name, reference.text) in meant:
            continue
        if (new := _spelt(target, name, places)) != reference.text:
            new_texts[reference] = new
    is_renamed = name == HOUSE_RULE_FILE != path.name
    document = contents.disk.glance(path) if new_texts or is_renamed else None
    if document and new_texts:
        content = rewritten(document, new_texts)
    if document and is_renamed and not document.get("name"):
        # It went by its file's name.
        editor = YamlEditor(content if isinstance(content, str) else document.span.file.text)
        editor.set(["name"], path.stem)
        content = editor.text()
    return content.encode() if isinstance(content, str) else content


def _spelt(target: Path, file: str, places: dict[Path, str]) -> str:
    """How a file in the pack names a book or a house rule."""
    if is_bundled(target) and target not in places:
        return target.parent.name
    place = places[target]
    if posixpath.basename(place) == MAIN_FILE:
        place = posixpath.dirname(place)
    return posixpath.relpath(f"/{place}", posixpath.dirname(f"/{file}"))


def _joining_rule(named: Sequence[Path], sources: Sources, places: dict[Path, str]) -> str:
    """The house rule that stands for a whole command line."""
    extends = [_spelt(each, HOUSE_RULE_FILE, places) for each in named]
    parts = [rule.name for rule in sources.house_rules]
    parts += [f"{name.text} = {plain(value)}" for name, value in sources.settings]
    editor = YamlEditor("# The game, the house rules and the settings that were packed together.\n")
    editor.set(["extends"], extends if len(extends) > 1 else extends[0])
    editor.set(["name"], ", ".join(parts) or sources.root.text_of("name"))
    for setting in sources.settings:
        editor.set(["change", ".".join(path_of(setting))], plain(setting[1]))
    return editor.text()


def _check_opens(data: bytes) -> None:
    """Loads the pack's rules from nowhere on the disk, as a friend will."""
    folder = Path(Path.cwd().anchor, "the pack")
    pack, report = read_pack(folder.name, data), Report()
    buffers = {folder / name: content for name, content in pack.files.items()}
    NamedRules(folder, (), Files(buffers)).fitting_sources(report)
    report.raise_errors()
