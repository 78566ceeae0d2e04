"""`rulebrew roll`"""

from dataclasses import replace
from fractions import Fraction
from random import Random

import click
from rich.text import Text

from interpreter.commands.options import (
    format_option,
    lang_option,
    open_rules,
    print_json,
    rule_options,
    voice_of,
)
from interpreter.game import Game, empty_book
from interpreter.narration.transcript import Transcript
from interpreter.render.lines import line_as_text
from interpreter.render.terminal import errors, output
from interpreter.runtime.limits import FORCED_ANSWERS
from interpreter.runtime.trace import Drew, Named, Rolled
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.scenarios import parse_line, read_face
from interpreter.scenarios.answer_text import spell_roll
from interpreter.scenarios.failures import StepFailed
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, Scalar, loose_scalar
from interpreter.source.plain_text import one_line

RESULT = "result"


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
    if book is None and (house_rules or settings or lang):
        raise click.UsageError("--with, --set and --lang need --book.")
    written = loose_scalar(normalised(" ".join(expression)), "expression")
    report = Report()
    rules = open_rules(book, house_rules, settings) if book else empty_book(written.span)
    script = rules.script()
    binding = script.name(RESULT, written, report)
    report.raise_errors()
    seed = Random().randrange(10**9) if seed is None else seed
    faces = None if dice is None else loose_scalar(normalised(dice), "--dice")
    games = _played(Game.set_up(rules, traced=True).run(binding), Random(seed), faces, written)
    result = games[-1].evaluate(script.expression(loose_scalar(RESULT, "expression"), report))
    chances = [(game, each) for game in games for each in game.events if isinstance(each, Rolled | Drew)]
    random = any(faces is None or isinstance(each, Drew) for _, each in chances)
    if output_format == "json":
        rolls = [
            {"die": each.roll.die.name, "faces": _as_json(game, each.faces)}
            for game, each in chances
            if isinstance(each, Rolled)
        ]
        print_json({RESULT: _as_json(games[-1], result), "dice": rolls, "seed": seed if random else None})
        return
    voice = voice_of(rules, lang)
    transcript = Transcript(voice, explain)
    for game in games:
        events = [
            each
            for each in game.events
            if not (isinstance(each, Named) and each.span.file is written.span.file)
        ]
        for line in transcript.tell(game.world, events, settle=game is games[-1]):
            output().print(line_as_text(replace(line, depth=max(0, line.depth - 1))))
    output().print(
        Text.assemble(one_line(written.text), " = ", (one_line(voice.label(games[-1].world, result)), "bold"))
    )
    if random:
        errors().print(f"Seed {seed}.", style="dim")


def _played(game: Game, generator: Random, written: Scalar | None, expression: Scalar) -> list[Game]:
    """Every position on the way. Questions take their defaults."""
    given: list[Node] = [face for each in parse_line(written) for face in each.listed()] if written else []
    games, used = [game], 0
    while isinstance(pending := game.pending, Decision | Roll | Draw):
        if len(games) > FORCED_ANSWERS:
            message = f"This is still not settled after {FORCED_ANSWERS:,} rolls and answers."
            raise StepFailed.at(
                "endless-scenario", message, expression.span, "Check that its rules come to an end."
            )
        if isinstance(pending, Decision):
            game = game.answer(pending.default)
        elif isinstance(pending, Roll) and written:
            faces, used = given[used : used + pending.dice], used + pending.dice
            if used > len(given):
                message = f"This rolls {spell_roll(pending)}, and `--dice` is {used - len(given)} short."
                raise StepFailed.at("missing-dice", message, written.span, "Give one face for each die.")
            game = game.roll([read_face(pending.die, each, game) for each in faces])
        else:
            game = game.chance(generator)
        games.append(game)
    if used < len(given):
        message = f"Only {used} of these {len(given)} dice were rolled."
        raise StepFailed.at("left-over-dice", message, given[used].span, "Take out the rest.")
    return games


def _as_json(game: Game, value: Value) -> object:
    """A fraction is text, such as "7/2", so that it stays exact."""
    if type(value) is tuple:
        return [_as_json(game, each) for each in value]
    if value is None or type(value) in (int, bool):
        return value
    return str(value) if type(value) is Fraction else game.id_of(value)
