"""Who answers for each seat: a person or a bot."""

from collections.abc import Sequence
from random import Random

from interpreter.bots import BOT_NAMES, Bot, make_bot
from interpreter.game import Game
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Decision
from interpreter.session.options import folded
from interpreter.source.diagnostics import InputError, suggest
from interpreter.source.nodes import loose_scalar

USUAL_BOT = "greedy"
PERSON = "person"


class Seats:
    """`bots` is the sitting's own mapping, so a save sees every change."""

    def __init__(self, game: Game, bots: dict[str, str]) -> None:
        self.things: dict[str, Thing] = {game.id_of(each): each for each in game.seats}
        self.bots = bots
        self._playing: dict[str, Bot] = {}
        for seat, bot in list(bots.items()):
            del bots[seat]
            self.give(seat, bot, "the saved game")

    @property
    def all_bots(self) -> bool:
        return len(self.bots) == len(self.things)

    def arrange(self, written: Sequence[str], auto: bool) -> None:
        """Each of `written` is `SEAT`, `SEAT=BOT`, or a bot's name for every seat but the first."""
        if self.all_bots:
            self.bots.clear()
        for seat in self.things if auto else ():
            self.bots.setdefault(seat, USUAL_BOT)
        for each in sorted(written, key=lambda text: not _names_bot(text)):
            seat, _, bot = each.partition("=")
            for one in list(self.things)[not auto :] if _names_bot(each) else [seat]:
                self.give(one, each if _names_bot(each) else bot or USUAL_BOT, "--bot")
            if _names_bot(each):
                make_bot(each)

    def give(self, written: str, bot: str, origin: str) -> str:
        seat = folded(written).replace(" ", "")
        if seat not in self.things:
            message, place = f"This game has no seat `{written}`.", loose_scalar(written, origin).span
            remedy = "The seats are " + ", ".join(f"`{each}`" for each in self.things) + "."
            if origin == "--bot" and not written.startswith("player"):
                remedy = suggest(written, BOT_NAMES, remedy)
            raise InputError.at("unknown-seat", message, place, remedy)
        if bot == PERSON:
            self.bots.pop(seat, None)
        else:
            self._playing[seat] = make_bot(bot, origin)
            self.bots[seat] = bot
        return seat

    def is_for_bot(self, game: Game) -> bool:
        return isinstance(game.pending, Decision) and self._seat(game) in self.bots

    def answer(self, game: Game, generator: Random) -> Value:
        seat = self._seat(game)
        if seat not in self._playing:
            self._playing[seat] = make_bot(self.bots[seat])
        return self._playing[seat].answer(game, generator)

    def forget(self) -> None:
        """After an undo, no bot remembers what never happened."""
        self._playing.clear()

    def _seat(self, game: Game) -> str:
        assert isinstance(game.pending, Decision)
        return game.id_of(game.seat(game.pending.who))


def _names_bot(text: str) -> bool:
    return text.partition(":")[0].strip() in BOT_NAMES
