"""Completion for what only scenarios and odds files hold: `do` lines, answers, refusals and given things."""

from contextlib import suppress

from interpreter.checker.symbols.index import EVERYWHERE, Symbol, SymbolIndex
from interpreter.game.refusals import NOT_OFFERED
from interpreter.runtime.types import TRUTH, Kind, Type, wording
from interpreter.runtime.waits import DONE, Action
from interpreter.scenarios.always import offer_names
from interpreter.scenarios.do_lines import parse_line
from interpreter.source.diagnostics import InputError
from interpreter.source.nodes import Scalar, loose_scalar
from interpreter.workspace.language.probes import Probe
from interpreter.workspace.language.suggestions import Suggestion, fields_of, named, of_sort, suits, values

_MOST_PLAYERS = 12


def complete_line(probe: Probe) -> list[Suggestion]:
    """Who acts, then the action, then its choices."""
    words, index = _words(probe.before), probe.index
    if not words:
        actors = {action.by for action in index.rules.actions}
        things = [each for each in _things(probe) if any(suits(each.type, kind) for kind in actors)]
        return named(things, " ") + values([DONE], "ends what is on offer")
    actor = type_named(probe, words[0])
    if len(words) == 1:
        usable = {each.name for each in index.rules.actions if suits(actor, each.by)}
        actions = sorted(of_sort(index, "action"), key=lambda each: each.name not in usable)
        return named(actions)
    pieces = [piece for action in _actions(index, words) for piece in action.pieces[len(words) - 2 :][:1]]
    return [each for piece in pieces for each in answers_to(probe, piece.name)]


def answers_to(probe: Probe, question: str) -> list[Suggestion]:
    index = probe.index
    if not (types := index.rules.questions.get(question)):
        tagged = {each.name for each in index.rules.actions if question in each.tags}
        return named(each for each in of_sort(index, "action") if each.name in tagged) + values([DONE])
    options = [*_things(probe), *of_sort(index, "word")]
    found = values(["yes", "no"] if TRUTH in types else [])
    return found + named(each for each in options if any(suits(each.type, wanted) for wanted in types))


def questions(probe: Probe, standing: bool) -> list[Suggestion]:
    """Those of the step's own action come first."""
    rules = probe.index.rules
    own = [piece.name for action in _step_actions(probe) for piece in action.pieces]
    asked = [name for name, types in rules.questions.items() if types]
    offers = sorted(offer_names(rules, turns=standing))
    return values([*own, *asked], "a question", ": ") + values(offers, "an offer", ": ")


def refusals(probe: Probe) -> list[Suggestion]:
    """Those of the step's own action come first."""
    index, paths = probe.index, tuple(f"{each.path}." for each in _step_actions(probe))
    needs = of_sort(index, "need")
    own = named(each for each in needs if each.path.startswith(paths))
    others = values([*sorted(index.rules.refusals), NOT_OFFERED], "a refusal")
    return own + named(needs) + others + values(index.rules.questions, "a question")


def given_things(probe: Probe) -> list[Suggestion]:
    table = [each for each in probe.index.named(EVERYWHERE) if each.name == "table"]
    return named([*players(probe), *table, *of_sort(probe.index, "entry")], ": ")


def given_fields(probe: Probe, name: str) -> list[Symbol]:
    return fields_of(probe.index, type_named(probe, name))


def type_named(probe: Probe, name: str) -> Type | None:
    known = (*_things(probe), *probe.index.named(EVERYWHERE))
    return next((each.type for each in known if each.name == name), None)


def players(probe: Probe) -> list[Symbol]:
    """`player1` and so on, which no file declares."""
    kind = probe.index.rules.kinds.get("player")
    counts = [each.node.text_of("players") for each in probe.spot.levels[::-1]]
    seats = probe.spot.root.get("players")
    counts += [probe.spot.root.text_of("players"), seats.text_of("min") if seats else "", "2"]
    count = next(int(each[:3]) for each in counts if each.isdecimal())
    names = [f"player{number}" for number in range(1, min(count, _MOST_PLAYERS) + 1)]
    return [Symbol(name, "local", "", None, kind, wording(kind)) for name in names] if kind else []


def _things(probe: Probe) -> list[Symbol]:
    index = probe.index
    own = [each for each in index.symbols if index.base and each.declaration]
    provided = [each for each in index.named(EVERYWHERE) if each.name == "gm"]
    found = (*own, *players(probe), *provided, *of_sort(index, "entry"))
    return [each for each in found if isinstance(each.type, Kind)]


def _words(line: str) -> list[str]:
    """A list that is still open is left out, since its items answer the same question."""
    with suppress(InputError):
        closed = line[: line.rindex("[")] if line.count("[") > line.count("]") else line
        return [
            each.text if isinstance(each, Scalar) else "" for each in parse_line(loose_scalar(closed, ""))
        ]
    return []


def _actions(index: SymbolIndex, words: list[str]) -> list[Action]:
    return [each for each in index.rules.actions if [each.name] == words[1:2]]


def _step_actions(probe: Probe) -> list[Action]:
    step = probe.spot.around("scripted")
    return _actions(probe.index, _words(step.node.text_of("do"))) if step else []
