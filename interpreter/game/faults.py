"""Finds the place of a run-time failure, and the chain of rules that led to it."""

from traceback import walk_tb

from interpreter.compiler.program import Program
from interpreter.runtime.bounds import OUT_OF_BOUNDS
from interpreter.runtime.limits import Fault, nothing_here, too_deep
from interpreter.runtime.waits import Frames
from interpreter.runtime.world import Unset, read_too_early
from interpreter.source.diagnostics import Diagnostic
from interpreter.source.spans import Span

LONGEST_CHAIN = 8
_LONGEST_QUOTED = 80


def locate(failure: BaseException, program: Program, frames: Frames) -> Diagnostic:
    """The diagnostic for a failure in compiled rules. An exception that no rule can cause is raised again."""
    derived = {field.derived for kind in program.rules.kinds.values() for field in kind.fields.values()}
    running = [
        place
        for frame, line in walk_tb(failure.__traceback__)
        if (place := program.place_of_line(frame, line))
        # A derived field that is read from nothing is the fault of the rule that reads it.
        and not (frame.f_code.co_name in derived and frame.f_locals.get("v0", 0) is None)
    ]
    paused = []
    while frames is not None:
        if place := program.place_of_block(frames[0]):
            paused.append(place)
        frames = frames[2]
    chain: dict[str, Span] = {}
    for title, span in [*reversed(running), *paused]:
        chain.setdefault(title, span)
    fault = _as_fault(failure)
    span = fault.span or next(iter(chain.values()), program.rules.root.span)
    if fault.code == OUT_OF_BOUNDS:
        # The book's own step kept within bounds until a house rule called it with other values.
        span = next(
            (each for each in (span, *chain.values()) if each.file in program.rules.house_rule_files), span
        )
    message = fault.message
    if fault.code == nothing_here().code and len(span.text) <= _LONGEST_QUOTED and "\n" not in span.text:
        # A line may hold many values, and not every reader is shown the column.
        message = f"In `{span.text}`, a value is `nothing`, so the rule cannot use it."
    notes = tuple((f"in {title}", place) for title, place in chain.items())[:LONGEST_CHAIN]
    return Diagnostic(fault.code, message, span, fault.remedy, notes=notes)


def _as_fault(failure: BaseException) -> Fault:
    if isinstance(failure, Fault):
        return failure
    if isinstance(failure, RecursionError):
        return too_deep()
    if "NoneType" in str(failure):
        return nothing_here()
    if Unset.__name__ in str(failure):
        return read_too_early()
    raise failure
