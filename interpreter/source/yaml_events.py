"""The one place that calls the YAML parser."""

from collections.abc import Iterator
from typing import Any

import yaml

# The two parsers accept slightly different files, so the faster decides wherever it is installed.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def events_of(text: str) -> Iterator[Any]:
    """Raises `yaml.MarkedYAMLError` for bad syntax, whichever parser is installed."""
    loader: Any = _LOADER(text)
    try:
        yield from iter(loader.get_event, None)
    except (ValueError, OverflowError) as error:
        # The parser written in Python lets `chr` and `int` fail, as on `"\\U00110000"`.
        raise yaml.MarkedYAMLError(problem=str(error), problem_mark=loader.get_mark()) from error
    finally:
        loader.dispose()
