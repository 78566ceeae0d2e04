"""The scenarios that were set aside because they use what a house rule replaces: as one line, and as JSON."""

from collections import Counter
from collections.abc import Sequence

from interpreter.render.diagnostics import place_as_json
from interpreter.scenarios.replaced_content import SetAside
from interpreter.source.plain_text import counted, one_line

MOST_NAMES = 3


def set_aside_line(set_aside: Sequence[SetAside]) -> str:
    names = Counter(each.uses for each in set_aside)
    listed = ", ".join(f"`{name}`" for name, _ in names.most_common(MOST_NAMES))
    more = ", …" if len(names) > MOST_NAMES else ""
    count = counted(len(set_aside), "scenario")
    return one_line(f"{count} set aside for using what a house rule replaces: {listed}{more}")


def set_aside_as_json(set_aside: Sequence[SetAside]) -> list[dict[str, object]]:
    return [{"title": each.title, **place_as_json(each.span), "uses": each.uses} for each in set_aside]
