"""Says in plain words how a part departs from its schema."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from interpreter.rulebook.schemas import Schema, fixed_keys, is_collection, schema_of, schema_under
from interpreter.source.diagnostics import Diagnostic, Edit, closest, did_you_mean, editing
from interpreter.source.mistakes.written_lines import dash_before, quoting, replacing, rest_of_line, showing
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence
from interpreter.source.scalar_edits import as_scalar
from interpreter.source.spans import Span
from interpreter.source.trees import is_empty

# Words that people try first, each with the keys that it may stand for.
_SYNONYMS = {
    "description": ("text",),
    "title": ("name",),
    "steps": ("do",),
    "effect": ("do",),
    "effects": ("do",),
    "then": ("do",),
    "otherwise": ("else",),
    "condition": ("when", "check", "if"),
    "if": ("when", "check"),
    "when": ("check", "if"),
    "requires": ("needs",),
    "requirements": ("needs",),
    "price": ("cost",),
    "for": ("for_each",),
    "add": ("plus",),
    "bonus": ("plus",),
    "message": ("refusal", "say"),
    "print": ("say",),
    "options": ("one_of",),
    "min": ("at_least",),
    "max": ("at_most",),
    "parameters": ("of",),
    "returns": ("gives",),
    "delete": ("remove",),
    "replace": ("change",),
    "monsters": ("enemies",),
    "items": ("equipment", "entries"),
}
_ONE_LINE_STEPS = ("let", "return", "stop", "play", "end", "finish")
_ELSE_IF = ("elif", "else if", "elseif", "else_if", "otherwise if")
_NEIGHBOURS_SEARCHED = 2000


@dataclass(frozen=True)
class Part:
    """A node, the nearest key above it, and the list or mapping that holds it."""

    node: Node
    key: Scalar | None
    parent: Node

    @property
    def own_key(self) -> Scalar | None:
        return self.key if isinstance(self.parent, Mapping) else None

    @property
    def subject(self) -> str:
        if self.key is None:
            return "This"
        return f"`{self.key.text}`" if self.own_key else f"This item of `{self.key.text}`"

    @property
    def place(self) -> Span:
        """A short span: the key of a part that is empty or stands on other lines."""
        span, key = self.node.span, self.own_key
        if key and (key.span.file is span.file) and (not span.text or key.span.line != span.line):
            return key.span
        return Span(span.file, span.start, span.start + len(span.text.partition("\n")[0]))

    def neighbour(self, offset: int) -> tuple[str, Node | None]:
        """The key and the node that many places further on."""
        parent = self.parent
        nodes = parent.values.values() if isinstance(parent, Mapping) else parent.listed()
        if len(nodes) > _NEIGHBOURS_SEARCHED or not 0 <= (at := list(nodes).index(self.node) + offset) < len(
            nodes
        ):
            return "", None
        return list(parent.values)[at] if isinstance(parent, Mapping) else "", list(nodes)[at]


def _either(names: Iterable[str]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} or {last}" if others else last


def _example(schema: Schema) -> str:
    return json.dumps(schema["examples"][0]).replace('"', "") if "examples" in schema else ""


def meant_key(word: str, free: list[str]) -> str | None:
    if word in (*_ONE_LINE_STEPS, *_ELSE_IF) and "then" in free or word in _ELSE_IF and "else" in free:
        return None
    return next((key for key in _SYNONYMS.get(word.lower(), ()) if key in free), None) or closest(word, free)


def is_named_freely(part: Part) -> bool:
    """Whether the part's key is a name that the author chose, and not a key of the language."""
    return part.own_key is not None and part.own_key.text not in ("limit", "optional", "players", "start")


