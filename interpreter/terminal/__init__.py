"""The terminal front end: the conversation behind `rulebrew play`, and `--watch`.

It is a client of `Session`, which holds the game, the bots and the save, and adds a screen and a keyboard.

`conversation` is the loop. It lets `game_display` play and tell whatever needs no person, has `prompts` and
`menus` put the question, and reads a line from the `keyboard`, with `completion` for Tab. The line is one of
the `prompt_commands`, or else an answer for the session. `screen` wraps lines and lays out columns.
All that is shown comes from `shared_screen.viewer`, which passes a game with secrets from person to person.

The only state kept here is about display: which options have been explained, which position was shown last,
and whether an ambiguous line has narrowed the menu.
"""
