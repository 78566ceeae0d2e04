"""Lets a game go on under other rules than it was begun with.

Where values of catalog entries were edited, the game is replayed with the old ones, and a correction then
sets the new. Otherwise the answers are replayed if they still fit. Failing that, the position is carried
over: to the start of an endless phase's round, or by a correction at an earlier turn like the present one.
Failing that too, the moves are retraced with other dice (`retracing`), and play goes on from the furthest
step that any of these reaches.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from interpreter.game import Book, Game
from interpreter.game.acts import Act, at_rest
from interpreter.game.earlier_releases import release_warnings
from interpreter.ir.rules import FIRST_PHASE
from interpreter.runtime.trace import Changed, Entered
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Decision
from interpreter.runtime.world import PHASES, PLAYERS
from interpreter.scenarios.excerpts import checked_scenario
from interpreter.scenarios.positions import Position, called, described
from interpreter.scenarios.recorder import Recorder
from interpreter.scenarios.references import References
from interpreter.session import position_changes as changes
from interpreter.session.hidden_chances import is_hidden_chance
from interpreter.session.hints import Hint
from interpreter.session.position_changes import Edit, Place, Spelling
from interpreter.session.retracing import is_same_position, retrace
from interpreter.session.start import Opened, replay, seed_for
from interpreter.session.timeline import Timeline
from interpreter.source.diagnostics import InputError, RulebrewError
from interpreter.source.plain_text import counted
from interpreter.source.trees import Plain

Written = dict[str, Plain]
# A round's first phase may begin once for each of its actors, and only a trial tells which is the first.
MOST_TRIALS = 8
_REPLAYED = "Every move was played again under the new rules, with the same dice."
_CARRIED = (
    "The earlier moves do not fit the new rules, so the position at the start of this round was carried "
    "over. Whatever lasts for a time, or may be done only so often, counts afresh."
)
_KEPT = (
    "The game goes on from where it stood, and the changed values count from now on. What is in play has "
    "them too, except where play had already changed the old value."
)
_RETRACED = (
    "Some moves did not fit the new rules as they were played. They were played again with other dice or "
    "answers, and corrections keep the position as it was, so the story differs in places."
)
_CORRECTED = (
    "The later moves do not fit the new rules, so the story skips them. The game goes on from the "
    "position that they led to."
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

    @property
    def game(self) -> Game:
        return self.timeline.game


def under_new_rules(old: Opened, book: Book, references: References) -> Adopted:
    """`old` is left as it is. Raises a `Hint` if nothing of the game fits the new rules."""
    timeline, sitting = old.timeline, replace(old.sitting, bots=dict(old.sitting.bots))
    edits = _edits(old, book)
    whole = _replayed(book, old.header, _script(timeline), sitting.seed)
    whole = whole and _with_edits(whole, _outdated(whole, timeline.game, edits))
    best, note = whole, _replay_note(whole, timeline.game) if whole else ""
    kept = _with_old_values_so_far(old, book, edits)
    if kept and not (whole and not whole.lost and described(whole.game) == described(kept.game)):
        best, note = kept, _KEPT
    elif kept:
        note = f"{_REPLAYED} The game goes on from where it stood."
    if best is None or best.lost:
        if _endless_phase(book):
            carried, how = _from_this_round(timeline, book), _CARRIED
        else:
            carried, how = whole and _from_a_like_turn(old, whole, edits), _CORRECTED
        if carried and (best is None or carried.lost < best.lost):
            best, note = carried, how
    if best is None or best.lost:
        retraced = _retraced(old, book, edits)
        if retraced and (best is None or retraced.lost < best.lost):
            best, note = retraced, _RETRACED
    if best is None:
        raise Hint("Not even the start of the game fits the new rules. Play on, or start a new one.")
    if best.lost:
        lost = "move" if best.lost == 1 else counted(best.lost, "move")
        note = f"The game has gone back, because the last {lost} did not fit the new rules. {note}"
    note = " ".join([note, *(each.message for each in release_warnings(book))])
    seats = set(map(best.game.id_of, best.game.seats))
    sitting.seed, sitting.bots = best.timeline.seed, {k: v for k, v in sitting.bots.items() if k in seats}
    sitting.sealed = {} if best.lost else sitting.sealed
    return Adopted(Opened(best.timeline, old.title, references, sitting, best.header), note)


def _replay_note(replayed: _Replayed, old: Game) -> str:
    if replayed.lost:
        return "The earlier moves were played again under them, with the same dice."
    outcome = "is the same" if described(replayed.game) == described(old) else "has changed"
    return f"{_REPLAYED} The position {outcome}."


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


def _steps_of(timeline: Timeline) -> tuple[Written, list[Plain], list[Plain]]:
    """The script, its steps up to the last offer of a turn, and the step that is under way, if one is."""
    script = _script(timeline)
    steps = script["steps"]
    assert isinstance(steps, list)
    end = max(0, len(steps) - (not at_rest(timeline.game) or not isinstance(timeline.game.pending, Decision)))
    return script, steps[:end], steps[end:]


def _edits(old: Opened, book: Book) -> dict[Place, Edit]:
    """For each field of an entry that both books have, whether it was edited or not."""
    players = len(old.timeline.game.players)
    try:
        before, after = (changes.entry_values(each, players) for each in (old.timeline.first.book, book))
    except RulebrewError:
        return {}
    return {place: Edit(value, after[place]) for place, value in before.items() if place in after}


def _outdated(replayed: _Replayed, old: Game, edits: dict[Place, Edit]) -> dict[Place, Edit]:
    """After an earlier change of rules the game begins with older values, which a replay brings back."""
    given = replayed.header.get("given")
    if not isinstance(given, dict):
        return {}
    was, now = Spelling(old).values, Spelling(replayed.game).values
    return {
        place: Edit(now[place], edit.new)
        for place, edit in edits.items()
        if isinstance(fields := given.get(place[0]), dict) and place[1] in fields
        if was.get(place) == edit.old and now.get(place, edit.new) != edit.new
    }


def _with_edits(replayed: _Replayed, edits: dict[Place, Edit]) -> _Replayed | None:
    """Sets the new values just before the step that is under way. None if that cannot be done."""
    if not edits:
        return replayed
    book, header, seed = replayed.game.book, replayed.header, replayed.timeline.seed
    script, steps, under_way = _steps_of(replayed.timeline)
    before = _replayed(book, header, script | {"steps": steps}, seed) if under_way else replayed
    if before is None:
        return None
    position = Spelling(before.game)
    correction = changes.correction(
        book, changes.assignments(position, changes.edited_values(position, edits))
    )
    after = _replayed(book, header, script | {"steps": [*steps, *correction, *under_way]}, seed)
    return after._replace(lost=after.lost + replayed.lost) if after and after.lost <= len(under_way) else None


def _with_old_values_so_far(old: Opened, book: Book, edits: dict[Place, Edit]) -> _Replayed | None:
    """None unless an entry was edited, and with its old values the new rules lead to the same position."""
    edited = {place: edit for place, edit in edits.items() if edit.old != edit.new}
    if not edited or not old.timeline.step_count:
        return None
    written = old.header.get("given")
    given: Written = {**written} if isinstance(written, dict) else {}
    for (name, field), edit in edited.items():
        fields = given.get(name)
        given[name] = {field: edit.old, **(fields if isinstance(fields, dict) else {})}
    same = _replayed(book, old.header | {"given": given}, _script(old.timeline), old.sitting.seed)
    # The new rules may have further entries.
    if same is None or same.lost or Counter(described(old.timeline.game)) - Counter(described(same.game)):
        return None
    return _with_edits(same, edited)


def _from_a_like_turn(old: Opened, whole: _Replayed, edits: dict[Place, Edit]) -> _Replayed | None:
    """Goes back to a step that fits and at which the same rules were under way, and corrects the position.

    That is trusted only if, under the old rules, it leads to just where the game now stands.
    """
    timeline, book, seed = old.timeline, whole.game.book, old.sitting.seed
    script, steps, under_way = _steps_of(timeline)

    after = timeline.after_step
    now, fitting = after(len(steps)), len(steps) + len(under_way) - whole.lost
    wanted = Spelling(now)
    alike = (at for at in reversed(range(fitting + 1)) if _under_way(after(at)) == _under_way(now))
    for count in islice(alike, MOST_TRIALS):
        trial = changes.brought_to(wanted, {}, after(count), timeline.script)
        if trial is None or described(trial[0]) != described(now):
            continue
        earlier = _replayed(book, old.header, script | {"steps": steps[:count]}, seed)
        # Hidden cards that have gone elsewhere would tell a seat what the correction gives to another.
        moments = timeline.moments[: timeline.step_places(count).stop]
        has_hidden = any(is_hidden_chance(each.played) for each in moments)
        if earlier and has_hidden and not is_same_position(earlier.game, after(count)):
            continue
        found = earlier and changes.brought_to(wanted, edits, earlier.game, earlier.timeline.script)
        if found and _turn(found[0]) == _turn(now) and changes.has_same_things(found[0], now):
            corrected = [*steps[:count], *changes.correction(book, found[1]), *under_way]
            result = _replayed(book, old.header, script | {"steps": corrected}, seed)
            return result if result and result.lost <= len(under_way) else None
    return None


def _under_way(game: Game) -> object:
    """The paused rules, with the running phases, the timers and the uses of limits."""
    return game.frames, game.world[PHASES:PLAYERS]


def _turn(game: Game) -> object:
    return game.phases, isinstance(game.pending, Decision) and called(game, game.pending.who)


def _retraced(old: Opened, book: Book, edits: dict[Place, Edit]) -> _Replayed | None:
    """Plays moves like the old ones, as far as they lead to the old positions."""
    timeline, seed = old.timeline, old.sitting.seed
    script, steps, under_way = _steps_of(timeline)
    start = next((each.played.act for each in timeline.moments if each.played.act.sort == "start"), None)
    unplayed = _replayed(book, old.header, {"steps": []}, seed)
    if unplayed is None or start is None or start.value is not None:
        return None
    reached = retrace(timeline, unplayed.timeline, len(steps))
    if reached < 0:
        return None
    script = _script(unplayed.timeline)
    assert isinstance(script["steps"], list)
    script["steps"] += under_way if reached == len(steps) else []
    found = _replayed(book, old.header, script, seed)
    found = found and _with_edits(
        found, {place: each for place, each in edits.items() if each.old != each.new}
    )
    if found is None or found.lost > len(under_way):
        return None
    return found if reached == len(steps) else found._replace(lost=len(steps) + len(under_way) - reached)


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
        if trial and not trial.lost and described(trial.game) == now:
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
