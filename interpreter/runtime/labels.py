"""How values are spelt: as ids for scripts, and as labels for players."""

from collections.abc import Callable
from fractions import Fraction

from interpreter.runtime import decks
from interpreter.runtime.limits import LONGEST_TEXT, too_large
from interpreter.runtime.values import Deck, Die, FilledText, Phrase, Tally, Template, Thing, Value, Word
from interpreter.runtime.waits import Move
from interpreter.runtime.world import Origin, World

# A text that is built up in a loop must not keep all of its earlier forms alive.
_DEEPEST_TEXT = 5


def id_of(world: World, value: Value) -> str:
    """The value as a scenario writes it."""
    if isinstance(value, Thing):
        return str(world[value].id)
    if isinstance(value, Move):
        return f"{id_of(world, value.actor)} {value.action.name}"
    if type(value) is tuple:
        return "[" + listing(value, lambda each: id_of(world, each)) + "]"
    if type(value) is Tally:
        return "{" + tally_listing(value, lambda each: id_of(world, each)) + "}"
    return str(value) if isinstance(value, str) else _plain(value)


def label_of(world: World, value: Value) -> str:
    """The value as players read it, in the rulebook's own language."""
    if isinstance(value, Thing):
        origin: Origin = world[value]
        if origin.name is not None:
            return origin.name
        if origin.entry == value:
            return origin.id.replace("_", " ")
        base = origin.kind.label if origin.entry is None else label_of(world, origin.entry)
        return nameless_label(world, origin, base)
    if isinstance(value, Word):
        return value.replace("_", " ")
    if isinstance(value, Phrase):
        return value.template.fill([label_of(world, each) for each in value.values])
    if isinstance(value, Move):
        return value.action.name.replace("_", " ")
    if type(value) is tuple:
        return listing(value, lambda each: label_of(world, each)) if value else "none"
    if type(value) is Tally:
        return tally_listing(value, lambda each: label_of(world, each)) or "none"
    return value if isinstance(value, str) else _plain(value)


def nameless_label(world: World, origin: Origin, base: str) -> str:
    """For a thing that play or a script has made. `base` is the label of its entry, or else of its kind."""
    base_id = origin.kind.name if origin.entry is None else world[origin.entry].id
    if not origin.number and origin.id != base_id and not (origin.brought and origin.entry):
        return origin.id.replace("_", " ").title()
    return f"{base} {origin.number}" if origin.number > 1 else base


def listing(items: tuple[Value, ...], spell: Callable[[Value], str], room: int = 10 * LONGEST_TEXT) -> str:
    """Spells a list, cut short, since lists of lists can share their parts and so be vast."""
    parts, length = [], 0
    for item in items:
        if length >= room:
            parts.append("…")
            break
        parts.append(spell(item))
        length += len(parts[-1]) + 2
    return ", ".join(parts)


def tally_listing(tally: Tally, spell: Callable[[Value], str]) -> str:
    return listing(tally, lambda pair: f"{spell(pair[0])}: {spell(pair[1])}")


def _plain(value: Value) -> str:
    if value is None:
        return "nothing"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Die):
        return value.name
    if isinstance(value, Deck):
        return f"{decks.size(value)} cards"
    if (
        isinstance(value, Fraction)
        and 1000 % value.denominator == 0
        and 1 < value.denominator < 10**9 > abs(value)
    ):
        return str(float(value))
    return str(value)


def kept_text(world: World, phrase: Phrase) -> str:
    """The phrase as it reads now, in a form that can still be translated."""
    labels = [label_of(world, each) for each in phrase.values]
    depth = 1 + max((each.depth for each in labels if type(each) is FilledText), default=0)
    if not labels or depth > _DEEPEST_TEXT:
        return phrase.template.fill(labels)
    entries = (_named(world, *each) for each in zip(phrase.values, labels, strict=True))
    text = FilledText(phrase.template.fill(labels))
    text.template, text.parts, text.depth = phrase.template, tuple(zip(labels, entries, strict=True)), depth
    return text


def _named(world: World, value: Value, label: str) -> Thing | Word | None:
    """The choice's word or the catalog entry whose name the label is, if any."""
    if type(value) is Word:
        return value
    entry: Thing | None = world[value].entry if type(value) is Thing else None
    return entry if entry is not None and label == label_of(world, entry) else None


def fill_text(world: World, template: Template, values: tuple[Value, ...]) -> str:
    text = kept_text(world, Phrase(template, values))
    if len(text) > LONGEST_TEXT:
        raise too_large("This text", f"{LONGEST_TEXT:,} characters")
    return text


def joined(world: World, items: tuple[Value, ...], between: str, before_last: str | None = None) -> str:
    """The items as one text. The words between them are values too, so a translation can reword them."""
    values = [value for item in items for value in (between, item)][1:]
    if before_last is not None and len(items) > 1:
        values[-2] = before_last
    length = 0
    for value in values:
        length += len(label_of(world, value))
        if length > LONGEST_TEXT:
            raise too_large("This text", f"{LONGEST_TEXT:,} characters")
    holes = tuple(map(str, range(len(values))))
    return kept_text(world, Phrase(Template("", ("",) * (len(holes) + 1), holes), tuple(values)))
