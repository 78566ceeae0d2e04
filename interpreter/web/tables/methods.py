"""The requests that any page at a table may make. Each takes the `Caller`, and the parameters by name.

One that gives a function has the long part of its work still to do, which another thread does.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from interpreter.game.sealed_choices import yet_to_choose
from interpreter.render.recaps import recap_as_html
from interpreter.runtime.values import Word
from interpreter.session import NeedsHost, Perspective, descriptions, inspection
from interpreter.session.participant import Participant
from interpreter.session.recap import recap_of
from interpreter.source.plain_text import one_line
from interpreter.web.replies import Record, RequestRefused
from interpreter.web.tables.client import Client
from interpreter.web.tables.field_controls import field_control
from interpreter.web.tables.precedence import Unwanted, thinking
from interpreter.web.tables.records import piece_of
from interpreter.web.tables.states import line_records
from interpreter.web.tables.table import Table

STALE = "The game has moved on since this was shown, so nothing was done."
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Caller:
    table: Table
    client: Client
    person: Participant

    def require(self, revision: str) -> None:
        if revision != self.table.revision(self.client, self.person):
            raise RequestRefused(STALE)

    def think(self, revision: str, work: Callable[[], _Result]) -> _Result:
        """For another thread: the work gives way to requests, and is refused once the question has gone."""
        try:
            with thinking(lambda: self.table.is_latest(self.client, revision)):
                return work()
        except Unwanted:
            raise RequestRefused(STALE) from None

    def has_played(self) -> None:
        """The same click cannot count again, and the game goes on."""
        table = self.table
        table.outdate_revision(self.client)
        table.undone_by = None
        if table.undo_asked_by == self.person.seat:
            table.undo_asked_by = None
        table.play(after_answer=True)
        table.session.autosave.keep()

    @property
    def own_seat(self) -> str:
        seat = self.person.seat
        if seat is None or seat not in self.table.session.seats.people:
            raise RequestRefused("Only those who play can do that.")
        return seat


def answer(caller: Caller, revision: str, answers: list[list[str]]) -> None:
    caller.require(revision)
    caller.person.answer(answers)
    caller.has_played()


def cancel(caller: Caller, revision: str) -> None:
    caller.require(revision)
    caller.person.cancel()
    caller.has_played()


def undo(caller: Caller, revision: str, agreed: bool = False) -> Record:
    caller.require(revision)
    table, session, is_host = caller.table, caller.table.session, caller.client.is_host
    seat = _whose_answer(caller, agreed) if is_host else caller.own_seat
    try:
        undone = session.undo(host_agrees=is_host and (agreed or len(session.seats.people) < 2), seat=seat)
    except NeedsHost:
        table.undo_asked_by = None if is_host else seat
        return {"needsHost": True}
    if undone is None:
        raise RequestRefused("There is nothing to take back.")
    caller.has_played()
    table.undo_asked_by, table.undone_by = None, None if is_host else seat
    return {"needsHost": False}


def _whose_answer(host: Caller, agreed: bool) -> str | None:
    """The guest who asked, or the host's seat while its choice is sealed. Otherwise whoever answered last."""
    session, seat = host.table.session, host.person.seat
    if agreed and host.table.undo_asked_by:
        return host.table.undo_asked_by
    has_sealed = yet_to_choose(session.game) and seat not in session.waiting_for
    return seat if has_sealed and seat in session.seats.people else None


def redo(caller: Caller, revision: str) -> None:
    caller.require(revision)
    may = caller.client.is_host or caller.table.undone_by == caller.own_seat
    if not (may and caller.table.session.redo()):
        raise RequestRefused("There is nothing to play again.")
    caller.has_played()


def refused(caller: Caller, revision: str) -> Record:
    caller.require(revision)
    viewer = caller.person.viewer
    return {
        "options": [
            {
                "label": each.label,
                "actorName": each.actor_name,
                "piece": piece_of(viewer, each.value),
                "why": why,
            }
            for each, why in caller.person.refused()
        ]
    }


def odds(caller: Caller, revision: str, answers: list[list[str]]) -> Callable[[], Record]:
    caller.require(revision)
    work = caller.person.odds(answers)

    def result() -> Record:
        events, lines, note = caller.think(revision, work)
        chances = [
            {"chance": float(chance), "text": "".join(part.text for part in told.fragments[1:]).strip()}
            for chance, told in events
        ]
        return {"chances": chances, "lines": line_records(caller.table, caller.client, lines), "note": note}

    return result


def hint(caller: Caller, revision: str) -> Callable[[], Record]:
    caller.require(revision)
    work = caller.person.hint()

    def result() -> Record:
        text, answers = caller.think(revision, work)
        return {"text": text, "answers": answers}

    return result


def why(caller: Caller, result: int) -> Record:
    lines = caller.table.story(caller.person.viewer).why(result)
    return {"lines": line_records(caller.table, caller.client, lines)}


def look(caller: Caller, id: str) -> Record:
    viewer, session = caller.person.viewer, caller.table.session
    game, rules = viewer.game, session.book.rules
    things = (rules.table, *game.seats, *game.things, *(each.thing for each in rules.entries))
    thing = next((each for each in things if piece_of(viewer, each) == id), None)
    if thing is not None:
        sheet, fields = (
            inspection.sheet(game, viewer.voice, thing, session.game),
            game.world[thing].kind.fields,
        )
        names, stored = list(fields), inspection.stored_fields(game, thing)
    elif rules.is_cell(id):
        sheet = inspection.cell_sheet(game, viewer.voice, Word(id))
        names, stored = [label for label, _ in sheet.fields], []
    else:
        raise RequestRefused("There is nothing more to see of that.")
    if not caller.table.is_game_master(caller.client, caller.person):
        stored = []
    controls = {name: field_control(viewer, thing, fields[name]) for name in stored if thing is not None}
    return {
        "id": id,
        "target": id if thing is None else viewer.names.spelt(thing),
        "name": one_line(sheet.name),
        "facts": sheet.facts,
        "text": sheet.text,
        "fields": [
            {"id": name, "label": label, "value": value, "settable": name in stored} | controls.get(name, {})
            for name, (label, value) in zip(names, sheet.fields, strict=True)
        ],
        "holds": sheet.holds,
    }


def rules(caller: Caller) -> Record:
    viewer = caller.person.viewer
    return {
        "lines": line_records(caller.table, caller.client, descriptions.overview(viewer.game, viewer.voice))
    }


def language(caller: Caller, lang: str) -> None:
    caller.table.set_language(caller.client, lang)


def recap(caller: Caller) -> Record:
    """As an onlooker is told it, so that anyone may pass it on."""
    return recap_record(caller.table.session.perspective(None, caller.person.viewer.voice), "recap.html")


def recap_record(viewer: Perspective, name: str) -> Record:
    return {"name": name, "html": recap_as_html(recap_of(viewer))}
