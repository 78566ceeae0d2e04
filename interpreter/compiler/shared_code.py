"""Compiles source to byte-code, once for all sources that differ only in how their names are numbered.

A house rule renumbers a book's rules and constants, but leaves most of them as they were. Many steps of
scenarios are alike too. Python's compiler is slow, and renaming what it made before is quick.
"""

import re
from functools import lru_cache
from types import CodeType

# A constant, a rule or one of its blocks, as `emit_terms` spells them. Not a part of a script's key.
# The letter comes before the look behind it, so that the search can skip all other characters.
_NUMBERED = re.compile(r"([cr](?<!\w.)[0-9][0-9_]*)")


def byte_code(source: str, filename: str) -> CodeType:
    """What `compile` would give."""
    pieces = _NUMBERED.split(source)
    stand_ins = {name: f"n{at}" for at, name in enumerate(dict.fromkeys(pieces[1::2]))}
    pieces[1::2] = [stand_ins[name] for name in pieces[1::2]]
    names = dict(zip(stand_ins.values(), stand_ins, strict=True))
    return _renamed(_compiled("".join(pieces)), names, filename)


@lru_cache(maxsize=1024)
def _compiled(source: str) -> CodeType:
    return compile(source, "<rule>", "exec")


def _renamed(code: CodeType, names: dict[str, str], filename: str) -> CodeType:
    """The only texts among the constants are names of blocks."""
    name = names.get(code.co_name, code.co_name)
    constants = [
        _renamed(each, names, filename) if type(each) is CodeType else names.get(each, each)
        for each in code.co_consts
    ]
    return code.replace(
        co_name=name,
        co_qualname=name,
        co_filename=filename,
        co_names=tuple([names.get(each, each) for each in code.co_names]),
        co_consts=tuple(constants),
    )
