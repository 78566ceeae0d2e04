"""Sends each page the state that it may see."""

import json
import re
from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from interpreter.game import Game
from interpreter.narration.records import Line
from interpreter.narration.translations.table_words import table_words
from interpreter.scenarios.parties.members import players_figures
from interpreter.scene import scene_json
from interpreter.session import Perspective
from interpreter.session.inspection import own_view
from interpreter.session.participant import Participant
from interpreter.source.diagnostics import InputError
from interpreter.source.plain_text import one_line
from interpreter.source.trees import descendants
from interpreter.web.jobs.story_lines import line_record
from interpreter.web.replies import Record
from interpreter.web.tables import records
from interpreter.web.tables.card_texts import CardTexts
from interpreter.web.tables.chances import chances_record
from interpreter.web.tables.client import Client
from interpreter.web.tables.links import Link
from interpreter.web.tables.records import as_json
from interpreter.web.tables.table import Table

_SCENES_KEPT = 12
_PICTURE = re.compile(r'"picture":("(?:[^"\\]|\\.)*")')
_FAULT_FOR_GUESTS = "A rule has gone wrong, so the game cannot go on. The host has the details."


class _Scene(NamedTuple):
    key: object
    text: str
    pieces: Collection[str]
    pictures: set[str]


class _Drawn(NamedTuple):
    """A position's part of the state, as JSON without its braces, and the ids of its scene's pieces."""

    game: Game
    text: str
    pieces: Collection[str]


def line_records(table: Table, client: Client, lines: Iterable[Line]) -> list[Record]:
    """Only the host is told where a rule stands."""
    return [line_record(each, table.files.place(each.span) if client.is_host else None) for each in lines]


