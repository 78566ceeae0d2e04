"""The JSON form of a playtest report."""

from typing import Any

from interpreter.analysis.balance.effects import Effect
from interpreter.analysis.balance.evidence import SEATS, SKILL
from interpreter.analysis.balance.findings import Finding, Ranking, Report
from interpreter.narration.voice import Voice
from interpreter.render.balance.overview import caveats, overview
from interpreter.render.balance.sentences import Sentences
from interpreter.render.figures import json_float

Data = dict[str, Any]
UNITS = {"win": "wins in 100 games", "team": "team wins in 100 games", "score": "points"}


def report_data(report: Report, voice: Voice, interrupted: str = "") -> Data:
    words, tally, skill = Sentences(report, voice), report.evidence.plain, report.leading(SKILL)
    return {
        "findings": [_finding(words, each) for each in report.findings],
        "book": report.setup.book.name,
        "players": len(report.setup.table().players),
        "bot": report.plan.bot,
        "seed": report.seed,
        "games": min(report.done, report.plan.series[0].games),
        "all_games": report.done,
        "errors": report.everything.errors,
        "comparisons": report.tests,
        "interrupted": interrupted or None,
        "overview": [{"topic": topic, "text": text} for topic, text in overview(words)],
        "caveats": list(caveats(words)),
        "seats": [{"subject": report.setup.seats[e.subject], **_effect(e)} for e in report.leading(SEATS)],
        "endings": dict(sorted(tally.endings.items())),
        "length": {key: json_float(each) for key, each in tally.length.mean()._asdict().items()},
        "skill": {"bot": report.plan.good_bot, **_effect(skill[0])} if skill else None,
        "rankings": [_ranking(words, each) for each in report.rankings],
    }


def _effect(effect: Effect) -> Data:
    difference = effect.difference
    figures = {**effect.interval._asdict(), "with": difference.mean_with, "without": difference.mean_without}
    rounded = {key: json_float(each) for key, each in figures.items()}
    return {"result": effect.result, **rounded, "games": difference.games_with}


def _finding(words: Sentences, finding: Finding) -> Data:
    title, text = words.finding(finding)
    data: Data = {"subject": finding.subject, "verdict": finding.verdict, "sort": finding.sort}
    data |= {"name": words.name(finding), "path": finding.path or None, "title": title, "text": text}
    if (effect := finding.effect) is None:
        return data | {"evidence": "count"}
    groups = [each.group for each in words.report.rankings]
    is_entry = finding.sort == "entry"
    data["evidence"] = "association" if is_entry and effect.group.site.way == "held" else "experiment"
    return data | _effect(effect) | {"ranking": groups.index(effect.group) if is_entry else None}


def _ranking(words: Sentences, ranking: Ranking) -> Data:
    report = words.report
    standing_out = {
        e.subject: e for e in reversed(report.effects) if e.group == ranking.group and e.stands_out
    }
    team = {
        each.subject: [each]
        for each in report.effects
        if each.group == ranking.group and each.result == "team" != ranking.result
    }
    return {
        "title": words.heading(ranking),
        "catalogs": ranking.catalogs,
        "way": ranking.way,
        "evidence": "association" if ranking.way == "held" else "experiment",
        "unit": UNITS[ranking.result],
        "noticeable": ranking.noticeable and json_float(ranking.noticeable),
        "entries": [
            {
                "subject": report.entries[each.subject].id,
                "name": words.thing(each.subject),
                "path": report.entries[each.subject].path,
                "verdict": report.verdict(standing_out[each.subject])
                if each.subject in standing_out
                else None,
                "text": " ".join([words.effect(each), *map(words.aside, team.get(each.subject, ()))]),
                **_effect(each),
            }
            for each in ranking.effects
            if each.is_tested
        ],
    }
