"""Spells any answer as script text, and reads it back. `name#2` is the second of two with one name."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from interpreter.game import Game
from interpreter.game.moves import moves_named
from interpreter.runtime.values import Die, Thing, Value, Word, is_text
from interpreter.runtime.waits import ACTION, DONE, FREE_TEXT, SEVERAL, SHARE, Decision, Draw, Move, Roll
from interpreter.scenarios.failures import StepFailed
from interpreter.source import nodes
from interpreter.source.diagnostics import suggest
from interpreter.source.nodes import Node, Scalar
from interpreter.source.trees import Plain

# Gives the value of a name that is no option's, or raises LookupError.
Names = Callable[[Scalar], Value]
NUMBER = re.compile(r"[-+]?[0-9]{1,100}(\.[0-9]{1,100}|/[1-9][0-9]{0,100})?")
TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_NUMBERED = re.compile(r"(.*)#([1-9][0-9]{0,8})", re.DOTALL)


def without_number(text: str) -> tuple[str, int]:
    found = "#" in text and _NUMBERED.fullmatch(text)
    return (found[1], int(found[2])) if found else (text, 0)


def spell(game: Game, value: Value) -> Plain:
    """An answer to the pending decision, or the card of the pending draw."""
    pending = game.pending
    if isinstance(pending, Draw):
        return _spell_among(game, value, pending.cards)
    assert isinstance(pending, Decision)
    if pending.shape == ACTION:
        return spell_move(game, value) if isinstance(value, Move) else str(DONE)
    if pending.shape in (SEVERAL, SHARE):
        return [_spell_among(game, each, pending.options) for each in value]
    return _spell_among(game, value, pending.options)


def _spell_among(game: Game, value: Value, options: Iterable[Value]) -> Plain:
    if type(value) is tuple:
        items = [item for option in options if type(option) is tuple for item in option]
        return [_spell_among(game, each, items) for each in value]
    name = game.id_of(value)
    twins = _named(game, name, options) if isinstance(value, Thing) else []
    return f"{name}#{twins.index(value) + 1}" if value in twins[1:] else name


def _named(game: Game, name: str, options: Iterable[Value]) -> list[Value]:
    return list(dict.fromkeys(each for each in options if game.id_of(each) == name))


def read(game: Game, node: Node, names: Names | None = None) -> Value:
    """The inverse of `spell`, but for actions. The value may be one that the game will refuse."""
    pending = game.pending
    if isinstance(pending, Draw):
        return _Reader(game, pending.cards, (), names, "the cards that can come now").one(node)
    assert isinstance(pending, Decision)
    if pending.shape == FREE_TEXT:
        if not isinstance(node, Scalar):
            raise StepFailed.at("bad-answer", f"`{pending.name}` takes text.", node.span, "Put it in quotes.")
        return node.text
    what = f"the answers to `{pending.name}`"
    reader = _Reader(game, pending.options, pending.candidates or (), names, what)
    if pending.shape not in (SEVERAL, SHARE):
        return reader.one(node)
    chosen: list[Value] = []
    for item in node.listed():
        chosen.append(reader.one(item, chosen if pending.shape == SEVERAL else ()))
    return tuple(chosen)


class _Reader:
    def __init__(
        self, game: Game, options: Sequence[Value], others: Sequence[Value], names: Names | None, what: str
    ) -> None:
        self.game, self.options, self.others, self.names, self.what = game, options, others, names, what

    def one(self, node: Node, taken: Sequence[Value] = ()) -> Value:
        every = [*self.options, *self.others]
        if isinstance(node, nodes.Sequence) and any(type(each) is tuple for each in every):
            items = [item for option in self.options if type(option) is tuple for item in option]
            inner = _Reader(self.game, items, (), self.names, self.what)
            return tuple(inner.one(each) for each in node.items)
        if not isinstance(node, Scalar):
            raise StepFailed.at(
                "bad-answer", "One answer is needed here, not a list.", node.span, self._choose("")
            )
        if found := self._matches(node.text):
            return next((each for each in found if each not in taken), found[0])
        try:
            value = self._value_of(node)
        except LookupError:
            raise self._unknown(node) from None
        # Things and truth values are numbers underneath, and must not pass for one another.
        if every and value is not None and sort_of(value) not in {sort_of(each) for each in every}:
            raise self._unknown(node)
        return value

    def _matches(self, text: str) -> list[Value]:
        game, (name, number) = self.game, without_number(text)
        for options in (self.options, self.others):
            if found := _named(game, text, options) or _named(game, name, options)[number - 1 : number]:
                return found
        things = [each for each in (*self.options, *self.others) if isinstance(each, Thing)]
        return [each for each in things if is_called(game, each, text)]

    def _value_of(self, node: Scalar) -> Value:
        text = node.text.replace("−", "-")
        if NUMBER.fullmatch(text):
            return _number(text)
        if text.lower() in TRUTHS:
            return TRUTHS[text.lower()]
        if any(is_text(each) for each in self.options):
            return node.text
        if self.names is None:
            raise LookupError
        return self.names(node)

    def _unknown(self, node: Scalar) -> StepFailed:
        return StepFailed.at(
            "bad-answer", f"`{node.text}` is not among {self.what}.", node.span, self._choose(node.text)
        )

    def _choose(self, text: str) -> str:
        return suggest(text, (self.game.id_of(each) for each in self.options))


def _number(text: str) -> int | Fraction:
    number = int(text) if text.isdecimal() else Fraction(text)
    return number.numerator if number.denominator == 1 else number


def sort_of(value: Value) -> type:
    return int if type(value) is Fraction else type(value)


def is_called(game: Game, thing: Thing, name: str) -> bool:
    """Whether `name` is the thing's entry or one of its kinds."""
    origin = game.world[thing]
    if origin.entry is not None and game.world[origin.entry].id == name:
        return True
    return any(kind.name == name for kind in origin.kind.lineage[:-1])


