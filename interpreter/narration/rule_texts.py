"""The sentence with which a book explains one of its parts."""

from interpreter.game import Game
from interpreter.game.known_game import Unseen
from interpreter.narration.voice import Voice
from interpreter.source.diagnostics import InputError
from interpreter.source.nodes import Node, Scalar
from interpreter.source.plain_text import one_line


def text_of(game: Game, voice: Voice, node: Node | None) -> str:
    text = node and node.get("text")
    if not isinstance(text, Scalar):
        return ""
    try:
        return one_line(voice.label(game.world, game.description(text)))
    except (InputError, Unseen):
        return one_line(text.text)
