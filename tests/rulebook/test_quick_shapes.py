"""The quick check of shapes, against jsonschema."""

import random
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from interpreter.rulebook.bundled import bundled_folder
from interpreter.rulebook.schemas import schema_of
from interpreter.rulebook.shapes import surely_fits
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Broken, Mapping, Scalar, Sequence
from interpreter.source.reader import parse_yaml, read_yaml
from interpreter.source.trees import copied, descendants, plain

DOCUMENTS = {
    "scenarios": "scenario",
    "odds": "scenario",
    "house-rules": "house-rule",
    "releases": "house-rule",
    "lang": "translation",
}
FILES = sorted(bundled_folder("pig").parent.rglob("*.yaml"))


def document_of(path):
    return next((DOCUMENTS[part] for part in Path(*path.parts[-3:]).parts if part in DOCUMENTS), "rulebook")


def damage(tree, chance):
    parts = list(descendants(tree))
    holder = chance.choice([each for each in parts if isinstance(each, Mapping) and each.values])
    key, span = chance.choice(list(holder.keys.values())), tree.span
    value = holder.values[key.text]
    others = [Scalar(span, ""), Broken(span), Sequence(span), Mapping(span), copied(chance.choice(parts))]
    if chance.random() < 0.4:
        del holder.values[key.text], holder.keys[key.text]
    if chance.random() < 0.4:
        key = chance.choice([key for each in parts for key, _ in each.pairs()] or [key])
    if chance.random() < 0.8:
        holder.put(key, chance.choice([value, Sequence(span, [value]), *others]))


def test_both_checks_agree_on_damaged_files():
    chance, verdicts = random.Random(1), []
    for path in (each for each in FILES if each.stat().st_size < 3000):
        schema, whole = schema_of(document_of(path)), read_yaml(path, Report())
        assert surely_fits(whole, schema), path
        for _ in range(8):
            damage(tree := copied(whole), chance)
            verdicts.append(Draft7Validator(schema).is_valid(plain(tree)))
            assert surely_fits(tree, schema) == verdicts[-1], (path, plain(tree))
    assert verdicts.count(True) > 20 < verdicts.count(False)


@pytest.mark.parametrize("schema", [{"maxLength": 9}, {"if": {"pattern": "b"}, "else": {"type": "object"}}])
def test_what_it_cannot_decide_is_left_to_jsonschema(schema):
    assert not surely_fits(parse_yaml("a", "a", Report()), schema)