def spell_roll(roll: Roll) -> str:
    return f"{roll.dice}{'' if isinstance(roll.die.faces, range) else ' × '}{roll.die.name}"


def read_face(die: Die, node: Node, game: Game | None = None) -> Value:
    """`game` names the faces that are entries."""
    text = node.text.replace("−", "-") if isinstance(node, Scalar) else ""
    number = _number(text) if NUMBER.fullmatch(text) else None
    side = number if isinstance(number, int) else None
    if isinstance(die.faces, range):
        if side is not None and side in die.faces:
            return side
        remedy = f"Give a number from 1 to {len(die.faces)}."
    else:
        numeric = all(sort_of(face) is int for face in die.faces)
        spelt = {game.id_of(face) if game else str(face): face for face in die.faces}
        if text in spelt:
            return spelt[text]
        if numeric and number in die.faces:
            return die.faces[die.faces.index(number)]
        if not numeric and side is not None and 1 <= side <= len(die.faces):
            return die.faces[side - 1]
        remedy = suggest(text, spelt)
    raise StepFailed.at(
        "bad-face", f"The die `{die.name}` has no face `{node.span.text}`.", node.span, remedy
    )


def _actors(game: Game) -> list[Thing]:
    """Those on offer first, then everything else in play."""
    pending, rules = game.pending, game.book.rules
    offered = pending.actors if isinstance(pending, Decision) else ()
    host = () if rules.game_master is None else (rules.game_master,)
    return list(dict.fromkeys((*offered, *game.things, *host)))


def _moves(game: Game, actor: Thing, name: str) -> list[Move]:
    options = game.pending.options if isinstance(game.pending, Decision) else ()
    offered = [each for each in options if isinstance(each, Move)]
    own = [each for each in offered if each.actor == actor and each.action.name == name]
    return own or moves_named(game.world, game.book.rules.actions, actor, name)


