"""From what a user called a book or a house rule to its file."""

import os
import unicodedata
from pathlib import Path

from interpreter.rulebook.bundled import (
    HOUSE_RULE_FILE,
    MAIN_FILE,
    bundled_folder,
    bundled_names,
    bundled_root,
)
from interpreter.rulebook.files import SUFFIXES, Files, real
from interpreter.rulebook.packs.archive import PACK_SUFFIX
from interpreter.source.decoding import display_name
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.nodes import Scalar

__all__ = ["SUFFIXES", "find_book", "find_house_rule", "joined", "real", "similar_files", "yaml_files"]


def joined(folder: Path, written: str) -> Path:
    """Reads `\\` as `/`, and finds a name whose accents the disk stores apart from their letters."""
    if os.path.lexists(path := folder / written):
        return path
    if not os.path.lexists(folder):
        # A file that is not saved yet may lie in a folder that is not there, out of which no `..` leads.
        return Path(os.path.normpath(path))
    for form in ("NFC", "NFD"):
        if os.path.lexists(twin := folder / unicodedata.normalize(form, written.replace("\\", "/"))):
            return twin
    return path


def yaml_files(folder: Path, files: Files | None = None) -> list[str]:
    return [path.name for path in (files or Files()).inside(folder) if path.name.endswith(SUFFIXES)]


def similar_files(folder: Path, written: str, files: Files) -> list[str]:
    """The files that a wrong name may have meant, spelt from `folder`."""
    parent = Path(written).parent
    return [(parent / name).as_posix() for name in yaml_files(folder / parent, files)]


def _file_at(folder: Path, written: str, files: Files) -> Path | None:
    path = joined(folder, written)
    for name in (MAIN_FILE, HOUSE_RULE_FILE):
        if files.is_file(path / name):
            return path / name
    return path if files.exists(path) and not files.is_folder(path) else None


def report_outside_pack(reference: Scalar, report: Report) -> None:
    message = f"`{reference.text}` lies outside the pack, and a pack reads nothing there."
    report.error("unsafe-pack", message, reference.span, "Ask for a new copy, made with `rulebrew pack`.")


def _may_follow(reference: Scalar, path: Path, report: Report, files: Files) -> bool:
    """False after reporting that the path leads into a pack that is refused, or out of its own."""
    own = files.pack_of(Path(reference.span.file.name))
    if own and ("\0" in str(path) or not any(map(files.real(path).is_relative_to, (own, bundled_root())))):
        report_outside_pack(reference, report)
        return False
    pack = files.pack_of(path)
    return pack is None or files.open_pack(pack, report) is not None


def find_book(
    reference: Scalar, report: Report, beside: Path | None = None, files: Files | None = None
) -> Path | None:
    """The file of a book or a house rule. `beside` is the file that names it, if a file does."""
    written, files = reference.text, files or Files()
    folder = beside.parent if beside else Path()
    if not _may_follow(reference, joined(folder, written), report, files):
        return None
    if found := _file_at(folder, written, files):
        if found.parent == joined(folder, written) and not files.real(found).is_relative_to(
            files.real(found.parent)
        ):
            message = f"`{display_name(found)}` is a link to a file outside its folder."
            report.error("outside-folder", message, reference.span, "Copy the file into the book's folder.")
            return None
        return found if files.resolved(found, report, reference.span) else None
    # A file inside a copy of a bundled book means that copy.
    for around in real(beside).parents if beside else ():
        if around.name == written and files.is_file(around / MAIN_FILE):
            return around / MAIN_FILE
        if around == files.pack_of(around):
            break
    if bundled := bundled_folder(written):
        return bundled / MAIN_FILE
    games = "The bundled games are " + ", ".join(f"`{name}`" for name in bundled_names()) + "."
    if files.is_folder(path := joined(folder, written)):
        message = f"The folder `{display_name(path)}` has no `{MAIN_FILE}`."
        remedy = f"Name the book's main file `{MAIN_FILE}`, or give the path of a file. {games}"
    else:
        message = f"`{written}` is neither a bundled game nor a folder or file."
        remedy = suggest(written, [*bundled_names(), *similar_files(folder, written, files)], games)
    report.error("unknown-book", message, reference.span, remedy)
    return None


def find_house_rule(
    reference: Scalar, book_folder: Path, report: Report, beside: Path | None, files: Files
) -> Path | None:
    """A path, or the bare name of a file in the book's house-rules folder."""
    written = reference.text
    folder = beside.parent if beside else Path()
    if not _may_follow(reference, joined(folder, written), report, files):
        return None
    shelf = book_folder / "house-rules"
    places = [joined(folder, written), joined(book_folder, written)]
    places += [joined(shelf, written + suffix) for suffix in ("", *SUFFIXES)]
    places += [joined(shelf, written + suffix) / HOUSE_RULE_FILE for suffix in ("", PACK_SUFFIX)]
    places += [joined(folder, written) / HOUSE_RULE_FILE]
    if files.pack_of(joined(folder, written)):
        # A packed book gets the message that it is no house rule.
        places += [joined(folder, written) / MAIN_FILE]
    for path in places:
        if files.is_file(path):
            is_allowed = files.real(path).is_relative_to(book_folder) or _may_follow(
                reference, path, report, files
            )
            return files.resolved(path, report, reference.span) if is_allowed else None
    names = [Path(name).stem for name in yaml_files(shelf, files)]
    offer = "This book has " + ", ".join(f"`{name}`" for name in names) + "." if names else "Give its path."
    remedy = suggest(written, [*names, *similar_files(folder, written, files)], offer)
    report.error("missing-file", f"There is no house rule `{written}`.", reference.span, remedy)
    return None
