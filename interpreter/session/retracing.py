"""Plays a game's moves again under rules that they no longer fit, to reach the turn at which it stood.

Each step is tried with its old answers, first with its old dice and then with others, until play comes to
rest at the same turn as it did then. A correction restores the old position, and the next step follows.
Cards and dice that stayed hidden are never used again: the new rules might show them to another seat.
"""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from random import Random
from time import thread_time
from typing import NamedTuple

from interpreter.game import Game
from interpreter.game.acts import Act, Played, at_rest
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.timing import Timer
from interpreter.runtime.turn_order import Rota
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import DONE, Decision, Draw, Roll
from interpreter.runtime.world import EXPIRING, RUN, USED
from interpreter.scenarios.positions import described
from interpreter.session import position_changes as changes
from interpreter.session.corrections import played_step
from interpreter.session.hidden_chances import without_secrets
from interpreter.session.hints import Hint
from interpreter.session.memory import Memory
from interpreter.session.picks import act_for, key_of, pick_of
from interpreter.session.position_changes import Spelling
from interpreter.session.timeline import Timeline
from interpreter.source.diagnostics import RulebrewError

MOST_ATTEMPTS = 60
# No further attempt at a step is begun after this. A rule that never ends takes its whole limit in each.
SECONDS_FOR_STEP = 3
# So many of them look for dice that need no correction.
ATTEMPTS_AT_SAME_POSITION = 8
MOST_ACTS_IN_STEP = 400
# Under the new rules a turn may end sooner, and then its further steps are left out.
MOST_STEPS_SKIPPED = 3
MOST_PASSES = 2


class _Reached(NamedTuple):
    """The acts that lead to a game like the old one after its `step`."""

    step: int
    acts: list[Played]
    game: Game


def retrace(old: Timeline, new: Timeline, last: int) -> int:
    """Adds to `new`, which has not begun, what stands for the old steps up to `last`.

    Gives the number of the old step in whose position `new` then ends: 0 for the start, and -1 for none.
    """
    reached, onlooker = -1, Memory(old, None)
    while reached < last and (found := _next_turn(old, onlooker, new, reached + 1, last)):
        for played in found.acts:
            new.add(played)
        reached = found.step
    return reached


def _next_turn(old: Timeline, onlooker: Memory, new: Timeline, step: int, last: int) -> _Reached | None:
    goals = {at: old.after_step(at) for at in range(step, min(last, step + MOST_STEPS_SKIPPED) + 1)}
    places = [(at, _place_in_rules(game)) for at, game in goals.items()]
    acts = without_secrets(old, onlooker, step)
    alike, deadline = list[_Reached](), thread_time() + SECONDS_FOR_STEP
    for attempt in range(MOST_ATTEMPTS):
        if attempt and thread_time() >= deadline:
            break
        luck = Random(f"{new.seed} {step} {attempt}")
        for played in _attempt(new, acts, luck, keeps_chances=not attempt):
            place = _place_in_rules(game := played[-1].after)
            if (at := next((at for at, each in places if each == place), None)) is not None:
                if at == step and is_same_position(game, goals[at]):
                    return _Reached(at, played, game)
                alike.append(_Reached(at, played, game))
                break
        if attempt >= ATTEMPTS_AT_SAME_POSITION and any(each.step == step for each in alike):
            break
    # An action that is no longer allowed may have left the turn where it was.
    if step and _place_in_rules(new.game) == places[0][1]:
        alike.append(_Reached(step, [], new.game))
    likeliest = sorted(alike, key=lambda each: each.step)[:ATTEMPTS_AT_SAME_POSITION]
    return next(filter(None, (_corrected(each, goals[each.step], new) for each in likeliest)), None)


def _attempt(new: Timeline, acts: list[Played], luck: Random, keeps_chances: bool) -> Iterator[list[Played]]:
    """The acts so far, each time that play comes to rest. A turn that now lasts longer is passed."""
    game, opening, unused, played = new.game, acts[0].act, list(acts), list[Played]()
    with suppress(RulebrewError):
        if opening.sort == "run":
            played.append(played_step(game, new.script, opening.written)[0])
        else:
            act = opening if opening.sort == "start" else _like_act(game, unused, luck, keeps_chances)
            played.append(Played(game, act, act.apply(game)))
        passes = 0
        while len(played) < MOST_ACTS_IN_STEP:
            if at_rest(game := played[-1].after):
                yield played[:]
                if passes == MOST_PASSES or DONE not in getattr(game.pending, "options", ()):
                    return
                act, passes = Act("answer", DONE), passes + 1
            else:
                act = _like_act(game, unused, luck, keeps_chances)
            played.append(Played(game, act, act.apply(game)))


