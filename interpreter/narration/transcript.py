"""A game's events, told in order as the talk at a table."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from interpreter.game import Game, Refusal
from interpreter.game.acts import answers_itself
from interpreter.narration.event_lines import headline, phase_line, talk_line
from interpreter.narration.explanation import Workings, without_preparation
from interpreter.narration.fragments import as_sentence
from interpreter.narration.game_access import events_of
from interpreter.narration.net_changes import NetChanges
from interpreter.narration.records import Line, line
from interpreter.narration.voice import Voice
from interpreter.runtime import trace
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.runtime.world import World
from interpreter.source.plain_text import one_line
from interpreter.source.spans import Span

# A rule that is cut short never reports leaving, so the oldest are forgotten.
_MOST_OPEN_RULES = 200


def explain(voice: Voice, world: World, events: Sequence[trace.Event]) -> list[Line]:
    """The workings of one expression, from the events of `Game.explain`."""
    return Transcript(voice, explain=True).tell(world, events)


class Transcript:
    """Keep one for a whole game, since it holds things back.

    A phase is announced only once something happens in it. Changed fields are summed up when the action
    is over or someone must decide, and left out if the book says that its own lines tell them. With
    `explain`, each change is told where it happens, among the workings.
    """

    def __init__(self, voice: Voice, explain: bool = False) -> None:
        self.voice = voice
        self._workings = Workings(voice) if explain else None
        # The running phases in which nothing has been told yet, outermost first.
        self._headings: list[tuple[trace.Point, Line]] = []
        self._open_rules: deque[trace.Point] = deque(maxlen=_MOST_OPEN_RULES)
        self._changes = NetChanges(voice)
        self._tells_changes = explain or not voice.book.rules.root.flag("narrated")
        self._world: World = []

    def lines(self, game: Game) -> list[Line]:
        """What the act that led to this game adds."""
        pending, events = game.pending, events_of(game)
        goes_on = isinstance(pending, Roll | Draw) or (
            isinstance(pending, Decision) and answers_itself(pending)
        )
        if self._workings:
            events = without_preparation(events, isinstance(pending, Decision) and pending.move is not None)
        return self.tell(game.world, events, settle=not goes_on)

    def lines_with_changes(self, game: Game) -> list[Line]:
        """Like `lines`, for an act that the book's own lines cannot tell of."""
        usual, self._tells_changes = self._tells_changes, True
        lines = self.lines(game)
        self._tells_changes = usual
        return lines

    def flush(self) -> list[Line]:
        """All that is held back."""
        return self._settled() + self._announced()

    def command(self, text: str, span: Span | None = None) -> list[Line]:
        """All that is held back, and then a step that a script or a person wrote."""
        # What the step does belongs to none of the rules that are paused meanwhile.
        self._open_rules.clear()
        return [*self.flush(), line("command", one_line(text), span=span)]

    def refusal(self, refusal: Refusal) -> Line:
        reason, need = self.voice.fragments(refusal.world, refusal.reason), refusal.need
        told = Line("refusal", as_sentence(self.voice.worded("refused", reason=reason)), 1)
        return replace(told, span=need.span, path=need.path) if need else told

    def tell(self, world: World, events: Sequence[trace.Event], settle: bool = True) -> list[Line]:
        """The lines for some events. Unless told to `settle`, changed fields wait for the next ones."""
        lines: list[Line] = []
        workings, self._world = self._workings, world
        if workings:
            events = workings.look_ahead(events)
        for at, event in enumerate(events):
            self._follow_rules(event)
            if isinstance(event, trace.Removed) and not workings:
                self._changes.forget(event.thing)
            if isinstance(event, trace.Entered | trace.Left) and event.rule.sort == "phase":
                lines += self._settled()
                self._phase(world, event)
            elif isinstance(event, trace.Changed) and not workings:
                if self._tells_changes:
                    self._changes.note(event, self._path)
            elif head := headline(self.voice, world, event):
                cited = workings is not None and isinstance(event, trace.Entered)
                lines += (*self.flush(), replace(self._located(head), cited=cited))
            elif told := self._line(world, at, event):
                lines += (*self._announced(), self._located(told))
        return lines + self._settled() if settle else lines

    def _follow_rules(self, event: trace.Event) -> None:
        if isinstance(event, trace.Entered):
            self._open_rules.append(event.rule)
        elif isinstance(event, trace.Left) and event.rule in self._open_rules:
            while self._open_rules.pop() is not event.rule:
                pass

    @property
    def _path(self) -> str:
        return self._open_rules[-1].path if self._open_rules else ""

    def _located(self, told: Line) -> Line:
        """A line that does not know its rule belongs to the innermost that is running."""
        if told.path or not self._open_rules:
            return told
        return replace(told, span=told.span or self._open_rules[-1].span, path=self._path)

    def _announced(self) -> list[Line]:
        held, self._headings = self._headings, []
        return [held[-1][1]] if held else []

    def _settled(self) -> list[Line]:
        lines = self._changes.settle(self._world)
        return self._announced() + lines if lines else []

    def _phase(self, world: World, event: trace.Entered | trace.Left) -> None:
        if isinstance(event, trace.Left):
            if self._headings and self._headings[-1][0] is event.rule:
                self._headings.pop()
            return
        if self._workings:
            self._workings.reset()
        if heading := phase_line(self.voice, world, event):
            self._headings.append((event.rule, heading))

    def _line(self, world: World, at: int, event: trace.Event) -> Line | None:
        if isinstance(event, trace.Changed):
            self._changes.note(event, self._path)
            talk = next(iter(self._changes.settle(world)), None)
        else:
            talk = talk_line(self.voice, world, event)
        if self._workings:
            return self._workings.placed(talk, event) if talk else self._workings.line(world, at, event)
        return talk if talk and (talk.sort != "change" or self._tells_changes) else None
