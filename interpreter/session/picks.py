"""Answers as keys, for front ends that point and do not type.

A key names an option as a scenario writes it. A pick is the keys of one answer: one for most questions, one
for each item or point of a selection, one for each die, or the words of a text.
"""

from collections.abc import Iterable, Sequence

from interpreter.game import Game
from interpreter.game.acts import Act
from interpreter.runtime.values import Value
from interpreter.runtime.waits import FREE_TEXT, IDLE, SEVERAL, SHARE, Decision, Draw, Move, Roll
from interpreter.scenarios.answer_text import read_face, spell, spell_move
from interpreter.scenarios.do_lines import as_word
from interpreter.scenarios.yaml_writer import storable
from interpreter.session.hints import Hint
from interpreter.session.options import moves_of, things_in_play
from interpreter.source.nodes import loose_scalar

Pick = Sequence[str]
# A numbered die with more sides has its faces typed.
MOST_FACES_LISTED = 20


def _shape(game: Game) -> str:
    return game.pending.shape if isinstance(game.pending, Decision) else ""


def key_of(game: Game, option: Value) -> str:
    """The key of one option of the pending decision or draw, or of any action."""
    if isinstance(option, Move):
        return spell_move(game, option)
    spelt = spell(game, (option,) if _shape(game) in (SEVERAL, SHARE) else option)
    return spelt if isinstance(spelt, str) else as_word(spelt)


def pick_of(game: Game, answer: Value) -> list[str]:
    """The pick for a whole answer to the pending decision."""
    if _shape(game) == FREE_TEXT:
        return [str(answer)]
    return [key_of(game, each) for each in (answer if _shape(game) in (SEVERAL, SHARE) else (answer,))]


def listed_faces(roll: Roll) -> Sequence[Value]:
    faces = roll.die.faces
    return () if isinstance(faces, range) and len(faces) > MOST_FACES_LISTED else faces


def act_for(game: Game, pick: Pick, among: Iterable[Value] | None = None) -> Act:
    """The act may yet be refused. Raises `Hint` if the pick is not on offer, or not `among` these."""
    pending, shape = game.pending, _shape(game)
    if isinstance(pending, Roll):
        return Act("roll", tuple(read_face(pending.die, loose_scalar(each, "dice"), game) for each in pick))
    if shape == FREE_TEXT:
        return Act("answer", storable(" ".join(pick)))
    known = {key_of(game, each): each for each in (on_offer(game) if among is None else among)}
    if not known.keys() >= set(pick) or (len(pick) != 1 and shape not in (SEVERAL, SHARE)):
        raise Hint("The rules now ask for something else here than what was picked.")
    values = tuple(known[key] for key in pick)
    if shape in (SEVERAL, SHARE):
        return Act("answer", values)
    return Act(
        "draw" if isinstance(pending, Draw) else "take" if isinstance(values[0], Move) else "answer",
        values[0],
    )


def on_offer(game: Game) -> Iterable[Value]:
    pending = game.pending
    if pending is IDLE:
        return filter(game.can_take, moves_of(game, things_in_play(game)))
    return pending.cards if isinstance(pending, Draw) else getattr(pending, "options", ())
