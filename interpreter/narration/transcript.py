"""A trace, told as the talk at a table."""

from collections.abc import Sequence

from rich.text import Text

from interpreter.game import Game, Refusal
from interpreter.game.acts import answers_itself
from interpreter.ir.rules import FIRST_PHASE
from interpreter.narration.explanation import INDENT, Workings, without_preparation
from interpreter.narration.net_changes import Ledger
from interpreter.narration.voice import Voice
from interpreter.runtime import trace
from interpreter.runtime.values import Value
from interpreter.runtime.waits import ACTION, DONE, Decision, Draw, Roll
from interpreter.runtime.world import HOST, World
from interpreter.source.plain_text import sentence

HEADLINE, PHASE, CHANCE, BOOKKEEPING = "bold", "bold magenta", "yellow", "dim"


class Transcript:
    """Keep one for a whole game, since it holds things back.

    A phase is announced only once something happens in it. Changed fields are summed up when the action
    is over or someone must decide, and left out if the book says that its own lines tell them.
    """

    def __init__(self, voice: Voice, explain: bool = False) -> None:
        self.voice = voice
        self._workings = Workings(voice) if explain else None
        # The running phases in which nothing has been told yet, outermost first.
        self._headings: list[tuple[trace.Point, Text]] = []
        self._ledger = Ledger(voice)
        self._keeps_books = explain or not voice.book.rules.root.flag("narrated")
        self._world: World = []

    def lines(self, game: Game) -> list[Text]:
        pending = game.pending
        goes_on = isinstance(pending, Roll | Draw) or (
            isinstance(pending, Decision) and answers_itself(pending)
        )
        choosing = isinstance(pending, Decision) and pending.move is not None
        events = without_preparation(game.events, choosing) if self._workings else game.events
        return self.tell(game.world, events, settle=not goes_on)

    def flush(self) -> list[Text]:
        """All that is held back."""
        return self._settled() + self._announced()

    def refusal(self, refusal: Refusal) -> Text:
        reason = self.voice.label(refusal.world, refusal.reason)
        return Text(INDENT + sentence(self.voice.wording("refused", reason=reason)), "red")

    def tell(self, world: World, events: Sequence[trace.Event], settle: bool = True) -> list[Text]:
        lines: list[Text] = []
        workings, self._world = self._workings, world
        if workings:
            events = workings.look_ahead(events)
        for at, event in enumerate(events):
            if isinstance(event, trace.Removed) and not workings:
                self._ledger.forget(event.thing)
            if isinstance(event, trace.Entered | trace.Left) and event.rule.sort == "phase":
                lines += self._settled()
                self._phase(world, event)
            elif isinstance(event, trace.Changed) and not workings:
                if self._keeps_books:
                    self._ledger.note(event)
            elif headline := self._headline(world, event):
                lines += (*self.flush(), Text(sentence(headline), HEADLINE))
                if workings and isinstance(event, trace.Entered):
                    lines[-1].append(workings.place(event.rule.span))
            elif line := self._line(world, at, event):
                lines += (*self._announced(), Text.assemble(INDENT, line))
        return lines + self._settled() if settle else lines

    def _announced(self) -> list[Text]:
        held, self._headings = self._headings, []
        return [held[-1][1]] if held else []

    def _settled(self) -> list[Text]:
        lines = [
            Text(f"{INDENT}· {sentence(each)}", BOOKKEEPING) for each in self._ledger.settle(self._world)
        ]
        return self._announced() + lines if lines else []

    def _phase(self, world: World, event: trace.Entered | trace.Left) -> None:
        if isinstance(event, trace.Left):
            if self._headings and self._headings[-1][0] is event.rule:
                self._headings.pop()
            return
        if self._workings:
            self._workings.reset()
        title, actor = self.voice.name(event.rule.name, event.rule.path), dict(event.values).get("actor")
        declared = self.voice.declaration(event.rule.path)
        # Every phase has an actor, but one that was merely inherited from the host means nothing.
        own = declared and any(declared.get(key) for key in ("for_each", "by", "actions"))
        if actor is not None and (own or actor != world[HOST]):
            title = self.voice.wording("phase_of", phase=title, actor=self.voice.label(world, actor))
        if event.rule.name != FIRST_PHASE or own:
            self._headings.append((event.rule, Text(f"— {sentence(title)} —", PHASE)))

    def _headline(self, world: World, event: trace.Event) -> str:
        voice = self.voice
        if isinstance(event, trace.Entered) and event.rule.sort == "action":
            return self._action(world, event)
        if isinstance(event, trace.Answered) and event.decision.is_turn and event.answer == DONE:
            return (
                ""
                if event.decision.forced
                else voice.wording("passed", who=voice.label(world, event.decision.who))
            )
        return f"{voice.ending(world, event.over)}." if isinstance(event, trace.Ended) else ""

    def _action(self, world: World, event: trace.Entered) -> str:
        voice, rule, values = self.voice, event.rule, dict(event.values)
        action = next((each for each in voice.book.rules.actions if each.path == rule.path), None)
        chosen = [
            f"{voice.word(piece.name)}: {voice.label(world, values[piece.name])}"
            for piece in (action.pieces if action else ())
            if piece.name in values and values[piece.name] not in ((), "", None)
        ]
        text = voice.wording(
            "action", actor=voice.label(world, values.get("actor")), action=voice.name(rule.name, rule.path)
        )
        return f"{text} ({'; '.join(chosen)})" if chosen else text

    def _line(self, world: World, at: int, event: trace.Event) -> Text | None:
        talk, style = self._talk(world, event)
        if not talk:
            return self._workings.line(world, at, event) if self._workings else None
        if style == BOOKKEEPING and not self._keeps_books:
            return None
        line = Text(("· " if style == BOOKKEEPING else "") + sentence(talk), style)
        return self._workings.placed(line, event) if self._workings else line

    def _talk(self, world: World, event: trace.Event) -> tuple[str, str]:
        voice = self.voice

        def say(key: str, **values: Value) -> str:
            return voice.wording(key, **{name: voice.label(world, each) for name, each in values.items()})

        match event:
            case trace.Said(phrase):
                return voice.label(world, phrase), ""
            case trace.Rolled(roll, faces):
                return say("rolled", dice=self._dice(roll), faces=self._faces(world, roll, faces)), CHANCE
            case trace.Drew(draw, card) if draw.source:
                return say("drew", deck=voice.word(draw.source), card=card), CHANCE
            case trace.Drew(draw, card) if not draw.forced:
                return say("picked", card=card), CHANCE
            case trace.Answered(asked, answer) if asked.shape != ACTION and not (asked.move or asked.forced):
                question = asked.prompt or f"{voice.word(asked.name)}?"
                return say("answered", question=question, who=asked.who, answer=answer), "italic"
            case trace.Changed():
                self._ledger.note(event)
                return "".join(self._ledger.settle(world)), BOOKKEEPING
            case trace.Made(thing):
                return say("made", thing=thing), BOOKKEEPING
            case trace.Given(thing, holder):
                return say("given", thing=voice.rated(world, thing), holder=holder), BOOKKEEPING
            case trace.Removed(thing, None):
                return say("removed", thing=thing), BOOKKEEPING
            case trace.Removed(thing, holder, expired):
                return say("expired" if expired else "lost", thing=thing, holder=holder), BOOKKEEPING
        return "", ""

    def _dice(self, roll: Roll) -> str:
        if isinstance(roll.die.faces, range):
            keep = "" if roll.keep is None else f"k{'h' if roll.keep >= 0 else 'l'}{abs(roll.keep)}"
            return f"{roll.dice}{roll.die.name}{keep}"
        return f"{roll.dice} × {self.voice.word(roll.die.name)}"

    def _faces(self, world: World, roll: Roll, faces: tuple[Value, ...]) -> str:
        text = self.voice.label(world, faces)
        if roll.total and len(faces) > 1:
            return f"{text} → {self.voice.label(world, roll.settle(faces))}"
        if roll.scores is not None:
            scores = tuple(roll.scores[roll.die.faces.index(face)] for face in faces)
            if scores != faces:
                return self.voice.wording("scored", faces=text, scores=self.voice.label(world, scores))
        return text
