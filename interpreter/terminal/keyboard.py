"""Where lines come from: a terminal with completion and history, or a pipe."""

import codecs
import io
import json
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import cast

from interpreter.scenarios.yaml_writer import storable
from interpreter.source.plain_text import one_line
from interpreter.terminal.screen import Screen

# Gives, for the line so far, each word that could come next.
Suggest = Callable[[str], Iterable[str]]
LONGEST_LINE = 100_000
LINES_BEFORE_SCRIPT = 150
# Enough to push everything off a screen that cannot be cleared.
BLANK_LINES = 100
ERASE_SCROLLBACK = "\x1b[3J"


class Keyboard:
    """Reads piped lines, and echoes them so that the output reads like a game at the terminal."""

    interactive = False

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._lines: deque[str] = deque()
        self._rest, self._count = "", 0
        self._decoder: io.IncrementalNewlineDecoder | None = None

    @property
    def runs_script(self) -> bool:
        """Whether many lines have been piped in, and the next one is here already."""
        return self._count > LINES_BEFORE_SCRIPT and bool(self._lines)

    def read(self, prompt: str, suggest: Suggest | None = None) -> str | None:
        """None at the end of the input."""
        line = self._line(one_line(prompt) + " ", suggest)
        return None if line is None else storable(line.strip().lstrip("\ufeff"))

    def _line(self, prompt: str, suggest: Suggest | None) -> str | None:
        while not self._lines:
            if not self._receive():
                return None
        line, self._count = self._lines.popleft(), self._count + 1
        self.screen.say(prompt + one_line(line[:200]))
        return line

    def _receive(self) -> bool:
        """Waits for more input, and takes all that has come. False if there is no more."""
        data = cast(io.BufferedIOBase, sys.stdin.buffer).read1(LONGEST_LINE) if sys.stdin else b""
        if self._decoder is None:
            # A byte order mark says more than the system's code page does.
            marked = json.detect_encoding(data)
            encoding = sys.stdin.encoding if data and marked == "utf-8" else marked
            self._decoder = io.IncrementalNewlineDecoder(
                codecs.getincrementaldecoder(encoding)("replace"), True
            )
        *lines, self._rest = (self._rest + self._decoder.decode(data, not data)).split("\n")
        if self._rest and (not data or len(self._rest) > LONGEST_LINE):
            lines, self._rest = [*lines, self._rest], ""
        self._lines += lines
        return bool(data or lines)

    def wipe_screen(self) -> None:
        """Puts all that was shown and typed out of the next person's reach. A pipe has no screen."""

    def agrees(self, question: str) -> bool:
        """A pipe is never asked: its next line was meant for something else."""
        return self.interactive and (self.read(f"{question} (yes/no)") or "").lower() in ("y", "yes")


class PlainTerminal(Keyboard):
    """Someone types, but the output goes elsewhere or cannot be redrawn."""

    interactive = True

    def _line(self, prompt: str, suggest: Suggest | None) -> str | None:
        self.screen.console.print(prompt, end="")
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            sys.stdin.reconfigure(errors="replace")
        return sys.stdin.readline(LONGEST_LINE) or None

    def wipe_screen(self) -> None:
        self.screen.say("\n" * BLANK_LINES)


class Terminal(Keyboard):
    interactive = True

    def __init__(self, screen: Screen) -> None:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import CompleteEvent, Completer, Completion
        from prompt_toolkit.document import Document
        from prompt_toolkit.filters import Condition
        from prompt_toolkit.key_binding import KeyBindings
        from prompt_toolkit.shortcuts import CompleteStyle

        keyboard = self

        class NextWord(Completer):
            def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
                line = document.text_before_cursor
                begun = line.rpartition(" ")[2]
                for word in keyboard._suggest(line.removesuffix(begun)) if keyboard._suggest else ():
                    if word.casefold().startswith(begun.casefold()):
                        yield Completion(one_line(word), -len(begun))

        super().__init__(screen)
        self._suggest: Suggest | None = None
        keys = KeyBindings()
        # Ctrl-C leaves the game only from an empty line.
        has_text = Condition(lambda: bool(self._session.default_buffer.text))
        keys.add("c-c", filter=has_text)(lambda event: event.current_buffer.reset())
        # A list under the line needs no rows kept free for a menu, which would push the game off the screen.
        self._session: PromptSession[str] = PromptSession(
            completer=NextWord(), key_bindings=keys, complete_style=CompleteStyle.READLINE_LIKE
        )

    def _line(self, prompt: str, suggest: Suggest | None) -> str | None:
        self._suggest = suggest
        try:
            return self._session.prompt([("bold", prompt)])
        except EOFError:
            return None

    def wipe_screen(self) -> None:
        from prompt_toolkit.history import InMemoryHistory

        # The up arrow would bring back a sealed choice.
        self._session.history = self._session.default_buffer.history = InMemoryHistory()
        self.screen.console.clear()
        if not self.screen.console.legacy_windows:
            print(ERASE_SCROLLBACK, end="", flush=True)


def keyboard_for(screen: Screen) -> Keyboard:
    if not (sys.stdin and sys.stdin.isatty()):
        return Keyboard(screen)
    redraws = sys.stdout.isatty() and not screen.console.is_dumb_terminal
    return Terminal(screen) if redraws else PlainTerminal(screen)
