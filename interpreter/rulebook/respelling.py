"""Gives some of a book's names an underscore at their end, which players do not see.

It goes by spelling and position, since types are not known yet. A field is whatever follows a dot, so the
book must use that word for no other field, and any other name for nothing else but a field.
"""

import re

from interpreter.rulebook.dotted_paths import short_path
from interpreter.rulebook.later_names import RulePath, is_entry, words_of
from interpreter.rulebook.layers import Layer
from interpreter.rulebook.sample_content import PROSE
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.source.trees import descendants

_KEYED_BY_FIELD = ("with", "show", "cost")
_TEXT_OR_NAME = re.compile(r""""[^"]*"|'[^']*'|(?<!\w)\w+""")


def respell(root: Mapping, paths: list[RulePath], layers: list[Layer]) -> None:
    """Changes `root` itself, but none of the trees in it. No layer has any of the new names."""
    respelling = _Respelling(root, paths, set[str]().union(*map(words_of, layers)))
    for key, section in root.pairs():
        if key.text != "added_later":
            root.values[key.text] = respelling.node(section, (key.text,))


class _Respelling:
    def __init__(self, root: Node, paths: list[RulePath], taken: set[str]) -> None:
        taken = taken | {node.text for node in descendants(root) if isinstance(node, Scalar)}
        self._new: dict[str, str] = {}
        for path in paths:
            word = path[-1] + "_"
            while word in taken:
                word += "_"
            self._new[path[-1]] = word
        self._paths = set(paths)
        self._fields = {path[-1] for path in paths if len(path) == 4}
        self._bare = {path[-1] for path in paths if len(path) < 4 and path[0] != "table"}
        # Such as `table.lapsed` and `finales.victory`.
        self._full = {path[-2:] for path in paths if len(path) < 4}
        self._any = re.compile("|".join(map(re.escape, self._new)))

    def node(self, node: Node, path: RulePath) -> Node:
        if isinstance(node, Sequence):
            return Sequence(node.span, [self.node(item, path) for item in node.items])
        if isinstance(node, Mapping):
            made = Mapping(node.span)
            for key, value in node.pairs():
                made.put(self._key(key, path), self.node(value, (*path, key.text)))
            return made
        if not isinstance(node, Scalar) or not self._any.search(node.text) or path[-1] == "icon":
            return node
        if path[-1] in PROSE:
            text = self._placeholders(node.text)
        elif path[:2] == ("layout", "kinds") or "together" in path:
            text = self._new[node.text] if node.text in self._fields else node.text
        else:
            text = self._expression(node.text)
        return node if text == node.text else Scalar(node.span, text, node.quoted)

    def _key(self, key: Scalar, above: RulePath) -> Scalar:
        word = key.text
        if word.startswith("when "):
            return Scalar(key.span, self._expression(word), key.quoted)
        if word not in self._new:
            return key
        if above[0] == "layout" and above[-1] in ("kinds", "entries"):
            is_meant = word in self._bare
        elif above[:2] == ("layout", "table"):
            is_meant = ("table", word) in self._paths
        elif above[-1] in (*_KEYED_BY_FIELD, "fields") or is_entry(short_path(above)):
            is_meant = word in self._fields
        else:
            is_meant = False
        if is_meant or short_path((*above, word)) in self._paths:
            return Scalar(key.span, self._new[word], key.quoted)
        return key

    def _placeholders(self, text: str) -> str:
        return re.sub(r"\{[^{}]*", lambda found: self._expression(found[0]), text)

    def _expression(self, text: str) -> str:
        def respelt(found: re.Match[str]) -> str:
            word, before = found[0], text[: found.start()]
            if word not in self._new:
                return self._placeholders(word)
            if before.endswith("."):
                owner = re.split(r"\W", before[:-1])[-1]
                is_meant = (owner, word) in self._full or (word in self._fields and owner != "table")
            else:
                is_meant = word in self._bare
            return self._new[word] if is_meant else word

        return _TEXT_OR_NAME.sub(respelt, text)
