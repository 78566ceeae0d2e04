"""The one place that calls the YAML parser."""

from collections.abc import Iterator
from typing import Any

import yaml

# The two parsers accept slightly different files, so the faster decides wherever it is installed.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def events_of(text: str) -> Iterator[Any]:
    events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
    return events
