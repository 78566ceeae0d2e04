"""Players that need no person. They see the paused game, which holds no future dice and no card order."""

from interpreter.bots.registry import BOT_NAMES, Bot, make_bot

__all__ = ["BOT_NAMES", "Bot", "make_bot"]
