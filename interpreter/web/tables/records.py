"""A session's data as `protocol.ts` has it."""

import json
from collections.abc import Collection, Sequence

from interpreter.bots.registry import BOT_NAMES
from interpreter.game import Game
from interpreter.narration.rule_texts import text_of
from interpreter.narration.voice import Voice
from interpreter.runtime.values import Thing, Value, Word
from interpreter.runtime.waits import DONE, Decision, Move, Over
from interpreter.scenarios.answer_text import sort_of
from interpreter.scene import piece_id
from interpreter.session import Perspective
from interpreter.session.forms import Form, FormOption
from interpreter.source.plain_text import one_line, sentence
from interpreter.web.replies import Json, Record

_BOT_TEXTS = {
    "greedy": "Quick, and plays sensibly.",
    "planner": "Plans a whole turn.",
    "search": "Thinks further ahead, and takes its time.",
    "random": "Does anything that the rules allow.",
    "default": "Always gives the usual answer.",
}
BOTS = [{"name": name, "text": text} for name, text in _BOT_TEXTS.items() if name in BOT_NAMES]


def as_json(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


def seat_records(game: Game, voice: Voice) -> list[Record]:
    return [
        {
            "id": game.id_of(seat),
            "name": sentence(one_line(voice.label(game.world, seat))),
            "number": at if seat in game.players else None,
        }
        for at, seat in enumerate(game.seats)
    ]


def piece_of(viewer: Perspective, value: Value) -> str | None:
    """The piece, cell or area that an option is, or that an action belongs to."""
    if isinstance(value, Move):
        value = value.source
    game = viewer.game
    is_cell = isinstance(value, Word) and value is not DONE and game.book.rules.is_cell(value)
    is_piece = isinstance(value, Thing) and viewer.sees(value)
    return piece_id(game, value) if is_piece or is_cell else None


def _pieces_of(viewer: Perspective, values: Sequence[Value], drawn: Collection[str]) -> list[str | None]:
    """Numbers and words are cards or cells only if the scene has them all."""
    found = [piece_of(viewer, each) for each in values]
    if any(found) or any(isinstance(each, Thing | Move) for each in values):
        return found
    ids = [piece_id(viewer.game, each) for each in values]
    return [*ids] if all(each in drawn for each in ids) else found


def option_records(
    viewer: Perspective, options: Sequence[FormOption], drawn: Collection[str] = ()
) -> list[Record]:
    """`drawn` are the ids of the scene's pieces."""
    pieces = _pieces_of(viewer, [each.value for each in options], drawn)
    return [_option_record(viewer, *each, drawn) for each in zip(options, pieces, strict=True)]


def _option_record(
    viewer: Perspective, option: FormOption, piece: str | None, drawn: Collection[str]
) -> Record:
    leads = zip(option.leads, _pieces_of(viewer, list(option.leads.values()), drawn), strict=True)
    return {
        "key": option.key,
        "label": option.label,
        "text": option.text,
        "piece": piece,
        "actor": piece_of(viewer, option.actor),
        "actorName": option.actor_name,
        "count": option.count,
        "number": float(option.value) if sort_of(option.value) is int and abs(option.value) < 2**53 else None,
        "implies": option.implies,
        "group": option.group.name,
        "groupText": option.group.text,
        "passes": option.passes,
        "leads": [{"piece": each, "key": key} for key, each in leads if each],
    }


def question_record(viewer: Perspective, form: Form, drawn: Collection[str]) -> Record:
    return {
        "sort": form.sort,
        "text": form.text,
        "how": form.how,
        "about": form.about,
        "purpose": form.purpose,
        "options": option_records(viewer, form.options, drawn),
        "least": form.least,
        "most": form.most,
        "leastEach": form.least_each,
        "usual": form.usual,
        "die": form.die and {"name": form.die[0], "sides": form.die[1]},
        "canCancel": form.can_cancel,
        "sealed": form.sealed,
    }


def position_record(viewer: Perspective) -> Record:
    """The parts of a state that follow from the position alone."""
    game, voice = viewer.game, viewer.voice
    pending = game.pending
    actors: tuple[Value, ...] = ()
    if isinstance(pending, Decision):
        actors = (pending.move.actor,) if pending.move else pending.actors or (pending.who,)
    return {
        "actors": [piece for each in actors if (piece := piece_of(viewer, each))],
        "phases": [sentence(one_line(voice.name(each, f"phases.{each}"))) for each in game.phases],
        "ending": _ending_record(viewer, pending) if isinstance(pending, Over) else None,
    }


def _ending_record(viewer: Perspective, over: Over) -> Record:
    game, voice, path = viewer.game, viewer.voice, f"endings.{over.ending}"
    ranked = sorted(over.scores, key=lambda pair: pair[1], reverse=not over.lowest_is_best)
    return {
        "name": sentence(one_line(voice.name(over.ending, path))) if over.ending else "",
        "text": text_of(game, voice, voice.declaration(path)),
        "winners": [game.id_of(each) for each in over.winners],
        "scores": {game.id_of(seat): viewer.label(score) for seat, score in ranked},
    }
