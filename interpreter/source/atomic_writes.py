"""Writes a file so that, whatever happens meanwhile, it holds either the old text or the new."""

import errno
import os
import secrets
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from interpreter.source.decoding import display_name
from interpreter.source.diagnostics import RulebrewError, argument_error


class NotWritten(RulebrewError):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"`{display_name(path)}` was not written: {reason}.")


def holds_something(path: Path) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


def write_safely(path: Path, text: str | bytes, make_folders: bool = False) -> None:
    """Writes bytes, or text as UTF-8, to where the path leads if it is a link. Raises `NotWritten`."""
    try:
        if make_folders:
            path.parent.mkdir(parents=True, exist_ok=True)
        _replace(Path(os.path.realpath(path)), text.encode() if isinstance(text, str) else text)
    except OSError as error:
        missing = error.errno == errno.ENOENT
        reason = "its folder does not exist" if missing else (error.strerror or "no reason given").lower()
        raise NotWritten(path, reason) from None
    except ValueError:
        raise NotWritten(Path("that file"), "no file can have that name") from None


def write_all(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Writes all of these new files or, if anything comes between, none."""
    written: list[Path] = []
    try:
        for name, content in files.items():
            write_safely(folder / name, content, make_folders=True)
            written.append(folder / name)
    except BaseException:
        for path in written:
            path.unlink()
        raise


def write_new(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Like `write_all`, for a folder named on the command line. Raises `InputError` if a file is there."""
    for name in files:
        path = folder / name
        blocked = [each for each in path.parents if os.path.lexists(each) and not os.path.isdir(each)]
        # A link inside the folder would lead the files out of it.
        blocked += [folder / each for each in Path(name).parents[:-1] if (folder / each).is_symlink()]
        if os.path.lexists(path) or blocked:
            message = f"`{blocked[0] if blocked else path}` is already there, so nothing was written."
            remedy = "Choose another name for the folder."
            raise argument_error("file-exists", message, str(folder), "command line", remedy)
    write_all(folder, files)


def _replace(path: Path, data: bytes) -> None:
    mode = path.stat().st_mode if path.exists() else None
    if mode is not None and not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "it is a folder or a device, not a file")
    # Renaming would get past a file's write protection.
    if mode is not None and not (mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "it is write-protected")
    draft = path.with_name(f".{path.name[:40]}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if mode is not None:
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(mode))
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
