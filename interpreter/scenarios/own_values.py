"""The values that belong to a scenario and not to its rules: its `let`, and the fields of what is `given`."""

from collections.abc import Collection, Iterable

from interpreter.source.nodes import Mapping, Node, Scalar, loose_scalar
from interpreter.source.spans import Span
from interpreter.source.trees import is_empty


def is_own_value(name: str, lets: Collection[str], given: Node | None) -> bool:
    """`name` is as `--set` takes it: `difficulty`, or `brakka.life`."""
    thing, dot, field = name.partition(".")
    if not dot:
        return name in lets
    fields = given and given.get(thing)
    # `table.round` is also the path to a starting value of the book.
    return bool(fields and field.isidentifier() and (thing != "table" or fields.get(field)))


def names_under_let(top: Node) -> list[str]:
    """Those of a whole file."""
    return [name.text for part in _parts(top) for name, _ in part.pairs_of("let")]


def has_own_value(top: Node, name: str) -> bool:
    """Whether any scenario of the file has it."""
    lets = names_under_let(top)
    return any(is_own_value(name, lets, part.get("given")) for part in _parts(top))


def given_value(name: str, text: str) -> Scalar:
    """The value of a `--set` or a `--vary`. A mistake in it is shown with its name."""
    whole = loose_scalar(f"{name}={text}", "command line")
    return Scalar(whole.span_of(len(name) + 1, len(whole.text)), text)


def lay_over(values: Iterable[tuple[str, str]], lets: Mapping, given: Mapping) -> None:
    """Changes the two mappings, but nothing inside them. A name that neither has is passed over."""
    for name, text in values:
        if not is_own_value(name, lets.values, given):
            continue
        thing, dot, field = name.partition(".")
        value = given_value(name, text)
        if not dot:
            lets.values[name] = value
        elif isinstance(old := given.values[thing], Mapping) or is_empty(old):
            given.values[thing] = fields = Mapping(old.span)
            for pair in (
                *old.pairs(),
                (Scalar(Span(value.span.file, len(thing) + 1, len(name)), field), value),
            ):
                fields.put(*pair)


def _parts(top: Node) -> list[Node]:
    return [top, *(node for _, node in top.pairs_of("scenarios"))]
