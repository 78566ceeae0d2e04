"""The story so far as one seat is told it, for a front end that keeps it in sight."""

from functools import reduce
from itertools import groupby
from typing import NamedTuple

from interpreter.narration.records import Line, line
from interpreter.narration.story import told
from interpreter.narration.transcript import Transcript
from interpreter.scene.played_cards import PlayedCards, PlayedRow
from interpreter.session.hints import Hint
from interpreter.session.perspective import Perspective
from interpreter.session.timeline import Mark, Result, acts_of, sections_with_results

# The story of a game that is resumed begins about so many acts back.
RECALLED_ACTS = 500
# So many lines are shown to whoever sits down.
RECALLED_LINES = 300
NO_RESULT = -1


class Entry(NamedTuple):
    """`result` counts only what the seat was told, so it says nothing of hidden acts."""

    line: Line
    result: int


class _Told(NamedTuple):
    """How things stood when the first `acts` had been told, the last of which had `mark`."""

    acts: int
    mark: Mark | None
    entries: int
    results: int
    # The first section of the result that was under way.
    opening: tuple[int, int]
    played: PlayedCards = PlayedCards()


class StoryLog:
    """`entries` follow the timeline at each `catch_up`. An entry that stays is the same object."""

    def __init__(self, viewer: Perspective) -> None:
        self._viewer, self._timeline = viewer, viewer.session.timeline
        self.entries: list[Entry] = []
        self._openings: list[tuple[int, int]] = []
        self._stops: list[_Told] = []
        self._transcript, self._notices = Transcript(viewer.voice), 0

    @property
    def played_rows(self) -> tuple[PlayedRow, ...]:
        return self._stops[-1].played.rows

    def catch_up(self) -> None:
        timeline, session = self._timeline, self._viewer.session
        self._forget_undone()
        notices, self._notices = session.notices[self._notices :], len(session.notices)
        self.entries += (Entry(line("note", each(self._viewer.voice)), NO_RESULT) for each in notices)
        start = self._stops[-1].acts
        # An undo goes back to a person's answer, so the telling stops before each. Cards are told together.
        for end in range(start + 1, len(timeline) + 1):
            if end == len(timeline) or (
                timeline.mark_of(end).typed and timeline.played(end).act.sort != "draw"
            ):
                self._tell(range(start, start := end))
        if not session.goes_on:
            self._add(self._transcript.flush(), self._stops[-1].opening)
            self._stops[-1] = self._stops[-1]._replace(entries=len(self.entries), results=len(self._openings))

    def _forget_undone(self) -> None:
        timeline, stops, count = self._timeline, self._stops, len(self._stops)
        while stops and timeline.mark_after(stops[-1].acts) is not stops[-1].mark:
            stops.pop()
        if stops and len(stops) == count:
            return
        if not stops or (len(stops) == 1 and stops[0].acts):
            start = max(0, len(timeline) - RECALLED_ACTS)
            while start and not timeline.mark_of(start).opens_step:
                start -= 1
            stops[:] = [_Told(start, timeline.mark_after(start), 0, 0, (start, 0))]
        kept = stops[-1]
        self.entries[kept.entries :] = [
            each for each in self.entries[kept.entries :] if each.result == NO_RESULT
        ]
        del self._openings[kept.results :]
        self._transcript = Transcript(self._viewer.voice)

    def _tell(self, places: range) -> None:
        opening, sections = self._stops[-1].opening, []
        acts = {at: self._viewer.seen_act(at) for at in places}
        for at, played in acts.items():
            for number in range(len(sections_with_results(played))):
                if number or self._timeline.mark_of(at).opens_step:
                    opening = at, number
                sections.append((opening, (at, number)))
        for each, group in groupby(sections, lambda pair: pair[0]):
            result = [section for _, section in group]
            lines = told(acts_of([result], acts.__getitem__), self._transcript)
            # Changes that were held back are told when the next result begins, but are not of it.
            while lines and lines[0].sort == "change" and self._openings and each == result[0]:
                self.entries.append(Entry(lines.pop(0), len(self._openings) - 1))
            self._add(lines, each)
        mark = self._timeline.mark_after(places.stop)
        cards = reduce(PlayedCards.after, (each.after for each in acts.values()), self._stops[-1].played)
        self._stops.append(_Told(places.stop, mark, len(self.entries), len(self._openings), opening, cards))

    def _add(self, lines: list[Line], opening: tuple[int, int]) -> None:
        if lines and self._openings[-1:] != [opening]:
            self._openings.append(opening)
        self.entries += (Entry(each, len(self._openings) - 1) for each in lines)

    def place_of(self, result: int) -> int:
        """The place on the timeline of the act in which a result begins."""
        self.catch_up()
        if not 0 <= result < len(self._openings):
            raise Hint("There is nothing to explain about that line.")
        return self._openings[result][0]

    def why(self, result: int) -> list[Line]:
        """Tells a result again with its workings."""
        at, seen_act = self.place_of(result), self._viewer.seen_act
        sections: Result = [self._openings[result]]
        while sections[-1][1] + 1 == len(sections_with_results(seen_act(at))):
            if (at := at + 1) == len(self._timeline) or self._timeline.mark_of(at).opens_step:
                break
            sections.append((at, 0))
        transcript = Transcript(self._viewer.voice, explain=True)
        return told(acts_of([sections], seen_act), transcript) + transcript.flush()
