"""Builds the tree while Lark parses, so that nothing recurses however long the text is."""

from dataclasses import replace
from fractions import Fraction

from lark import Token, Transformer, v_args

from interpreter.syntax import tree
from interpreter.syntax.literals import CONSTANTS, DICE, dice_at
from interpreter.syntax.tree import Tree

LONGEST_NUMBER = 100
_TYPOGRAPHY = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "＜": "<", "＞": ">"}
)


class Misspelt(Exception):
    """A mistake at `start:end` of an expression.

    `mended` holds the whole expression as it may have been meant, once for each `{}` in the remedy.
    """

    def __init__(self, message: str, remedy: str, start: int, end: int, *mended: str) -> None:
        super().__init__(message, remedy, start, end)
        self.message, self.remedy, self.start, self.end, self.mended = message, remedy, start, end, mended


@v_args(inline=True)
class Builder(Transformer[Token, Tree]):
    def number(self, token: Token) -> Tree:
        value = Fraction(_short(token))
        return tree.Literal(*_around(token), int(value) if value.denominator == 1 else value)

    def text(self, token: Token) -> Tree:
        return tree.Text(*_around(token))

    def name(self, token: Token) -> Tree:
        if token in CONSTANTS:
            return tree.Literal(*_around(token), CONSTANTS[token])
        return _name(token)

    def dice(self, token: Token) -> tree.Dice | tree.ModifiedDice:
        if DICE.fullmatch(text := _short(token)):
            return dice_at(token.start_pos or 0, text)
        notation = text.lstrip("0123456789")
        count = text.removesuffix(notation)
        number = tree.Literal(*_around(token), int(count)) if count else None
        return tree.ModifiedDice(*_around(token), number, notation)

    def counted_dice(self, opening: Token, count: Tree, closing: Token, token: Token) -> Tree:
        dice = self.dice(token)
        if dice.count is not None:
            raise Misspelt(
                "These dice are counted twice.", "Write it like `(n)d6` or `2d6`.", dice.start, dice.end
            )
        start, end, depth = _around(opening, count, token)
        return replace(dice, start=start, end=end, depth=depth, count=count)

    def group(self, opening: Token, inner: Tree, closing: Token) -> Tree:
        if isinstance(inner, tree.Text | tree.Name):
            return inner
        return replace(inner, start=_around(opening)[0], end=_around(closing)[1])

    def items(self, *parts: Token | Tree) -> Tree:
        return tree.Items(*_around(*parts), [part for part in parts if isinstance(part, Tree)])

    def member(self, owner: Tree, token: Token) -> Tree:
        return tree.Member(*_around(owner, token), owner, _name(token))

    def index(self, owner: Tree, opening: Token, key: Tree, closing: Token) -> Tree:
        return tree.Index(*_around(owner, key, closing), owner, key)

    def call(self, callee: Tree, *parts: Token | Tree) -> Tree:
        return tree.Call(*_around(callee, *parts), callee, [part for part in parts if isinstance(part, Tree)])

    def named(self, token: Token, equals: Token, value: Tree) -> Tree:
        return tree.Named(*_around(token, value), _name(token), value)

    def unary(self, operator: Token, operand: Tree) -> Tree:
        return tree.Unary(*_around(operator, operand), operator.translate(_TYPOGRAPHY), operand)

    def binary(self, left: Tree, operator: Token, right: Tree) -> Tree:
        return tree.Binary(*_around(left, right), operator.translate(_TYPOGRAPHY), left, right)

    def negated(self, left: Tree, first: Token, second: Token, right: Tree) -> Tree:
        return tree.Binary(*_around(left, right), f"{first} {second}", left, right)

    def conditional(self, then: Tree, condition: Tree, otherwise: Tree) -> Tree:
        return tree.Conditional(*_around(then, condition, otherwise), condition, then, otherwise)

    def clause(self, token: Token, word: Token, source: Tree, condition: Tree | None) -> Tree:
        return tree.Clause(*_around(token, source, condition or source), _name(token), source, condition)

    def comprehension(self, item: Tree, *clauses: tree.Clause) -> Tree:
        start, end, depth = _around(item, *clauses)
        return tree.Comprehension(start, end, depth + 4 * len(clauses), item, list(clauses))

    def assignment(self, target: Tree, operator: Token, value: Tree) -> Tree:
        return tree.Assignment(*_around(target, value), operator.translate(_TYPOGRAPHY), target, value)


def _name(token: Token) -> tree.Name:
    return tree.Name(*_around(token), str(token))


def _short(token: Token) -> str:
    if sum(map(str.isdigit, token)) > LONGEST_NUMBER:
        start, end, _ = _around(token)
        raise Misspelt("This number is too long.", f"Use at most {LONGEST_NUMBER} digits.", start, end)
    return str(token)


def _around(*parts: Token | Tree) -> tuple[int, int, int]:
    first, last = parts[0], parts[-1]
    start = first.start if isinstance(first, Tree) else first.start_pos or 0
    end = last.end if isinstance(last, Tree) else last.end_pos or 0
    return start, end, 1 + max([part.depth for part in parts if isinstance(part, Tree)], default=0)
