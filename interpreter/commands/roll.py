"""`rulebrew roll`"""

from fractions import Fraction
from random import Random

import click
from rich.text import Text

from interpreter.commands.options import (
    format_option,
    lang_option,
    note_other_readings,
    note_unused,
    open_rules,
    print_json,
    rule_options,
    voice_of,
    warn_of_misreadings,
)
from interpreter.game import Book, Game, empty_book
from interpreter.narration.rolled_expression import RESULT, roll_expression
from interpreter.render.lines import line_as_text
from interpreter.render.terminal import errors, output
from interpreter.runtime.trace import Drew, Rolled
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Roll
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError
from interpreter.source.nodes import Scalar, loose_scalar
from interpreter.source.plain_text import one_line


@click.command("roll")
@click.argument("expression", nargs=-1, required=True)
@click.option("--seed", type=int, help="Roll the same dice again.")
@click.option("--dice", metavar="3,5", help="Use these faces, in order.")
@click.option("--book", metavar="BOOK", help="Use this book's dice, formulas and procedures.")
@click.option("--explain", is_flag=True, help="Show where each number came from.")
@rule_options
@lang_option
@format_option()
def command(
    expression: tuple[str, ...],
    seed: int | None,
    dice: str | None,
    book: str | None,
    explain: bool,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    lang: str | None,
    output_format: str,
) -> None:
    """Roll an expression, such as "4d6kh3 + 2", and show the dice."""
    if book is None and (house_rules or lang):
        raise click.UsageError("--with and --lang need --book.")
    if output_format == "json":
        note_unused("on JSON, which has no transcript", "explain", "lang")
    written = loose_scalar(normalised(" ".join(expression)), "expression")
    rules, values = _terms(written, book, house_rules, settings)
    seed = Random().randrange(10**9) if seed is None else seed
    given = None if dice is None else _GivenDice(loose_scalar(normalised(dice), "--dice"))
    rolled = roll_expression(written, rules, Random(seed), given.roll if given else None, values)
    note_other_readings(written.text)
    if given:
        given.check_all_used()
    _, games, result = rolled
    chances = [(game, each) for game in games for each in game.events if isinstance(each, Rolled | Drew)]
    random = any(given is None or isinstance(each, Drew) for _, each in chances)
    if given and not random:
        note_unused("where --dice gives every face", "seed")
    if output_format == "json":
        rolls = [
            {"die": each.roll.die.name, "faces": _as_json(game, each.faces)}
            for game, each in chances
            if isinstance(each, Rolled)
        ]
        print_json({RESULT: _as_json(games[-1], result), "dice": rolls, "seed": seed if random else None})
        return
    voice = voice_of(rules, lang)
    for line in rolled.lines(voice, explain):
        output().print(line_as_text(line))
    output().print(
        Text.assemble(one_line(written.text), " = ", (one_line(voice.label(games[-1].world, result)), "bold"))
    )
    if random:
        errors().print(f"Seed {seed}.", style="dim")


def _terms(
    written: Scalar, book: str | None, house_rules: tuple[str, ...], settings: tuple[str, ...]
) -> tuple[Book, dict[str, Scalar]]:
    """The rules, and the values that `--set` gives to names in the expression."""
    if not settings:
        return open_rules(book, house_rules) if book else empty_book(written.span), {}
    from interpreter.commands.expression_terms import expression_terms
    from interpreter.scenarios import Overrides
    from interpreter.scenarios.own_values import given_value

    rules, overrides = expression_terms(written.text, Overrides(house_rules, settings, rulebook=book))
    warn_of_misreadings([rules] if rules else [])
    return rules or empty_book(written.span), {
        name: given_value(name, text) for name, text in overrides.values
    }


class _GivenDice:
    """The faces of `--dice`. They are read as a scenario's are, and only they need that package."""

    def __init__(self, written: Scalar) -> None:
        from interpreter.scenarios import parse_line

        self.span, self.used = written.span, 0
        self.faces = [face for each in parse_line(written) for face in each.listed()]

    def roll(self, game: Game, roll: Roll) -> Game:
        from interpreter.scenarios.answer_text import read_face, spell_roll

        faces = self.faces[self.used : self.used + roll.dice]
        self.used += roll.dice
        if len(faces) < roll.dice:
            message = f"This rolls {spell_roll(roll)}, and `--dice` is {roll.dice - len(faces)} short."
            raise InputError.at("missing-dice", message, self.span, "Give one face for each die.")
        return game.roll([read_face(roll.die, each, game) for each in faces])

    def check_all_used(self) -> None:
        if self.used < len(self.faces):
            message = f"Only {self.used} of these {len(self.faces)} dice were rolled."
            raise InputError.at("left-over-dice", message, self.faces[self.used].span, "Take out the rest.")


def _as_json(game: Game, value: Value) -> object:
    """A fraction is text, such as "7/2", so that it stays exact."""
    if type(value) is tuple:
        return [_as_json(game, each) for each in value]
    if value is None or type(value) in (int, bool):
        return value
    return str(value) if type(value) is Fraction else game.id_of(value)
