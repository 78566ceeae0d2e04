"""Turns an entry whose id has fields in braces, as `{rank}_of_{suit}` has, into one for each combination.

This happens before house rules are applied, so they can point at the entries. It happens again after each
house rule and after the settings, since those may have altered the choices and numbers that a pattern lists.
"""

import re
from dataclasses import dataclass
from itertools import product
from math import prod

from interpreter.rulebook.outline import CATALOG_SECTIONS, catalogs, node_at
from interpreter.runtime.limits import LONGEST_LIST
from interpreter.source.diagnostics import InputError, Report, suggest
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence
from interpreter.source.spans import Span
from interpreter.source.trees import copied

HOLE = re.compile(r"\{(\w+)\}")
WORDED_KEYS = ("name", "text")
_RANGE = re.compile(r"(\S+) to (\S+)")
_NUMBER = re.compile(r"-?[0-9]{1,9}")


@dataclass(frozen=True, eq=False)
class Pattern:
    """An entry as it was written, and the ids that it gave."""

    key: Scalar
    node: Node
    ids: frozenset[str]

    @property
    def fields(self) -> list[str]:
        return list(dict.fromkeys(HOLE.findall(self.key.text)))


@dataclass(eq=False, slots=True)
class GeneratedKey(Scalar):
    """The id of a generated entry. Its span is the pattern's, or that of an entry written to add to it."""

    pattern: Pattern | None = None


def generate_entries(root: Mapping, report: Report) -> None:
    """Changes `root` itself, but none of the trees in it."""
    for name in CATALOG_SECTIONS:
        if entries := _generated(root, root.get(name), report):
            root.values[name] = entries
    for key, catalog in root.pairs_of("catalogs"):
        if entries := _generated(root, catalog.get("entries"), report):
            section = root.values["catalogs"]
            root.values["catalogs"] = _with(section, key.text, _with(catalog, "entries", entries))


def patterns_in(entries: Node) -> list[Pattern]:
    return list({pattern: None for key, _ in entries.pairs() if (pattern := _pattern_of(key))})


def entry_paths(root: Node, path: Scalar, report: Report, may_be_whole: bool = False) -> list[Scalar]:
    """A house rule's path that names a pattern stands for the same path to each of its entries."""
    if "{" not in path.text:
        return [path]
    keys = path.text.split(".")
    for name, (_, entries) in catalogs(root).items():
        for pattern in patterns_in(entries) if name in keys else ():
            if pattern.key.text not in keys:
                continue
            at = keys.index(pattern.key.text)
            rest = keys[at + 1 :]
            if rest[0] in (*pattern.fields, *WORDED_KEYS) if rest else not may_be_whole:
                message = (
                    "This differs from entry to entry, so a house rule cannot alter it for a whole pattern."
                )
                remedy = "Name one entry. To generate others, `remove` the pattern and `add` a new one."
                report.error("fixed-target", message, path.span, remedy)
                return []
            ids = [key.text for key, _ in entries.pairs() if _pattern_of(key) is pattern]
            return [Scalar(path.span, ".".join((*keys[:at], id, *rest))) for id in ids]
    return [path]


def may_generate(pattern: str, id: str) -> bool:
    """Whether the id has the pattern's form."""
    return bool(re.fullmatch(r"\w+".join(map(re.escape, HOLE.split(pattern)[::2])), id))


def _pattern_of(key: Scalar) -> Pattern | None:
    return key.pattern if isinstance(key, GeneratedKey) else None


def _with(mapping: Node, key: str, value: Node) -> Mapping:
    assert isinstance(mapping, Mapping)
    return Mapping(mapping.span, {**mapping.values, key: value}, dict(mapping.keys))


def _generated(root: Node, entries: Node | None, report: Report) -> Node | None:
    """None if the catalog has no pattern."""
    if not isinstance(entries, Mapping) or not any(
        "{" in key.text or type(key) is GeneratedKey for key in entries.keys.values()
    ):
        return None
    made, done = Mapping(entries.span), set[Pattern]()
    try:
        for key, node in entries.pairs():
            pattern = _pattern_of(key) or (Pattern(key, node, frozenset()) if "{" in key.text else None)
            if pattern is None and key.text not in made.values:
                made.put(key, node)
            elif pattern is not None and pattern not in done:
                done.add(pattern)
                _generate(root, pattern, entries, made)
    except InputError as error:
        report.extend(error.diagnostics)
        return Broken(entries.span)
    return made


