"""The requests that only the game master or the host may make. They are called like those of `methods`."""

from itertools import groupby

from interpreter.runtime.waits import DONE
from interpreter.scenarios.excerpts import GameStep
from interpreter.session.corrections import Verb
from interpreter.session.descriptions import summary
from interpreter.session.excerpts import exported, step_title
from interpreter.session.forms import FormOption, form_options
from interpreter.session.notes import Note, notes_on
from interpreter.session.options import anytime_options
from interpreter.session.picks import key_of
from interpreter.session.seats import PERSON
from interpreter.source.plain_text import sentence
from interpreter.web.replies import Record, RequestRefused
from interpreter.web.tables.methods import Caller, recap_record
from interpreter.web.tables.records import option_records
from interpreter.web.tables.table import Pace

# For the game master.


def gm_tools(caller: Caller, revision: str) -> Record:
    caller.require(revision)
    viewer, game = caller.person.viewer, caller.table.session.game
    actions = form_options(game, viewer, anytime_options(game, viewer.voice))
    known, catalogs = viewer.game, []
    for catalog, entries in groupby(game.book.rules.entries, lambda each: each.catalog):
        options = (
            FormOption(
                f"{catalog}.{each.id}",
                each.thing,
                sentence(viewer.label(each.thing)),
                summary(known, viewer.voice, each.thing),
            )
            for each in entries
        )
        name = sentence(viewer.voice.name(catalog, f"catalogs.{catalog}"))
        catalogs.append({"name": name, "entries": option_records(viewer, list(options))})
    notes = [
        {"text": each.text, "private": each.is_private} for each in notes_on(caller.table.session.timeline)
    ]
    return {"actions": option_records(viewer, actions), "catalogs": catalogs, "notes": notes}


def take(caller: Caller, revision: str, key: str) -> None:
    caller.require(revision)
    session = caller.table.session
    moves = {
        key_of(session.game, each.value): each.value for each in anytime_options(session.game, session.voice)
    }
    if key not in moves:
        raise RequestRefused("The game master has no such action.")
    session.take_anytime(moves[key])
    caller.has_played()


def correct(caller: Caller, revision: str, verb: Verb, text: str) -> Record:
    caller.require(revision)
    warning = caller.table.session.correct(verb, text)
    caller.has_played()
    return {"warning": warning}


def note(caller: Caller, text: str, private: bool) -> None:
    """It needs no revision: the game may well have moved on while the note was typed."""
    caller.table.session.add_note(Note(text, private))
    caller.has_played()


def gm_recap(caller: Caller) -> Record:
    """While a bot is the game master, the host gets no secrets of a game that is still going."""
    session, viewer = caller.table.session, caller.person.viewer
    if viewer.seat != session.host and not viewer.sees_all:
        raise RequestRefused("That recap has secrets. Sit in the game master's seat, or wait for the end.")
    return recap_record(session.perspective(session.host, viewer.voice), "recap-with-private-notes.html")


# For the host.


def _seat(caller: Caller, seat: str | None) -> str | None:
    return None if seat is None else caller.table.session.seats.named(seat)


def _is_peek(caller: Caller) -> bool:
    session = caller.table.session
    return session.keeps_secrets and not session.is_over and not caller.table.face_up


def sit(caller: Caller, seat: str | None) -> None:
    table, seat = caller.table, _seat(caller, seat)
    if seat in table.guests:
        raise RequestRefused("That seat is a guest's. Withdraw its link first.")
    if seat in table.session.seats.bots and seat != table.screen.seat and _is_peek(caller):
        table.session.tell_of_look(seat)
    table.screen.sit(seat)


def give_seat(caller: Caller, seat: str, bot: str | None) -> None:
    """A guest whose seat goes to a bot keeps watching from it."""
    caller.table.session.give_seat(seat, bot or PERSON)
    caller.table.play(after_answer=True)


def options(
    caller: Caller,
    askDice: bool | None = None,
    askCards: bool | None = None,
    faceUp: bool | None = None,
    pace: Pace | None = None,
) -> None:
    table = caller.table
    if faceUp and _is_peek(caller):
        table.session.tell_of_face_up()
    table.face_up, table.pace = table.face_up if faceUp is None else faceUp, pace or table.pace
    if askDice is not None or askCards is not None:
        sitting = table.session.opened.sitting
        cards = sitting.has_real_cards if askCards is None else askCards
        table.session.ask_for_dice(sitting.ask_dice if askDice is None else askDice, cards)
        table.play(after_answer=True)


def invite(caller: Caller, seat: str | None) -> None:
    table, seat = caller.table, _seat(caller, seat)
    if table.origin is None:
        raise RequestRefused("To invite friends, start the workbench with `rulebrew serve --share`.")
    table.invite(seat)
    if seat in table.session.seats.bots:
        give_seat(caller, seat, None)


def withdraw(caller: Caller, seat: str | None) -> None:
    """The seat falls to those at the host's screen."""
    table, seat = caller.table, _seat(caller, seat)
    if seat is not None and seat in table.guests and _is_peek(caller):
        table.session.tell_of_look(seat)
    table.withdraw(seat)
    if table.undo_asked_by == seat:
        table.undo_asked_by = None


def refuse_undo(caller: Caller) -> None:
    caller.table.undo_asked_by = None


def scenario(caller: Caller, result: int | None = None) -> Record:
    """The text names its rules as a file in the served folder would."""
    table, timeline = caller.table, caller.table.session.timeline
    steps = timeline.finished_steps()
    if result is None:
        number = next((at for at in reversed(range(1, len(steps))) if _is_action(steps[at])), 0)
    else:
        number = timeline.step_at(table.story(caller.person.viewer).place_of(result))
    if not 0 < number < len(steps):
        raise RequestRefused("Only an action that is complete can be kept as a scenario.")
    title = step_title(steps[number])
    text, _ = exported(table.session.opened, number, number, table.folder.root, title)
    if table.guests and _is_peek(caller):
        table.session.tell_of_face_up()
    return {"title": title, "text": text}


def _is_action(step: GameStep) -> bool:
    return step[0][0].act.value is not DONE
