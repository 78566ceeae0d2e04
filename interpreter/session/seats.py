"""Who answers for each seat: a person or a bot."""

from collections.abc import Sequence
from random import Random

from interpreter.bots import Bot, make_bot
from interpreter.bots.seating import USUAL_OPPONENT, read_bot_option, seat_named
from interpreter.game import Game
from interpreter.game.observation import Observation
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Decision
from interpreter.session.thoughts import Thought

PERSON = "person"


class Seats:
    """`things` has each seat by its id. `bots` names the bot of each seat that no person has.

    `bots` is the sitting's own mapping, so a save sees every change.
    """

    def __init__(self, game: Game, bots: dict[str, str]) -> None:
        self.things: dict[str, Thing] = {game.id_of(each): each for each in game.seats}
        self.bots = bots
        self._playing: dict[str, Bot] = {}
        # Finding a seat runs a rule on a copy of the world, so the last one found is kept.
        self._asked: tuple[Game, str] | None = None
        for seat, bot in list(bots.items()):
            del bots[seat]
            self.give(seat, bot, "the saved game")

    @property
    def all_bots(self) -> bool:
        return len(self.bots) == len(self.things)

    @property
    def people(self) -> list[str]:
        return [seat for seat in self.things if seat not in self.bots]

    def arrange(self, written: Sequence[str], auto: bool) -> None:
        """Each of `written` is `SEAT`, `SEAT=BOT`, or a bot's name for every seat but the first."""
        if self.all_bots:
            self.bots.clear()
        for seat in self.things if auto else ():
            self.bots.setdefault(seat, USUAL_OPPONENT)
        options = [read_bot_option(each, self.things) for each in written]
        for named, bot in sorted(options, key=lambda each: each.seat is not None):
            if named is None:
                make_bot(bot)
            for seat in [named] if named else list(self.things)[not auto :]:
                self.give(seat, bot, "--bot")

    def named(self, written: str) -> str:
        """The id of the seat that a person means."""
        return seat_named(written, self.things, "typed")

    def give(self, written: str, bot: str, origin: str) -> None:
        seat = seat_named(written, self.things, origin)
        if bot == PERSON:
            self.bots.pop(seat, None)
        else:
            self._playing[seat] = make_bot(bot, origin)
            self.bots[seat] = bot

    def is_for_bot(self, game: Game) -> bool:
        return bool(self.bots) and isinstance(game.pending, Decision) and self.asked(game) in self.bots

    def thought(self, seat: str, seen: Observation, generator: Random) -> Thought:
        """If it is never played, the seat goes on with a new bot, which knows nothing of it."""
        bot = self._playing.pop(seat) if seat in self._playing else make_bot(self.bots[seat])
        return Thought(bot, seen, generator)

    def answer(self, seat: str, thought: Thought) -> Value:
        self._playing[seat] = thought.bot
        return thought.answer()

    def forget(self) -> None:
        """After an undo, no bot remembers what never happened."""
        self._playing.clear()

    def asked(self, game: Game) -> str:
        """The id of the seat that must answer the pending decision."""
        assert isinstance(game.pending, Decision)
        if self._asked is None or self._asked[0] is not game:
            self._asked = game, game.id_of(game.seat(game.pending.who))
        return self._asked[1]
