"""A scenario's `always`: answers that hold whenever their question is asked."""

import re
from dataclasses import dataclass, field

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.ir.rules import Rules, Snippet
from interpreter.runtime.types import TEXT, THING, Choice, ListOf, Type, common, fits
from interpreter.runtime.values import Thing, Value, Word
from interpreter.runtime.waits import ACTION, DONE, FREE_TEXT, SEVERAL, SHARE, Decision, Move
from interpreter.runtime.world import is_a
from interpreter.scenarios.answer_text import sort_of
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.nodes import Node, Scalar
from interpreter.source.trees import descendants

_PLACE = "an answer under `always`"


@dataclass
class Standing:
    questions: dict[str, Snippet | str] = field(default_factory=dict)
    # For a phase or a window: the expression, and the names of actions that it takes as values.
    offers: dict[str, tuple[Snippet, tuple[Word, ...]]] = field(default_factory=dict)

    def covers(self, decision: Decision) -> bool:
        return decision.name in (self.offers if decision.shape == ACTION else self.questions)

    def answer(self, game: Game, decision: Decision) -> tuple[Value, bool]:
        """The answer and True, or the default and False if there is no such answer or it is no option."""
        if self.covers(decision):
            wishes = self._moves(game, decision) if decision.shape == ACTION else self._wishes(game, decision)
            for wish in wishes:
                if game.allows(wish):
                    return wish, True
        return decision.default, False

    def _moves(self, game: Game, decision: Decision) -> list[Value]:
        expression, words = self.offers[decision.name]
        names = tuple(Word(each.action.name) if type(each) is Move else each for each in decision.options)
        wanted = game.evaluate(expression, names, decision.who, *words)
        wishes = wanted if type(wanted) is tuple else (wanted,)
        return [decision.options[names.index(wish)] for wish in wishes if wish in names]

    def _wishes(self, game: Game, decision: Decision) -> list[Value]:
        given, options = self.questions[decision.name], decision.options
        wanted = given if isinstance(given, str) else game.evaluate(given, options, decision.who)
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


def _option_for(game: Game, wish: Value, options: tuple[Value, ...]) -> Value:
    """An entry stands for the first copy of it among the options."""
    if isinstance(wish, Thing) and wish not in options:
        return next((each for each in options if is_a(game.world, each, wish)), wish)
    return wish


def offer_names(rules: Rules, *, turns: bool) -> set[str]:
    tags = {tag for action in rules.actions for tag in action.tags}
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
        snippet = script.expression(node, attempts[-1], expected, extra, _PLACE)
        if not attempts[-1].error_count:
            return snippet
    return node.text if option is TEXT and isinstance(node, Scalar) else None


def _check_offer(
    node: Node, rules: Rules, script: Script, report: Report
) -> tuple[Snippet, tuple[Word, ...]]:
    choice = Choice((*dict.fromkeys(action.name for action in rules.actions), str(DONE)))
    written = " ".join(each.text for each in descendants(node) if isinstance(each, Scalar))
    used = [word for word in dict.fromkeys(re.findall(r"\w+", written)) if word in choice.words]
    extra: dict[str, Type] = {"options": ListOf(choice), "who": THING, **dict.fromkeys(used, choice)}
    snippet = script.expression(node, report, None, extra, _PLACE)
    if not report.error_count and not (fits(snippet.type, choice) or fits(snippet.type, ListOf(choice))):
        remedy = "Give an action's name, or a list of them to take the first that is on offer."
        report.error("bad-answer", "This does not name an action.", node.span, remedy)
    return snippet, tuple(map(Word, used))