def spell_move(game: Game, move: Move) -> str:
    """`ACTOR ACTION`. A window that is open to one actor leaves the actor out."""
    action, actor = move.action.name, str(_spell_among(game, move.actor, _actors(game)))
    if game.move(move.actor, action) != move and move in (twins := _moves(game, move.actor, action)):
        action += f"#{twins.index(move) + 1}"
    pending = game.pending
    if isinstance(pending, Decision) and pending.menu and pending.menu.window:
        alone = pending.actors == (move.actor,) and move.action in pending.menu.actions
        if alone and actor != move.action.name:
            return action
    return f"{actor} {action}"


def leaves_out_actor(game: Game, words: Sequence[Node]) -> bool:
    pending = game.pending
    if not isinstance(pending, Decision) or pending.menu is None:
        return False
    first, second = (_name_at(words, at) for at in (0, 1))
    actions = game.book.rules.actions_by_name
    return first in actions and not (second in actions and _named(game, first, pending.actors))


def _name_at(words: Sequence[Node], at: int) -> str:
    word = words[at] if at < len(words) else None
    return without_number(word.text)[0] if isinstance(word, Scalar) else ""


def is_done(words: Sequence[Node]) -> bool:
    return len(words) == 1 and _name_at(words, 0) == DONE


def read_move(
    game: Game, words: Sequence[Node], names: Names | None = None
) -> tuple[Move | Word, tuple[Node, ...]]:
    """`ACTOR ACTION CHOICE…` or `done`; at an offer the actor may be left out. Also gives the choices."""
    if is_done(words):
        return DONE, ()
    pending, actors = game.pending, _actors(game)
    if isinstance(pending, Decision) and pending.actors and leaves_out_actor(game, words):
        actors = list(pending.actors)
    else:
        if len(words) < 2 or not isinstance(words[1], Scalar):
            known = game.book.rules.actions_by_name
            remedy = suggest(_name_at(words, 0), known, "Write who acts, then the action, then its choices.")
            raise StepFailed.at("bad-do", "An action is missing here.", words[0].span, remedy)
        reader = _Reader(game, actors, (), names, "the things in play")
        named = reader.one(words[0])
        if named is None:
            raise StepFailed.at(
                "bad-do", "The actor is `nothing` here.", words[0].span, "Name a thing in play."
            )
        if (
            named not in actors
            and game.world[named].entry == named
            and game.id_of(named) == _name_at(words, 0)
        ):
            entry = game.id_of(named)
            remedy = f"Put one into play under `given`, as in `one: {{is: {entry}}}`."
            raise StepFailed.at("not-in-play", f"No `{entry}` is in play.", words[0].span, remedy)
        exact = isinstance(words[0], Scalar) and not is_called(game, named, words[0].text)
        actors = [named] if exact or game.id_of(named) == _name_at(words, 0) else []
        actors = actors or [each for each in reader.options if is_called(game, each, _name_at(words, 0))]
        words = words[1:]
    assert isinstance(words[0], Scalar)
    name, number = without_number(words[0].text)
    if name not in game.book.rules.actions_by_name:
        remedy = suggest(name, game.book.rules.actions_by_name)
        raise StepFailed.at("unknown-name", f"There is no action `{name}`.", words[0].span, remedy)
    options = pending.options if isinstance(pending, Decision) else ()
    able = [each.actor for each in options if isinstance(each, Move) and each.action.name == name]
    actor = next((each for each in actors if each in able), actors[0])
    if not number:
        return game.move(actor, name), tuple(words[1:])
    twins = _moves(game, actor, name)
    if number > len(twins):
        message = f"`{game.id_of(actor)}` has no `{words[0].text}` now."
        raise StepFailed.at("unknown-name", message, words[0].span, f"Write `{name}` alone for the first.")
    return twins[number - 1], tuple(words[1:])
