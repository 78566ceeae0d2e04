"""`why` and `why not`."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from interpreter.game import Game, Refusal
from interpreter.game.acts import Played
from interpreter.narration.records import Fragment, Line, line
from interpreter.narration.story import told
from interpreter.narration.transcript import Transcript, explain
from interpreter.narration.voice import Voice
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Move
from interpreter.session.hints import Hint
from interpreter.session.option_matching import Unknown, begun, named, words_of
from interpreter.session.options import (
    Offer,
    Option,
    move_options,
    moves_of,
    offer_of,
    things_in_play,
)
from interpreter.session.timeline import Result, acts_of
from interpreter.session.typed_lines import Reader, Several
from interpreter.session.typed_names import TypedNames
from interpreter.source.plain_text import clean, one_line, sentence

MOST_REASONS = 12


class Results(NamedTuple):
    """The results that a seat has seen, and how it saw the act at each place."""

    parts: list[Result]
    act_at: Callable[[int], Played]

    def told(self, wanted: slice, transcript: Transcript) -> list[Line]:
        return told(acts_of(self.parts[wanted], self.act_at), transcript) + transcript.flush()


def why_value(names: TypedNames, text: str) -> list[Line]:
    """The value of a typed expression, and how it was worked out."""
    game, voice, (meant, snippet) = names.game, names.voice, names.expression(text)
    value, events = game.explain(snippet)
    result = line("text", one_line(f"{meant} = {voice.label(game.world, value)}"))
    return [result, *explain(voice, game.world, events)]


def why_result(seen: Results, voice: Voice, back: int) -> list[Line]:
    """Tells a result again with its workings. The last is number 1."""
    results = seen.parts
    if not results:
        raise Hint("Nothing has happened yet.")
    if not 1 <= back <= len(results):
        raise Hint(f"Give a number from 1, the last result, to {len(results)}.")
    lines = seen.told(slice(-back, 1 - back or None), Transcript(voice, explain=True))
    return lines + [line("note", f"`why {back + 1}` explains what came before this.")] * (back < len(results))


def why_not(game: Game, voice: Voice, text: str) -> list[Line]:
    """The refusal that a typed answer meets. Without one, the reason for all that the menu leaves out."""
    offer = offer_of(game, voice)
    if not text:
        missing = [each for each in offer.others if belongs_here(game, each)]
        lines = [_reason(game, voice, each) for each in missing[:MOST_REASONS]]
        more = [line("note", f"… and {len(missing) - MOST_REASONS} more.")] * (len(missing) > MOST_REASONS)
        return lines + more or [line("text", "Nothing is left out of the list.")]
    try:
        Reader(game, voice, offer).line(text)
    except Refusal as refusal:
        return _refused(voice, refusal)
    except Several:
        pass
    except Unknown as unknown:
        anyones, words = move_options(game, voice, moves_of(game, things_in_play(game))), words_of(text)
        if unknown.words[0].span.start or not (named(anyones, words) or begun(anyones, words)):
            raise
        try:
            Reader(game, voice, Offer(others=anyones)).line(text)
        except Refusal as refusal:
            return _refused(voice, refusal)
    return [line("text", "Nothing stands in the way of that.")]


def belongs_here(game: Game, option: Option) -> bool:
    """Whether the option would be on offer, if its needs were met."""
    pending = game.pending
    if not isinstance(pending, Decision) or not isinstance(option.value, Move):
        return True
    return pending.menu is not None and option.value.action in pending.menu.actions


def refusal_met(game: Game, value: Value) -> Refusal | None:
    """Why a move cannot be taken, or an answer be given."""
    try:
        game.take(value) if isinstance(value, Move) else game.answer(value)
    except Refusal as refusal:
        return refusal
    return None


def _reason(game: Game, voice: Voice, option: Option) -> Line:
    if refusal := refusal_met(game, option.value):
        reason = one_line(voice.label(refusal.world, refusal.reason))
        return line("text", Fragment(f"{option.label}: ", "aside"), reason, depth=1)
    return line("note", option.label, depth=1)


def _refused(voice: Voice, refusal: Refusal) -> list[Line]:
    lines = [line("text", sentence(voice.label(refusal.world, refusal.reason)))]
    if need := refusal.need:
        written = clean(" ".join(need.span.file.line_text(need.span.line).split()))
        lines.append(replace(line("note", written, depth=1, span=need.span, path=need.path), cited=True))
    return lines
