"""Lets a game go on under other rules than it was begun with.

The answers are replayed if they still fit. Failing that, the position at the start of the current round is
carried over, and only that round is replayed. Failing that too, play goes on from the last step that fits.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from interpreter.game import Book, Game
from interpreter.game.acts import Act
from interpreter.ir.rules import FIRST_PHASE
from interpreter.runtime.trace import Changed, Entered
from interpreter.runtime.values import Thing
from interpreter.scenarios.excerpts import checked_scenario
from interpreter.scenarios.positions import Position, described
from interpreter.scenarios.recorder import Recorder
from interpreter.scenarios.references import References
from interpreter.session.hints import Hint
from interpreter.session.start import Opened, replay, seed_for
from interpreter.session.timeline import Timeline
from interpreter.source.diagnostics import InputError
from interpreter.source.plain_text import counted
from interpreter.source.trees import Plain

Written = dict[str, Plain]
# A round's first phase may begin once for each of its actors, and only a trial tells which is the first.
MOST_TRIALS = 8
_CARRIED = (
    "The earlier moves do not fit the new rules, so the position at the start of this round was carried "
    "over. Whatever lasts for a time, or may be done only so often, counts afresh."
)


class Adopted(NamedTuple):
    """`note` tells the players how the game was brought over."""

    opened: Opened
    note: str


class _Replayed(NamedTuple):
    """`lost` counts the steps that did not fit."""

    timeline: Timeline
    header: Written
    lost: int


def under_new_rules(old: Opened, book: Book, references: References) -> Adopted:
    """`old` is left as it is. Raises a `Hint` if nothing of the game fits the new rules."""
    timeline, sitting = old.timeline, replace(old.sitting, bots=dict(old.sitting.bots))
    best = whole = _replayed(book, old.header, _script(timeline), sitting.seed)
    if (whole is None or whole.lost) and (carried := _from_this_round(timeline, book)):
        best = carried if whole is None or carried.lost < whole.lost else whole
    if best is None:
        raise Hint("Under the new rules this game cannot even begin as it did. Start a new one.")
    note = _CARRIED if best is not whole else _replay_note(best, timeline.game)
    if best.lost:
        note += f" The last {counted(best.lost, 'move')} did not fit, so the game goes on from just before."
    seats = set(map(best.timeline.game.id_of, best.timeline.game.seats))
    sitting.seed, sitting.bots = best.timeline.seed, {k: v for k, v in sitting.bots.items() if k in seats}
    sitting.sealed = {} if best.lost else sitting.sealed
    return Adopted(Opened(best.timeline, old.title, references, sitting, best.header), note)


def _replay_note(replayed: _Replayed, old: Game) -> str:
    if replayed.lost:
        return "The game was played again under the new rules, as far as it would go."
    outcome = "is the same" if described(replayed.timeline.game) == described(old) else "has changed"
    return f"Every move was played again under the new rules, with the same dice. The position {outcome}."


def _script(timeline: Timeline, first: int = 0, phase: str = "") -> Written:
    """The `start` and `steps` from that act on, with nothing expected. `phase` is begun before them."""
    recorder = Recorder()
    if phase:
        recorder.add(timeline.first, Act("start", written=phase))
    for played, _ in timeline.moments[first:]:
        recorder.add(played.before, played.act)
    return recorder.script(timeline.game)


def _replayed(book: Book, header: Written, script: Written, seed: str) -> _Replayed | None:
    """None unless the start fits."""
    steps = script["steps"]
    assert isinstance(steps, list)
    # A correction that names something which is gone is a mistake in the whole script.
    corrections = [at for at, each in enumerate(steps) if "'run':" in repr(each)]
    for end in (len(steps), *reversed(corrections[-MOST_TRIALS:]), *corrections[:1]):
        written: Written = {
            key: part for key, part in (header | script | {"steps": steps[:end]}).items() if part
        }
        try:
            scenario = checked_scenario(book, written)
            timeline = Timeline(scenario.set_up(traced=True), seed)
        except InputError:
            continue
        failure = replay(scenario, timeline)
        stopped_at = end + 1 if failure is None else failure.step.number if failure.step else 0
        return _Replayed(timeline, header, len(steps) + 1 - stopped_at) if stopped_at else None
    return None


def _from_this_round(timeline: Timeline, book: Book) -> _Replayed | None:
    """A position is trusted only if, under the old rules, it leads to just where the game now stands."""
    old_book, seed = timeline.first.book, seed_for(book)
    if not (rounds := _endless_phase(old_book)) or rounds != _endless_phase(book):
        return None
    now = described(timeline.game)
    for at, game in islice(_round_starts(timeline, rounds[1]), MOST_TRIALS):
        position, script = Position(game), _script(timeline, at + 1, rounds[0])
        position.lay_out_decks()
        header: Written = {"players": str(len(game.players)), "given": {**position.given}}
        if position.steps and isinstance(script["steps"], list):
            script["steps"].insert(0, {"run": position.steps})
        trial = _replayed(old_book, header, script, seed)
        if trial and not trial.lost and described(trial.timeline.game) == now:
            return _replayed(book, header, script, seed)
    return None


def _endless_phase(book: Book) -> tuple[str, str] | None:
    """The phase that repeats for the rest of the game, and the first of its own."""
    phases, name = book.rules.root.get("phases"), FIRST_PHASE
    for _ in phases.pairs() if phases else ():
        node = phases and phases.get(name)
        inside = node.texts_of("phases") if node else []
        if not node or not inside or any(map(node.get, ("for_each", "until", "end"))):
            break
        if node.get("repeat"):
            return (name, inside[0]) if node.text_of("repeat") == "forever" else None
        name = inside[-1]
    return None


def _round_starts(timeline: Timeline, phase: str) -> Iterator[tuple[int, Game]]:
    """Latest first: each act in which the phase began, and the fields as they were at that point."""
    for at in reversed(range(len(timeline))):
        game = timeline.played(at).after
        world = game.world[:]
        for event in reversed(game.events):
            if isinstance(event, Changed) and isinstance(event.thing, Thing):
                if field := world[event.thing].kind.fields.get(event.field):
                    world[event.thing + field.offset] = event.before
            elif isinstance(event, Entered) and (event.rule.sort, event.rule.name) == ("phase", phase):
                yield at, Game(game.book, game.machine, world[:], None, game.pending)
