"""Picks the form of a word that goes with a number, by the rules of a language."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

ENGLISH = "en"
# Babel's data take longer to load than a small book takes to check.
_ONE_OR_OTHER = (ENGLISH, "de")
PLURAL_SPELLING = "Write it like `{n} {n|card|cards}`."
# The order in which a text lists its forms. A language uses only some of them.
_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_NUMBER = re.compile(r"-?([0-9]{1,4000}(?:\.[0-9]+)?)(/[0-9]+)?")


@dataclass(frozen=True)
class Plural:
    """The forms in `{n|card|cards}`. The last one also stands for any that are left out."""

    forms: tuple[str, ...]
    language: str

    def __call__(self, shown: str) -> str:
        """The form for a number as it is shown. Anything else gets the last."""
        found = _NUMBER.fullmatch(shown)
        if found is None:
            return self.forms[-1]
        # Babel would take 3/2 for 1. A fraction inflects like any number with decimals.
        number = Decimal("2.5") if found[2] else Decimal(found[1])
        if number > 10**12:
            # Rules look at the last few digits, and Decimal's arithmetic has a limited precision.
            number = Decimal(10**12 + int(number) % 10**9)
        categories, rule = rules_of(self.language)
        return self.forms[min(categories.index(rule(number)), len(self.forms) - 1)]


@lru_cache(maxsize=64)
def rules_of(language: str) -> tuple[tuple[str, ...], Callable[[Decimal], str]]:
    """A language's categories in order, and its rule. One that Babel does not know counts as English."""
    locale = None if language in _ONE_OR_OTHER else _locale_code(language)
    if locale is None:
        return ("one", "other"), lambda number: "one" if number == 1 else "other"
    from babel import Locale

    rule = Locale.parse(locale).plural_form
    used = tuple(each for each in _CATEGORIES if each in rule.tags or each == "other")
    if "many" in used and all(rule(number) != "many" for number in (*range(200), Decimal("1.5"))):
        # French and its kin have a form for whole millions, which nobody would expect to have to list.
        return tuple(each for each in used if each != "many"), lambda n: rule(n).replace("many", "other")
    return used, rule


@lru_cache(maxsize=64)
def miscount(forms: int, language: str) -> str:
    """What is wrong with so many forms, if anything. The form for fractions alone may be left out."""
    categories, rule = rules_of(language)
    needed = len({rule(Decimal(number)) for number in range(200)})
    if needed <= forms <= len(categories):
        return ""
    wanted = ", ".join(categories[: needed if forms < needed else None])
    return (
        f"This plural has {forms} {'form' if forms == 1 else 'forms'}, but `{language}` has these: {wanted}."
    )


def is_known(language: str) -> bool:
    return language in _ONE_OR_OTHER or _locale_code(language) is not None


@lru_cache(maxsize=64)
def _locale_code(language: str) -> str | None:
    """Babel spells `pt-BR` as `pt_BR`. An unknown region falls back on the language."""
    from babel.localedata import exists

    base, _, region = language.replace("_", "-").partition("-")
    codes = (f"{base.lower()}_{region.upper()}", base.lower())
    return next((code for code in codes if re.fullmatch(r"\w+", code) and exists(code)), None)
