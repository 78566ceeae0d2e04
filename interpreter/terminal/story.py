"""The transcript of a stretch of play, as terminal text."""

from collections.abc import Iterable

from rich.text import Text

from interpreter.narration import story
from interpreter.narration.transcript import Transcript
from interpreter.render.lines import line_as_text
from interpreter.session.timeline import Moment


def told(moments: Iterable[Moment], transcript: Transcript) -> list[Text]:
    return [line_as_text(each) for each in story.told((each.played for each in moments), transcript)]
