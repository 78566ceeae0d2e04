"""The data that passes to and from a page, and how a failure is told to it."""

import inspect
import logging
from collections.abc import Callable
from typing import Any

from interpreter.source.diagnostics import RulebrewError

# Whatever JSON can hold.
Json = Any
Record = dict[str, Json]
MISFIT = "This page does not fit the workbench that is running. Reload it."


class RequestRefused(RulebrewError):
    """A request that is not carried out. The message is written for the user."""


def call_with(function: Callable[..., Json], first: object, params: Json) -> Json:
    """Calls a request's function with the parameters that the page gave."""
    try:
        inspect.signature(function).bind(first, **params)
    except TypeError:
        raise RequestRefused(MISFIT) from None
    return function(first, **params)


def error_reply(error: Exception) -> Record:
    if isinstance(error, RulebrewError):
        message = str(error)
    elif isinstance(error, OSError):
        message = f"The disk refused: {(error.strerror or 'no reason given').lower()}."
    else:
        # Our own fault, and worth a report. It costs the user this one answer and no more.
        logging.getLogger(__package__).error("A request failed.", exc_info=error)
        message = "Rulebrew itself went wrong here. Your files are unharmed; its window has the details."
    return {"error": {"message": message}}
