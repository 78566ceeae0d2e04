"""From a bot's name, as users write it, to the bot."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from interpreter.bots.greedy import GreedyBot
from interpreter.bots.planner import PlannerBot
from interpreter.bots.search import SearchBot
from interpreter.bots.simple import DefaultBot, RandomBot, Seen
from interpreter.runtime.values import Value
from interpreter.source.diagnostics import argument_error, suggest


class Bot(Protocol):
    """Plays one seat in one game."""

    def answer(self, seen: Seen, generator: Random) -> Value:
        """A legal answer to the pending decision. `generator` must not be the one that rolls the dice."""


_SIMPLE: dict[str, Callable[[], Bot]] = {"random": RandomBot, "default": DefaultBot}
_THINKING: dict[str, Callable[..., Bot]] = {"greedy": GreedyBot, "planner": PlannerBot, "search": SearchBot}
BOT_NAMES = ("random", "greedy", "planner", "search", "default")
LARGEST_BUDGET = 100_000


def looks_ahead(written: str) -> bool:
    """Whether the bot reads more than its own question."""
    return written.partition(":")[0].strip() in _THINKING


def make_bot(written: str, origin: str = "--bot") -> Bot:
    """Reads a name with an optional budget, such as `search:500`."""
    name, colon, budget = (part.strip() for part in written.partition(":"))
    if name not in BOT_NAMES:
        code, message, remedy = "unknown-bot", f"There is no bot `{name}`.", suggest(name, BOT_NAMES)
    elif not colon:
        return (_SIMPLE | _THINKING)[name]()
    elif name in _SIMPLE:
        code, message, remedy = "bad-option", f"The bot `{name}` takes no budget.", f"Write just `{name}`."
    elif budget.isdecimal() and len(budget) < 10 and 1 <= int(budget) <= LARGEST_BUDGET:
        return _THINKING[name](int(budget))
    else:
        message = f"A budget is a whole number from 1 to {LARGEST_BUDGET:,}."
        code, remedy = "bad-option", f"Write it as in `{name}:50`."
    raise argument_error(code, message, written, origin, remedy)