def _generate(root: Node, earlier: Pattern, entries: Mapping, made: Mapping) -> None:
    """Entries that `earlier` gave before stay as house rules have left them: changed, or removed."""
    combinations = _combinations(root, earlier, LONGEST_LIST - len(made.values))
    pattern = Pattern(earlier.key, earlier.node, frozenset(combinations))
    for id, values in combinations.items():
        key, node = entries.keys.get(id), entries.get(id)
        if id in made.keys and _pattern_of(made.keys[id]):
            raise _twice(id, pattern.key.span)
        if id not in earlier.ids:
            node = _entry(pattern, values, node)
        if node is not None:
            made.put(GeneratedKey((key or pattern.key).span, id, False, pattern), node)


def _entry(pattern: Pattern, values: dict[str, str], addition: Node | None) -> Node:
    entry = Mapping(pattern.node.span)
    for key, node in pattern.node.pairs():
        if key.text in values:
            node = Scalar(node.span, values[key.text])
        elif key.text in WORDED_KEYS and isinstance(node, Scalar):
            text = HOLE.sub(
                lambda hole: values[hole[1]].replace("_", " ") if hole[1] in values else hole[0], node.text
            )
            node = Scalar(node.span, text, node.quoted)
        entry.put(key, copied(node))
    for key, node in addition.pairs() if addition else ():
        entry.put(key, node)
    return entry


def _combinations(root: Node, pattern: Pattern, room: int) -> dict[str, dict[str, str]]:
    """Each id with the values of its fields. The entry's last field varies quickest."""
    key, lists = pattern.key, {}
    for field in pattern.fields:
        if pattern.node.get(field) is None:
            remedy = f"List its values in the entry, as in `{field}: 1 to 6` or `{field}: [red, blue]`."
            raise InputError.at(
                "missing-key", f"The id names `{field}`, but the entry has none.", key.span, remedy
            )
    for field_key, node in pattern.node.pairs():
        if field_key.text in pattern.fields:
            lists[field_key.text] = _values(root, node)
    if prod(map(len, lists.values())) > room:
        raise _too_many(key.span)
    found: dict[str, dict[str, str]] = {}
    for combination in product(*lists.values()):
        values = dict(zip(lists, combination, strict=True))
        id = key.text
        for field, value in values.items():
            id = id.replace(f"{{{field}}}", value.replace("-", "minus_"))
        if not id.isidentifier():
            remedy = "Begin with a word, and use only letters, digits and `_`, as in `card_{value}`."
            raise InputError.at(
                "bad-name", f"This gives the id `{id}`, which is not a name.", key.span, remedy
            )
        if id in found:
            raise _twice(id, key.span)
        found[id] = values
    return found


def _values(root: Node, node: Node) -> list[str]:
    """The words of a choice, the numbers of a range, or a list of words, numbers and ranges."""
    values: list[str] = []
    for item in node.listed():
        text = item.text if isinstance(item, Scalar) else ""
        if ends := _RANGE.fullmatch(text):
            low, high = (_number(root, end, item.span) for end in ends.groups())
            values += map(str, range(low, high + 1)[: LONGEST_LIST + 1])
        elif isinstance(node, Sequence) and (text.isidentifier() or _NUMBER.fullmatch(text)):
            values.append(text)
        elif choice := node_at(root, "choices", text):
            values += [word.text for word in choice.listed() if isinstance(word, Scalar)]
        else:
            choices = [name.text for name, _ in root.pairs_of("choices")]
            remedy = suggest(text, choices, "Name a choice, or write it like `1 to 6` or `[red, blue]`.")
            message = "A field that the id names takes a choice, a range or a list."
            raise InputError.at("wrong-type", message, item.span, remedy)
        if len(values) > LONGEST_LIST:
            raise _too_many(node.span)
    if not values:
        remedy = "List at least one value. A range goes from the lower number to the higher."
        raise InputError.at("wrong-type", "This gives no entry at all.", node.span, remedy)
    return values


def _number(root: Node, written: str, span: Span) -> int:
    setting = node_at(root, "settings", written.removeprefix("settings."))
    value = setting and (setting.get("value") or setting)
    text = value.text if isinstance(value, Scalar) else written
    if not _NUMBER.fullmatch(text):
        message = f"`{written}` is neither a whole number nor a setting that is written as one."
        raise InputError.at("not-fixed", message, span, "Write a plain number, as in `1 to 13`.")
    return int(text)


def _twice(id: str, span: Span) -> InputError:
    remedy = "List each value once, and part the fields with `_`. For more of one entry, use `copies`."
    return InputError.at("duplicate-name", f"The id `{id}` is generated twice.", span, remedy)


def _too_many(span: Span) -> InputError:
    message = f"This would give the catalog more than {LONGEST_LIST:,} entries."
    return InputError.at("book-too-large", message, span, "List fewer values.")