class States:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._drawn: dict[Perspective, _Drawn] = {}
        self._views: dict[Perspective, tuple[Game, str]] = {}
        rules = descendants(table.session.book.rules.root)
        self._addresses_seats = any(each.get("say") and each.get("to") for each in rules)
        self._card_texts = CardTexts(table.session.game)
        self._scenes: deque[_Scene] = deque(maxlen=_SCENES_KEPT)
        self._pictures: dict[Perspective, set[str]] = defaultdict(set)
        self._readers: dict[Link | None, set[Perspective]] = defaultdict(set)

    def publish(self, first: Client | None = None) -> None:
        table = self._table
        table.follow_asked_seat()
        alike: dict[tuple[Link | None, str], tuple[Participant, str]] = {}
        for client in sorted(table.clients.values(), key=lambda each: each is not first):
            if (group := (client.link, client.lang)) not in alike:
                person = table.participant(client)
                alike[group] = person, self._state(client, person)
            self._send(client, *alike[group])

    def has_shown(self, link: Link | None, picture: str) -> bool:
        return any(picture in self._pictures[each] for each in self._readers[link])

    def _send(self, client: Client, person: Participant, state: str) -> None:
        table = self._table
        keep, entries, has_news = client.story_news(table.story(person.viewer))
        if state == client.state and not has_news:
            return
        lines = line_records(table, client, (each.line for each in entries))
        told = [
            record
            | {"result": each.result}
            | ({"fieldsOf": each.line.changes[0].thing} if each.line.changes else {})
            | self._card_texts.of(each.line, client.voice)
            for record, each in zip(lines, entries, strict=True)
        ]
        more: Record = {"story": {"keep": keep, "lines": told}}
        if client.words_lang != client.lang:
            more["words"] = table_words(client.voice)
        client.state, client.words_lang = state, client.lang
        table.pages.send(client.number, f'{{"state":{{{state},{as_json(more)[1:]}}}')

    def _state(self, client: Client, person: Participant) -> str:
        table, session, viewer = self._table, self._table.session, person.viewer
        form, fault, seat, reader = None, session.fault, person.seat, table.reader(viewer)
        try:
            form = person.form()
        except InputError as error:
            # A scenario's position may lack what an action's needs take for granted.
            fault = error
        drawn = self._position(reader)
        is_player = seat in session.seats.people
        is_screen_shared = client.is_host and len({*session.seats.people} - {*table.guests}) > 1
        span = fault.diagnostics[0].span if client.is_host and isinstance(fault, InputError) else None
        place = table.files.place(span)
        state = {
            "revision": table.revision(client, person),
            "title": viewer.label(session.opened.title),
            "lang": client.lang,
            "languages": table.files.languages,
            "you": seat,
            "seats": self._seats(viewer),
            "waitingFor": session.waiting_for,
            "question": form and records.question_record(viewer, form, drawn.pieces),
            "sealedChoice": "" if is_screen_shared else person.sealed_choice(),
            "fault": fault
            and (_in_words(fault, is_linked=bool(place)) if client.is_host else _FAULT_FOR_GUESTS),
            "faultPlace": place,
            "isGameMaster": table.is_game_master(client, person),
            "canUndo": self._host_can_undo(seat) if client.is_host else is_player and session.can_undo(seat),
            "canRedo": session.timeline.can_redo
            and (client.is_host or (is_player and table.undone_by == seat)),
            "host": self._host() if client.is_host else None,
        }
        self._readers[client.link].add(reader)
        return f"{as_json(state)[1:-1]},{drawn.text}"

    def _host_can_undo(self, seat: str | None) -> bool:
        session = self._table.session
        return session.can_undo() or (seat is not None and session.can_undo(seat))

    def _position(self, reader: Perspective) -> _Drawn:
        game, known = self._table.session.game, self._drawn.get(reader)
        if known is None or known.game is not game:
            scene, view = self._scene(reader), self._view(reader)
            text = f'{as_json(records.position_record(reader))[1:-1]},"view":{view},"scene":{scene.text}'
            known = self._drawn[reader] = _Drawn(game, text, scene.pieces)
            self._pictures[reader] |= scene.pictures
        return known

    def _view(self, reader: Perspective) -> str:
        """A seat that sees no more than an onlooker gets that view, unless it may have lines of its own."""
        session = self._table.session
        if reader.keeps_secrets and not self._addresses_seats:
            onlooker = session.perspective(None, reader.voice)
            reader = onlooker if reader.in_sight == onlooker.in_sight else reader
        if self._views.get(reader, (None,))[0] is not session.game:
            lines = own_view(reader.game, reader.voice)
            self._views[reader] = session.game, as_json([line_record(each, None) for each in lines])
        return self._views[reader][1]

    def _scene(self, reader: Perspective) -> _Scene:
        """It is the costliest part. Many seats see the same, and many answers change nothing in it."""
        played = self._table.story(reader).played_rows
        key = reader.voice, reader.in_sight, played
        if (found := next((each for each in self._scenes if each.key == key), None)) is None:
            text = as_json(scene_json(scene := reader.scene(played)))
            found = _Scene(key, text, set(scene.pieces), set(map(json.loads, set(_PICTURE.findall(text)))))
            self._scenes.appendleft(found)
        return found

    def _seats(self, viewer: Perspective) -> list[Record]:
        table = self._table
        present = {each.link.seat for each in table.clients.values() if each.link}
        return [
            each
            | {
                "bot": table.session.seats.bots.get(each["id"]),
                "invited": each["id"] in table.links,
                "present": each["id"] in present,
            }
            for each in records.seat_records(viewer.game, viewer.voice)
        ]

    def _host(self) -> Record:
        table, session = self._table, self._table.session
        trouble = session.autosave.trouble
        addresses = {seat: f"{table.origin}/?key={link.key}" for seat, link in table.links.items()}
        links = [{"seat": seat, "address": each, "qr": _qr_rows(each)} for seat, each in addresses.items()]
        return {
            "project": table.files.project,
            "save": table.id,
            "saveTrouble": trouble and one_line(str(trouble)),
            "bots": records.BOTS,
            "hasParty": bool(players_figures(session.game)),
            **chances_record(session.book.rules),
            "askDice": session.opened.sitting.ask_dice,
            "askCards": session.opened.sitting.has_real_cards,
            "faceUp": table.face_up,
            "pace": table.pace,
            "handTo": table.screen.hand_to,
            "undoAskedBy": table.undo_asked_by,
            "links": links if table.origin else None,
        }


def _in_words(fault: Exception, is_linked: bool) -> str:
    if not isinstance(fault, InputError):
        return one_line(str(fault))
    found = fault.diagnostics[0]
    return one_line(f"{found.message} {found.remedy}" + f" ({found.span})" * (not is_linked))


@lru_cache(maxsize=64)
def _qr_rows(address: str) -> list[str]:
    """Without the white margin, which the page draws."""
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(address, error="m").matrix]
