"""One page at a table, and what it has been sent."""

from dataclasses import dataclass, field

from interpreter.narration.voice import Voice
from interpreter.session.story_log import RECALLED_LINES, Entry, StoryLog
from interpreter.web.tables.links import Link


@dataclass(eq=False)
class Client:
    """The host's pages have no `link`."""

    number: int
    link: Link | None
    lang: str
    voice: Voice
    # The last state without its story and words, and the language whose words it has.
    state: str = ""
    words_lang: str | None = None
    _log: StoryLog | None = None
    _first: int = 0
    _entries: list[Entry] = field(default_factory=list)

    @property
    def is_host(self) -> bool:
        return self.link is None

    def story_news(self, log: StoryLog) -> tuple[int, list[Entry], bool]:
        """How many of its lines the page keeps, which follow, and whether that is any change."""
        entries, had = log.entries, len(self._entries)
        keep = min(had, len(entries) - self._first) if log is self._log else 0
        while keep > 0 and entries[self._first + keep - 1] is not self._entries[keep - 1]:
            keep -= 1
        if keep <= 0:
            keep, self._log, self._first = 0, log, max(0, len(entries) - RECALLED_LINES)
        self._entries[keep:] = fresh = entries[self._first + keep :]
        return keep, fresh, bool(fresh) or keep != had
