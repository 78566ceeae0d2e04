"""A comparison as blocks, for the terminal and for pages, and as JSON."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from fractions import Fraction
from itertools import zip_longest
from math import isfinite

from interpreter.analysis.comparison.figures import Shift
from interpreter.analysis.comparison.pairs import Pairs
from interpreter.analysis.comparison.parts import Comparison, Measured, ScenarioChange, Trouble
from interpreter.analysis.comparison.rules import RuleChange, meaning
from interpreter.analysis.exact.odds import OnlyMean
from interpreter.render import diagnostics
from interpreter.render.documents import Bars, Block, FigureTable, Heading, Listing, Note
from interpreter.render.figures import decimal, json_float, percent
from interpreter.render.odds import assumptions, caveats, chart_of, json_number, odds_json
from interpreter.render.set_aside import set_aside_as_json, set_aside_line
from interpreter.rulebook.merged_text import merged_lines
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.source.plain_text import counted
from interpreter.source.spans import Span

SIDES = ("base", "variant")
LONGEST_LISTING, MOST_SCENARIOS = 24, 8
# A script that is out of step with the dice says less about a change than a wrong result does.
_OUT_OF_STEP = ("missing-dice", "missing-cards", "left-over-dice", "left-over-cards", "left-over-answer")
_EXACT_VERDICTS = {"reshaped": "same mean, other odds"}
_SAMPLED_VERDICTS = {"same": "same in every game", "noise": "may be luck"}


def document(comparison: Comparison, every_row: bool = False) -> list[Block]:
    """The whole comparison. Without `every_row`, long lists are cut short."""
    return [block for section in SECTIONS for block in section(comparison, every_row)]


def finished_sections(comparison: Comparison) -> int:
    """How many of `SECTIONS` no later part can change, while the comparison is still under way."""
    if comparison.questions_expected is None:
        return 1
    return 2 if len(comparison.questions) < comparison.questions_expected else 3


def _rules_section(comparison: Comparison, every_row: bool) -> list[Block]:
    blocks: list[Block] = [Note(f"Base:    {comparison.base}"), Note(f"Variant: {comparison.variant}")]
    blocks.append(Heading(f"Rules: {_differ(len(comparison.rules))}"))
    blocks += (
        Listing(f"{each.verb.title()} {'.'.join(each.path)}", _shortened(rule_lines(each), every_row))
        for each in comparison.rules
    )
    return blocks


def _scenarios_section(comparison: Comparison, every_row: bool) -> list[Block]:
    blocks: list[Block] = []
    if comparison.played or comparison.left_out:
        changed = len(comparison.scenarios)
        verb = "turns" if changed < 2 else "turn"
        blocks.append(
            Heading(f"Scenarios: {changed or 'none'} of {comparison.played:,} {verb} out differently")
        )
        ordered = sorted(comparison.scenarios, key=is_out_of_step)
        shown = ordered if every_row else ordered[:MOST_SCENARIOS]
        blocks += map(_scenario, shown)
        if changed > len(shown):
            blocks.append(Note(f"… and {changed - len(shown):,} more. `--all-rows` lists them."))
    if comparison.left_out:
        blocks.append(Note(f"Left out, as written for a house rule: {', '.join(comparison.left_out)}."))
    if comparison.set_aside:
        blocks.append(Note(set_aside_line(comparison.set_aside)))
    return blocks


def is_out_of_step(change: ScenarioChange) -> bool:
    """Whether the variant only asks for other dice, cards or answers than the script has."""
    return bool(change.variant and change.variant.diagnostic.code in _OUT_OF_STEP)


def _odds_section(comparison: Comparison, every_row: bool) -> list[Block]:
    blocks: list[Block] = []
    if comparison.questions:
        blocks.append(Heading(f"Odds: {_moved(comparison.questions)}"))
    for question in comparison.questions:
        if not question.unchanged:
            blocks += _question(question, comparison.seed)
    blocks += assumptions(
        {pair for each in comparison.questions for odds in each.odds or () for pair in odds.assumed}
    )
    return blocks


def _games_section(comparison: Comparison, every_row: bool) -> list[Block]:
    blocks: list[Block] = []
    if (games := comparison.games) and games.pairs:
        bots = comparison.bots
        seated = ", ".join(f"{seat} {bot}" for seat, bot in bots.items())
        if len(kinds := set(bots.values())) == 1:
            seated = f"{counted(sum(seat != 'gm' for seat in bots), 'player')}, {kinds.pop()} bots"
        blocks.append(Heading(games.title, f"{_sample_size(games.pairs, comparison.seed)}, {seated}"))
        blocks += _sampled(games, games.pairs)
    if comparison.interrupted:
        blocks.append(Note(f"{comparison.interrupted} This is what had finished.", warning=True))
    return blocks


SECTIONS = (_rules_section, _scenarios_section, _odds_section, _games_section)


def _moved(questions: list[Measured]) -> str:
    exact = [each for each in questions if each.odds]
    moved, estimated = sum(not each.unchanged for each in exact), sum(bool(each.pairs) for each in questions)
    parts = {
        f"{moved or 'none'} of {len(exact):,} {'moves' if moved < 2 else 'move'}": len(exact),
        f"{estimated} estimated": estimated,
        f"{len(questions) - len(exact) - estimated} in error": len(questions) - len(exact) - estimated,
    }
    return ", ".join(part for part, count in parts.items() if count)


def _differ(count: int) -> str:
    return f"{count or 'none'} {'differs' if count < 2 else 'differ'}"


def rule_lines(change: RuleChange) -> list[tuple[str, str]]:
    """The parts that differ, each with the keys that it stands under."""
    if change.verb == "reordered" and change.old and change.new:
        sides = ("-", change.old), ("+", change.new)
        return [(mark, ", ".join(key.text for key, _ in node.pairs())) for mark, node in sides]
    return list(_differences(change.path[-1], change.old, change.new, ""))


def _differences(key: str, old: Node | None, new: Node | None, indent: str) -> Iterator[tuple[str, str]]:
    """An item of a list has no key."""
    if old and new and meaning(old, key) == meaning(new, key):
        return
    inner: list[tuple[str, str]] = []
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for name in old.values | new.values:
            inner += _differences(name, old.get(name), new.get(name), indent + "  ")
    elif old and new and key and not (isinstance(old, Scalar) or isinstance(new, Scalar)):
        before, after = old.listed(), new.listed()
        matcher = SequenceMatcher(None, list(map(meaning, before)), list(map(meaning, after)), autojunk=False)
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            for pair in zip_longest(before[start:end], after[new_start:new_end]):
                inner += _differences("", *pair, indent + "  ")
    if old and inner:
        first = next(
            (f"{name.text}: {value.text}" for name, value in old.pairs() if isinstance(value, Scalar)), ""
        )
        shown = any(line.strip() == first for _, line in inner)
        yield " ", indent + (f"{key}:" if key else "-" if shown else f"- {first}")
        yield from inner
        return
    for mark, node in (("-", old), ("+", new)):
        yield from ((mark, indent + line) for line in (_written(key, node) if node else ()))


def _written(key: str, node: Node) -> list[str]:
    if key:
        lines = merged_lines(Scalar(node.span, key), node)
    else:
        lines = merged_lines(Scalar(node.span, "list"), Sequence(Span(node.span.file, 0, 0), [node]))[1:]
    return [
        line.text[0 if key else 2 :]
        + (f"  # original: {line.was}" if line.was and "original" in line.text else "")
        for line in lines
    ]


def _shortened(lines: list[tuple[str, str]], every_row: bool) -> list[tuple[str, str]]:
    if every_row or len(lines) <= LONGEST_LISTING:
        return lines
    return [*lines[: LONGEST_LISTING - 2], (" ", f"… and {len(lines) - LONGEST_LISTING + 2:,} more lines")]


def _scenario(change: ScenarioChange) -> Listing:
    state = (
        "Fails in another way"
        if change.base and change.variant
        else "Now fails"
        if change.variant
        else "Now passes"
    )
    return Listing(f"{state}: {change.title}", _troubles(change))


def _troubles(change: ScenarioChange) -> list[tuple[str, str]]:
    return [
        (" ", f"{side}: " * bool(change.base) + f"{trouble_text(trouble)} ({trouble.diagnostic.span})")
        for side, trouble in zip(SIDES, change[1:], strict=True)
        if trouble
    ]


def trouble_text(trouble: Trouble) -> str:
    """Why a scenario fails, in a sentence or two."""
    actual = [" / ".join(text.splitlines()) for label, text in trouble.details if label == "actual"]
    expected = dict(trouble.details).get("expected")
    if expected is None:
        return trouble.diagnostic.message
    if trouble.diagnostic.code == "not-said":
        return f"The rules do not say “{expected}”."
    if trouble.diagnostic.code == "failed-expectation":
        return f"Expected {expected}, but {' and '.join(actual) or 'it does not hold'}."
    return f"{trouble.diagnostic.message} Expected {expected}; actual: {' and '.join(actual)}."


def _question(question: Measured, seed: int) -> Iterator[Block]:
    if question.trouble:
        yield Listing(f"Cannot be worked out: {question.title}", _troubles(question.trouble))
    elif question.pairs:
        size = _sample_size(question.pairs, seed)
        yield Heading(question.title, f"Too large for exact odds. Estimated from {size}", 2)
        yield from _sampled(question, question.pairs)
    elif question.odds:
        yield Heading(question.title, level=2)
        rows = [
            (*_figures(each), "same" if each.verdict == "same" else _exact_change(each))
            for each in question.shifts
        ]
        yield FigureTable(("exact", *SIDES, "change"), rows)
        for name in question.odds[0].measures:
            sides = {side: odds.measures[name] for side, odds in zip(SIDES, question.odds, strict=True)}
            if sides["base"] != sides["variant"] and not isinstance(sides["base"], OnlyMean):
                yield chart_of(name, sides)
        yield from caveats(question.odds)


def _exact_change(shift: Shift) -> str:
    return _EXACT_VERDICTS.get(shift.verdict) or _signed(shift.variant - shift.base, shift.is_chance) + _unit(
        shift
    )


def _figures(shift: Shift) -> tuple[str, str, str]:
    spell = percent if shift.is_chance else decimal
    return shift.label, spell(shift.base), spell(shift.variant)


def _signed(change: Fraction | float, is_chance: bool) -> str:
    return "+" * (change > 0) + (decimal(100 * change, 2) if is_chance else decimal(change))


def _unit(shift: Shift) -> str:
    return " points" * shift.is_chance


def _sample_size(pairs: Pairs, seed: int) -> str:
    return f"{counted(pairs.base.games, 'game')} each on the same dice, seed {seed}"


def _sampled(measured: Measured, pairs: Pairs) -> Iterator[Block]:
    shown = [
        each for each in measured.shifts if each.group != "action" or each.verdict in ("higher", "lower")
    ]
    rows = []
    for shift in shown:
        assert shift.estimate is not None
        change, low, high = shift.estimate
        interval = "too few games"
        if isfinite(low):
            interval = f"{_signed(low, shift.is_chance)} to {_signed(high, shift.is_chance)}"
        cells = _signed(change, shift.is_chance) + _unit(shift), interval
        verdict = _SAMPLED_VERDICTS.get(shift.verdict, shift.verdict)
        rows.append((*_figures(shift), *(("", "") if shift.verdict == "same" else cells), verdict))
    if rows:
        yield FigureTable(("estimated", *SIDES, "change", "95% interval", ""), rows, remarks=1)
    if chances := [each for each in shown if each.is_chance]:
        series = {side: [float(getattr(each, side)) for each in chances] for side in SIDES}
        yield Bars("share of games", [each.label for each in chances], series)
    verdicts = [each.verdict for each in measured.shifts]
    if "noise" in verdicts and not {"higher", "lower"} & set(verdicts):
        yield Note("These games show no difference that luck could not explain. More `--games` may show one.")
    elif "noise" in verdicts:
        yield Note("By luck alone, about one figure in 20 reads higher or lower.")
    for side, tally in zip(SIDES, (pairs.base, pairs.variant), strict=True):
        if tally.errors:
            failed = f"{counted(tally.errors, 'game')} of the {side} met an error or never ended"
            yield Note(f"{failed}, and do not count here. `rulebrew simulate` shows why.", warning=True)
    yield from assumptions(pairs.base.assumed | pairs.variant.assumed)


def as_json(comparison: Comparison) -> dict[str, object]:
    """The JSON form, of a finished comparison or of one under way."""
    return {
        "base": comparison.base,
        "variant": comparison.variant,
        "rules": [
            {"change": each.verb, "path": ".".join(each.path), "lines": list(map(" ".join, rule_lines(each)))}
            for each in comparison.rules
        ],
        "scenarios": {
            "played": comparison.played,
            "changed": [{"title": each.title, **_troubles_json(each)} for each in comparison.scenarios],
            "left_out": comparison.left_out,
            **({"set_aside": set_aside_as_json(comparison.set_aside)} if comparison.set_aside else {}),
        },
        "odds": [_measured_json(each) for each in comparison.questions],
        "games": comparison.games and _measured_json(comparison.games) | {"bots": comparison.bots},
        "seed": comparison.seed,
        "interrupted": comparison.interrupted or None,
    }


def _troubles_json(change: ScenarioChange) -> dict[str, object]:
    return {
        side: trouble and diagnostics.detailed_json(*trouble)
        for side, trouble in zip(SIDES, change[1:], strict=True)
    }


def _measured_json(measured: Measured) -> dict[str, object]:
    found: dict[str, object] = {
        "title": measured.title,
        "method": "exact" if measured.odds else "sampled" if measured.pairs else "failed",
        "figures": {each.label: _shift_json(each) for each in measured.shifts},
    }
    if measured.odds:
        found |= {side: odds_json(odds) for side, odds in zip(SIDES, measured.odds, strict=True)}
    if pairs := measured.pairs:
        found |= {
            "games": pairs.base.games,
            "errors": {"base": pairs.base.errors, "variant": pairs.variant.errors},
        }
    return found | (_troubles_json(measured.trouble) if measured.trouble else {})


def _shift_json(shift: Shift) -> dict[str, object]:
    """Exact figures are fractions in text, and estimates are numbers."""
    if shift.estimate is None:
        exact = {"base": shift.base, "variant": shift.variant, "change": shift.variant - shift.base}
        return {key: json_number(each) for key, each in exact.items()} | {"verdict": shift.verdict}
    keys, numbers = (
        (*SIDES, "change", "low", "high"),
        (float(shift.base), float(shift.variant), *shift.estimate),
    )
    estimated = {key: json_float(each) for key, each in zip(keys, numbers, strict=True)}
    return {**estimated, "verdict": shift.verdict}
