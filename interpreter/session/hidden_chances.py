"""Tells the cards and dice that stayed secret in a step of a game from those that everyone has seen."""

from interpreter.game.acts import Act, Played
from interpreter.game.observation.doubts import flow_of
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.trace import Said
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Draw
from interpreter.runtime.world import VEIL
from interpreter.session.memory import Memory
from interpreter.session.timeline import Timeline


def is_hidden_chance(played: Played) -> bool:
    """Whether the act is a card or a roll that some seat may not have seen."""
    sort, game = played.act.sort, played.before
    return game.book.rules.secrets and (sort == "draw" or (sort == "roll" and game.world[VEIL] is not None))


def without_secrets(timeline: Timeline, onlooker: Memory, step: int) -> list[Played]:
    """A step's acts, with `HIDDEN` for each hidden roll, and for each card that it does not turn up."""
    places = timeline.step_places(step)
    acts = [each for each in map(timeline.played, places) if each.act.sort != "given"]
    turned_up = _turned_up(acts, onlooker, places) if any(map(is_hidden_chance, acts)) else []
    return [
        each._replace(act=Act(each.act.sort, HIDDEN))
        if is_hidden_chance(each) and not _is_among(each, turned_up)
        else each
        for each in acts
    ]


def _turned_up(acts: list[Played], onlooker: Memory, places: range) -> list[tuple[Value, Draw]]:
    """The cards that a line names to everyone as drawn, and not by coincidence."""
    said_at = flow_of(acts[0].before.book).said_at
    named = [
        each
        for at in places
        for event in onlooker.after(at + 1).events
        if isinstance(event, Said)
        for each in zip(event.phrase.values, said_at.get(event.span, ()), strict=False)
    ]
    draws = ((each.act.value, draw) for each in acts if isinstance(draw := each.before.pending, Draw))
    return [(card, draw) for card, draw in draws if (card, frozenset({draw.span})) in named]


def _is_among(played: Played, turned_up: list[tuple[Value, Draw]]) -> bool:
    """A card of which there is only one may have been dealt face down before it was turned up."""
    card, draw = played.act.value, played.before.pending
    is_only = isinstance(card, Thing) and isinstance(draw, Draw) and draw.cards.count(card) == 1
    return any(card == shown and (is_only or draw == source) for shown, source in turned_up)
