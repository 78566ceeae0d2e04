"""A game's story in short: its chapters, what was said in them, the notes and the ending."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from interpreter.game.acts import Played
from interpreter.ir.rules import FIRST_PHASE
from interpreter.narration.event_lines import headline, phase_line, talk_line
from interpreter.narration.game_access import events_of
from interpreter.narration.own_words import own
from interpreter.narration.rule_texts import text_of
from interpreter.narration.story import is_note, tells_of_new_rules
from interpreter.narration.voice import Voice
from interpreter.rulebook.outline import rules_named
from interpreter.runtime import trace
from interpreter.runtime.values import Thing
from interpreter.runtime.world import World
from interpreter.session.perspective import Perspective
from interpreter.source.plain_text import sentence
from interpreter.source.trees import descendants


class Passage(NamedTuple):
    text: str
    sort: Literal["story", "note", "ending"] = "story"


@dataclass
class Chapter:
    title: str
    passages: list[Passage] = field(default_factory=list)


class Recap(NamedTuple):
    """The first chapter may have no title. The last is the ending."""

    title: str
    chapters: list[Chapter]


def recap_of(viewer: Perspective) -> Recap:
    """It holds only what the viewer was told in play, even when the game is over."""
    voice, timeline = viewer.voice, viewer.session.timeline
    writer = _Writer(voice)
    for at in range(len(timeline)):
        writer.read(viewer.seen_act(at))
    if not viewer.session.is_over:
        writer.chapters.append(Chapter("", [Passage(own(voice, "To be continued."), "ending")]))
    sources = voice.book.sources
    names = [each.name for each in sources.house_rules] if sources else []
    title = ": ".join(voice.label(timeline.game.world, each) for each in (voice.book.name, *names[:1]))
    return Recap(title, [each for each in writer.chapters if each.passages])


class _Writer:
    """Follows the book's `layout.recap`. Without one it tells all but dice, answers and changed fields."""

    def __init__(self, voice: Voice) -> None:
        self._voice, root = voice, voice.book.rules.root
        plan = (root.get("layout") or root).get("recap")
        whole = (root.get("phases") or root).get(FIRST_PHASE)
        self._phases = (plan and plan.texts_of("chapters")) or (whole.texts_of("phases") if whole else [])
        told = plan.texts_of("tell") if plan else []
        rules = (rule for name in told for rule in rules_named(root, name))
        self._places = {each.span for rule in rules for each in descendants(rule)} if told else None
        self._tells_actions = not told and not root.flag("narrated")
        self.chapters = [Chapter("")]

    def read(self, played: Played) -> None:
        world = played.after.world
        for event in () if played.act.sort == "given" else events_of(played.after):
            if isinstance(event, trace.Entered) and event.rule.sort == "phase":
                if event.rule.name in self._phases:
                    self.chapters.append(Chapter(self._heading(world, event)))
            elif isinstance(event, trace.Ended):
                self.chapters.append(Chapter(own(self._voice, "The end"), list(self._ending(played, event))))
            elif passage := self._passage(world, event, is_note(played.act)):
                self.chapters[-1].passages.append(passage)

    def _heading(self, world: World, event: trace.Entered) -> str:
        """A phase that is played for each entry of a catalog, such as a scene, goes by the entry's name."""
        actor = dict(event.values).get("actor")
        if isinstance(actor, Thing) and world[actor].entry == actor:
            return sentence(self._voice.label(world, actor))
        line = phase_line(self._voice, world, event)
        return line.text if line else ""

    def _passage(self, world: World, event: trace.Event, in_note: bool) -> Passage | None:
        line = None
        if tells_of_new_rules(event):
            return None
        if isinstance(event, trace.Said) and (in_note or self._places is None or event.span in self._places):
            line = talk_line(self._voice, world, event)
        elif isinstance(event, trace.Entered) and self._tells_actions:
            line = headline(self._voice, world, event)
        return Passage(_with_full_stop(line.text), "note" if in_note else "story") if line else None

    def _ending(self, played: Played, event: trace.Ended) -> Iterator[Passage]:
        declared = event.over.ending and self._voice.declaration(f"endings.{event.over.ending}")
        if text := text_of(played.after, self._voice, declared or None):
            yield Passage(text, "ending")
        if line := headline(self._voice, played.after.world, event):
            yield Passage(line.text)


def _with_full_stop(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text
