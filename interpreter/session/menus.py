"""Puts a menu of actions in the order that the layout asks for, and a long one under headings."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from interpreter.game import Game
from interpreter.narration.rule_texts import text_of
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Menu, Move
from interpreter.session.perspective import Perspective
from interpreter.source.plain_text import one_line, sentence

MOST_UNGROUPED = 12


class Group(NamedTuple):
    """A heading, with the book's sentence about it."""

    name: str = ""
    text: str = ""


def arranged(game: Game, viewer: Perspective, options: Sequence[Value]) -> list[tuple[int, Group]]:
    """The places of the options in the order in which they are shown, each with its heading."""
    menu = game.pending.menu if isinstance(game.pending, Decision) else None
    moves = {at: each for at, each in enumerate(options) if isinstance(each, Move)}
    layout = game.book.rules.layout
    order = sorted(moves, key=lambda at: _rank(moves[at], layout.menu_order if layout else ()))
    groups = dict.fromkeys(order, Group())
    if _is_long(menu, list(moves.values())):
        phase = viewer.voice.declaration(f"phases.{menu.name}") if menu and not menu.window else None
        offered = phase.texts_of("actions") if phase else []
        groups = {at: _group(viewer, moves[at], offered) for at in order}
        order.sort(key=lambda at: _rank(moves[at], offered) if groups[at].name else -1)
    actors = {each: at for at, each in enumerate(dict.fromkeys(move.actor for move in moves.values()))}
    order.sort(key=lambda at: actors[moves[at].actor])
    return [(at, groups[at]) for at in order] + [
        (at, Group()) for at in range(len(options)) if at not in moves
    ]


def _is_long(menu: Menu | None, moves: Sequence[Move]) -> bool:
    """What the menu could offer counts too, so that its headings stay while a turn is used up."""
    possible = sum(each.entry is None for each in menu.actions) if menu else 0
    return max([possible, *Counter(each.actor for each in moves).values()]) > MOST_UNGROUPED


def _rank(move: Move, names: Sequence[str]) -> int:
    """The place of the first name that is the action's or one of its tags'."""
    own = move.action.name, *move.action.tags
    return next((at for at, each in enumerate(names) if each in own), len(names))


def _group(viewer: Perspective, move: Move, offered: Sequence[str]) -> Group:
    """The tag by which its phase offers it, or else the thing that carries it, or else its first tag."""
    voice, tags = viewer.voice, move.action.tags
    tag = next((each for each in offered if each in tags), None)
    if tag is None and move.source not in (None, move.actor) and viewer.sees(move.source):
        return Group(sentence(viewer.label(move.source)))
    if not tags:
        return Group()
    path = f"tags.{(tag := tag or tags[0])}"
    return Group(
        sentence(one_line(voice.name(tag, path))), text_of(viewer.game, voice, voice.declaration(path))
    )
