"""Tells whether the base's odds of a question are the variant's too."""

from dataclasses import replace
from typing import Any

from interpreter.analysis.reuse.differences import Differences
from interpreter.analysis.reuse.watched_book import WatchedBook
from interpreter.game.acts import Act
from interpreter.ir.rules import Snippet
from interpreter.scenarios import Scenario


def watched(scenario: Scenario, rules_run: set[str]) -> Scenario:
    """The same scenario, whose play adds to `rules_run` the key of each rule that is not its own.

    A word of the script that is checked only in play makes a rule that no book has, which rules out reuse.
    """
    own = {each.rule for each in _checked_parts(scenario) if isinstance(each, Snippet)}
    book = WatchedBook(scenario.book, lambda key: None if key in own else rules_run.add(key))
    return replace(scenario, book=book)


def plays_alike(base: Scenario, variant: Scenario, rules_run: set[str], differences: Differences) -> bool:
    """For one scenario as it loads on each side, and the rules that ran when `base` was played to its end."""
    # A script finds its actions by name among all the book's.
    actions = base.book.rules.actions, variant.book.rules.actions
    return (
        differences.same(_checked_parts(base), _checked_parts(variant))
        and differences.same(*actions)
        and all(map(differences.same_rule, rules_run))
    )


def _checked_parts(scenario: Scenario) -> list[Any]:
    """What checking has made of the scenario. The rest is its text, which both sides share."""
    openings = [each for step in scenario.steps for each in (*step.openings, *step.interruptions.values())]
    always = scenario.always
    return [
        scenario.book.rules.game_rule,
        *(each.value for each in openings if isinstance(each, Act)),
        *always.questions,
        *always.questions.values(),
        *always.offers,
        *(part for offer in always.offers.values() for part in offer),
        *scenario.measures.values(),
    ]
