"""Short new rules that load in any game, for a user to fill in."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count

from interpreter.source.nodes import Node, Scalar


@dataclass(frozen=True)
class Template:
    """`text` is what stands under the rule's id."""

    section: str
    title: str
    about: str
    text: str


_ACTION = """\
text: Say here what it does.
do:
  - let result = 1d6
  - say: "{actor} rolls {result}"
"""
_TRIGGER = """\
text: Say here what happens, and when.
after: %s  # or `before`; name an action, a procedure or a phase
do:
  - say: "Something happens"
"""
_MODIFIER = """\
text: Say here who gets the bonus.
formula: %s  # the formula to alter
when: yes  # or a condition
plus: 1
"""
_ENDING = """\
text: Say here how the game ends.
when: no  # put a condition here
winners: players
"""
_SETTING = "text: Say here what the number is for.\nvalue: 3\n"
_FORMULA = "text: Say here what it works out.\nvalue: 2 + 1\n"
_PROCEDURE = 'text: Say here what it does.\ndo:\n  - say: "Something happens"\n'


def templates_for(root: Node, number_formulas: list[str]) -> Iterator[Template]:
    """Those that have something in this book to hold on to."""
    yield Template("actions", "Action", "Something that a player may choose to do.", _ACTION)
    for name, _ in (root.pairs_of("actions") or root.pairs_of("phases"))[:1]:
        about = "Something that happens by itself, before or after something else."
        yield Template("triggers", "Trigger", about, _TRIGGER % name.text)
    for formula in number_formulas[:1]:
        about = "A bonus or a penalty to a number that the game works out."
        yield Template("modifiers", "Modifier", about, _MODIFIER % formula)
    yield Template("endings", "Ending", "A way for the game to end, and who wins.", _ENDING)
    yield Template("settings", "Setting", "A number with a name, easy to change later.", _SETTING)
    yield Template("formulas", "Formula", "A number that is worked out from others.", _FORMULA)
    yield Template("procedures", "Procedure", "Steps that several rules can share.", _PROCEDURE)


def main_phase(root: Node) -> Scalar | None:
    """The phase that offers the most actions, where a new one belongs."""
    offering = [(name, len(phase.items_of("actions"))) for name, phase in root.pairs_of("phases")]
    name, offered = max(offering, key=lambda each: each[1], default=(None, 0))
    return name if offered else None


def unused_id(root: Node, wanted: str) -> str:
    taken = {name.text for _, section in root.pairs() for name, _ in section.pairs()}
    return next(each for each in chain([wanted], (f"{wanted}_{n}" for n in count(2))) if each not in taken)
