"""Players that need no person. A bot is shown a paused game and gives one answer to its decision.

`simple` has the two that do not look ahead. `greedy` plays each complete action (`plans`) a few times and
takes the one with the best `evaluation`. `search` grows a Monte Carlo tree, after asking `endgames` whether
the rest of the game can be worked out. `registry` and `seating` read the names that users give.

A game holds no future dice and no order of shuffled cards, so a bot cannot see them. It looks ahead with a
generator of its own, and never uses up the game's dice.
"""

from interpreter.bots.registry import BOT_NAMES, Bot, make_bot

__all__ = ["BOT_NAMES", "Bot", "make_bot"]
