"""Decks. Those that change take the slot of the world in which the deck lies."""

from interpreter.runtime.limits import Fault, bounded
from interpreter.runtime.types import Field
from interpreter.runtime.values import Deck, Value
from interpreter.runtime.waits import Draw
from interpreter.runtime.world import World
from interpreter.source.spans import Span

Cards = tuple[Value, ...]
# Drawing is hot, and this is twice as quick as a named tuple's own constructor.
_new = tuple.__new__


def shuffled(items: Cards) -> Deck:
    return Deck(bag=tuple(sorted(items)))


def cards(deck: Deck) -> Cards:
    return tuple(sorted(deck.top + deck.bag + deck.bottom))


def size(deck: Deck) -> int:
    return len(deck.top) + len(deck.bag) + len(deck.bottom)


def discards(deck: Deck) -> Cards:
    return deck.discards


def discard(world: World, slot: int, card: Value) -> None:
    top, bag, bottom, discarded = world[slot]
    world[slot] = _new(Deck, (top, bag, bottom, bounded((*discarded, _real(card)))))


def put_on_top(world: World, slot: int, card: Value) -> None:
    world[slot] = world[slot]._replace(top=bounded((_real(card), *world[slot].top)))


def put_at_bottom(world: World, slot: int, card: Value) -> None:
    world[slot] = world[slot]._replace(bottom=bounded((*world[slot].bottom, _real(card))))


def _real(card: Value) -> Value:
    if card is None:
        raise Fault("nothing-here", "The card is `nothing` here.", "Test first with `… is not nothing`.")
    return card


def begin_draw(world: World, slot: int, field: Field, span: Span) -> Draw:
    deck: Deck = world[slot]
    name, refill = field.name, field.refill
    if refill and not (deck.bag or deck.top or deck.bottom):
        deck = world[slot] = shuffled(deck.discards)
    if not (deck.bag or deck.top or deck.bottom):
        raise Fault(
            "empty-deck",
            f"The deck `{name}` has no card left to draw.",
            "Test it first with `count`" + ("." if refill else ", or give its field `refill: yes`."),
        )
    return _new(Draw, (deck.top[:1] or deck.bag or deck.bottom[:1], name, span))


def end_draw(world: World, slot: int, card: Value) -> Value:
    top, bag, bottom, discarded = world[slot]
    if top:
        top = top[1:]
    elif bag:
        at = bag.index(card)
        bag = bag[:at] + bag[at + 1 :]
    else:
        bottom = bottom[1:]
    world[slot] = _new(Deck, (top, bag, bottom, discarded))
    return card


def begin_pick(items: Cards, span: Span) -> Draw:
    if not items:
        raise Fault(
            "no-options", "There is nothing to pick from: the list is empty.", "Test it with `count`."
        )
    return Draw(items, "", span)