def slipped_out(part: Part, schema: Schema) -> Diagnostic | None:
    """A key of the rule or step above that has become its neighbour."""
    name, above = part.neighbour(-1)
    key = part.own_key
    if key and above and key.text in fixed_keys(schema) and is_named_freely(part):
        if isinstance(above, Mapping | Broken) or is_empty(above):
            message = f"`{key.text}` stands beside `{name}`, not inside it."
            remedy = _indenting(f"Indent it further than `{name}`.", key, part.node, above)
            return Diagnostic("bad-indentation", message, key.span, remedy)
    elif not key and schema is schema_of("step") and isinstance(above, Mapping | Broken):
        keys = [key for key, _ in part.node.pairs()]
        if keys and {key.text for key in keys} <= {"then", "else", "do", "to"}:
            message = f"`{keys[0].text}` belongs to the step above, but its dash starts a new step."
            remedy, margin = "Replace the dash with a space.", keys[0].span.before
            if margin.text.strip() == "-":
                remedy = editing(remedy, Edit(margin, " " * len(margin.text)))
            return Diagnostic("stray-dash", message, keys[0].span, remedy)
    return None


def _indenting(advice: str, key: Scalar, value: Node, above: Node | None) -> str:
    """The advice, with a fix that moves the key and its value in among the keys of `above`."""
    margin, file = key.span.before, key.span.file
    models = [each.span.before.text for each, _ in above.pairs()] if above else []
    shift = len(models[0]) - len(margin.text) if models else 2
    if margin.text.strip() or "".join(models).strip() or shift <= 0 or not (models or is_empty(above)):
        return advice
    starts = file.line_starts[key.span.line - 1 : Span(file, value.span.end - 1, value.span.end).line]
    return editing(advice, *(Edit(Span(file, at, at), " " * shift) for at in starts or [margin.start]))


def unknown_key(before: Mapping, key: Scalar, value: Node, match: str | None, schema: Schema) -> Diagnostic:
    """`before` holds the good keys above this one."""
    known = fixed_keys(schema)
    message = f"`{key.text}` is not a key of {schema.get('title', 'this part')}."
    remedy = f"Use {_either(known)}."
    above = next(reversed(before.values), "")
    line = rest_of_line(key.span)
    if key.text in ("minus", "subtract", "penalty") and "plus" in known:
        remedy = _negative_plus(key, value)
    elif match:
        remedy = did_you_mean(match)
    elif schema is schema_of("step"):
        remedy = (
            _for_step(key, value, line, before)
            or f"A step with keys starts with {_either(schema['dependencies'])}."
        )
    elif schema is schema_of("house-rule") and key.text.partition(".")[0] in fixed_keys(
        schema_of("rulebook")
    ):
        remedy = "In a house rule, indent it under `change:` or `add:`."
    elif schema is schema_of("rulebook") and key.text in fixed_keys(schema_of("house-rule")):
        remedy = "It belongs in a house rule, a file of its own that begins with `extends:`."
    elif above and is_collection(schema_under(schema, above)):
        advice = f"If it belongs to `{above}`, indent it further. Otherwise use {_either(known)}."
        remedy = _indenting(advice, key, value, before.get(above))
    elif isinstance(value, Mapping) and value.values and value.values.keys() <= set(known) and above:
        remedy = f"If it stands by itself, indent it less. Otherwise use {_either(known)}."
    return Diagnostic("unknown-key", message, key.span, remedy)


def _negative_plus(key: Scalar, value: Node) -> str:
    advice = "To take away, add a negative amount"
    if not isinstance(value, Scalar) or is_empty(value):
        return f"{advice} with `plus`."
    amount = value.text.strip()
    negative = f"-{amount}" if re.fullmatch(r"[\w.]+", amount) else f"-({amount})"
    written = as_scalar(negative, in_brackets=True)
    ending = value.span.text[len(value.span.text.rstrip()) :]
    return editing(
        f"{advice}: `plus: {written}`.", Edit(key.span, "plus"), Edit(value.span, written + ending)
    )


def _one_line_step(advice: str, key: Scalar, value: Node, step: str) -> str:
    """The advice, with a fix that puts `step` in the place of a key and its value."""
    remedy = showing(advice, f"- {as_scalar(step)}")
    if not isinstance(value, Scalar) or not key.span.before.text.endswith("- "):
        return remedy
    both = Span(key.span.file, key.span.start, value.span.end)
    return remedy if "\n" in both.text else editing(remedy, Edit(both, as_scalar(step)))


