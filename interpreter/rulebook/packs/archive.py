"""From a pack's bytes to its files, and back."""

import io
import os
import re
import stat
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO, TYPE_CHECKING

from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE
from interpreter.source import limits
from interpreter.source.decoding import display_name, file_start
from interpreter.source.diagnostics import InputError

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

PACK_SUFFIX = ".rulebrew"
# A folder that was zipped by hand is read too.
PACK_SUFFIXES = (PACK_SUFFIX, ".zip")
_NOT_ON_WINDOWS = (
    r'(?i)[\\<>:"|?*\0-\x1f\x7f\ud800-\udfff]|[ .]$|'
    r"^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)"
)
_LONGEST_NAME = 240
# A zip file lists its files at its end, each after these bytes.
_LISTED_FILE = b"PK\x01\x02"
_ASK_AGAIN = "Ask for a new copy, made with `rulebrew pack`."


@dataclass
class Pack:
    """`files` and `folders` go by their paths with `/`. The pack itself is the folder `.`."""

    files: dict[str, bytes]
    folders: dict[str, set[str]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        for path in map(PurePosixPath, self.files):
            for each in (path, *path.parents)[:-1]:
                self.folders.setdefault(str(each.parent), set()).add(each.name)

    @property
    def main_name(self) -> str:
        return MAIN_FILE if MAIN_FILE in self.files else HOUSE_RULE_FILE


def open_pack(path: Path) -> Pack:
    """Raises `InputError`."""
    name = display_name(path)
    try:
        with path.open("rb") as stream:
            if os.fstat(stream.fileno()).st_size > limits.PACK_BYTES:
                raise _too_large(name)
            return read_pack(name, stream.read())
    except OSError as error:
        message = f"`{name}` cannot be read: {(error.strerror or 'no reason given').lower()}."
        raise InputError.at(
            "unreadable-file", message, file_start(name), "Check that you may open it."
        ) from None


def read_pack(name: str, data: bytes) -> Pack:
    """Unpacks into memory, so that damage anywhere is found at once. Raises `InputError`."""
    import zlib
    from zipfile import BadZipFile

    # Merely listing a million files would take seconds. Workbooks inside have lists of their own.
    if data.count(_LISTED_FILE) > 20 * limits.PACK_FILES:
        raise _too_large(name)
    try:
        with _zip_file(io.BytesIO(data)) as archive:
            files = {path: _content(archive, each) for path, each in _members(name, archive).items()}
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        message = "This pack is damaged or cut short, or it is no pack at all."
        raise InputError.at("damaged-pack", message, file_start(name), _ASK_AGAIN) from None
    while len({path.partition("/")[0] for path in files}) == 1 and all("/" in path for path in files):
        files = {path.partition("/")[2]: content for path, content in files.items()}
    if (pack := Pack(files)).main_name not in files:
        message = f"This pack has neither a `{MAIN_FILE}` nor a `{HOUSE_RULE_FILE}` at its top."
        raise InputError.at("damaged-pack", message, file_start(name), _ASK_AGAIN)
    return pack


def _zip_file(stream: IO[bytes]) -> "ZipFile":
    from zipfile import ZipFile

    # macOS writes names in UTF-8 without saying so.
    with suppress(UnicodeDecodeError):
        return ZipFile(stream, metadata_encoding="utf-8")
    return ZipFile(stream)


def _content(archive: "ZipFile", member: "ZipInfo") -> bytes:
    # Without a size, zipfile would unpack all that there is, whatever size the pack claims.
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1)


def _members(name: str, archive: "ZipFile") -> dict[str, "ZipInfo"]:
    """The files to read, without those that operating systems and editors leave lying about."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED

    listed = archive.infolist()
    if len(listed) > limits.PACK_FILES or sum(each.file_size for each in listed) > limits.PACK_BYTES:
        raise _too_large(name)
    members = []
    for each in listed:
        path = re.sub(r"^(\./)+", "", unicodedata.normalize("NFC", each.orig_filename))
        if path.startswith("/") or ".." in path.split("/") or re.match("[A-Za-z]:", path):
            raise _unsafe(name, path, "lies outside the pack")
        if stat.S_IFMT(each.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
            raise _unsafe(name, path, "is a link or a device, not a file")
        if "\\" in path:
            raise _unsafe(name, path, "has a backslash in its name")
        if not path or path.endswith("/") or re.search(r"(^|/)(\.[^/]|__MACOSX/)", path):
            continue
        # The other methods of packing cannot be stopped at a limit.
        if each.flag_bits & 1 or each.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            message = "This pack has a password, or was zipped in an unusual way."
            raise InputError.at("damaged-pack", message, file_start(name), _ASK_AGAIN)
        members.append((path, each))
    if unfit := unfit_name(path for path, _ in members):
        raise _unsafe(name, *unfit)
    return dict(members)


def unfit_name(paths: Iterable[str]) -> tuple[str, str] | None:
    """The first path that some system could not store beside the others, and why."""
    seen: dict[str, str] = {}
    for path in paths:
        parts = path.split("/")
        if len(path.encode(errors="replace")) > _LONGEST_NAME:
            return path, "has too long a name"
        if any(not part or re.search(_NOT_ON_WINDOWS, part) for part in parts):
            return path, "has a name that Windows does not allow"
        if any(part.startswith(".") for part in parts):
            return path, "is hidden"
        for depth in range(1, len(parts) + 1):
            own = "/".join(parts[:depth]) + ("/" if depth < len(parts) else "")
            key = own.removesuffix("/").casefold()
            if key in seen and (seen[key] != own or own == path):
                return path, f"cannot be told from `{seen[key]}` on every system"
            seen[key] = own
    return None


def _unsafe(name: str, path: str, why: str) -> InputError:
    message = f"This pack is refused, because `{path[:_LONGEST_NAME]}` {why}."
    return InputError.at("unsafe-pack", message, file_start(name), _ASK_AGAIN)


def _too_large(name: str) -> InputError:
    message = f"A pack may hold {limits.PACK_FILES:,} files, and {limits.PACK_BYTES:,} bytes when unpacked."
    return InputError.at("pack-too-large", message, file_start(name), "Pack fewer or smaller files.")


def pack_bytes(files: Mapping[str, bytes]) -> bytes:
    """Holds no date, owner or system, so the same files give the same bytes."""
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    with ZipFile(written := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            member = ZipInfo(name)
            member.create_system, member.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, files[name], ZIP_DEFLATED)
    return written.getvalue()
