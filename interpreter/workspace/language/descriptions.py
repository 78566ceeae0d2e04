"""Says what a name, a key or a word of the language is."""

import re
from typing import NamedTuple

from interpreter.checker.symbols.index import Symbol
from interpreter.rulebook import outline
from interpreter.rulebook.merged_text import merged_lines, one_line_of
from interpreter.runtime.builtins import BUILTINS
from interpreter.runtime.types import UNKNOWN
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.plain_text import one_line
from interpreter.workspace.language.key_schemas import Shape

_MOST_LINES = 14

STEP_WORDS = {
    "let": "Gives a value a name for the steps that follow, as in `let damage = 1d6`.",
    "return": "Leaves the rule and hands a result back, as in `return damage`.",
    "stop": "Leaves the rule here.",
    "end": "Ends a phase that is running, as in `end turn`.",
    "play": "Plays a phase, as in `play round` or `play turn as actor`.",
    "finish with": "Ends the game with the ending that follows.",
}
VALUE_WORDS = {
    "not": "Turns yes into no, and no into yes.",
    "yes": "The value of a condition that holds.",
    "no": "The value of a condition that does not hold.",
    "nothing": "No thing and no value.",
}
JOINING_WORDS = {
    "and": "Holds if both sides hold.",
    "or": "Holds if at least one side holds.",
    "is": "Whether a thing is of a kind, or a copy of an entry, as in `x is hero`.",
    "in": "Whether a list has the item. After `for`, names the list to go through.",
    "for": "Makes a list from a list, as in `p.gold for p in players`.",
    "if": "Chooses, as in `2 if far else 1`. After `for`, keeps only some items.",
    "else": "The value for when the condition after `if` does not hold.",
    "to": "The whole numbers from one to another, as in `1 to 6`.",
    "mod": "What is left over after dividing.",
}
ORIGINAL = {"original": "The value that this house rule replaces, as in `original + 1`."}
LANGUAGE_WORDS = STEP_WORDS | VALUE_WORDS | JOINING_WORDS | ORIGINAL

_PROVIDED = {
    "actor": "Whoever takes this action, or whose turn it is.",
    "holder": "The thing that holds this one.",
    "it": "Each item of the list in turn.",
    "face": "What each die shows.",
    "result": "What the rule has come to so far.",
    "payer": "Whoever has to pay.",
    "table": "The game as a whole, with the fields declared under `table`.",
    "players": "All players, in the order of their seats.",
    "gm": "The game master.",
    "name": "What players read for this thing.",
    "rating": "The number that this copy was given with.",
    "entry": "The entry that this thing is a copy of.",
}
_NOUNS = {
    "plural": "all such things in play",
    "choice": "a set of words",
    "parameter": "a value that this rule takes",
    "local": "a name for a value",
    "need": "a condition of an action",
    "built-in": "built in",
}


class Help(NamedTuple):
    """`title` is plain text, backticks in `sentences` mark code, and `code` is YAML."""

    title: str
    sentences: tuple[str, ...] = ()
    code: str = ""


def describe_symbol(symbol: Symbol, root: Node | None = None) -> Help:
    """With the merged rules as `root`, the definition is shown too."""
    title = f"{symbol.name}: {_noun(symbol)}"
    if symbol.sort == "built-in" and symbol.type is None:
        calls, forms = symbol.type_words.split(" or " + symbol.name), BUILTINS[symbol.name]
        spelt = [calls[0], *(symbol.name + each for each in calls[1:])]
        return Help(title, tuple(f"`{call}`: {form.help}" for call, form in zip(spelt, forms, strict=True)))
    text = symbol.text or ("" if symbol.declaration else _PROVIDED.get(symbol.name, ""))
    sentences = tuple(filter(None, (one_line(text), _type_sentence(symbol))))
    return Help(title, sentences, _definition(symbol, root) if root else "")


def describe_key(key: str, shape: Shape) -> Help:
    takes = shape.schema.get("title", "") if not shape.words else " or ".join(f"`{w}`" for w in shape.words)
    return Help(key, tuple(filter(None, (shape.description, takes and f"It takes {takes}."))))


def describe_word(word: str) -> Help:
    return Help(word, (LANGUAGE_WORDS[word],))


def short_value(node: Node) -> str:
    """A rule's value where that fits on a line, such as a setting's."""
    value = node.get("value") or node.get("default") or node
    return "" if isinstance(value, Mapping) or len(text := one_line_of(value)) > 60 else text


def as_code(key: Scalar, node: Node) -> str:
    lines = [each.text + (each.was and f"  # was {each.was}") for each in merged_lines(key, node)]
    return "\n".join(lines[:_MOST_LINES] + ["  …"] * (len(lines) > _MOST_LINES))


def _noun(symbol: Symbol) -> str:
    path = symbol.path.split(".")
    if symbol.sort in ("field", "procedure") and path[0] in ("kinds", "table"):
        return f"a {symbol.sort} of {'the table' if path[0] == 'table' else path[1]}"
    if symbol.sort in ("entry", "word"):
        return f"{'an entry' if symbol.sort == 'entry' else 'a word'} of {path[len(path) > 2]}"
    return _NOUNS.get(symbol.sort) or f"{'an' if symbol.sort[0] in 'aeiou' else 'a'} {symbol.sort}"


def _type_sentence(symbol: Symbol) -> str:
    words = symbol.type_words
    if not words or symbol.sort == "word" or (symbol.type is UNKNOWN and "(" not in words):
        return ""
    if call := re.match(r"(\w+[(\[].*[)\]])(?: gives (.*))?$", words):
        return f"`{call[1]}` gives {call[2]}." if call[2] else f"Call it as `{call[1]}`."
    return f"It is {words}."


def _definition(symbol: Symbol, root: Node) -> str:
    if symbol.declaration is None:
        return ""
    path = symbol.path.split(".")[: 2 if symbol.sort == "word" else None]
    node = None if symbol.sort in ("local", "parameter") else outline.node_at(root, *path)
    if node is None:
        return symbol.declaration.file.line_text(symbol.declaration.line).strip()[:200]
    return as_code(Scalar(symbol.declaration, path[-1]), node)
