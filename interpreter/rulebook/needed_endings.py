"""Keeps the endings that a book's own steps need when a house rule replaces all of them."""

from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.trees import descendants


def keep_needed_endings(root: Mapping, replaced: list[tuple[Scalar, Node]]) -> None:
    """Puts back each of `replaced` that a step still finishes with, without its `when`.

    The condition belongs to the content that was replaced; the step is what still needs the ending.
    """
    endings = root.get("endings")
    if not isinstance(endings, Mapping):
        return
    lines = (node.text.split() for node in descendants(root) if isinstance(node, Scalar))
    needed = {words[2] for words in lines if len(words) == 3 and words[:2] == ["finish", "with"]}
    for name, old in replaced:
        if name.text in needed and name.text not in endings.values:
            endings.put(name, kept := Mapping(old.span))
            for key, value in old.pairs():
                if key.text != "when":
                    kept.put(key, value)
