"""The forms that a translation gives its names, such as cases and articles, for `{target:acc}`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_NUMBERED = re.compile(r"(.*?)( [0-9]+)?", re.DOTALL)


@dataclass(eq=False)
class NameForm:
    """One form, such as the accusative, of each name that has it."""

    by_name: Mapping[str, str]

    def __call__(self, shown: str) -> str:
        """A name that lacks the form stays as it is. `Kobold 2` takes the form of `Kobold`."""
        if shown in self.by_name:
            return self.by_name[shown]
        found = _NUMBERED.fullmatch(shown)
        assert found is not None
        return self.by_name.get(found[1], found[1]) + (found[2] or "")
