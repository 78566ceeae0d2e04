"""Finds the values that show why a condition does not hold."""

from collections.abc import Iterator

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.ir.rules import Snippet
from interpreter.runtime.values import is_text
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Node, Scalar
from interpreter.syntax import tree
from interpreter.syntax.parser import parse


def witnesses(game: Game, script: Script, condition: Node) -> list[str]:
    """Lines such as `a.life is 3`, for those parts of `and`, `or` and `not` that are to blame."""
    if not isinstance(condition, Scalar):
        return []
    return list(dict.fromkeys(_Witnesses(game, script).of(condition, wanted=True)))


class _Witnesses:
    def __init__(self, game: Game, script: Script) -> None:
        self.game, self.script = game, script

    def of(self, node: Scalar, wanted: bool) -> Iterator[str]:
        part, report = parse(node, Report()), Report()
        whole = self.script.expression(node, report)
        if report.error_count or self._spelt(whole) != ("no" if wanted else "yes"):
            return
        found: list[str] = []
        if isinstance(part, tree.Binary) and part.operator in ("and", "or"):
            found = [
                line for side in (part.left, part.right) for line in self.of(_excerpt(node, side), wanted)
            ]
        elif isinstance(part, tree.Unary) and part.operator == "not":
            found = list(self.of(_excerpt(node, part.operand), not wanted))
        elif (sides := self.script.sides(node, report)) and not report.error_count:
            spelt = ((" ".join(text.split()), self._spelt(side)) for text, side in sides)
            found = [f"{text} is {value}" for text, value in spelt if value not in (None, text)]
        yield from found or [f"{' '.join(node.text.split())} is {'no' if wanted else 'yes'}"]

    def _spelt(self, snippet: Snippet) -> str | None:
        try:
            value = self.game.evaluate(snippet)
        except InputError:
            return None
        return f'"{value}"' if is_text(value) else self.game.id_of(value)


def _excerpt(node: Scalar, part: tree.Tree) -> Scalar:
    """A part's offsets leave out the brackets around its first and last operand, so they are put back."""
    text = node.text[part.start : part.end]
    depth = lowest = 0
    for character in text:
        depth += (character == "(") - (character == ")")
        lowest = min(lowest, depth)
    return Scalar(node.span_of(part.start, part.end), "(" * -lowest + text + ")" * (depth - lowest))
