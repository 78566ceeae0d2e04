"""Opens packs, and gives the open project as a pack or a workbook."""

from base64 import b64encode
from pathlib import Path, PurePosixPath

from interpreter.rulebook.packs.archive import PACK_SUFFIX, Pack, open_pack, read_pack
from interpreter.rulebook.sheets.columns import catalog_kinds
from interpreter.rulebook.sheets.export import catalog_sheet
from interpreter.rulebook.sheets.writing import workbook_bytes
from interpreter.source.atomic_writes import write_all
from interpreter.web.folder import is_rulebook_file
from interpreter.web.jobs.creation import folder_name
from interpreter.web.jobs.projects import describe
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record, RequestRefused
from interpreter.web.uploads import safe_name, uploaded
from interpreter.workspace.packs.making import make_pack
from interpreter.workspace.packs.unpacking import files_to_unpack


@job
def packs(request: Request) -> list[str]:
    """Those that lie in the folder. They are not opened, so a large or damaged one costs nothing."""
    found = [each for each in request.folder.root.iterdir() if each.suffix.lower() == PACK_SUFFIX]
    visible = [each for each in found if each.name[0] != "." and each.is_file()]
    return sorted(each.name for each in visible if request.folder.is_own(each))


@job
def open_listed(request: Request, name: str) -> Record:
    if name not in packs(request):
        raise RequestRefused(f"There is no pack `{name}` in the folder.")
    return _unpack(request, name, open_pack(request.folder.path_of(name)))


@job
def open_uploaded(request: Request, name: str, content: object) -> Record:
    return _unpack(request, safe_name(name), read_pack(safe_name(name), uploaded(content)))


def _unpack(request: Request, name: str, pack: Pack) -> Record:
    files = files_to_unpack(pack, name)
    kept = {file: content for file, content in files.items() if is_rulebook_file(PurePosixPath(file))}
    folder = request.folder.unused_name(folder_name(Path(name).stem))
    write_all(folder, kept)
    return {
        "project": request.folder.id_of(folder / pack.main_name),
        "folder": folder.name,
        "leftOut": sorted(files.keys() - kept.keys()),
    }


@job
def pack(request: Request) -> Record:
    _ = request.book
    return _download(request, PACK_SUFFIX, make_pack(str(request.project), request.workspace.library()).data)


@job
def workbook(request: Request) -> Record:
    sources = request.book.sources
    assert sources is not None
    sheets = [catalog_sheet(sources.root, each) for each in catalog_kinds(sources.root)]
    if not sheets:
        raise RequestRefused("This game has no catalogs, such as weapons or cards, to put in a workbook.")
    return _download(request, ".xlsx", workbook_bytes({each.name: each.rows for each in sheets}))


def _download(request: Request, suffix: str, data: bytes) -> Record:
    stem = folder_name(describe(request, request.project)["name"])
    return {"name": stem + suffix, "base64": b64encode(data).decode()}
