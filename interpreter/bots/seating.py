"""Reads the names of seats, and `--bot`, in the same way for every command."""

import re
from collections.abc import Collection
from typing import NamedTuple

from interpreter.bots.registry import BOT_NAMES
from interpreter.source.diagnostics import argument_error, suggest

USUAL_OPPONENT = "greedy"


class BotOption(NamedTuple):
    """`seat` is None where only a bot was named. The bot's name has not been checked."""

    seat: str | None
    bot: str


def seat_named(written: str, seats: Collection[str], origin: str = "--bot") -> str:
    """The id of the seat that `2`, `player2`, `Player 2` or `GM` means. `origin` is where it was written."""
    seat = re.sub(r"[\s_-]", "", written.casefold())
    seat = f"player{seat}" if seat.isdecimal() else seat
    if seat not in seats:
        remedy = "The seats are " + ", ".join(f"`{each}`" for each in seats) + "."
        raise argument_error("unknown-seat", f"This game has no seat `{written}`.", written, origin, remedy)
    return seat


def read_bot_option(written: str, seats: Collection[str]) -> BotOption:
    """Reads `BOT`, `SEAT` or `SEAT=BOT`. A seat that is named alone gets the usual opponent."""
    first, equals, bot = (part.strip() for part in written.partition("="))
    if equals or re.match(r"(?i)player|gm$|[0-9]", first):
        return BotOption(seat_named(first, seats), bot or USUAL_OPPONENT)
    if (name := first.partition(":")[0].strip()) not in BOT_NAMES:
        remedy = suggest(name, (*BOT_NAMES, *seats))
        raise argument_error("unknown-bot", f"There is no bot `{name}`.", written, "--bot", remedy)
    return BotOption(None, first)