def _for_step(key: Scalar, value: Node, line: Span, before: Mapping) -> str:
    written = value.text if isinstance(value, Scalar) else "…"
    if key.text in _ONE_LINE_STEPS:
        return _one_line_step("This step takes no colon", key, value, f"{key.text} {written}".strip())
    if key.text in _ELSE_IF:
        return "Write `else:` in line with the `if` above, and indent a further `- if:` step below it."
    if key.text == "choose":
        return "Among steps, write `- ask: NAME`, and under it `one_of:` with the list to choose from."
    if match := re.fullmatch(r"(if|while|repeat|for_each|for each|for) (.+)", key.text):
        word = "for_each" if match[1].startswith("for") else match[1]
        below = "then" if word == "if" else "do"
        return f"Write `- {word}: {match[2]}`, and put the steps under `{below}:` on the next line."
    if not re.fullmatch(r"[\w.]+", key.text):
        return quoting("The colon makes it a key. Put this in quotes", line)
    if not before.values and ("." in key.text or written.isdecimal()):
        return _one_line_step("To change a value, write", key, value, f"{key.text} = {written}")
    return ""


def misplaced_key(step: Mapping) -> Diagnostic:
    forms = schema_of("step")["dependencies"]
    head = next(name for name in step.values if name in forms)
    allowed = forms[head]["propertyNames"]["enum"]
    key = next((key for key, _ in step.pairs() if key.text not in allowed), None)
    key = key or next(key for key, _ in step.pairs() if key.text in forms and key.text != head)
    twin = {"do": "then", "then": "do"}.get(key.text)
    if key.text in forms:
        remedy = dash_before(key.span)
    elif twin and twin in allowed:
        remedy = did_you_mean(twin)
    elif len(allowed) == 1:
        remedy = "Line it up with the other keys of the step that it belongs to."
    else:
        remedy = f"With `{head}`, use {_either(allowed[1:])}."
    message = f"`{key.text}` does not belong in the same step as `{head}`."
    return Diagnostic("misplaced-key", message, key.span, remedy)


def missing_key(part: Part, names: list[str], schema: Schema) -> Diagnostic:
    title = schema.get("title", "this part")
    subject = part.subject if part.own_key else "This " + title.partition(" ")[2]
    remedy = f"Add a line with {_either(name + ':' for name in names)}."
    if len(names) == 1 and (description := schema.get("properties", {}).get(names[0], {}).get("description")):
        remedy += f" {description}"
    return Diagnostic("missing-key", f"{subject} lacks {_either(names)}.", part.place, remedy)


def wrong_shape(part: Part, keyword: str, schema: Schema) -> Diagnostic:
    node = part.node
    words = [each for each in schema.get("enum", ()) if isinstance(each, str)]
    wanted = schema.get("title") or (_either(words) if words else "names, each with a colon and a value")
    if is_empty(node) or keyword in ("minItems", "minProperties"):
        remedy = f"Write {wanted} after the {'colon' if part.own_key else 'dash'}, or delete the line."
        if example := _example(schema):
            remedy += f" For example: `{example}`"
        return Diagnostic("missing-value", f"{part.subject} is empty.", part.place, remedy)
    if isinstance(node, Scalar):
        found = f"is `{node.text if len(node.text) < 60 else node.text[:57] + '…'}`"
    else:
        found = "is a list" if isinstance(node, Sequence) else "has keys of its own"
    message = f"{part.subject} should be {wanted}, but {found}."
    dashed = node.span.text.startswith("- ") and isinstance(node, Sequence)
    place = rest_of_line(node.span) if dashed else part.place
    return Diagnostic("wrong-shape", message, place, _reshaping(part, schema, words) or f"Write {wanted}.")


