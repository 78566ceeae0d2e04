"""The playtest report, for programs."""

from collections import deque
from dataclasses import dataclass, fields

from interpreter.analysis.balance.report import playtest
from interpreter.analysis.simulation.batches import Workers
from interpreter.analysis.simulation.setup import Setup
from interpreter.api.arguments import check_counts
from interpreter.api.games import Rulebook
from interpreter.bots import make_bot
from interpreter.narration.voice import Voice
from interpreter.render.balance.data import report_data


@dataclass(frozen=True)
class Finding:
    """Only what is `strong` or `weak` has a size: `value`, between `low` and `high`, in its `result`."""

    subject: str
    verdict: str
    evidence: str
    title: str
    text: str
    result: str | None
    value: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Playtest:
    """The most important finding is first. `caveats` say what the games could not have shown."""

    findings: list[Finding]
    games: int
    bot: str
    overview: dict[str, str]
    caveats: list[str]


def balance(
    book: Rulebook,
    *,
    seed: int,
    games: int | None = None,
    bot: str | None = None,
    players: int | None = None,
    jobs: int = 1,
) -> Playtest:
    """With `jobs` above 1, call it under `if __name__ == "__main__":`."""
    check_counts(1 if games is None else games, jobs)
    if bot is not None:
        make_bot(bot, "bot")
    [report] = deque(playtest(Setup.of_book(book._book, players), seed, games, bot, Workers(jobs)), maxlen=1)
    data = report_data(report, Voice(book._book))
    findings = [Finding(*(each.get(field.name) for field in fields(Finding))) for each in data["findings"]]
    overview = {each["topic"]: each["text"] for each in data["overview"]}
    return Playtest(findings, data["games"], data["bot"], overview, data["caveats"])
