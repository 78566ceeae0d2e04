"""`why` and `why not`."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from interpreter.game import Game, Refusal
from interpreter.narration.transcript import Transcript, explain
from interpreter.render.lines import line_as_text
from interpreter.runtime.trace import Changed, Drew, Entered, Given, Made, Removed, Rolled, Said
from interpreter.runtime.waits import Decision, Move
from interpreter.scenarios import Act, Played
from interpreter.scenarios.chronicle import opens_step
from interpreter.session.inspection import expression, with_copies
from interpreter.session.option_matching import Unknown, begun, named, words_of
from interpreter.session.options import (
    Offer,
    Option,
    move_options,
    moves_of,
    offer_of,
    things_in_play,
)
from interpreter.session.timeline import Moment
from interpreter.session.typed_lines import Reader, Several
from interpreter.source.plain_text import clean, one_line, sentence
from interpreter.terminal.game_display import Table
from interpreter.terminal.screen import NOTE, Hint
from interpreter.terminal.story import told

_RESULTS = (Changed, Drew, Given, Made, Removed, Rolled, Said)
MOST_REASONS = 12


def results(moments: Sequence[Moment]) -> list[list[Moment]]:
    """The game, cut wherever an action or a phase begins, without the parts in which nothing happens."""
    parts: list[list[Moment]] = [[]]
    for moment in moments:
        before, act, after = moment.played
        if opens_step(moment.played):
            parts.append([])
        events = () if act.sort == "given" else after.events
        cuts = [
            at for at, each in enumerate(events) if isinstance(each, Entered) and each.rule.sort == "phase"
        ]
        for start, end in pairwise([0, *cuts, len(events)]):
            game = Game(
                after.book, after.machine, after.world, after.frames, after.pending, events[start:end]
            )
            parts[-1].append(moment._replace(played=Played(before, Act("answer") if start else act, game)))
            if end < len(events):
                parts.append([])
    return [
        part
        for part in parts
        if any(isinstance(event, _RESULTS) for each in part for event in each.played.after.events)
    ]


def why(table: Table, text: str) -> list[Text]:
    """The last result, an earlier one by its number, or an expression."""
    if text and not text.isdecimal():
        game, text = table.game, with_copies(table.game, table.timeline.script, text)
        value, events = game.explain(expression(table.timeline.script, text))
        result = Text(one_line(f"{text} = {table.voice.label(game.world, value)}"))
        return [result, *map(line_as_text, explain(table.voice, game.world, events))]
    steps, back = results(table.timeline.moments), int(text[:9] or 1)
    if not 1 <= back <= len(steps):
        raise Hint(
            f"Give a number from 1, the last result, to {len(steps)}."
            if steps
            else "Nothing has happened yet."
        )
    transcript = Transcript(table.voice, explain=True)
    lines = [*told(steps[-back], transcript), *map(line_as_text, transcript.flush())]
    return lines + [Text(f"`why {back + 1}` explains what came before this.", NOTE)] * (back < len(steps))


def why_not(table: Table, text: str) -> list[Text]:
    """Without a name, the reason for every action or answer that the menu leaves out."""
    game, voice = table.game, table.voice
    offer = offer_of(game, voice)
    if not text:
        missing = [each for each in offer.others if _belongs_here(table, each)]
        lines = [_reason(table, each) for each in missing[:MOST_REASONS]]
        more = [Text(f"… and {len(missing) - MOST_REASONS} more.", NOTE)] * (len(missing) > MOST_REASONS)
        return lines + more or [Text("Nothing is left out of the list.")]
    try:
        Reader(game, voice, offer).line(text)
    except Refusal as refusal:
        return _refused(table, refusal)
    except Several:
        pass
    except Unknown as unknown:
        anyones, words = move_options(game, voice, moves_of(game, things_in_play(game))), words_of(text)
        if unknown.words[0].span.start or not (named(anyones, words) or begun(anyones, words)):
            raise
        try:
            Reader(game, voice, Offer(others=anyones)).line(text)
        except Refusal as refusal:
            return _refused(table, refusal)
    return [Text("Nothing stands in the way of that.")]


def _belongs_here(table: Table, option: Option) -> bool:
    pending = table.game.pending
    if not isinstance(pending, Decision):
        return True
    if not isinstance(option.value, Move):
        return True
    return pending.menu is not None and option.value.action in pending.menu.actions


def _reason(table: Table, option: Option) -> Text:
    game, value = table.game, option.value
    try:
        game.take(value) if isinstance(value, Move) else game.answer(value)
    except Refusal as refusal:
        return Text.assemble(
            (f"  {option.label}: ", NOTE), one_line(table.voice.label(refusal.world, refusal.reason))
        )
    return Text(f"  {option.label}", NOTE)


def _refused(table: Table, refusal: Refusal) -> list[Text]:
    lines = [Text(sentence(table.voice.label(refusal.world, refusal.reason)))]
    if refusal.need:
        span = refusal.need.span
        written = " ".join(span.file.line_text(span.line).split())
        lines.append(Text(clean(f"  {written}  ({span.file.name.rpartition('/')[2]}:{span.line})"), NOTE))
    return lines
