"""Finds where the action or the round of sealed choices that is under way began on a timeline."""

from interpreter.game.sealed_choices import is_turned_up, yet_to_choose
from interpreter.runtime.waits import Decision
from interpreter.session.timeline import Timeline


def half_made_action(timeline: Timeline) -> range:
    """The places of the acts that began the pending action and made its choices so far."""
    pending, start = timeline.game.pending, len(timeline)
    move = pending.move if isinstance(pending, Decision) else None
    while move and start:
        before, act, _ = timeline.played(start - 1)
        is_choice = isinstance(before.pending, Decision) and before.pending.move == move
        if act.sort != "run" and act.value == move:
            return range(start - 1, len(timeline))
        if act.sort != "answer" or not is_choice:
            break
        start -= 1
    return range(start, len(timeline))


def sealing_round(timeline: Timeline) -> range:
    """The places of the answers that have been sealed, and not yet turned up. A correction ends it."""
    start = len(timeline)
    while start and yet_to_choose(timeline.game):
        before, act, after = timeline.played(start - 1)
        if act.sort == "run" or is_turned_up(after) or not (yet_to_choose(before) and yet_to_choose(after)):
            break
        start -= 1
    return range(start, len(timeline))
