"""`--watch`: does a command's work again whenever a file is saved."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from interpreter.render.diagnostics import show_diagnostics
from interpreter.render.terminal import errors
from interpreter.rulebook.locations import SUFFIXES, real, yaml_files
from interpreter.source.diagnostics import InputError


def watching(targets: Sequence[str], work: Callable[[], Iterable[Path]]) -> None:
    """`work` gives the paths that it read. Their folders are watched, since editors replace files."""
    console, paths = errors(), {Path(each) for each in targets or ["."]}
    while True:
        if console.is_terminal:
            console.clear()
        begun = time.time()
        try:
            paths.update(work())
        except InputError as error:
            show_diagnostics(console, error.diagnostics)
        folders = {each if each.is_dir() else each.parent for each in map(real, paths)}
        _wait_for_change([each for each in folders if each.is_dir()] or [Path()], begun)


def _wait_for_change(folders: list[Path], since: float) -> None:
    from watchfiles import watch

    changes = watch(
        *folders,
        watch_filter=lambda change, path: path.endswith(SUFFIXES),
        recursive=False,
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    # The first answer shows that the watch has begun. What was saved before that is found by its date.
    if not next(changes) and not any(_saved_since(folder, since) for folder in folders):
        errors().print("\nWaiting for a file to be saved. Ctrl-C stops.", style="dim")
        while not next(changes):
            pass
    changes.close()


def _saved_since(folder: Path, since: float) -> bool:
    with suppress(OSError):
        return any(since < (folder / name).stat().st_mtime <= time.time() for name in yaml_files(folder))
    return False
