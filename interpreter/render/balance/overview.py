"""What a playtest report says besides its findings: how the game plays, and what could not be noticed."""

from collections.abc import Iterator
from itertools import accumulate

from interpreter.analysis.balance.effects import FEWEST_GAMES, Effect, noticeable
from interpreter.analysis.balance.evidence import SEATS, SKILL
from interpreter.analysis.balance.findings import FEWEST_FOR_NEVER
from interpreter.analysis.balance.plan import Result
from interpreter.analysis.balance.playthrough import RANDOM
from interpreter.analysis.simulation.tallies import NO_ENDING, Sample
from interpreter.render.balance.sentences import Sentences, listed, means, rough_share, size
from interpreter.source.plain_text import counted


def overview(words: Sentences) -> Iterator[tuple[str, str]]:
    """Each topic with its text."""
    report, tally = words.report, words.report.evidence.plain
    if not tally.finished:
        return
    if len(players := report.setup.table().players) > 1 and report.evidence.split:
        shares = [
            f"{rough_share(tally.winners[report.setup.seats[each]] / tally.finished)} for {words.thing(each)}"
            for each in players
        ]
        is_even = not any(each.sort == "seat" for each in report.findings)
        shared = " Some are shared." * (tally.winners.total() > tally.finished)
        yield "Wins", ", ".join(shares) + f".{shared}" + " Any gap may be luck." * is_even
    endings = [
        f"{rough_share(count / tally.finished)} "
        + ("with no ending" if name == NO_ENDING else f"“{words.rule(name, f'endings.{name}')}”")
        for name, count in sorted(tally.endings.items(), key=lambda each: (-each[1], each[0]))
    ]
    yield "Endings", ", ".join(endings) + "."
    if tally.length.total:
        yield "Length", _length(tally.length)
    if skill := report.leading(SKILL):
        yield "Good play", _skill(words, skill[0])
    if report.plan.bot != RANDOM and tally.finished >= FEWEST_FOR_NEVER:
        actions = [a for a in report.setup.book.rules.actions if a.path in report.evidence.others.uses]
        if shunned := [
            f"“{words.rule(each.name, each.path)}”" for each in actions if each.path not in tally.uses
        ]:
            yield "Passed over", f"Left to themselves, {report.plan.bot} bots never took {listed(shunned)}."


def _length(length: Sample) -> str:
    text = f"A game has {length.mean().value:,.0f} actions on average"
    if length.values is None:
        return f"{text}."
    lengths = sorted(map(int, length.values))
    if len(lengths) == 1:
        return f"Every game has {counted(lengths[0], 'action')}."
    reached = list(zip(lengths, accumulate(length.values[each] for each in lengths), strict=True))
    low, high = (next(at for at, games in reached if games >= part * length.count) for part in (0.1, 0.9))
    return f"{text}, and most have {low:,} to {high:,}. The longest had {lengths[-1]:,}."


def _skill(words: Sentences, effect: Effect) -> str:
    plan, (good, random) = words.report.plan, means(effect)
    is_score = effect.result == "score"
    if plan.against_the_game:
        does = f"score {good} on average" if is_score else f"win {good} of games"
        text = f"Players who all play like the {plan.good_bot} bot {does}, and random ones {random}"
    else:
        does = f"scores {good} on average" if is_score else f"wins {good} of games"
        text = f"Among random players, the {plan.good_bot} bot {does}, and each of them {random}"
    doubt = " That may be luck: this bot was not shown to do better." * effect.interval.is_noise
    return f"{text}: {size(effect)}.{doubt}"


def caveats(words: Sentences) -> Iterator[str]:
    """What these games could not have shown."""
    report, plan = words.report, words.report.plan
    seats = report.leading(SEATS)
    if least := noticeable(seats, report.tests):
        yield f"A seat's edge of less than {_about(least, seats[0].result)} could have been missed."
    by_result: dict[Result, list[float]] = {}
    for ranking in report.rankings:
        if ranking.noticeable:
            by_result.setdefault(ranking.result, []).append(ranking.noticeable)
    for result, sizes in by_result.items():
        text = f"An entry's effect of less than {_about(min(sizes), result)} could have been missed"
        if max(sizes) > 1.5 * min(sizes):
            text += f", and among the rarer ones even {_about(max(sizes), result)}"
        yield f"{text}. Four times the games would halve that."
    tested = {each.subject for each in report.effects if each.is_tested}
    fixed = {thing for things in plan.fixed.values() for thing in things}
    compared = {key[1] for key, contrast in report.evidence.contrasts.items() if contrast.games_with}
    if rare := sorted((compared & report.entries.keys()) - tested - fixed):
        why = f"it takes {FEWEST_GAMES} games with an entry, {FEWEST_GAMES} without, and results that differ"
        yield f"No verdict on {listed([words.thing(each) for each in rare])}: {why}."
    if fixed:
        names = listed([words.thing(each) for each in sorted(fixed)])
        yield f"No verdict on {names}: the same seat always has each. Change one, and use `rulebrew compare`."
    if (finished := report.everything.finished) < FEWEST_FOR_NEVER:
        yield f"With only {counted(finished, 'game')}, endings and actions that never came are not reported."
    tally = report.evidence.plain
    if tally.finished > 1 and not tally.scores and set(tally.winners.values()) <= {tally.finished}:
        yield "Every game had the same winners or none, so no entry could be seen to matter."
    if plan.met_endless_rule:
        yield "Good play was not measured: first mend the rule that goes on and on."
    elif (
        len(plan.series) == 1 and not report.leading(SKILL) and report.evidence.offered and plan.bot == RANDOM
    ):
        yield f"Good play was not measured: that needs more games, or the slower bot {plan.good_bot}."
    fewest, most = report.setup.book.rules.player_range
    if fewest < most:
        players = counted(len(report.setup.table().players), "player")
        yield f"Only games of {players} were played. The book is for {fewest} to {most}."
    if report.tests:
        among = counted(report.tests, "comparison")
        yield f"“Probably” marks a 95% interval. A finding needs more, to allow for luck in {among}."
    if plan.bot == RANDOM:
        yield "The bots played at random. What takes skill to use may be stronger in people's hands."
    else:
        yield f"The figures are those of {plan.bot} bots. People may find uses that they miss."


def _about(least: float, result: Result) -> str:
    if result == "score":
        return f"about {float(f'{least:.2g}'):,g} points"
    return f"about {counted(min(100, max(1, round(100 * least))), 'win')} in 100 games"