def _for_slip(part: Part, schema: Schema) -> str:
    node, key = part.node, part.key.text if part.key else ""
    if key == "expect" and isinstance(node, Mapping) and node.values:
        return _comparisons(node)
    if not isinstance(node, Scalar) or "\n" in node.span.text:
        return ""
    if key == "cost":
        if paid := re.fullmatch(r"([\w.]+) ([^\W\d]\w*)", node.text):
            return replacing("Name what is paid", node.span, f"{{{paid[2]}: {paid[1]}}}")
        return f"Name what is paid, as in `cost: {{points: {as_scalar(node.text, in_brackets=True)}}}`."
    if key == "players" and (ends := re.fullmatch(r"([0-9]+) *(?:[-–]|to) *([0-9]+)", node.text)):
        return replacing("Write", node.span, f"{{min: {ends[1]}, max: {ends[2]}}}")
    if key == "needs":
        need = f"{{allowed: {as_scalar(node.text, in_brackets=True)}}}"
        return replacing("Give the need a name", node.span, need)
    if key == "type" and node.text == "number":
        return "To ask for a number, give its range instead, as in `one_of: 1 to 10`."
    if {"is", "holds"} <= set(fixed_keys(schema)) and node.text.isidentifier():
        return replacing("If that is what it is, write", node.span, f"{{is: {node.text}}}")
    return ""


def _comparisons(node: Mapping) -> str:
    """For `life: 4` where `life == 4` belongs."""
    advice = "A condition compares with `==`"
    tests = [
        f"{key.text} == {value.text if isinstance(value, Scalar) else value.span.text}"
        for key, value in node.pairs()
    ]
    written = [as_scalar(each, in_brackets=True) for each in tests]
    is_item = node.span.before.text.rstrip().endswith(("-", "[", ","))
    new = (
        as_scalar(" and ".join(tests), in_brackets=True)
        if is_item or len(tests) == 1
        else f"[{', '.join(written)}]"
    )
    return editing(f"{advice}: write `{new}`.", Edit(node.span, new))


def _as_list(node: Scalar) -> str:
    """Commas part the items, except those inside a call or a list."""
    items = [node.text] if re.search(r"[(\[{]", node.text) else node.text.split(",")
    return f"[{', '.join(as_scalar(each.strip(), in_brackets=True) for each in items if each.strip())}]"


def _reshaping(part: Part, schema: Schema, words: list[str]) -> str:
    node = part.node
    types = schema.get("type", ())
    on_one_line = "\n" not in node.span.text
    if advice := _for_slip(part, schema):
        return advice
    if isinstance(node, Scalar):
        if match := closest(node.text, reversed(words)):
            return did_you_mean(match)
        if "array" in types and on_one_line:
            return replacing("Put a list in square brackets", node.span, _as_list(node))
        required = schema.get("required", ())
        if (
            len(required) == 1
            and "string" not in types
            and on_one_line
            and schema is not schema_of("rulebook")
        ):
            text = as_scalar(node.text, in_brackets=True)
            return replacing("Write", node.span, f"{{{required[0]}: {text}}}")
    elif isinstance(node, Sequence) and "object" in types:
        if node.items and all(isinstance(item, Mapping) for item in node.items):
            return "Take away the dashes: each name stands at the start of its line, with a colon."
        if "do" in fixed_keys(schema):
            return "Put the steps under `do:`."
        if is_collection(schema):
            return "Give each item a name and a colon in place of its dash."
    elif "string" in types and node.span.text[:1] in ("[", "{") and on_one_line:
        advice = (
            "Give just one, without brackets; or if it is text, put it in quotes"
            if isinstance(node, Sequence)
            else "Put this in quotes"
        )
        return quoting(advice, node.span)
    elif isinstance(node, Mapping) and node.values and "string" in types:
        first = next(iter(node.values))
        return f"If `{first}` is not part of it, indent that line less. If it is text, put it in quotes."
    if example := _example(schema):
        return f"For example: `{example}`"
    if keys := fixed_keys(schema):
        return f"Write its keys on the lines below, indented: {_either(keys)}."
    return ""
