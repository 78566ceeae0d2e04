"""The table of built-ins: type, effect, code and help. A name with several rows has several forms.

In a signature `T` is any one type, `S` one that can be sorted, `what` an entry or a kind, `place` a thing
with a two-way field, and `pile` a deck that lies in a field. `by` and `order` take expressions in `it`.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from interpreter.runtime import decks, dice, labels, links, operations, timing, world
from interpreter.runtime.values import Value


class Builtin(NamedTuple):
    name: str
    takes: tuple[str, ...]
    gives: str
    # None where the checker builds the call itself.
    code: Callable[..., Value] | None
    help: str
    pure: bool = True
    # What the code takes before the rule's own values: "world", or "blocks" for the world and the rules.
    sees: str = ""
    # Whether the last value may be given again and again.
    variadic: bool = False


def _row(
    signature: str, code: Callable[..., Value] | None, help: str, sees: str = "", pure: bool = True
) -> Builtin:
    call, _, gives = signature.partition(" -> ")
    name, _, inside = call.rstrip(")").partition("(")
    takes = tuple(inside.removesuffix(", ...").split(", "))
    return Builtin(name, takes, gives, code, help, pure, sees, inside.endswith("..."))


def _change(signature: str, code: Callable[..., Value] | None, help: str) -> Builtin:
    return _row(signature, code, help, "world", pure=False)


# The checker takes these, and `distance` and `next_step` of cells, to `boards`.
_FOR_CELLS = (
    ("cell_at(grid, column, row) -> cell", "The cell at those numbers, or nothing."),
    ("neighbours(cell) -> list of cell", "The cells one step away, clockwise."),
    ("next_cell(cell, direction) -> cell", "The next cell that way, or nothing."),
    ("next_cell(cell, direction, steps) -> cell", "The one so many steps that way."),
    ("direction_to(cell, cell) -> direction", "The direction that leads straight there, or nothing."),
    ("ray(cell, direction) -> list of cell", "The cells that way; takes through and until."),
    ("between(cell, cell) -> list of cell", "The cells that a straight line passes through."),
    ("in_a_row(cell, by) -> number", "The longest line through the cell of cells with its value."),
    ("in_sight(cell, cell, blocked_by = test) -> truth", "Whether a straight line is clear."),
    ("reach(cell, number) -> list of cell", "The cells within so many steps; takes through and cost."),
    ("path(cell, cell) -> list of cell", "The cells of a cheapest way; takes through and cost."),
)
CELL_BUILTINS = {signature.partition("(")[0] for signature, _ in _FOR_CELLS}

TABLE = (
    *(_row(signature, None, help) for signature, help in _FOR_CELLS),
    _row("count(list of T) -> number", len, "How many items the list has."),
    _row("count(list of T, T) -> number", tuple.count, "How often the item is in the list."),
    _row("count(deck of T) -> number", decks.size, "How many cards are left to draw."),
    _row("sum(list of number) -> number", operations.total, "The numbers added up."),
    _row("min(number, number, ...) -> number", min, "The smallest of the numbers."),
    _row("max(number, number, ...) -> number", max, "The largest of the numbers."),
    _row("abs(number) -> number", abs, "The number without its sign."),
    _row("round_down(number) -> number", math.floor, "The nearest whole number that is not larger."),
    _row("round_up(number) -> number", math.ceil, "The nearest whole number that is not smaller."),
    _row("highest(list of number) -> number", operations.highest, "The highest number, or 0."),
    _row("highest(list of T, by) -> T", operations.highest_by, "The first item with the highest value."),
    _row("lowest(list of number) -> number", operations.lowest, "The lowest number, or 0."),
    _row("lowest(list of T, by) -> T", operations.lowest_by, "The first item with the lowest value."),
    _row("sorted(list of S) -> list of S", operations.in_order, "The list, lowest first."),
    _row("sorted(list of T, by) -> list of T", operations.in_order_by, "The list, lowest value first."),
    _row("sorted(list of T, order) -> list of T", None, "The list in that order, ties by what follows."),
    _row("joined(list of T, text) -> text", labels.joined, "The items with the text between them.", "world"),
    _row("joined(list of T, text, text) -> text", labels.joined, "With other text before the last.", "world"),
    _row("take(list of T, number) -> list of T", operations.take, "The first few items."),
    _row("any(list of truth) -> truth", any, "Whether at least one holds."),
    _row("all(list of truth) -> truth", all, "Whether every one holds."),
    _row("first(list of T) -> T", operations.first, "The first item, or nothing."),
    _row("last(list of T) -> T", operations.last, "The last item, or nothing."),
    _row("unique(list of T) -> list of T", operations.unique, "The list without repeats."),
    _row("repeated(T, number) -> list of T", operations.repeated, "The item so many times."),
    _row("starting_with(list of T, T) -> list of T", operations.starting_with, "The list, going round."),
    _row("position(list of T, T) -> number", operations.position, "The item's place from 1, or nothing."),
    _row("has(thing, what) -> truth", world.has, "Whether the thing holds one.", "world"),
    _row("held(thing) -> list of thing", world.held, "All that the thing holds.", "world"),
    _row("held(thing, what) -> list of what", world.held, "What it holds of that entry or kind.", "world"),
    _row("rating(thing, what) -> number", world.rating, "The ratings of those it holds, added up.", "world"),
    _row("in_play(thing) -> truth", world.in_play, "Whether it was made and not yet removed.", "world"),
    _row("was_brought(thing) -> truth", world.was_brought, "Whether it came from an earlier game.", "world"),
    _row("seat(thing) -> player", world.seat_of, "The player who answers for it.", "blocks"),
    _row("during(phase) -> truth", timing.during, "Whether the phase is running.", "world"),
    _change("create(what, field = value) -> what", None, "Puts a new thing into play."),
    _change("remove(thing)", world.remove, "Takes it out of play, with all that it holds."),
    _change("remove(list of thing)", world.remove_all, "Takes them all out of play."),
    _row("distance(place, place) -> number", links.distance, "The fewest steps, or nothing.", "world"),
    _row("distance(place, place, through) -> number", links.distance, "Passing only those places.", "world"),
    _row("next_step(place, place) -> place", links.next_step, "The first step of a shortest way.", "world"),
    _row("next_step(place, place, through) -> place", links.next_step, "Passing only those places.", "world"),
    _change("link(place, place)", links.link, "Links two places."),
    _change("unlink(place, place)", links.unlink, "Cuts the link between two places."),
    _change("roll(number, die) -> list of face", None, "Rolls a pool; takes reroll, explode and score."),
    _row("die(number) -> die", dice.numbered_die, "A die with so many sides."),
    _change("pick(list of T) -> T", None, "An item at random."),
    _change("draw(pile) -> T", None, "Takes the top card."),
    _change("draw(pile, number) -> list of T", None, "With a number, takes so many, or all that are left."),
    _change("peek(pile, number) -> list of T", None, "The top few cards, which stay where they are."),
    _change("deal(pile, number, hands)", None, "Deals so many cards to each hand, one at a time."),
    _change("move(cards, from, to)", None, "Moves a card or a list of cards from one pile to another."),
    _change("move(from, to)", None, "Without cards, moves the whole pile."),
    _change("discard(pile, T)", decks.discard, "Puts a card on the deck's discards."),
    _change("put_on_top(pile, T)", decks.put_on_top, "Puts a card on top of the deck."),
    _change("put_at_bottom(pile, T)", decks.put_at_bottom, "Puts a card under the deck."),
    _row("shuffled(list of S) -> deck of S", decks.shuffled, "A shuffled deck of the items."),
    _row("cards(deck of T) -> list of T", decks.cards, "The cards left to draw, in no telling order."),
    _row("discards(deck of T) -> list of T", decks.discards, "The discards, oldest first."),
)

BUILTINS = {row.name: [form for form in TABLE if form.name == row.name] for row in TABLE}
