"""What the letters after dice say, as in `4d6ro1kh3`. The grammar has already found them well formed."""

import re
from typing import NamedTuple

_DIE = re.compile(r"[0-9]*[dwk]([0-9]+|f|%)")
_MODIFIER = re.compile(r"(!!?|r[or]|min|max|cs|[kd][hl]?)([<>]=?|=)?([0-9]*)")
_PURPOSES = {"!": "explode", "!!": "explode", "ro": "reroll", "rr": "reroll", "k": "kh", "d": "dl"}


class Modifier(NamedTuple):
    """`word` is such as `ro` or `kh`. `sign` is `=` where none is written."""

    word: str
    sign: str
    number: int | None

    @property
    def purpose(self) -> str:
        """The same for two modifiers that cannot both be given."""
        return _PURPOSES.get(self.word, self.word)


def read_notation(text: str) -> tuple[int | None, list[Modifier]]:
    """The number of sides, which is None for Fudge dice, and the modifiers as written."""
    die = _DIE.match(text := text.lower())
    assert die is not None
    modifiers = [
        Modifier(word, sign or "=", int(number) if number else None)
        for word, sign, number in _MODIFIER.findall(text, die.end())
    ]
    return None if die[1] == "f" else 100 if die[1] == "%" else int(die[1]), modifiers
