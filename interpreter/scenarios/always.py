"""A scenario's `always`: answers that hold whenever their question is asked."""

import re
from dataclasses import dataclass, field
from typing import TypeGuard

from interpreter.checker.scripts import RollingSnippet, Script
from interpreter.game import Game
from interpreter.ir.rules import Rules, Snippet
from interpreter.runtime.types import TEXT, THING, Choice, ListOf, Type, common, fits
from interpreter.runtime.values import Thing, Value, Word
from interpreter.runtime.waits import ACTION, DONE, FREE_TEXT, SEVERAL, SHARE, Decision, Move, Pending
from interpreter.runtime.world import is_a
from interpreter.scenarios import rolled_values
from interpreter.scenarios.answer_text import sort_of
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.nodes import Node, Scalar
from interpreter.source.trees import descendants


@dataclass
class Standing:
    questions: dict[str, Snippet | str] = field(default_factory=dict)
    # For a phase or a window: the expression, and the names of actions that it takes as values.
    offers: dict[str, tuple[Snippet, tuple[Word, ...]]] = field(default_factory=dict)

    def covers(self, decision: Decision) -> bool:
        return decision.name in (self.offers if decision.shape == ACTION else self.questions)

    def rolls_for(self, pending: Pending) -> TypeGuard[Decision]:
        """Whether the game waits for an answer that dice decide. Its driver then plays the `side_game`."""
        if type(pending) is not Decision or not self.covers(pending):
            return False
        return isinstance(self._given(pending), RollingSnippet)

    def side_game(self, game: Game, decision: Decision) -> Game:
        given = self._given(decision)
        assert isinstance(given, Snippet)
        return rolled_values.side_game(game, given, *self._values(decision))

    def answer(self, game: Game, decision: Decision, rolled: Game | None = None) -> tuple[Value, bool]:
        """The answer and True, or the default and False if there is no such answer or it is no option.

        `rolled` is the finished side game, for an answer that has one.
        """
        if self.covers(decision):
            given = self._given(decision)
            if rolled is not None:
                wanted = rolled_values.result_of(rolled)
            else:
                wanted = given if isinstance(given, str) else game.evaluate(given, *self._values(decision))
            is_offer = decision.shape == ACTION
            for wish in self._moves(decision, wanted) if is_offer else self._wishes(game, decision, wanted):
                if game.allows(wish):
                    return wish, True
        return decision.default, False

    def _given(self, decision: Decision) -> Snippet | str:
        return self.offers[decision.name][0] if decision.shape == ACTION else self.questions[decision.name]

    def _values(self, decision: Decision) -> tuple[Value, ...]:
        """Those of `options`, `who` and the names of actions."""
        if decision.shape == ACTION:
            return _action_names(decision), decision.who, *self.offers[decision.name][1]
        return decision.options, decision.who

    def _moves(self, decision: Decision, wanted: Value) -> list[Value]:
        names = _action_names(decision)
        wishes = wanted if type(wanted) is tuple else (wanted,)
        return [decision.options[names.index(wish)] for wish in wishes if wish in names]

    def _wishes(self, game: Game, decision: Decision, wanted: Value) -> list[Value]:
        options = decision.options
        if decision.shape == FREE_TEXT:
            return [wanted]
        sorts = {sort_of(each) for each in options}
        listed = type(wanted) is tuple and (tuple not in sorts or decision.shape in (SEVERAL, SHARE))
        wishes = [
            _option_for(game, each, options)
            for each in (wanted if listed else (wanted,))
            if sort_of(each) in sorts
        ]
        return [tuple(wishes)] if decision.shape in (SEVERAL, SHARE) else wishes


def _action_names(offer: Decision) -> tuple[Value, ...]:
    return tuple(Word(each.action.name) if type(each) is Move else each for each in offer.options)


def _option_for(game: Game, wish: Value, options: tuple[Value, ...]) -> Value:
    """An entry stands for the first copy of it among the options."""
    if isinstance(wish, Thing) and wish not in options:
        return next((each for each in options if is_a(game.world, each, wish)), wish)
    return wish


def offer_names(rules: Rules, *, turns: bool) -> set[str]:
    tags = rules.action_tags
    phases = {name.text for name, phase in rules.root.pairs_of("phases") if phase.get("actions")}
    # An offer is a question whose options have no type.
    offers = {name for name, types in rules.questions.items() if not types or name in tags}
    return offers | phases if turns else offers - (phases - tags)


def check_standing(
    pairs: list[tuple[Scalar, Node]], rules: Rules, script: Script, report: Report
) -> Standing:
    standing, offers = Standing(), offer_names(rules, turns=True) if pairs else set()
    for key, node in pairs:
        name, attempts = key.text, list[Report]()
        if name in offers:
            attempts.append(Report())
            offer = _check_offer(node, rules, script, attempts[-1])
            if not attempts[-1].error_count:
                standing.offers[name] = offer
        for option in _merged(rules.questions.get(name, [])):
            if answer := _check_answer(node, option, script, attempts):
                standing.questions[name] = answer
                break
        if not attempts:
            remedy = suggest(name, [*rules.questions, *sorted(offers)])
            report.error("unknown-name", f"No question, window or turn is called `{name}`.", key.span, remedy)
        elif name not in standing.offers and name not in standing.questions:
            report.extend(attempts[0].diagnostics)
    return standing


def _merged(types: list[Type]) -> list[Type]:
    merged: list[Type] = []
    for each in types:
        shared = common(merged[-1], each) if merged else None
        merged = [*merged[:-1], shared] if shared else [*merged, each]
    return merged


def _check_answer(node: Node, option: Type, script: Script, attempts: list[Report]) -> Snippet | str | None:
    extra: dict[str, Type] = {"options": ListOf(option), "who": THING}
    if option is TEXT and isinstance(node, Scalar) and node.text.lower() in ("null", "~"):
        return node.text
    for expected in (option, ListOf(option)):
        attempts.append(Report())
        snippet = script.rolling(node, attempts[-1], expected, extra)
        if not attempts[-1].error_count:
            return snippet
    return node.text if option is TEXT and isinstance(node, Scalar) else None


def _check_offer(
    node: Node, rules: Rules, script: Script, report: Report
) -> tuple[Snippet, tuple[Word, ...]]:
    choice = Choice((*rules.actions_by_name, str(DONE)))
    written = " ".join(each.text for each in descendants(node) if isinstance(each, Scalar))
    used = [word for word in dict.fromkeys(re.findall(r"\w+", written)) if word in choice.words]
    extra: dict[str, Type] = {"options": ListOf(choice), "who": THING, **dict.fromkeys(used, choice)}
    snippet = script.rolling(node, report, None, extra)
    if not report.error_count and not (fits(snippet.type, choice) or fits(snippet.type, ListOf(choice))):
        remedy = "Give an action's name, or a list of them to take the first that is on offer."
        report.error("bad-answer", "This does not name an action.", node.span, remedy)
    return snippet, tuple(map(Word, used))
