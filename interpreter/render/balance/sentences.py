"""Words for the effects and findings of a playtest report."""

from collections.abc import Sequence
from math import floor, log10

from interpreter.analysis.balance.effects import Effect
from interpreter.analysis.balance.evidence import ALONE, FIRST_TO_ACT, SEATS
from interpreter.analysis.balance.findings import Finding, Ranking, Report
from interpreter.analysis.balance.plan import Result
from interpreter.analysis.simulation.intervals import share
from interpreter.narration.voice import Voice
from interpreter.runtime.values import Thing
from interpreter.source.plain_text import counted, one_line, sentence

MOST_NAMED = 8
ASSOCIATION = (
    "This is only an association: chance did not hand it out, so it may go to seats that were {state} anyway."
)


def listed(names: Sequence[str], most: int = MOST_NAMED) -> str:
    """Such as `a, b and c`, or `a, b and 12 more`."""
    if len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most:,} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def rough_share(value: float) -> str:
    """In whole percent, but never rounded to none or all."""
    shown = f"{value:.0%}"
    return shown if value in (0, 1) else {"0%": "under 1%", "100%": "over 99%"}.get(shown, shown)


def places_for(error: float, result: Result) -> int:
    """The decimals that a figure with this standard error deserves. Shares are given in 100 games."""
    return min(4, max(0, -floor(log10(2 * error * (1 if result == "score" else 100)))))


def amount(value: float, result: Result, places: int, sign: str = "") -> str:
    rounded = round(value * (1 if result == "score" else 100), places) + 0.0
    return f"{rounded:{sign if rounded else ''},.{places}f}"


def size(effect: Effect) -> str:
    """Such as `12 more wins in 100 games (probably 8 to 16)`."""
    value, low, high = effect.interval
    places, word = places_for(effect.difference.error, effect.result), "more" if value >= 0 else "fewer"
    if value < 0:
        value, low, high = -value, -high, -low
    most, *ends = (amount(each, effect.result, places) for each in (value, abs(low), high))
    if low < 0 and float(ends[0].replace(",", "")):
        ends = [f"{ends[0]} {'fewer' if word == 'more' else 'more'}", f"{ends[1]} {word}"]
    unit = ("point{}" if effect.result == "score" else "win{} in 100 games").format("s" * (most != "1"))
    return f"{most} {word} {unit} (probably {ends[0]} to {ends[1]})"


def means(effect: Effect) -> tuple[str, str]:
    """The result with the subject, and without it."""
    difference = effect.difference
    pair = difference.mean_with, difference.mean_without
    if effect.result == "score":
        first, second = (amount(each, "score", places_for(difference.error, "score")) for each in pair)
        return first, second
    return rough_share(pair[0]), rough_share(pair[1])


