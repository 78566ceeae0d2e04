"""What one seat knows. Views, narration and bots get a game only through an `Observation`.

An observation follows a traced game act by act. For each position, `sight` finds which of the `hiding_places`
the seat cannot see, and hides them. `events` passes on what the act showed, less what `concealment` takes
out. `text` spells that, and `memory` follows the cards that move out of sight. `doubts` knows which of the
values in paused rules the seat cannot know. From these `sampling` makes up a game that the seat cannot tell
from the true one, with `guesses` for secrets that are not cards.

In a book without secrets none of this work is done, and an observation is the game itself.
"""

from interpreter.game.observation.observation import Observation

__all__ = ["Observation"]
