"""Ids from the names that people write, and loose matching of names."""

import re
import unicodedata

from interpreter.syntax.literals import DICE, KEYWORDS
from interpreter.syntax.parser import NAME

_LETTER = re.compile(NAME)
# What spreadsheets call a tab or a table until it is renamed. Some add it to a file's name.
_UNNAMED = r"(?:sheet|table|tabelle|tabellenblatt|blatt|arkusz|tabela|feuille|feuil|tableau|hoja|tabla)"
_UNNAMED_TAB = rf"(?i){_UNNAMED}? ?[0-9]*"
_UNNAMED_PART = rf"(?i)^{_UNNAMED} ?[0-9]+ ?- ?| ?- ?{_UNNAMED} ?[0-9]+$"


def id_from_name(name: str) -> str:
    """`Dwarf's Pick` gives `dwarfs_pick` and `Sword +1` `sword_plus_1`. Empty with no letter or digit."""
    text = re.sub("['’‘`´ʼ]", "", unicodedata.normalize("NFKC", name).lower())
    text = re.sub(r"(?<!\w)[-−–](?=\d)", " minus ", text.replace("+", " plus "))
    # Some scripts write vowels with marks, which a name may hold anywhere but at its start.
    text = re.sub(r"\W", lambda sign: sign[0] if _LETTER.fullmatch("a" + sign[0]) else "_", text)
    text = re.sub("_+", "_", text).strip("_")
    if text and not _LETTER.match(text):
        return f"_{text}"
    return f"{text}_" if text in KEYWORDS or DICE.fullmatch(text) else text


def is_id(text: str) -> bool:
    return bool(_LETTER.fullmatch(text)) and text not in KEYWORDS and not DICE.fullmatch(text)


def loose(name: str) -> str:
    """Equal for names that differ only in case, spacing and punctuation."""
    return id_from_name(name).replace("_", "").casefold()


def is_unnamed(tab: str) -> bool:
    return bool(re.fullmatch(_UNNAMED_TAB, tab))


def bare_title(title: str) -> str:
    """Without what a download adds, as in `Weapons - Sheet1 (2)`."""
    return re.sub(_UNNAMED_PART, "", re.sub(r" ?\(\d+\)$", "", title))
