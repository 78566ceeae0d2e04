"""A bot's next answer, as work that another thread may do."""

from random import Random

from interpreter.bots import Bot
from interpreter.game.observation import Observation
from interpreter.runtime.values import Value


class Thought:
    """It holds nothing of the session, and has its `bot` to itself until the answer is played."""

    def __init__(self, bot: Bot, seen: Observation, generator: Random) -> None:
        self.bot, self._seen, self._generator = bot, seen, generator
        self._answer: Value = None
        self._error: Exception | None = None

    def work_out(self) -> None:
        try:
            self._answer = self.bot.answer(self._seen, self._generator)
        except Exception as error:
            self._error = error

    def answer(self) -> Value:
        """After `work_out`. Raises whatever the bot raised."""
        if self._error:
            raise self._error
        return self._answer
