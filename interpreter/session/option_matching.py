"""Finds the option that some typed words name: by name, by number, or by its first letters."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from interpreter.scenarios import parse_line
from interpreter.scenarios.answer_text import NUMBER, without_number
from interpreter.session.hints import Hint, as_hint
from interpreter.session.options import Offer, Option, folded
from interpreter.source.diagnostics import InputError, closest
from interpreter.source.nodes import Node, Scalar, loose_scalar

Words = Sequence[Node]
Match = tuple[list[Option], Words]
LONGEST_NAME = 12


def words_of(text: str) -> list[Node]:
    try:
        return parse_line(loose_scalar(text, "typed"))
    except InputError as error:
        raise as_hint(error.diagnostics) from None


def quoted(words: Words) -> str:
    text = " ".join(each.span.text for each in words)
    return f"`{text if len(text) <= 40 else text[:39] + '…'}`"


def named(options: Sequence[Option], words: Words) -> Match | None:
    """`name#2` is the second of that name."""

    def fitting(text: str) -> list[Option]:
        name, number = without_number(text)
        name, whole = folded(name), folded(text)
        found = [each for each in options if whole in each.names]
        # The first copy is called by the bare name of its entry, which the other copies answer to as well.
        found = [each for each in found if whole in (folded(each.label), folded(each.word))] or found
        return found or [each for each in options if name in each.names][number - 1 : number]

    return _longest(words, fitting)


def begun(options: Sequence[Option], words: Words) -> Match | None:
    def fitting(text: str) -> list[Option]:
        text = folded(text)
        if NUMBER.fullmatch(text):
            return []
        own = [each for each in options if any(folded(n).startswith(text) for n in (each.label, each.word))]
        return (
            own
            or [each for each in options if any(name.startswith(text) for name in each.names)]
            or [each for each in options if len(text) > 2 and f" {text}" in folded(each.label)]
        )

    return _longest(words, fitting)


def _longest(words: Words, fitting: Callable[[str], list[Option]]) -> Match | None:
    scalars = takewhile(lambda each: isinstance(each, Scalar) and each.text, words[:LONGEST_NAME])
    texts = [each.text for each in scalars if isinstance(each, Scalar)]
    for length in range(len(texts), 0, -1):
        if found := fitting(" ".join(texts[:length])):
            return found, words[length:]
    return None


def by_name(offer: Offer, words: Words) -> Match | None:
    """The match that uses most words. A legal option wins a tie."""
    matches = [each for each in (named(offer.legal, words), named(offer.others, words)) if each]
    return min(matches, key=lambda each: len(each[1]), default=None)


def match(offer: Offer, words: Words) -> Match:
    first = words[0]
    if not isinstance(first, Scalar):
        if found := named(offer.legal, [Scalar(first.span, first.span.text), *words[1:]]):
            return found
        raise Hint("One answer is needed here, not a list.")
    if offer.numbered and offer.shown and first.text.isdecimal() and not first.quoted:
        if len(first.text) > 9 or not 1 <= int(first.text) <= len(offer.shown):
            raise Hint(f"There is no number {quoted([first])} in the list. It ends at {len(offer.shown)}.")
        return [offer.shown[int(first.text) - 1]], words[1:]
    matches = [each for each in (by_name(offer, words), begun(offer.legal, words)) if each]
    if found := min(matches, key=lambda each: len(each[1]), default=None) or begun(offer.others, words):
        return found
    raise Unknown(words, [each.word for each in offer.legal])


class Unknown(Hint):
    def __init__(self, words: Words, known: Sequence[str]) -> None:
        self.words, self.known = words, known
        first = words[0].span.text
        guess = None if NUMBER.fullmatch(first) else closest(first, known)
        super().__init__(
            f"{quoted(words[:1])} is no answer here." + (f" Did you mean `{guess}`?" if guess else "")
        )
