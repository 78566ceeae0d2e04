"""What one seat has observed along a timeline."""

from interpreter.game.acts import Act, Played
from interpreter.game.observation import Observation
from interpreter.runtime.values import Thing
from interpreter.session.timeline import Mark, Timeline, sections_with_results

MOST_KEPT = 40


class Memory:
    """Follows the timeline as it is asked, and forgets what an undo has taken back."""

    def __init__(self, timeline: Timeline, seat: Thing | None) -> None:
        self._timeline = timeline
        # For each act that has been observed: its mark, and in which of its sections the seat saw a result.
        self._marks: list[Mark | None] = []
        self._sections: list[tuple[bool, ...]] = []
        # By the number of acts that lead to each.
        self._kept = {0: Observation(timeline.first, seat, keeps_text=False)}

    @property
    def now(self) -> Observation:
        return self.after(len(self._timeline))

    @property
    def sections(self) -> list[tuple[bool, ...]]:
        self.after(len(self._timeline))
        return self._sections

    def after(self, count: int) -> Observation:
        """The observation after the first `count` acts."""
        self._forget_undone()
        start = min(count, len(self._marks))
        while start not in self._kept:
            start -= 1
        seen = self._kept[start]
        for at in range(start, count):
            played = self._timeline.played(at)
            seen = seen.after(played.after)
            if at == len(self._marks):
                self._sections.append(sections_with_results(played._replace(after=seen.position)))
                self._marks.append(self._timeline.mark_after(at + 1))
            if len(self._kept) > MOST_KEPT:
                self._kept = {each: self._kept[each] for each in sorted(self._kept)[::2]}
            self._kept[at + 1] = seen
        return seen

    def played(self, at: int) -> Played:
        """An act as the seat saw it. Of the act itself only the sort is left: the events tell the rest."""
        act = self._timeline.played(at).act
        return Played(self.after(at).position, Act(act.sort), self.after(at + 1).position)

    def _forget_undone(self) -> None:
        while self._marks and self._timeline.mark_after(count := len(self._marks)) is not self._marks[-1]:
            self._kept.pop(count, None)
            del self._marks[-1], self._sections[count - 1 :]
