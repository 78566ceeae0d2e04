"""The built-ins that handle several cards: `draw` with a number, `peek`, `deal` and `move`."""

from typing import NamedTuple

from interpreter import ir
from interpreter.checker.context import WRONG, Typed
from interpreter.checker.conversions import item_type
from interpreter.checker.expressions import access, chance
from interpreter.checker.expressions.reader import Reader
from interpreter.ir.nodes import Steps
from interpreter.runtime import piles
from interpreter.runtime.types import NO_RESULT, NUMBER, TRUTH, UNKNOWN, DeckOf, ListOf, Type, fits, wording
from interpreter.source.spans import Span
from interpreter.syntax import tree

_EXAMPLES = {
    "draw": ((2,), "`draw(table.deck)`, or `draw(table.deck, 3)` for several"),
    "peek": ((2,), "`peek(table.deck, 3)`"),
    "deal": ((3,), "`deal(table.deck, 5, actor.hand)` or `deal(table.deck, 5, p.hand for p in players)`"),
    "move": ((2, 3), "`move(card, actor.hand, table.trick)`, or `move(table.trick, actor.won)` for all"),
}


class _Deck(NamedTuple):
    slot: ir.Expr
    field: ir.Expr
    item: Type

    def reach(self, wanted: ir.Expr, hands: ir.Expr, span: Span) -> ir.Expr:
        return ir.Apply(piles.within_reach, (self.slot, self.field, wanted, hands), span, "world")

    def drawn(self, span: Span) -> ir.Expr:
        return chance.drawn_card(self.slot, self.field, span)


def call(reader: Reader, part: tree.Call, name: str) -> Typed:
    counts, example = _EXAMPLES[name]
    if len(part.arguments) not in counts or any(isinstance(each, tree.Named) for each in part.arguments):
        return reader.error(
            "bad-call", f"`{name}` does not take these values.", part, f"Write it like {example}."
        )
    if name == "move":
        return _move(reader, part)
    steps: Steps = []
    place = chance.pile(reader, part.arguments[0])
    if place is None or not isinstance(place.type, DeckOf):
        return WRONG
    deck = _Deck(place.settled(steps), place.field(), place.type.item)
    number = reader.check(part.arguments[1], NUMBER)
    if name == "draw" and isinstance(number.type, ListOf) and fits(deck.item, number.type.item):
        source, hand = map(reader.source, part.arguments)
        remedy = f"To draw into it, write the step `{hand} += draw({source})`."
        return reader.error(
            "wrong-type", "`draw` takes a number here, not a pile.", part.arguments[1], remedy
        )
    wanted = ir.kept(reader.fit(number, NUMBER, part.arguments[1]).expr, steps)
    if name == "deal":
        return _deal(reader, part, deck, wanted, steps)
    span = reader.span(part)
    reach = ir.kept(deck.reach(wanted, ir.Const(1), span), steps)
    if name == "peek":
        return Typed(_peek(deck, reach, steps, span), ListOf(deck.item))
    cards = ir.Gather(deck.drawn(span), (ir.Clause(ir.Var(), reach),), span)
    return Typed(ir.Then(steps, cards), ListOf(deck.item))


def _peek(deck: _Deck, reach: ir.Expr, steps: Steps, span: Span) -> ir.Expr:
    place, request = ir.Var(), ir.Var()
    settle = ir.Do(ir.Apply(piles.end_peek, (deck.slot, ir.Wait(request, span)), span, "world"))
    body: Steps = [
        ir.Set(
            request, ir.Apply(piles.begin_peek, (deck.slot, deck.field, place, ir.Const(span)), span, "world")
        ),
        ir.If(ir.Op("is not", (request, ir.NONE)), [settle]),
    ]
    steps.append(ir.Each(place, ir.Apply(piles.places, (reach,)), body, span))
    return ir.Then(steps, ir.Apply(piles.top_cards, (deck.slot, ir.Apply(len, (reach,))), span, "world"))


def _deal(reader: Reader, part: tree.Call, deck: _Deck, wanted: ir.Expr, steps: Steps) -> Typed:
    span, turn, card = reader.span(part), ir.Var(), ir.Var()
    hands = ir.kept(_hands(reader, part.arguments[2], deck.item), steps)
    given = (ir.Items((card,)), ir.Op("item", (hands, turn)), ir.Const(span))
    body: Steps = [ir.Set(card, deck.drawn(span)), ir.Do(ir.Apply(piles.add, given, span, "world"))]
    steps.append(ir.Each(turn, deck.reach(wanted, ir.Apply(len, (hands,)), span), body, span))
    return Typed(ir.Then(steps, ir.NONE), NO_RESULT)


def _hands(reader: Reader, part: tree.Tree, card: Type) -> ir.Expr:
    """The list of piles that are dealt to: one, several in brackets, or one for each item of a list."""
    if isinstance(part, tree.Items):
        return ir.Items(tuple(_target(reader, each, card) for each in part.items))
    if not isinstance(part, tree.Comprehension):
        return ir.Items((_target(reader, part, card),))
    inner, clauses = reader.inner(), []
    for clause in part.clauses:
        source = inner.check(clause.source)
        of = item_type(reader.scope.context, source, reader.span(clause.source))
        var = inner.bind(clause.name.name, of, part, clause.name)
        condition = inner.expect(clause.condition, TRUTH).expr if clause.condition else None
        clauses.append(ir.Clause(var, source.expr, condition))
    return ir.Gather(_target(inner, part.item, card), tuple(clauses), reader.span(part))


def _move(reader: Reader, part: tree.Call) -> Typed:
    *named, origin, destination = part.arguments
    span, source = reader.span(part), _pile(reader, origin)
    values: list[ir.Expr] = []
    card = source.type
    for written in named:
        found = reader.check(written, card)
        is_list = isinstance(found.type, ListOf) and not fits(found.type, card)
        found = reader.fit(found, ListOf(card) if is_list else card, written)
        values.append(found.expr if is_list else ir.Items((found.expr,)))
    values += [source.expr, _target(reader, destination, card), ir.Const(span)]
    return Typed(ir.Apply(piles.move if named else piles.move_all, tuple(values), span, "world"), NO_RESULT)


def _target(reader: Reader, part: tree.Tree, card: Type) -> ir.Expr:
    found = _pile(reader, part)
    if UNKNOWN not in (card, found.type) and not fits(card, found.type):
        message = f"This pile holds {wording(ListOf(found.type))}, but it would get {wording(card)}."
        reader.error("wrong-type", message, part, "Give both piles the same type.")
    return found.expr


def _pile(reader: Reader, part: tree.Tree) -> Typed:
    """A `piles.Pile`, with the type of its cards."""
    is_discards = False
    match part:
        case tree.Call(callee=tree.Name(name="discards"), arguments=[deck]):
            found: access.Place | Typed | None = chance.pile(reader, deck)
            is_discards = True
        case tree.Member() | tree.Index():
            found = access.locate(reader, part)
        case _:
            found = reader.check(part)
    if found is None or found.type is UNKNOWN:
        return WRONG
    if (
        not isinstance(found, access.Place)
        or not isinstance(found.type, ListOf | DeckOf)
        or any(field.two_way for field in found.fields)
    ):
        remedy = (
            "Name a field that holds a list or a deck, as in `actor.hand`, or write `discards(table.deck)`."
        )
        return reader.error("wrong-type", "This is no pile of cards.", part, remedy)
    steps: Steps = []
    slot = found.settled(steps)
    pile = ir.Apply(piles.Pile, (found.owner, found.name, slot, ir.Const(is_discards)))
    return Typed(ir.Then(steps, pile) if steps else pile, found.type.item)
