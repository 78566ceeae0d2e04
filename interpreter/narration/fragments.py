"""Joins and tidies the fragments of a line, so that each still knows what it names."""

from collections.abc import Iterable, Mapping

from interpreter.narration.records import Fragment
from interpreter.runtime.plurals import Plural
from interpreter.runtime.values import Template
from interpreter.source.plain_text import clean

Fragments = tuple[Fragment, ...]


def plain(text: str) -> Fragments:
    return (Fragment(text),) if text else ()


def text_of(fragments: Iterable[Fragment]) -> str:
    return "".join(each.text for each in fragments)


def joined(separator: str, parts: Iterable[Fragments]) -> Fragments:
    return tuple(each for at, part in enumerate(parts) for each in (*plain(separator * bool(at)), *part))


def filled(template: Template, values: Mapping[str, Fragments]) -> Fragments:
    """The template's text, with the fragments of each value in the holes that bear its name."""
    fragments = list(plain(template.parts[0]))
    for at, (hole, part) in enumerate(zip(template.holes, template.parts[1:], strict=True)):
        value = values.get(hole, ())
        if template.inflections and (form := template.inflections[at]):
            if isinstance(form, Plural):
                value = plain(form(text_of(value)))
            else:
                value = tuple(
                    each if each.text == ", " else each._replace(text=form(each.text)) for each in value
                )
        fragments += (*value, *plain(part))
    return tuple(fragments)


def as_sentence(fragments: Fragments) -> Fragments:
    """What `plain_text.sentence` does to a text: stripped, on one clean line, and with a capital."""
    visible = [at for at, each in enumerate(fragments) if each.text.strip()]
    if not visible:
        return ()
    kept = fragments[visible[0] : visible[-1] + 1]
    texts = [each.text.replace("\n", " ") for each in kept]
    texts[0] = texts[0].lstrip()
    texts[-1] = texts[-1].rstrip()
    texts[0] = texts[0][:1].upper() + texts[0][1:]
    return tuple(each._replace(text=clean(text)) for each, text in zip(kept, texts, strict=True) if text)
