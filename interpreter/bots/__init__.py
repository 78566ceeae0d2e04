"""Players that need no person. A bot is shown its seat's observation and gives one answer to its question.

`simple` has the two that do not look ahead. `greedy` plays each complete action (`plans`) a few times and
takes the one with the best `evaluation`: `ranking` shares out the `tries`, and all plans get the same `luck`.
`planner` plays the best few on to the end of the turn, which `turns` finds.

`search` first asks whether the rest of the game (`endgames`) or its next few turns (`whole_turns`) can be
worked out, and otherwise grows a Monte Carlo tree; with secrets or scores it is `sampled_search`. Both trees
take their `rewards` from one place. `registry` and `seating` read the names that users give.

A bot looks ahead only in games sampled from its observation. A game holds no future dice and no order of
shuffled cards. A bot has a generator of its own, and never uses up the game's dice.
"""

from interpreter.bots.registry import BOT_NAMES, Bot, make_bot

__all__ = ["BOT_NAMES", "Bot", "make_bot"]
