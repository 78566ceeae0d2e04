"""Tells of the simulated games that went wrong, and writes them down."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from interpreter.analysis.simulation.failures import MOST_WRITTEN, FailedGame, failed_games, write_failed_game
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import Tally
from interpreter.analysis.sweeps.varied import Values, described
from interpreter.render.diagnostics import as_json, show_diagnostics
from interpreter.render.simulation import Data
from interpreter.render.terminal import errors
from interpreter.source.atomic_writes import NotWritten
from interpreter.source.plain_text import clean
from interpreter.source.shell_words import as_argument


@dataclass
class FailureLog:
    """`book` and `house_rules` are as on the command line. Without a `folder`, nothing is written."""

    seed: int
    folder: Path | None
    book: str
    house_rules: Sequence[str]
    output_format: str
    _told: set[tuple[str, int, int]] = field(default_factory=set)

    def tell(self, setup: Setup, tally: Tally, values: Values = ()) -> list[Data]:
        """The JSON form of each fault. A sweep shows and writes each only for its first cell."""
        entries = []
        for failed in failed_games(setup, tally, self.seed):
            found = failed.diagnostic
            entries.append(as_json(found) | {"game": failed.number, "games": failed.games, "scenario": None})
            fault = found.code, found.span.start, found.span.end
            if values and (fault in self._told or len(self._told) >= MOST_WRITTEN):
                continue
            self._told.add(fault)
            if self.output_format != "json":
                message = f"With {described(values)}: {found.message}" if values else found.message
                show_diagnostics(errors(), [replace(found, message=message)])
            entries[-1]["scenario"] = self._write(failed, setup)
        return entries

    def _write(self, failed: FailedGame, setup: Setup) -> str | None:
        if self.folder is None:
            return None
        try:
            path = write_failed_game(failed, setup, self.seed, self.folder, self.book, self.house_rules)
        except NotWritten as error:
            errors().print(clean(f"error: {error} Name another folder with --failures."))
            self.folder = None
            return None
        others = f", the first of {failed.games:,} like it," if failed.games > 1 else ""
        replay = f"rulebrew run {as_argument(path)}"
        errors().print(clean(f"Game {failed.number}{others} is written down. See it with: {replay}"))
        return path.as_posix()
