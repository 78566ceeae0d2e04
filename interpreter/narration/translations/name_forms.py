"""The forms that a translation gives its names, such as cases and articles, for `{target:acc}`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

# Under `forms`, it stands for every name that lacks the form.
ANY_NAME = "{name}"
# A placeholder with a form: the value, and the name of the form.
WITH_FORM = re.compile(r"(.+):\s*(\w+)", re.DOTALL)
_NUMBERED = re.compile(r"(.*?)( [0-9]+)?", re.DOTALL)


@dataclass(eq=False)
class NameForm:
    """One form, such as the accusative, of each name that has it."""

    by_name: Mapping[str, str]

    def __call__(self, shown: str) -> str:
        """`Kobold 2` takes the form of `Kobold`. Without any form that fits, a name stays as it is."""
        if shown in self.by_name:
            return self.by_name[shown]
        found = _NUMBERED.fullmatch(shown)
        assert found is not None
        if found[1] in self.by_name:
            return self.by_name[found[1]] + (found[2] or "")
        return self.by_name.get(ANY_NAME, ANY_NAME).replace(ANY_NAME, shown)
