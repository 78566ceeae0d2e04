"""The parts of a rulebook's file that a house rule can name, each with its text as written."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import yaml

from interpreter.rulebook.entry_patterns import may_generate
from interpreter.rulebook.house_rule_edits import RulePath
from interpreter.rulebook.schemas import is_collection, schema_of, schema_under
from interpreter.source.nodes import Mapping, Node, Rewritten, Sequence
from interpreter.source.trees import plain
from interpreter.source.yaml_layout import Entry, Part, layout_of
from interpreter.source.yaml_values import Verbatim, as_read

_PATH_KEY = re.compile(r"[^.\s](?:[^.]*[^.\s])?")
_STEP_FORMS = (
    "if then",
    "for_each do",
    "while do",
    "repeat do",
    "say",
    "ask",
    "give",
    "offer",
    "step",
    "secretly",
    "show",
)
_COMMENT = re.compile(r"[ \t]+#.*")


@dataclass(frozen=True)
class WrittenPart:
    """`path` is in full. A `group` is a key with more inside it, and a `value` one without."""

    path: RulePath
    sort: Literal["rule", "step", "group", "value"]
    entry: Entry


def written_parts(text: str) -> list[WrittenPart]:
    """Each comes before those inside it. A text that cannot be read has none."""
    try:
        root = layout_of(text)
    except yaml.YAMLError:
        return []
    return list(_parts_in(root, ())) if root else []


def as_written(text: str, entry: Entry) -> Any:
    """The entry's value for a `YamlEditor`, with its comments unless it leans on the rest of the file."""
    part, below = entry.part, text.find("\n", entry.opened) + 1
    comment = _COMMENT.match(text, part.end)
    end = comment.end() if comment else part.end
    if 0 < below <= part.start:
        written = Verbatim(text[below:end])
    else:
        column = part.start - text.rfind("\n", 0, part.start) - 1
        written = Verbatim(" " * (column if part.style == "block" else 0) + text[part.start : end])
    try:
        return written if as_read(written) == part.value else part.value
    except yaml.YAMLError:
        return part.value


def comparable(node: Node) -> object:
    """Equal for trees that say the same: one item is a list of one, and `original` is what it names."""
    if isinstance(node, Rewritten) and node.original and re.search(r"\boriginal\b", node.text):
        # In a sentence that was copied, the word is only a word.
        before = comparable(node.original)
        return before if before == node.text else (node.text, before)
    if isinstance(node, Sequence):
        items = [comparable(each) for each in node.items]
        return items[0] if len(items) == 1 else items
    if isinstance(node, Mapping):
        return {key: comparable(value) for key, value in node.values.items()}
    return plain(node)


def _parts_in(holder: Part, above: RulePath, in_rule: bool = False) -> Iterator[WrittenPart]:
    entries = holder.entries if isinstance(holder.value, dict) else ()
    patterns = [] if in_rule else [entry.key for entry in entries if "{" in entry.key]
    for entry in entries:
        path, part = (*above, entry.key), entry.part
        if entry.key in patterns:
            continue
        if any(may_generate(pattern, entry.key) for pattern in patterns):
            # It only adds to a generated entry, so a copy of it would replace the whole with a part.
            yield from _parts_in(part, path, in_rule=True)
            continue
        if part.value is None or not _PATH_KEY.fullmatch(entry.key) or path in (("format",), ("include",)):
            continue
        if not in_rule and _holds_rules(path):
            yield from _parts_in(part, path)
            continue
        sort: Literal["group", "value"] = "group" if part.style == "block" else "value"
        is_rule = not in_rule and (bool(above) or path[0] in ("view", "evaluation"))
        is_catalogs_own = len(path) == 3 and path[0] == "catalogs"
        yield WrittenPart(path, "rule" if is_rule and not is_catalogs_own else sort, entry)
        if not (in_rule and _is_lone_step(part)):
            yield from _parts_in(part, path, in_rule=True)
        steps = list(_named_steps(part))
        counts = Counter(name for name, _ in steps)
        for name, step in steps:
            if counts[name] == 1 and _PATH_KEY.fullmatch(name):
                yield WrittenPart((*path, name), "step", step)


def _is_lone_step(part: Part) -> bool:
    """One step may stand for a list of them. A path cannot name its keys."""
    keys = part.value.keys() if isinstance(part.value, dict) else set()
    return any(keys >= set(form.split()) for form in _STEP_FORMS)


def _holds_rules(path: RulePath) -> bool:
    if path[0] == "catalogs":
        return path[2:] in ((), ("entries",))
    return len(path) == 1 and is_collection(schema_under(schema_of("rulebook"), path[0]))


def _named_steps(steps: Part) -> Iterator[tuple[str, Entry]]:
    for item in steps.entries if isinstance(steps.value, list) else ():
        if isinstance(step := item.part.value, dict):
            if isinstance(name := step.get("step") or step.get("ask"), str):
                yield name, item
            for inner in item.part.entries:
                if inner.key in ("do", "then", "else", "secretly"):
                    yield from _named_steps(inner.part)
