"""Checks a page's request, hands it to its method, and words the reply."""

from collections.abc import Callable
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from interpreter.game import Refusal
from interpreter.session import Hint
from interpreter.source.diagnostics import InputError
from interpreter.web.replies import MISFIT, Json, Record, RequestRefused, call_with, error_reply
from interpreter.web.tables import host_methods, methods
from interpreter.web.tables.client import Client
from interpreter.web.tables.methods import Caller
from interpreter.web.tables.own_play import Aside
from interpreter.web.tables.records import as_json
from interpreter.web.tables.states import States
from interpreter.web.tables.table import Table

_Methods = dict[str, Callable[..., Json]]
_FOR_ALL: _Methods = {
    name: getattr(methods, name)
    for name in (
        "answer",
        "cancel",
        "undo",
        "redo",
        "refused",
        "odds",
        "hint",
        "why",
        "look",
        "rules",
        "language",
        "recap",
    )
}
_FOR_GAME_MASTER: _Methods = {
    "gmTools": host_methods.gm_tools,
    "take": host_methods.take,
    "correct": host_methods.correct,
    "note": host_methods.note,
    "gmRecap": host_methods.gm_recap,
}
_FOR_HOST: _Methods = {
    "sit": host_methods.sit,
    "giveSeat": host_methods.give_seat,
    "options": host_methods.options,
    "invite": host_methods.invite,
    "withdraw": host_methods.withdraw,
    "refuseUndo": host_methods.refuse_undo,
    "scenario": host_methods.scenario,
}
_ONLY_READ = {"refused", "odds", "hint", "why", "look", "rules", "gmTools", "recap", "gmRecap"}
_RULE_FAILED = "A rule went wrong on the way, so nothing was done. Tell the host."


class Requests:
    """`later` is given work that may be long, to be done in another thread."""

    def __init__(self, table: Table, states: States, later: Aside) -> None:
        self._table, self._states, self._later = table, states, later

    def answer(self, client: Client, message: Record) -> None:
        """Every page has the new state before the caller has its reply."""
        number, method, params = message["id"], message["method"], message.get("params", {})
        caller = Caller(self._table, client, self._table.participant(client))
        reply = _reply(caller, lambda: _call(caller, method, params))
        if callable(work := reply.get("result")):
            self._later(lambda: self._send(client, number, _reply(caller, work)))
            return
        if method not in _ONLY_READ:
            self._states.publish(client)
        self._send(client, number, reply)

    def _send(self, client: Client, number: int, reply: Record) -> None:
        self._table.pages.send(client.number, as_json({"id": number, **reply}))


def _call(caller: Caller, method: str, params: Json) -> Json:
    allowed = _FOR_ALL | (_FOR_HOST if caller.client.is_host else {})
    if method in _FOR_GAME_MASTER and caller.table.is_game_master(caller.client, caller.person):
        allowed |= _FOR_GAME_MASTER
    if method not in allowed:
        raise RequestRefused("That cannot be done from this seat.")
    types = get_type_hints(allowed[method])
    if not isinstance(params, dict) or not all(_fits(each, types.get(name)) for name, each in params.items()):
        raise RequestRefused(MISFIT)
    return call_with(allowed[method], caller, params)


def _fits(value: Json, wanted: Json) -> bool:
    origin: object = get_origin(wanted)
    parts = get_args(wanted)
    if origin is list:
        return isinstance(value, list) and all(_fits(each, parts[0]) for each in value)
    if origin in (Union, UnionType):
        return any(_fits(value, each) for each in parts)
    return value in parts if origin is Literal else type(value) is wanted


def _reply(caller: Caller, work: Callable[[], Json]) -> Record:
    try:
        result = work()
    except Exception as error:
        return error_reply(_as_told(caller, error))
    return {"result": {} if result is None else result}


def _as_told(caller: Caller, error: Exception) -> Exception:
    """A failing rule's message may name a file or a hidden value, which is for the host alone."""
    if isinstance(error, Refusal):
        return Hint(caller.person.reason_in_words(error))
    if not isinstance(error, InputError):
        return error
    found = error.diagnostics[0]
    told = f"{found.message} {found.remedy}".strip()
    if found.span.file.name == "dice":
        return Hint(told)
    if not caller.client.is_host:
        return Hint(_RULE_FAILED)
    return Hint(f"{told} {found.span.signpost}" if caller.table.files.place(found.span) else told)
