"""A game being played, with no screen. Front ends are clients of `Session`.

`start.open_game` turns the name of a book, a scenario or a save into an `Opened` game, and `Session` plays
on from there:

    session = Session(open_game(Request("pig")))
    session.give_seat("player2", "greedy")
    session.play_on()
    session.answer("roll")
    session.play_on()
    lines = session.perspective("player1").news()

A session changes in two ways. A person gives an act (`apply`, `answer`, `correct`), or the session plays one
by itself (`step`): a roll, a certain answer or a bot's move. A front end chooses the pace of those.

Every act goes onto the `timeline`, which is the only record of the game. Undo shortens it, the story is told
from it, and `autosave` writes it out as a scenario. Dice come from the seed and the number of rolls so far,
so an undone roll comes up the same, and a save needs no generator's state.

All that is shown comes through a `Perspective`, which is that of one seat or of an onlooker. In a book with
secrets it works from the seat's observation alone, which its `memory` keeps in step with the timeline.

All that a session gives out is data: `narration` records for text, and `views` for positions and questions.
What a person got wrong raises a `RulebrewError` and changes nothing. A rule that fails and a save that cannot
be written are kept, in `Session.fault` and `Autosave.trouble`, for the front end to show.

| Modules | Job |
|---|---|
| `start`, `timeline`, `seats`, `autosave`, `excerpts` | Opening, keeping and writing out a game |
| `options`, `option_matching`, `typed_lines`, `typed_names` | From typed words to acts and things |
| `perspective`, `memory` | What each seat is told |
| `sealed_round`, `early_choices` | Sealed choices, which people make and withdraw in any order |
| `undo`, `disclosures`, `past_acts` | Taking acts back, and who must agree because of what they showed |
| `corrections`, `notes`, `recap` | The game master's changes and notes, and the story in short |
| `views`, `inspection`, `descriptions` | The question, the position, and the book's words about rules |
| `reasons`, `forecast`, `forecast_text` | `why`, `why not` and `odds` |
| `participant`, `forms`, `menus`, `picks`, `foresight` | Answering by pointing, each on their own screen |
| `story_log`, `host_screen`, `pacing`, `stretches` | What such screens show, and when |
| `thoughts` | A bot's move that is thought out beside the session |
| `new_rules`, `retracing`, `position_changes` | Going on under edited rules |
| `drafts` | A scenario that is put together by picking |
"""

from interpreter.session.hints import Hint
from interpreter.session.perspective import Perspective
from interpreter.session.session import Session
from interpreter.session.start import Opened, Request, open_game
from interpreter.session.undo import NeedsHost
from interpreter.session.views import Question, View

__all__ = [
    "Hint",
    "NeedsHost",
    "Opened",
    "Perspective",
    "Question",
    "Request",
    "Session",
    "View",
    "open_game",
]
