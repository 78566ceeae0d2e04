"""What can be answered now, under every name that a person might type for it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from interpreter.game import Game
from interpreter.game.moves import sources
from interpreter.narration.voice import Voice
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import ACTION, IDLE, ONE, Decision, Draw, Move
from interpreter.runtime.world import HOLDER, HOST
from interpreter.scenarios.answer_text import NUMBER
from interpreter.source.diagnostics import RulebrewError
from interpreter.source.plain_text import one_line

# With more moves than this, and several to make them, the menu first asks who acts.
MOST_MOVES_LISTED = 18


@dataclass(frozen=True)
class Option:
    """`word` is what completion offers. `inside` makes it a heading that opens a smaller menu."""

    value: Value
    label: str
    word: str
    names: frozenset[str]
    inside: tuple["Option", ...] = ()


@dataclass(frozen=True)
class Offer:
    """`shown` is the menu. `legal` may be named besides; naming one of `others` meets its refusal."""

    shown: tuple[Option, ...] = ()
    legal: tuple[Option, ...] = ()
    others: tuple[Option, ...] = ()

    @property
    def numbered(self) -> bool:
        """Where answers are numbers, a number must never mean a place in the menu."""
        return not any(NUMBER.fullmatch(each.label) or NUMBER.fullmatch(each.word) for each in self.shown)

    def narrowed(self, options: Sequence[Option]) -> "Offer":
        return Offer(tuple(options), tuple(options), self.others)

    def only(self, keeps: Callable[[Value], bool]) -> "Offer":
        return Offer(_kept(self.shown, keeps), _kept(self.legal, keeps), _kept(self.others, keeps))


def _kept(options: Iterable[Option], keeps: Callable[[Value], bool]) -> tuple[Option, ...]:
    """A heading goes with the last of its options."""
    pairs = ((each, _kept(each.inside, keeps)) for each in options if keeps(each.value))
    return tuple(replace(each, inside=inside) for each, inside in pairs if inside or not each.inside)


def folded(text: str) -> str:
    """Case, accents and the marks between words do not count."""
    text = text.replace("−", "-")
    if NUMBER.fullmatch(text):
        return text.removeprefix("+")
    letters = "".join(
        each for each in unicodedata.normalize("NFKD", text) if not "\u0300" <= each <= "\u036f"
    )
    return " ".join(re.sub(r"[-_,:.()\[\]]", " ", letters.casefold()).split()) or text


def names_of(game: Game, voice: Voice, value: Value) -> frozenset[str]:
    names = {game.id_of(value), game.label_of(value), voice.label(game.world, value)}
    if isinstance(value, Thing) and (entry := game.world[value].entry) is not None:
        names |= {game.id_of(entry), voice.label(game.world, entry)}
    if isinstance(value, bool):
        names |= {"true", "y"} if value else {"false", "n"}
    return frozenset(map(folded, names))


def options_for(game: Game, voice: Voice, values: Iterable[Value]) -> tuple[Option, ...]:
    found = [
        Option(each, one_line(voice.label(game.world, each)), game.id_of(each), names_of(game, voice, each))
        for each in dict.fromkeys(values)
    ]
    counts = Counter(each.label for each in found)
    return tuple(_with_holder(game, voice, each) if counts[each.label] > 1 else each for each in found)


def _with_holder(game: Game, voice: Voice, option: Option) -> Option:
    holder = game.world[option.value + HOLDER] if isinstance(option.value, Thing) else None
    if holder is None:
        return option
    label = f"{option.label} ({one_line(voice.label(game.world, holder))})"
    return replace(option, label=label, names=option.names | {folded(label)})


def _move_option(game: Game, voice: Voice, move: Move) -> Option:
    label = one_line(voice.label(game.world, move))
    names = {folded(label), folded(move.action.name)}
    full = {f"{actor} {name}" for actor in names_of(game, voice, move.actor) for name in names}
    return Option(move, label, move.action.name, frozenset(names | full))


def move_options(game: Game, voice: Voice, moves: Iterable[Move]) -> tuple[Option, ...]:
    return tuple(_move_option(game, voice, each) for each in moves)


def things_in_play(game: Game) -> list[Thing]:
    return sorted({*game.things, *game.seats})


def moves_of(game: Game, actors: Iterable[Thing]) -> list[Move]:
    """Whether or not they can be taken."""
    return [
        Move(action, actor, source)
        for actor in dict.fromkeys(actors)
        for action in game.book.rules.actions
        if action.by in game.world[actor].kind.lineage
        for source in ([None] if action.entry is None else sources(game.world, action, actor)[:1])
    ]


def anytime_options(game: Game, voice: Voice) -> tuple[Option, ...]:
    return move_options(
        game, voice, (each for each in moves_of(game, [game.world[HOST]]) if each.action.anytime)
    )


def first_choice(game: Game, *, of_any_shape: bool = False) -> Game | None:
    """A turn with one action is asked as that action's first choice. This gives the game at that choice.

    A typed line can do that only for a real choice of one thing.
    """
    turn = game.pending
    if not (isinstance(turn, Decision) and turn.is_turn and turn.forced and isinstance(turn.default, Move)):
        return None
    try:
        after = game.answer(turn.default) if turn.default.action.pieces else None
    except RulebrewError:
        return None
    asked = after and after.pending
    if not isinstance(asked, Decision):
        return None
    if of_any_shape:
        return after if asked.move and game.seat(asked.who) == game.seat(turn.who) else None
    return after if asked.shape == ONE and not asked.forced else None


def offer_of(game: Game, voice: Voice) -> Offer:
    pending = game.pending
    if isinstance(pending, Draw):
        cards = tuple(sorted(options_for(game, voice, pending.cards), key=lambda each: folded(each.label)))
        return Offer(cards, cards)
    if pending is IDLE:
        every = moves_of(game, things_in_play(game))
        return _moves(game, voice, [each for each in every if game.can_take(each)], every)
    if not isinstance(pending, Decision):
        return Offer()
    if pending.shape == ACTION:
        offer = _moves(game, voice, pending.options, moves_of(game, pending.actors))
        others = [each for each in offer.others if not each.value.action.anytime]
        known = {each.value[:2] for each in offer.legal if isinstance(each.value, Move)}
        anytime = [each for each in anytime_options(game, voice) if each.value[:2] not in known]
        return replace(offer, others=(*others, *anytime))
    legal = options_for(game, voice, pending.options)
    allowed = set(pending.options)
    refused = options_for(game, voice, (each for each in pending.candidates or () if each not in allowed))
    return Offer(legal, legal, refused + anytime_options(game, voice))


def _moves(game: Game, voice: Voice, offered: Sequence[Value], every: Sequence[Move]) -> Offer:
    moves = move_options(game, voice, (each for each in offered if isinstance(each, Move)))
    done = options_for(game, voice, (each for each in offered if not isinstance(each, Move)))
    actors = [
        replace(actor, inside=tuple(each for each in moves if each.value.actor == actor.value))
        for actor in options_for(game, voice, (each.value.actor for each in moves))
    ]
    possible = {each.value[:2] for each in moves}
    others = move_options(game, voice, (each for each in every if each[:2] not in possible))
    shown = actors if len(actors) > 1 and len(moves) > MOST_MOVES_LISTED else moves
    return Offer((*shown, *done), (*moves, *done, *(actors if len(actors) > 1 else ())), others)
