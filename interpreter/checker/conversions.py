"""Fits a value to the type that its place needs: accepts it, converts it, or reports it."""

import re

from interpreter import ir
from interpreter.checker.context import WRONG, Context, Typed
from interpreter.runtime import decks, late_binding, tallies
from interpreter.runtime.types import (
    NO_RESULT,
    NOTHING,
    NUMBER,
    TEXT,
    TRUTH,
    UNKNOWN,
    CellType,
    Choice,
    DeckOf,
    DieOf,
    Kind,
    ListOf,
    TallyOf,
    Type,
    fits,
    wording,
)
from interpreter.source.diagnostics import rewriting
from interpreter.source.spans import Span
from interpreter.syntax.dice_notations import dice_between


def widened(context: Context, of: Type) -> Type:
    """The type of a variable that starts with a value of this type: a single word widens to its choice."""
    if isinstance(of, Choice) and not of.name:
        homes = [choice for choice in context.choices.values() if fits(of, choice)]
        words = tuple(dict.fromkeys(word for choice in homes for word in choice.words))
        return homes[0] if len(homes) == 1 else Choice(words or of.words)
    return ListOf(widened(context, of.item)) if isinstance(of, ListOf) else of


def is_vague(of: Type) -> bool:
    return of is NOTHING or (isinstance(of, ListOf) and is_vague(of.item))


def item_type(context: Context, given: Typed, span: Span) -> Type:
    if isinstance(given.type, ListOf):
        return given.type.item
    if given.type is not UNKNOWN:
        remedy = "Put a single value in brackets, or write a range such as `1 to 3`."
        if isinstance(given.type, DeckOf):
            remedy = "Write `cards(…)` for the cards of a deck."
        elif isinstance(given.type, TallyOf):
            remedy = "Go through its keys, as in `votes[p] for p in players`."
        context.report.error(
            "wrong-type", f"A list is needed here, but this is {wording(given.type)}.", span, remedy
        )
    return UNKNOWN


def fitted(context: Context, given: Typed, wanted: Type, span: Span) -> Typed:
    """Gives the value as one of the `wanted` type: as it is, converted, or tested in play.

    Reports it if none of these will do.
    """
    expr, of = given
    if fits(of, wanted):
        return given
    if (
        isinstance(of, Kind)
        and isinstance(wanted, Kind)
        and fits(wanted, of)
        and not isinstance(expr, ir.Const)
    ):
        return Typed(ir.Apply(late_binding.narrow, (expr, ir.Const(wanted)), span, "world"), wanted)
    if isinstance(of, ListOf) and isinstance(wanted, TallyOf):
        keys = fitted(context, given, ListOf(wanted.key), span).expr
        if isinstance(keys, ir.Const) and isinstance(keys.value, tuple) and None not in keys.value:
            return Typed(ir.Const(tallies.counted_from(keys.value)), wanted)
        return Typed(ir.Apply(tallies.counted_from, (keys,), span), wanted)
    if isinstance(of, ListOf) and isinstance(wanted, DeckOf):
        cards = fitted(context, given, ListOf(wanted.item), span).expr
        if isinstance(cards, ir.Const) and isinstance(cards.value, tuple) and None not in cards.value:
            return Typed(ir.Const(decks.shuffled(cards.value)), wanted)
        return Typed(ir.Apply(decks.shuffled, (cards,), span), wanted)
    if (
        isinstance(of, ListOf)
        and isinstance(wanted, ListOf)
        and isinstance(wanted.item, Kind)
        and fits(wanted, of)
    ):
        return Typed(ir.Apply(late_binding.narrow_all, (expr, ir.Const(wanted.item)), span, "world"), wanted)
    message, remedy = f"This is {wording(of)}, but here it must be {wording(wanted)}.", _remedy(of, wanted)
    if of is NO_RESULT:
        message = "This gives no result, so it cannot be used as a value."
        remedy = "Add a `return` step to it. A procedure of a kind also needs `gives`, as in `gives: number`."
    elif isinstance(of, DieOf) and wanted == DieOf(NUMBER):
        message = "A plain `die` has numbers for faces, but the die that is given has not."
        remedy = f"Declare the type as `die of {widened(context, of.item)}`."
    elif wanted is NUMBER and (ends := re.fullmatch(r"([0-9]{1,6}) to ([0-9]{1,6})", span.text)):
        roll = dice_between(*sorted(map(int, ends.groups())))
        remedy = f"`to` lists all those numbers. Pick one or, in a step or a procedure, roll as in `{roll}`."
    elif isinstance(wanted, ListOf) and fits(of, wanted.item) and re.fullmatch(r"[\w.]+", span.text):
        remedy = rewriting("Put it in brackets to make a list of one: `{}`.", f"[{span.text}]")
    elif wanted is TRUTH and isinstance(of, Choice):
        remedy = f"Say which you mean, as in `… == {of.words[0]}`." if of.words else remedy
    context.report.error("wrong-type", message, span, remedy)
    return WRONG


def _remedy(given: Type, wanted: Type) -> str:
    if isinstance(given, CellType) and wanted is NUMBER:
        return "Name one of its fields, as in `….row`. If a roll was meant, count the dice, as in `1d6`."
    if isinstance(given, CellType) and isinstance(wanted, Kind):
        return (
            f"A cell is no thing, and holds nothing. A thing stands on one by a field such as `at: {given}`."
        )
    if wanted is TRUTH:
        if isinstance(given, ListOf):
            return "Test a list with `any(…)`, `all(…)` or `count(…) > 0`."
        if given is NUMBER:
            return "Write `yes` or `no`, or compare the number, as in `… > 0`."
        return "Compare it with something, as in `… is not nothing`."
    if wanted is NUMBER and isinstance(given, ListOf):
        return "Use `count(…)`, `sum(…)` or `highest(…)`."
    if wanted is NUMBER and isinstance(given, Choice) and len(given.words) == 1:
        return f"Write a number. For a field of that name, say whose, as in `actor.{given.words[0]}`."
    if wanted is NUMBER and given is TRUTH:
        return "Write a number, or `1 if … else 0`."
    if wanted is NUMBER and isinstance(given, Kind) and given.fields:
        return f"Name one of its fields, as in `….{next(iter(given.fields))}`."
    if isinstance(wanted, ListOf) and fits(given, wanted.item):
        return "Put it in brackets to make a list of one."
    if isinstance(given, ListOf) and fits(given.item, wanted):
        return "Take one item with `first(…)`."
    if isinstance(wanted, Choice) and given is TEXT:
        return "Write the word without quotes."
    if isinstance(wanted, DieOf) and isinstance(given, DieOf):
        return "For a die whose faces are not numbers, declare the type as `die of` their choice or kind."
    if isinstance(wanted, DieOf) and given is NUMBER:
        return "Write one die with no number before it, such as `d6`, or `die(sides)`."
    if isinstance(wanted, TallyOf):
        return "Give one key its number, as in `votes[actor] = 1`. An empty list sets them all to 0."
    if wanted is TEXT:
        return 'Put text in quotes, with values in braces: "{…}".'
    return f"Write {wording(wanted)}."
