"""A scenario and its rules disagree."""

from collections.abc import Sequence
from typing import Protocol

from interpreter.source.diagnostics import Diagnostic, InputError


class NamedStep(Protocol):
    """What a failure tells of its step."""

    number: int

    @property
    def title(self) -> str: ...


class StepFailed(InputError):
    """`details` has labelled lines, such as the actual values, for some of the diagnostics."""

    def __init__(
        self,
        diagnostics: Sequence[Diagnostic],
        step: NamedStep | None = None,
        details: dict[Diagnostic, list[tuple[str, str]]] | None = None,
    ) -> None:
        super().__init__(diagnostics)
        self.step, self.details = step, details or {}
