"""Each slip gives one message, on its line, with the fix."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Broken
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import descendants, plain

# What was typed, the code, and what should have been typed.
REWRITTEN = [
    ("then: [hurt(target, 2)]", "split-by-comma", 'then: ["hurt(target, 2)"]'),
    ("a: {plus: max(1, x), b: 2}", "split-by-comma", 'a: {plus: "max(1, x)", b: 2}'),
    ("a: {damage: 1,5}", "split-by-comma", "a: {damage: 1.5}"),
    ("a: {price: 1,000}", "split-by-comma", "a: {price: 1000}"),
    ("a: {text: Big, bad wolf, b: 1}", "split-by-comma", 'a: {text: "Big, bad wolf", b: 1}'),
    ("a: {tags: red, blue}", "split-by-comma", "a: {tags: [red, blue]}"),
    ("a: {life:5}", "missing-space", "a: {life: 5}"),
    ("a: {b: 1, life:5}", "missing-space", "a: {b: 1, life: 5}"),
    ("life:5", "missing-space", "life: 5"),
    ("a: {b: #d04070}", "needs-quotes", 'a: {b: "#d04070"}'),
    ("a: {#: dark, .: light}", "needs-quotes", 'a: {"#": dark, .: light}'),
    ("a: {.: light, #: dark}", "needs-quotes", 'a: {.: light, "#": dark}'),
    ("do: create(man, owner: actor, at: c)", "stray-mark", "do: create(man, owner = actor, at = c)"),
    ("a: {life = 5}", "missing-colon", "a: {life: 5}"),
    ("a: {red, blue}", "missing-colon", "a: [red, blue]"),
    ("life 5", "missing-colon", "life: 5"),
    ("life = 5", "missing-colon", "life: 5"),
    ("dagger {price: 5}", "missing-colon", "dagger: {price: 5}"),
    ("a: {b: 1 c: 2}", "missing-comma", "a: {b: 1, c: 2}"),
    ("check: >4", "half-comparison", "check: actor.score >4"),
    ("check: >= 4", "half-comparison", "check: actor.score >= 4"),
    ("check: != 4", "half-comparison", "check: actor.score != 4"),
    ("check: ! ready", "needs-quotes", "check: not ready"),
    ("check: !ready", "needs-quotes", "check: not ready"),
    ("say: {actor} wins", "needs-quotes", 'say: "{actor} wins"'),
    ("say: {actor}", "needs-quotes", 'say: "{actor}"'),
    ("say: {{actor}}", "needs-quotes", 'say: "{{actor}}"'),
    ("text: Trap: beware", "needs-quotes", 'text: "Trap: beware"'),
    ("text: **Hit**", "needs-quotes", 'text: "**Hit**"'),
    ("text: !!python/name:os.system", "needs-quotes", 'text: "!!python/name:os.system"'),
    ("say: 'It's over'", "needs-quotes", 'say: "It\'s over"'),
    ('say: "Halt" he cries', "needs-quotes", "say: '\"Halt\" he cries'"),
    ('say: "C:\\dir"', "needs-quotes", "say: 'C:\\dir'"),
    ("value: [1, 2] + xs", "needs-quotes", 'value: "[1, 2] + xs"'),
    ("a: {value: xs[1], b: 2}", "needs-quotes", 'a: {value: "xs[1]", b: 2}'),
    ("a: {b: 1, refusal: {actor} is out}", "needs-quotes", 'a: {b: 1, refusal: "{actor} is out"}'),
    ("text: *Hit", "unknown-alias", 'text: "*Hit"'),
    ('say: "\\e[31m"', "invisible-character", "say: '\\e[31m'"),
    ("a: {b: 1", "unclosed", "a: {b: 1}"),
    ("a: [b, c}", "unclosed", "a: [b, c]"),
    ('say: "Hello', "unclosed", 'say: "Hello"'),
    ("a: {b: 1}}", "stray-mark", "a: {b: 1}"),
    ("if: a > 1:", "stray-mark", "if: a > 1"),
    ("text: Phaser #2 fires", "cut-by-comment", 'text: "Phaser #2 fires"'),
    ("name: #1 fan", "cut-by-comment", 'name: "#1 fan"'),
    ("text: &more stuff", "unused-anchor", 'text: "&more stuff"'),
]
WARNINGS = {"cut-by-comment", "unused-anchor"}


def messages(text):
    parse_yaml("book.yaml", text, report := Report())
    return report.diagnostics


@pytest.mark.parametrize(("typed", "code", "meant"), REWRITTEN)
def test_the_line_is_shown_rewritten(typed, code, meant):
    around = 'rule:\n  first: 1\n  {}\n  last: "x"\n'.format
    (found,) = messages(around(typed))
    assert (found.code, found.span.line) == (code, 3)
    assert found.severity == ("warning" if code in WARNINGS else "error")
    assert found.remedy.endswith(f"`{meant}`")
    assert messages(around(meant)) == []


LAYOUT = [
    ("do:\n  - a = 1\n    b = 2", "run-on", 3, "`- b = 2`"),
    ("do:\n  - a = 1\n    - b = 2", "run-on", 3, "Line its dash up"),
    ("do:\n  a = 1\n  - b = 2", "run-on", 2, "`- a = 1`"),
    ("do:\n  – a = 1\n  – b = 2", "run-on", 3, "`- b = 2`"),
    ("- say: Hello\n    actor.gold += 1", "run-on", 2, "`- actor.gold += 1`"),
    ("- say: Hello\n    - end turn", "run-on", 2, "`- end turn`"),
    ("reward:\n  a.b += 1\n  heal(a)", "run-on", 3, "`- heal(a)`"),
    ("do:\n  - a = 1\n  b = 2\n  - c = 3", "missing-dash", 3, "`- b = 2`"),
    ("do:\n  - a = 1\n    say: Hi", "missing-dash", 3, "`- say: Hi`"),
    ("do:\n  - say: Hi\n    end turn\n  - stop", "missing-dash", 3, "`- end turn`"),
    ("do:\n  - a = 1\n  • b = 2", "missing-dash", 3, "`- b = 2`"),
    ("do:\n  - a = 1\n  -b = 2\n  - stop", "missing-space", 3, "`- b = 2`"),
    ("a:\n  b: 1\n  - c: 2\n  d: 3", "stray-dash", 3, "Delete the dash"),
    ("do:\n  - if a > 1\n    then: b", "missing-colon", 2, "`- if: a > 1`"),
    ("weapons:\n  dagger\n    price: 5", "missing-colon", 2, "`dagger:`"),
    ("do:\n  - if: a\n  then: b", "bad-indentation", 3, "4 spaces, not 2"),
    ("a:\n  b: 1\n   c: 2", "bad-indentation", 3, "2 spaces, not 3"),
    ("a:\n   b: 1\n  c: 2", "bad-indentation", 2, "2 spaces, not 3"),
    ("- if: a then: b", "crowded-line", 1, "`then: b`"),
    ("a: 1\nthen: say: Hi", "crowded-line", 2, "`say: Hi`"),
    ("Round two: the duel:\n  steps: []", "needs-quotes", 1, '`"Round two: the duel":`'),
    ("- if: a\n  then: b\n  if: c\n  then: d", "duplicate-key", 3, "`- if: c`"),
    ("a: 1\n---\nb: 2", "second-document", 2, "Delete"),
    ("```yaml\na: 1", "stray-line", 1, "Delete"),
    ("a: {<<: 3}", "bad-merge", 1, "`<<: *name`"),
    ("a:\n  [b]: 1", "bad-key", 2, "quotes"),
    ("a: 1\n]", "needs-quotes|bad-yaml", 2, "quotes"),
]


@pytest.mark.parametrize(("typed", "code", "line", "fix"), LAYOUT)
def test_slips_of_layout(typed, code, line, fix):
    (found,) = messages(typed)
    assert found.code in code.split("|")
    assert found.span.line == line
    assert fix in found.remedy


def test_a_key_twice_names_both_lines():
    (found,) = messages("a: 1\nb: 2\na: 3")
    assert "lines 1 and 3" in found.message
    assert (found.span.line, found.notes[0][1].line) == (3, 1)


@pytest.mark.parametrize(
    ("character", "name"),
    [("\t", "a tab"), ("\u00a0", "non-breaking space"), ("\u3000", "ideographic space"), ("\x07", "U+0007")],
)
def test_an_invisible_character_is_named(character, name):
    (found,) = messages(f"a:\n{character}b: 1\n{character}c: 2")
    assert name in found.message
    assert (found.span.line, found.span.column) == (2, 1)


def test_several_slips_are_reported_in_one_pass():
    found = messages("text: Trap: beware\na: 1\nsay: {actor} wins\nb: [1, 2\nc: 3")
    assert [each.span.line for each in found] == [1, 3, 4]


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ("- let x = a\n    if b else c", ["let x = a if b else c"]),
        ("- hurt(a,\n    b\n    - 1)", ["hurt(a, b - 1)"]),
        ("- x = a -\n    b", ["x = a - b"]),
        ("value: a\n  - b", {"value": "a - b"}),
        ("text: One line\n  and another - or\n  two", {"text": "One line and another - or two"}),
        ("text: Fine  # a comment\nb: 1 #note", {"text": "Fine", "b": "1"}),
        ("a: [1,5]", {"a": ["1", "5"]}),
        ("a: {b: , c: }", {"a": {"b": None, "c": None}}),
        ('{\n\t"a": [1,\n\t2]\n}', {"a": ["1", "2"]}),
        ("text: >\n  a\n  \tb\n", {"text": "a\n\tb\n"}),
    ],
)
def test_what_is_right_gets_no_message(typed, meaning):
    assert plain(parse_yaml("a", typed, report := Report())) == meaning
    assert report.diagnostics == []


PIECES = [
    *"ab1{}[](),:#&*!|>'\"\\?%@`\t\u00a0\ufeff😀",
    ": ",
    "- ",
    "\n",
    "\n  ",
    " ",
    "say: ",
    "---",
    "<<: ",
    "&a ",
    "*a ",
]


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join))
def test_any_text_gives_a_tree_or_a_located_message(text):
    node = parse_yaml("a", text, report := Report())
    if node is None or any(isinstance(part, Broken) for part in descendants(node)):
        assert report.error_count
    for found in report.diagnostics:
        assert 0 <= found.span.start <= found.span.end <= len(found.span.file.text)
        assert found.remedy
        assert not re.search("token|mapping|scalar|yaml|flow", found.message + found.remedy, re.IGNORECASE)
