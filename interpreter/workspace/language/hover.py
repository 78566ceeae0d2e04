"""Explains whatever the pointer rests on."""

import re
from typing import NamedTuple

from interpreter.source.spans import Span
from interpreter.syntax.literals import DICE
from interpreter.workspace.language.descriptions import (
    LANGUAGE_WORDS,
    Help,
    as_code,
    describe_key,
    describe_symbol,
    describe_word,
)
from interpreter.workspace.language.documents import Document
from interpreter.workspace.language.references import holds, names_at, path_word_at
from interpreter.workspace.language.spots import Spot, find_spot

_MOST_MEANINGS = 4
# The definitions whose short form is an expression or a step.
_EXPRESSIONS = ("expression", "step", "need", "setting", "field", "question", "formula")


class Hover(NamedTuple):
    span: Span
    help: Help


def hover(document: Document, offset: int) -> Hover | None:
    if found := names_at(document, offset):
        index, (symbol, span) = found[0]
        about = describe_symbol(symbol, index.rules.root)
        others = dict.fromkeys(each.symbol.path for _, each in found if each.symbol.path != symbol.path)
        listed = ", ".join(f"`{path}`" for path in list(others)[:_MOST_MEANINGS])
        also = (f"Here it may also mean the one in {listed}.",) if listed else ()
        return Hover(span, about._replace(sentences=about.sentences + also))
    if word := path_word_at(document, offset):
        about = Help(word.key.text, ("Without this house rule it reads:",), as_code(word.key, word.node))
        return Hover(word.word, about)
    spot = document.tree and find_spot(document, document.tree, lambda scalar: holds(scalar.span, offset))
    if spot and spot.is_key:
        is_fixed = spot.scalar.text in spot.levels[-2].shape.keys
        shape = spot.levels[-2].shape.under(spot.scalar.text)
        return Hover(spot.scalar.span, describe_key(spot.scalar.text, shape)) if is_fixed else None
    return _language_word(spot, offset) if spot else None


def _language_word(spot: Spot, offset: int) -> Hover | None:
    if spot.shape.keyed.name not in _EXPRESSIONS or spot.shape.address.endswith(".says"):
        return None
    whole = spot.scalar.span
    words = (whole.part(*each.span()) for each in re.finditer(r"finish with|\w+", whole.text))
    word = next((each for each in words if holds(each, offset)), None)
    if word and word.text in LANGUAGE_WORDS:
        return Hover(word, describe_word(word.text))
    if word and (dice := DICE.fullmatch(word.text)):
        count, sides, which, kept = dice.groups()
        rolled = f"{count} dice" if count not in ("", "1") else "One die"
        keeps = f", of which the {'highest' if which == 'h' else 'lowest'} {kept} count" if which else ""
        return Hover(word, Help(word.text, (f"{rolled} with {sides} sides{keeps}.",)))
    return None
