"""Plays what goes by itself in stretches that a person can follow."""

from collections.abc import Generator
from typing import Literal

from interpreter.game.sealed_choices import yet_to_choose
from interpreter.runtime.waits import DONE, Decision, Roll
from interpreter.runtime.world import VEIL
from interpreter.session.session import Session
from interpreter.session.stretches import sealing_round
from interpreter.session.thoughts import Thought

Shown = Literal["action", "roll"]
Stretch = Generator[Thought, None, Shown | None]


def stretch_of(session: Session, *, after_answer: bool = False) -> Stretch:
    """Plays one action of a bot or one roll, with all that is certain after it.

    It yields each bot's thought, and is to go on once that is worked out, if the game has not changed.
    It returns what is to be looked at before the next stretch, or None if the game waits for a person.
    Just `after_answer` of a person, no bot begins an action. Hidden acts get no pause, which would give
    them away.
    """
    timeline = session.timeline
    shown: Shown | None = None
    waits_for_bots = after_answer and not sealing_round(timeline)
    while session.goes_on:
        game, pending = session.game, session.game.pending
        is_action = session.bot_is_asked and isinstance(pending, Decision) and pending.move is None
        # The dice with which a game is set up are not waited for.
        is_roll = isinstance(pending, Roll) and game.world[VEIL] is None and timeline.step_count > 0
        if (shown and (is_action or is_roll)) or (waits_for_bots and is_action):
            return shown or "action"
        if thought := session.thought():
            yield thought
        if not session.step(thought):
            break
        is_open = game.world[VEIL] is None and timeline.played(len(timeline) - 1).act.value is not DONE
        if is_roll:
            shown = "roll"
        elif (is_action and is_open) or (yet_to_choose(game) and not sealing_round(timeline)):
            shown = "action"
    return None
