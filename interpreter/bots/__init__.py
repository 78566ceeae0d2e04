"""Players that need no person. A bot is shown its seat's observation and gives one answer to its question.

`simple` has the two that do not look ahead. `greedy` plays each complete action (`plans`) a few times and
takes the one with the best `evaluation`. `search` grows a Monte Carlo tree, after asking `endgames` whether
the rest of the game can be worked out; with secrets or scores it is `sampled_search`. Both take their
`rewards` from one place. `registry` and `seating` read the names that users give.

A bot looks ahead only in games sampled from its observation. A game holds no future dice and no order of
shuffled cards. A bot has a generator of its own, and never uses up the game's dice.
"""

from interpreter.bots.registry import BOT_NAMES, Bot, make_bot

__all__ = ["BOT_NAMES", "Bot", "make_bot"]