class Sentences:
    """English sentences around the names that the voice gives."""

    def __init__(self, report: Report, voice: Voice) -> None:
        self.report, self._voice, self._table = report, voice, report.setup.table()
        self._ways = {each.group: each.way for each in report.rankings}

    def thing(self, thing: Thing) -> str:
        return one_line(self._voice.thing(self._table.world, thing))

    def rule(self, name: str, path: str) -> str:
        return one_line(self._voice.name(name, path))

    def name(self, finding: Finding) -> str:
        if finding.effect is not None:
            return self.thing(finding.effect.subject) if finding.effect.subject else "the first to act"
        if finding.sort == "entry":
            return self.thing(next(e.thing for e in self.report.entries.values() if e.path == finding.path))
        return self.rule(finding.subject, finding.path) if finding.path else "the game"

    def heading(self, ranking: Ranking) -> str:
        """Such as `Hero cards, drawn from hero pile`."""
        site, word = ranking.group.site, self._voice.word
        how = {
            "dealt": f"dealt from {word(site.name)}" if site.name else "dealt at random",
            "drawn": f"drawn from {word(site.name)}" if site.name else "picked at random",
            "chosen": f"chosen at “{word(site.name)}”",
            "held": "when a seat has them",
        }[ranking.way]
        whose = ", for the whole table" * ranking.group.shared
        if self.report.is_game_masters(ranking.group):
            whose = ", for the game master"
        whose += ", in random play" * ranking.group.spare
        return sentence(f"{listed([word(each) for each in ranking.catalogs], 2)}, {how}{whose}")

    def effect(self, effect: Effect) -> str:
        """The result with the subject and without it, and the size of the difference."""
        having, lacking = means(effect)
        if effect.group in (SEATS, FIRST_TO_ACT):
            who = self.thing(effect.subject) if effect.subject else "Whoever acts first"
            others = "the other player" if len(self._table.players) == 2 else "each of the others"
            does = f"scores {having} on average" if effect.result == "score" else f"wins {having} of games"
            return f"{who} {does}, against {lacking} for {others}: {size(effect)}."
        name, way, alone = (
            self.thing(effect.subject),
            self._ways[effect.group],
            effect.group.site.part == ALONE,
        )
        if effect.group.shared:
            when = f"When {name} {'is chosen' if way == 'chosen' else 'comes up'}"
        else:
            verb = {"dealt": "is dealt", "drawn": "draws", "chosen": "chooses", "held": "has"}[way]
            when = f"When a seat {verb} {name}"
        if effect.result == "score":
            result = f"{'the players score' if effect.group.shared else 'it scores'} {having} on average"
        else:
            together = effect.result == "team" and (effect.group.shared or len(self._table.players) > 1)
            result = f"{'the players win' if together else 'it wins'} {having} of games"
        instead = (
            "without it" if alone else "with another of its catalog" if way == "held" else "with another"
        )
        when += " in random play" * effect.group.spare
        return f"{when}, {result}, against {lacking} {instead}: {size(effect)}."

    def aside(self, team: Effect) -> str:
        """Follows a sentence on the seat's own result."""
        return f"The players together have {size(team)}."

    def finding(self, finding: Finding) -> tuple[str, str]:
        """Its title and its text."""
        name, effect, is_strong = self.name(finding), finding.effect, finding.verdict == "strong"
        if effect is None:
            return self._failure(finding) if finding.sort == "game" else self._never(finding, name)
        text = self.effect(effect)
        if effect.result == "score" and self.report.lowest_is_best:
            text += " Fewer points are better."
        if finding.sort == "seat":
            if own := self.report.plan.fixed.get(effect.subject):
                text += f" This seat alone always has {listed([self.thing(each) for each in own])}."
            return sentence(f"{name} {'has an edge' if is_strong else 'is at a disadvantage'}"), text
        if effect.group.site.way == "held":
            caution = ASSOCIATION.format(state="ahead" if is_strong else "behind")
            return sentence(f"{name} goes with {'winning' if is_strong else 'losing'}"), f"{text} {caution}"
        return sentence(f"{name} is {'stronger' if is_strong else 'weaker'} than the rest"), text

    def _failure(self, finding: Finding) -> tuple[str, str]:
        tally, fault = self.report.everything, self.report.evidence.fault
        rest = "They count nowhere else. `rulebrew simulate` writes such a game down for you."
        of_all = f"of {counted(tally.games, 'game')}"
        if finding.verdict == "endless":
            limit = f"{self.report.setup.most_answers:,} answers"
            return "Some games never end", f"{tally.endless:,} {of_all} went on for over {limit}. {rest}"
        failed = f"{tally.errors - tally.endless:,} {of_all} stopped at a mistake in the rules."
        return "Some games go wrong", f"{failed} The first: {one_line(fault[2]) if fault else ''} {rest}"

    def _never(self, finding: Finding, name: str) -> tuple[str, str]:
        games = self.report.everything.finished
        rarity = f"in {counted(games, 'game')}, so with these bots it is rarer than 1 game in"
        rarity += f" {float(f'{1 / share(0, games).high:.2g}'):,.0f}."
        if finding.sort == "ending":
            return f"The ending “{name}” never happens", f"It did not come once {rarity}"
        if finding.sort == "entry":
            return sentence(f"{name} never comes into play"), f"It was never drawn, held or on offer {rarity}"
        if finding.path in self.report.evidence.offered:
            return f"The action “{name}” is never taken", f"It was on offer, but not taken once {rarity}"
        text = f"Nobody could take it {rarity} Look at its needs and cost, and at which phase offers it."
        return f"The action “{name}” is never possible", text
