"""Reads short expressions in their usual spelling, in a fraction of the time that Lark takes to load and run.

The grammar defines the language, and a test holds these trees to it. Whatever is not known here is left to
the grammar: every mistake, and decimals, modified dice, typographic signs and names in other alphabets.
"""

import re

from interpreter.syntax import tree
from interpreter.syntax.literals import CONSTANTS, DICE, KEYWORDS, dice_at
from interpreter.syntax.tree import Tree

# This also bounds the recursion.
_MOST_TOKENS = 150
_LONGEST_NUMBER = 9
_TOKEN = re.compile(r"""\w+|"[^"]*"|'[^']*'|[-+*=!<>]=|\S""", re.ASCII)
# As in `d6ro<3`, where the sign may belong to the dice. A search that begins with the sign is quicker.
SIGN_AFTER_WORD = re.compile(r"[<>](?<=\w.)")
_OR, _AND, _NOT, _COMPARISON, _RANGE, _SUM, _PRODUCT, _SIGN = range(1, 9)
_LEVELS = {
    "or": _OR,
    "and": _AND,
    **dict.fromkeys(("==", "!=", "<", ">", "<=", ">=", "in", "is", "not"), _COMPARISON),
    "to": _RANGE,
    **dict.fromkeys(("+", "-"), _SUM),
    **dict.fromkeys(("*", "/", "mod"), _PRODUCT),
}


class _NotSimple(Exception):
    pass


def simple_tree(text: str, goal: str) -> Tree | None:
    """The tree that the grammar would give, or None if only the grammar can tell."""
    tokens = list(_TOKEN.finditer(text))
    if len(tokens) > _MOST_TOKENS or SIGN_AFTER_WORD.search(text):
        return None
    try:
        return _Reader(tokens).whole(goal)
    except _NotSimple:
        return None


class _Reader:
    """Takes tokens from the left. `token` is the next one, or empty at the end."""

    def __init__(self, tokens: list[re.Match[str]]) -> None:
        self._rest = iter(tokens)
        self.token, self.start = "", 0
        self._take()

    def _take(self) -> int:
        """Goes on to the next token, and gives the end of the one that it leaves."""
        end = self.start + len(self.token)
        found = next(self._rest, None)
        self.token, self.start = (found[0], found.start()) if found else ("", end)
        return end

    def _expect(self, token: str) -> int:
        if self.token != token:
            raise _NotSimple
        return self._take()

    def whole(self, goal: str) -> Tree:
        part = self._value()
        if goal == "statement" and (operator := self.token) in ("=", "+=", "-=", "*="):
            if not isinstance(part, tree.Name | tree.Member | tree.Index):
                raise _NotSimple
            self._take()
            value = self._value()
            part = tree.Assignment(part.start, value.end, _above(part, value), operator, part, value)
        self._expect("")
        return part

    def _value(self) -> Tree:
        item = self._test()
        return self._comprehension(item) if self.token == "for" else item

    def _comprehension(self, item: Tree) -> Tree:
        clauses = []
        while self.token == "for":
            self._take()
            name = self._name()
            self._expect("in")
            source, condition = self._operation(_OR), None
            if self.token == "if":
                self._take()
                condition = self._operation(_OR)
            last = condition or source
            clauses.append(tree.Clause(name.start, last.end, _above(source, last), name, source, condition))
        depth = _above(item, *clauses) + 4 * len(clauses)
        return tree.Comprehension(item.start, clauses[-1].end, depth, item, clauses)

    def _test(self) -> Tree:
        then = self._operation(_OR)
        if self.token != "if":
            return then
        self._take()
        condition = self._operation(_OR)
        self._expect("else")
        otherwise = self._test()
        depth = _above(then, condition, otherwise)
        return tree.Conditional(then.start, otherwise.end, depth, condition, then, otherwise)

    def _operation(self, lowest: int) -> Tree:
        """Operands with the operators between them whose level is at least `lowest`."""
        operator, start, highest = self.token, self.start, _SIGN
        if operator in ("+", "-") or (operator == "not" and lowest <= _NOT):
            self._take()
            operand = self._operation(highest := _NOT if operator == "not" else _SIGN)
            left: Tree = tree.Unary(start, operand.end, operand.depth + 1, operator, operand)
        else:
            left = self._postfix()
        while lowest <= (level := _LEVELS.get(operator := self.token, 0)) <= highest:
            self._take()
            if operator == "not" or (operator, self.token) == ("is", "not"):
                operator += " " + self.token
                self._expect("in" if operator.startswith("not") else "not")
            right = self._operation(level + 1)
            left = tree.Binary(left.start, right.end, _above(left, right), operator, left, right)
            # Comparisons and ranges do not chain.
            highest = level - 1 if level in (_COMPARISON, _RANGE) else level
        return left

    def _postfix(self) -> Tree:
        part = self._atom()
        while (sign := self.token) in (".", "[", "("):
            self._take()
            if sign == ".":
                field = self._name()
                part = tree.Member(part.start, field.end, part.depth + 1, part, field)
            elif sign == "[":
                key = self._test()
                part = tree.Index(part.start, self._expect("]"), _above(part, key), part, key)
            else:
                arguments = [] if self.token == ")" else [self._argument()]
                while self.token == ",":
                    self._take()
                    arguments.append(self._argument())
                part = tree.Call(part.start, self._expect(")"), _above(part, *arguments), part, arguments)
        return part

    def _argument(self) -> Tree:
        start, part = self.start, self._value()
        if self.token != "=" or not isinstance(part, tree.Name) or part.start != start:
            return part
        self._take()
        value = self._value()
        return tree.Named(start, value.end, value.depth + 1, part, value)

    def _atom(self) -> Tree:
        token, start = self.token, self.start
        if token in CONSTANTS:
            return tree.Literal(start, self._take(), 1, CONSTANTS[token])
        if token == "(":
            return self._group()
        if token == "[":
            return self._items()
        if len(token) > 1 and token[0] in "\"'":
            return tree.Text(start, self._take(), 1)
        if len(token) <= _LONGEST_NUMBER and token.isascii() and token.isdigit():
            return tree.Literal(start, self._take(), 1, int(token))
        return self._dice() or self._name()

    def _dice(self) -> tree.Dice | None:
        if len(self.token) > _LONGEST_NUMBER or not DICE.fullmatch(self.token):
            return None
        dice = dice_at(self.start, self.token)
        self._take()
        return dice

    def _name(self) -> tree.Name:
        token, start = self.token, self.start
        if not token.isascii() or not token.isidentifier() or token in KEYWORDS or DICE.fullmatch(token):
            raise _NotSimple
        return tree.Name(start, self._take(), 1, token)

    def _group(self) -> Tree:
        start = self._take() - 1
        inner = self._value()
        end = self._expect(")")
        if dice := self._dice():
            if dice.count:
                raise _NotSimple
            return tree.Dice(start, dice.end, inner.depth + 1, inner, dice.sides, dice.keep)
        if not isinstance(inner, tree.Text | tree.Name):
            inner.start, inner.end = start, end
        return inner

    def _items(self) -> Tree:
        start = self._take() - 1
        items = [] if self.token == "]" else [self._test()]
        if self.token == "for":
            whole = self._comprehension(items[0])
            whole.start, whole.end = start, self._expect("]")
            return whole
        while self.token == ",":
            self._take()
            items.append(self._test())
        return tree.Items(start, self._expect("]"), _above(*items), items)


def _above(*parts: Tree) -> int:
    """The depth of a tree with these parts."""
    return 1 + max([part.depth for part in parts], default=0)
