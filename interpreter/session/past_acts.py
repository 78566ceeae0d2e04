"""What an act on the timeline gave away, and how everyone may be told of it when it is taken back."""

from interpreter.narration.own_words import own
from interpreter.narration.story import is_note, step_in_short
from interpreter.runtime.waits import Decision
from interpreter.runtime.world import VEIL
from interpreter.session.disclosures import discloses, is_secret_question, offers_hidden_options
from interpreter.session.perspective import GameInPlay
from interpreter.source.plain_text import one_line


def has_disclosed(session: GameInPlay, at: int) -> bool:
    """Whether anyone may have learnt something from the act, or from the question that followed it."""
    if is_note(session.timeline.played(at).act):
        return False
    seen, played = session.perspective().observation_after, session.timeline.played(at)
    if discloses(played, (seen(at), seen(at + 1))):
        return True
    before, asked = played.before.pending, played.after.pending
    if not (isinstance(before, Decision) and isinstance(asked, Decision)) or asked.menu:
        return False
    seat = played.after.seat(asked.who)
    is_own = played.act.sort != "run" and seat == played.before.seat(before.who)
    viewer = session.perspective(played.after.id_of(seat))
    return is_own and offers_hidden_options(played, viewer.observation_after(at))


def in_public_words(session: GameInPlay, at: int) -> str:
    """An act as everyone may be told of it."""
    before, act, _ = session.timeline.played(at)
    if is_note(act):
        return own(session.voice, "a note")
    if act.sort == "run":
        is_open = not session.keeps_secrets or session.is_open_correction(at)
        return step_in_short(act) if is_open else session.voice.wording("correction")
    is_piece = isinstance(before.pending, Decision) and before.pending.move is not None
    is_secret = act.sort == "draw" or before.world[VEIL] or (is_piece and is_secret_question(before))
    if session.keeps_secrets and is_secret:
        return own(session.voice, "a secret choice")
    return one_line(session.voice.label(before.world, act.value))
