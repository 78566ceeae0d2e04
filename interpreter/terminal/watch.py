"""`--watch`: does a command's work again whenever a file is saved."""

import time
from collections.abc import Callable

from interpreter.render.diagnostics import show_diagnostics
from interpreter.render.terminal import errors
from interpreter.rulebook.garbage import collect_for_editing
from interpreter.scenarios import Library
from interpreter.source.diagnostics import InputError

_SECONDS_BETWEEN_LOOKS = 0.1
# Some editors empty a file, or move it away, just before they write it.
_SECONDS_TO_FINISH_SAVING = 0.02


def repeat_on_change(new_library: Callable[[], Library], work: Callable[[Library], object]) -> None:
    """Asks the disk again all that the work asked it.

    The system's own notices would need a watch on each folder, and so miss one that is new or made again.
    """
    collect_for_editing()
    console = errors()
    while True:
        if console.is_terminal:
            console.clear()
        library = new_library()
        try:
            work(library)
        except InputError as error:
            show_diagnostics(console, error.diagnostics)
        if not library.files.have_changed():
            console.print("\nWaiting for a file to be saved. Ctrl-C stops.", style="dim")
        while not library.files.have_changed():
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        time.sleep(_SECONDS_TO_FINISH_SAVING)
