from textwrap import dedent

import pytest

from interpreter.game import Game, load_book
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.reader import parse_yaml


class Table:
    """A small book under test, driven without the scenario runner."""

    def __init__(self, book, traced):
        self.book, self.script = book, book.script()
        self.game = Game.set_up(book, traced=traced)

    def checked(self, check, node):
        report = Report()
        snippet = check(node, report)
        report.raise_errors()
        return snippet

    def go(self, game, dice=(), answers=()):
        dice, answers = list(dice), list(answers)
        while True:
            self.game, pending = game, game.pending
            if isinstance(pending, Roll) and dice:
                game, dice = game.roll(dice[: pending.dice]), dice[pending.dice :]
            elif isinstance(pending, Draw) and pending.forced:
                game = game.draw(pending.cards[0])
            elif isinstance(pending, Draw) and answers:
                game = game.draw(self.option(pending.cards, answers.pop(0)))
            elif isinstance(pending, Decision) and answers:
                game = game.answer(self.option(pending.options, answers.pop(0)))
            else:
                assert not dice and not answers, f"left over: {dice} {answers}"
                return self

    def option(self, options, wanted):
        if isinstance(wanted, list):
            return tuple(self.option(options, each) for each in wanted)
        return next((each for each in options if self.game.id_of(each) == str(wanted)), wanted)

    def given(self, text):
        node = parse_yaml("given", dedent(text), Report())
        return self.go(self.game.run(self.checked(self.script.given, node)))

    def run(self, *steps, dice=(), answers=()):
        node = parse_yaml("steps", "".join(f"- {step}\n" for step in steps), Report())
        return self.go(self.game.run(self.checked(self.script.steps, node)), dice, answers)

    def begin(self, dice=(), answers=()):
        return self.go(self.game.begin(), dice, answers)

    def answer(self, *answers, dice=()):
        return self.go(self.game, dice, answers)

    def take(self, actor, action, dice=(), answers=()):
        return self.go(self.game.take(self.game.move(self.value(actor), action)), dice, answers)

    def value(self, text):
        return self.game.evaluate(self.checked(self.script.expression, loose_scalar(text, "expression")))

    def __getitem__(self, text):
        return self.game.id_of(self.value(text))

    def rolled(self, text, dice=(), answers=()):
        return self.run(f"let result = {text}", dice=dice, answers=answers)["result"]

    @property
    def options(self):
        return [self.game.id_of(each) for each in self.game.pending.options]


@pytest.fixture
def book_of(tmp_path):
    def book_of(text):
        path = tmp_path / "rulebook.yaml"
        path.write_text("format: 1\nname: Test\n" + dedent(text).lstrip("\n"), encoding="utf-8")
        return load_book(path)

    return book_of


@pytest.fixture(params=[True, False], ids=["traced", "plain"])
def table(request, book_of):
    """Each test runs on both compiled variants."""
    return lambda text="": Table(book_of(text), request.param)


@pytest.fixture
def traced(book_of):
    return lambda text="": Table(book_of(text), True)


@pytest.fixture
def failure():
    def failure(action, *values, **named):
        with pytest.raises(InputError) as raised:
            action(*values, **named)
        (diagnostic,) = [each for each in raised.value.diagnostics if each.severity == "error"]
        return diagnostic

    return failure
