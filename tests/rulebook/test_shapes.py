import re

import pytest
import yaml
from jsonschema import Draft7Validator

from interpreter.rulebook.bundled import bundled_folder, bundled_names
from interpreter.rulebook.loader import load_sources
from interpreter.rulebook.schemas import read_schema
from interpreter.rulebook.shapes import check_shape
from interpreter.source.diagnostics import Report
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import plain


def checked(text, definition="rulebook"):
    report = Report()
    return check_shape(parse_yaml("a", text, report), definition, report), report.diagnostics


@pytest.mark.parametrize(
    ("text", "code", "line", "remedy"),
    [
        ("wepons: {}", "unknown-key", 1, "`weapons`"),
        ("actions:\n  a:\n    description: Hi", "unknown-key", 3, "`text`"),
        ("actions:\n  a: {}\nrest: {do: stop}", "unknown-key", 3, "If it belongs to `actions`"),
        ("actions:\n  a:\n    by: b\n    rest: {do: stop}", "unknown-key", 4, "indent it less"),
        ("formulas:\n  a: {vlaue: 1}", "unknown-key", 2, "`value`"),
        ("formulas:\n  a: {nonsense: 1}", "unknown-key", 2, "`value`"),
        ("formulas:\n  a: {text: Hi}", "missing-key", 2, "`value:`"),
        ("formulas:\n  a: 1 + 2", "wrong-shape", 2, "`a: {value: 1 + 2}`"),
        ("actions:\n  a:\n    - stop", "wrong-shape", 3, "under `do:`"),
        ("weapons:\n  - a: {}\n  - b: {}", "wrong-shape", 2, "Take away the dashes"),
        ("actions:\n  a:\n    by: b\n  do: [stop]", "bad-indentation", 4, "further than `a`"),
        ("actions:\n  a:\n  by: b\n  do: [stop]", "bad-indentation", 3, "further than `a`"),
        ("actions:\n  a: {anytime: yse}", "wrong-shape", 2, "`yes`"),
        ("choices:\n  a: red, blue", "wrong-shape", 2, "`a: [red, blue]`"),
        ("players: two", "wrong-shape", 1, "{min: 2, max: 5}"),
        ("name: [Draft]", "wrong-shape", 1, '`name: "[Draft]"`'),
        ("phases:\n  a:\n    when:", "missing-value", 3, "after the colon"),
        ("modifiers:\n  a: {formula: b}", "missing-key", 2, "`plus:`"),
        ("view:\n  - if: a", "missing-key", 2, "`then:`"),
        ("view:\n  - if: a\n    do: b", "misplaced-key", 3, "`then`"),
        ("view:\n  - iff: a\n    then: b", "unknown-key", 2, "`if`"),
        ("view:\n  - if: a\n  - then: b", "stray-dash", 3, "space"),
        ("view:\n  - if: a\n    then: b\n  - else: c", "stray-dash", 4, "space"),
        ("view:\n  - give: a\n    to: b\n    say: Hi", "misplaced-key", 4, "`- say: Hi`"),
        ("view:\n  - end: turn", "unknown-key", 2, "`- end turn`"),
        ("view:\n  - actor.gold: 5", "unknown-key", 2, "`- actor.gold = 5`"),
        ("view:\n  - if a > 1:\n      - stop", "unknown-key", 2, "`- if: a > 1`"),
        ('view:\n  - let a = "b: c"', "unknown-key", 2, "`- 'let a = \"b: c\"'`"),
        ("view:\n  - stop\n  -", "missing-value", 3, "after the dash"),
    ],
)
def test_one_mistake_gives_one_message(text, code, line, remedy):
    _, (found,) = checked(text)
    assert (found.code, found.span.line) == (code, line)
    assert remedy in found.remedy
    assert not re.search(r"\b(object|array|string|null|None|schema|propert\w+|mapping)\b", str(found))


def test_a_misspelt_key_is_renamed_and_what_it_holds_is_checked():
    node, messages = checked("- if: a\n  thn:\n    - sya: Hi\n- stop", "steps")
    assert [each.span.text for each in messages] == ["thn", "sya"]
    assert plain(node) == [{"if": "a", "then": [{"say": "Hi"}]}, "stop"]


def test_the_given_node_is_left_as_it_is():
    node = parse_yaml("a", "sya: Hi", Report())
    check_shape(node, "steps", Report())
    assert plain(node) == {"sya": "Hi"}


@pytest.mark.parametrize(
    "text",
    [
        "kinds: {a: }\nweapons: {b: }\nactions: {c: }\nphases: {d: }\nendings: {e: }\ntable:",
        "view: {if: a, then: {if: b, then: stop, else: {say: Hi}}}",
        "settings: {a: [[1, 2], [3]], b: no, c: 1.5}\nplayers: 2\nformat: 1",
    ],
)
def test_short_forms_suit_the_loader_and_an_editor(text):
    assert checked(text)[1] == []
    Draft7Validator(read_schema("rulebook")).validate(yaml.safe_load(text))


@pytest.mark.parametrize("document", ["rulebook", "house-rule", "scenario"])
def test_the_schemas_are_valid(document):
    assert list(Draft7Validator(Draft7Validator.META_SCHEMA).iter_errors(read_schema(document))) == []


@pytest.mark.parametrize("name", bundled_names())
def test_an_editor_accepts_the_bundled_books(name):
    texts = {"rulebook": load_sources(name, Report()).texts.values()}
    texts["house-rule"] = [
        path.read_text("utf-8") for path in bundled_folder(name).glob("house-rules/*.yaml")
    ]
    for document, each in texts.items():
        validator = Draft7Validator(read_schema(document))
        assert [fault.message for text in each for fault in validator.iter_errors(yaml.safe_load(text))] == []