def _like_act(game: Game, unused: list[Played], luck: Random, keeps_chances: bool) -> Act:
    """What was given then to a question of the same name, if that is still possible."""
    pending = game.pending
    then = next((each for each in unused if _asks_alike(game, each.before)), None)
    if then:
        unused[:] = [each for each in unused if each is not then]
        then = None if then.act.value is HIDDEN else then
    if isinstance(pending, Roll):
        faces = pending.throw(luck)
        kept = (
            [each for each in then.act.value if each in pending.die.faces] if then and keeps_chances else []
        )
        return Act("roll", (*kept, *faces)[: len(faces)])
    with suppress(RulebrewError):
        if then and then.act.sort != "run":
            value, before = then.act.value, then.before
            is_single = then.act.sort in ("draw", "take")
            act = act_for(game, [key_of(before, value)] if is_single else pick_of(before, value))
            if not isinstance(pending, Decision) or game.allows(act.value):
                return act
    if isinstance(pending, Draw):
        return Act("draw", luck.choice(pending.cards))
    if not isinstance(pending, Decision):
        raise Hint("The game is over.")
    return Act("answer", game.random_answer(luck) if at_rest(game) else pending.default)


def _asks_alike(one: Game, other: Game) -> bool:
    mine, theirs = one.pending, other.pending
    if isinstance(mine, Decision) and isinstance(theirs, Decision):
        return mine.name == theirs.name and one.id_of(mine.who) == other.id_of(theirs.who)
    if isinstance(mine, Draw) and isinstance(theirs, Draw):
        return mine.source == theirs.source
    return type(mine) is type(theirs)


def _corrected(reached: _Reached, goal: Game, new: Timeline) -> _Reached | None:
    found = changes.brought_to(Spelling(goal), {}, reached.game, new.script)
    if found is None:
        return None
    with suppress(RulebrewError):
        steps = [
            each["run"] for each in changes.correction(new.first.book, found[1]) if isinstance(each, dict)
        ]
        acts = [played_step(reached.game, new.script, each)[0] for each in steps]
        game = acts[-1].after if acts else reached.game
        if at_rest(game) and _place_in_rules(game) == _place_in_rules(goal) and is_same_position(game, goal):
            return _Reached(reached.step, reached.acts + acts, game)
    return None


def is_same_position(game: Game, goal: Game) -> bool:
    """As far as both books have the same fields. The new one may have further entries."""
    if _turn_orders(game) != _turn_orders(goal):
        return False
    fields = _field_names(game) & _field_names(goal)
    return set(described(goal, fields)) <= set(described(game, fields)) and changes.has_same_things(
        game, goal
    )


def _turn_orders(game: Game) -> list[list[str]]:
    """For each round under way, those in play who have had their turn, and those who have not."""
    rotas = (each for _, values in _paused(game) for each in values if isinstance(each, Rota))
    parts = (
        part for each in rotas for part in (each.earlier + each.queue[: each.taken], each.queue[each.taken :])
    )
    return [[game.id_of(each) for each in part if not _has_left(game, each)] for part in parts]


def _has_left(game: Game, actor: Value) -> bool:
    return isinstance(actor, Thing) and game.world[actor].removed


def _paused(game: Game) -> Iterator[tuple[str, tuple[Value, ...]]]:
    frames = game.frames
    while frames:
        name, values, frames = frames
        yield name, values


def _field_names(game: Game) -> set[str]:
    rules = game.book.rules
    kinds = (*rules.kinds.values(), game.world[rules.table].kind)
    return {name for kind in kinds for name, field in kind.fields.items() if not field.derived}


def _place_in_rules(game: Game) -> list[str]:
    """Whose turn it is in which phases, where rules are paused and what they remember, timers and limits."""
    asked, saved = game.pending, []
    for name, values in _paused(game):
        # Two books number their rules differently, but not the blocks of a rule that they share.
        key, _, block = name.partition("_")
        rule = game.book.rules.by_key.get(key)
        saved.append([f"{rule.title} {block}" if rule else name, *sorted(_words(game, values))])
    turn = (asked.name, asked.who) if isinstance(asked, Decision) else ()
    state = turn, game.phases, *(game.world[each] for each in (RUN, EXPIRING, USED))
    return [*_words(game, state), *chain.from_iterable(saved)]


def _words(game: Game, values: tuple[Value, ...]) -> Iterator[str]:
    """Without the parts of the book itself, such as menus, which two books never share, or turn orders."""
    for each in values:
        if type(each) in (tuple, Timer):
            yield " ".join(_words(game, each))
        elif isinstance(each, Thing | str | int | Fraction):
            yield game.id_of(each) if isinstance(each, Thing) else str(each)
