"""Moves cards between piles. A pile is a field that holds a list or a deck, or a deck's discards."""

from collections import Counter
from typing import NamedTuple

from interpreter.runtime import decks
from interpreter.runtime.decks import Cards
from interpreter.runtime.labels import id_of
from interpreter.runtime.limits import Fault, bounded
from interpreter.runtime.operations import amount, without
from interpreter.runtime.trace import Changed
from interpreter.runtime.types import Field
from interpreter.runtime.values import Deck, Number, Thing, Value
from interpreter.runtime.waits import Draw
from interpreter.runtime.world import TRACE, World
from interpreter.source.spans import Span


class Pile(NamedTuple):
    owner: Thing
    field: str
    slot: int
    is_discards: bool


def within_reach(world: World, slot: int, field: Field, wanted: Number, hands: int = 1) -> tuple[int, ...]:
    """For each card that the deck can give, the place of the hand that gets it, from 0."""
    deck: Deck = world[slot]
    there = decks.size(deck) + (len(deck.discards) if field.refill else 0)
    return tuple([at % hands for at in range(min(there, amount(wanted, "The number of cards") * hands))])


def begin_peek(world: World, slot: int, field: Field, place: int, span: Span) -> Draw | None:
    """The chance that settles the card at this place from the top, or None if the card is settled."""
    deck: Deck = world[slot]
    if place < len(deck.top):
        return None
    if not (deck.bag or deck.bottom):
        deck = world[slot] = decks.shuffled(deck.discards)._replace(top=deck.top)
    return Draw(deck.bag or deck.bottom[:1], field.name, span)


def end_peek(world: World, slot: int, card: Value) -> None:
    top = world[slot].top
    world[slot] = world[slot]._replace(top=())
    decks.end_draw(world, slot, card)
    world[slot] = world[slot]._replace(top=(*top, card))


def top_cards(world: World, slot: int, count: int) -> Cards:
    cards: Cards = world[slot].top[:count]
    return cards


def places(items: Cards) -> tuple[int, ...]:
    return tuple(range(len(items)))


def contents(world: World, pile: Pile) -> Cards:
    held: Value = world[pile.slot]
    cards: Cards = (
        held if type(held) is not Deck else held.discards if pile.is_discards else decks.cards(held)
    )
    return cards


def move_all(world: World, source: Pile, target: Pile, span: Span) -> None:
    move(world, contents(world, source), source, target, span)


def move(world: World, cards: Cards, source: Pile, target: Pile, span: Span) -> None:
    """Each card must be in `source`."""
    held = world[source.slot]
    if type(held) is not Deck and (held is cards or (len(cards) == 1 and cards[0] in held)):
        # The usual cases, which need no counting.
        _store(world, source, () if held is cards else without(held, cards), span)
        add(world, cards, target, span)
        return
    wanted = Counter(cards)
    if type(held) is not Deck:
        left = _without(held, wanted)
    elif source.is_discards:
        left = held._replace(discards=_without(held.discards, wanted))
    else:
        # The shuffled part goes first, so a search leaves what was put on top where it is.
        bag, top, bottom = (_without(part, wanted) for part in (held.bag, held.top, held.bottom))
        left = Deck(top, bag, bottom, held.discards)
    for card in +wanted:
        where = f"the discards of `{source.field}`" if source.is_discards else f"`{source.field}`"
        message = f"`{id_of(world, card)}` is not in {where}, so it cannot be moved from there."
        raise Fault("no-such-item", message, "Test first with `in`, or name the pile that holds it.")
    _store(world, source, left, span)
    add(world, cards, target, span)


def add(world: World, cards: Cards, target: Pile, span: Span) -> None:
    """A list and discards get the cards at their end. A deck gets them shuffled in."""
    held = world[target.slot]
    if type(held) is not Deck:
        _store(world, target, bounded(held + cards), span)
    elif target.is_discards:
        _store(world, target, held._replace(discards=bounded(held.discards + cards)), span)
    else:
        _store(world, target, held._replace(bag=bounded(tuple(sorted(held.bag + cards)))), span)


def _without(cards: Cards, wanted: Counter[Value]) -> Cards:
    """Takes the first match for each wanted card, and counts it off."""
    left = []
    for card in cards:
        if wanted.get(card):
            wanted[card] -= 1
        else:
            left.append(card)
    return tuple(left)


def _store(world: World, pile: Pile, value: Value, span: Span) -> None:
    # As with `draw` and `discard`, a change inside a deck is no event.
    if world[TRACE] is not None and type(value) is not Deck and value != world[pile.slot]:
        world[TRACE].append(Changed(pile.owner, pile.field, world[pile.slot], value, span))
    world[pile.slot] = value
