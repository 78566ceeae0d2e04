"""A scenario and its rules disagree."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from interpreter.source.diagnostics import Diagnostic, InputError

if TYPE_CHECKING:
    from interpreter.scenarios.model import Step


class StepFailed(InputError):
    """`details` has labelled lines, such as the actual values, for some of the diagnostics."""

    def __init__(
        self,
        diagnostics: Sequence[Diagnostic],
        step: "Step | None" = None,
        details: dict[Diagnostic, list[tuple[str, str]]] | None = None,
    ) -> None:
        super().__init__(diagnostics)
        self.step, self.details = step, details or {}
