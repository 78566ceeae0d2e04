"""Puts the pending question: who is asked, the position if it is news, and the menu."""

from rich.text import Text

from interpreter.narration.own_words import own
from interpreter.runtime.waits import Draw, Roll
from interpreter.session import Question
from interpreter.terminal.menus import Menus
from interpreter.terminal.screen import NOTE, QUESTION
from interpreter.terminal.shared_screen import SharedScreen

SHORT_VIEW = 5
MOST_CARDS_LISTED = 12


def prompt_for(question: Question) -> str:
    """Who is asked, and in brackets what Enter answers."""
    default = question.default[:29] + "…" if len(question.default) > 30 else question.default
    return question.seat_name[:30] + f" [{default}]" * bool(default) + ">"


class Asker:
    def __init__(self, shared: SharedScreen) -> None:
        self.session, self.screen, self._shared = shared.session, shared.screen, shared
        # Whether the next menu has every option, each with all of its text.
        self.in_full = False
        self._menus = Menus(self.screen)
        # The position that was shown last, and how many phases had been told by then.
        self._position: list[str] = []
        self._phases = -1

    def show_position(self, *, if_news: bool = False) -> None:
        """A long view is news only in a new phase: the transcript has told what one's own actions did."""
        viewer = self._shared.viewer
        position = viewer.position()
        lines, phases = [each.text for each in position], viewer.phases_told
        # Grids come first, and a change on one is always news.
        drawn = sum(each.path.startswith("grids.") for each in position)
        is_told = (
            len(lines) > SHORT_VIEW and phases == self._phases and lines[:drawn] == self._position[:drawn]
        )
        if if_news and (lines == self._position or is_told):
            return
        self._position, self._phases = lines, phases
        self.screen.show(Text.assemble(("│ ", NOTE), line) for line in lines)

    def ask(self, question: Question) -> None:
        pending, shown, in_full, self.in_full = question.pending, question.offer.shown, self.in_full, False
        heading = Text.assemble((question.text, QUESTION), (f"  {question.how}".rstrip(), NOTE))
        lines = [heading] * bool(question.text)
        if isinstance(pending, Roll):
            lines += self._menus.sides(self._shared.viewer, pending.die)
        elif isinstance(pending, Draw) and len(shown) > MOST_CARDS_LISTED and not in_full:
            note = own(self.session.voice, "One of {count}; `options` lists them.", count=len(shown))
            lines.append(Text(f"  {note}", NOTE))
        elif not (shown and all(isinstance(each.value, bool) for each in shown)):
            lines += self._menus.lines(self._shared.viewer, question, in_full)
        self.screen.show(lines)
