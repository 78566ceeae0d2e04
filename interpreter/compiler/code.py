"""The Python that a rule becomes, as structured lines.

No text of a rulebook is ever part of a line. Lines hold only our own fixed spellings, numbered variables
(`v3`), numbered constants (`c7`), rule keys (`r12`) and small whole numbers.
"""

import re
from dataclasses import dataclass, field

from interpreter.source.spans import Span

# Inside a line, AT n DONE puts what follows on a line of its own that stands for the nth place.
AT, DONE = "\x01", "\x02"
# Inside a line, TRACED a PLAIN b END is `a` in a traced game and `b` in a plain one.
TRACED, PLAIN, END = "\x03", "\x04", "\x05"
_VARIANTS = re.compile(f"{TRACED}([^{PLAIN}]*){PLAIN}([^{END}]*){END}")
_VARIABLE = re.compile(r"\bv[0-9]+\b")


def variant(text: str, traced: bool) -> str:
    return _VARIANTS.sub(r"\1" if traced else r"\2", text) if TRACED in text else text


def variables(text: str, traced: bool) -> set[str]:
    return set(_VARIABLE.findall(variant(text, traced)))


@dataclass
class Line:
    text: str
    target: str | None = None
    traced_only: bool = False


@dataclass
class Branch:
    test: str
    then: "list[Code]"
    otherwise: "list[Code]"


@dataclass
class Loop:
    """Endless without `over`; else one pass for each item, as `target`."""

    body: "list[Code]"
    target: str | None = None
    over: str | None = None


@dataclass
class Break:
    pass


@dataclass
class Leave:
    value: str


@dataclass
class Suspend:
    """Returns `before`, the frames, `after`. The rule goes on in `resume`, where `target` is the answer."""

    before: str
    after: str
    target: str
    span: Span
    resume: "Block | None" = None


@dataclass
class Goto:
    """A jump backwards goes through the machine, so that a long loop does not pile up calls."""

    block: "Block"
    backwards: bool = False


Code = Line | Branch | Loop | Break | Leave | Suspend | Goto


@dataclass(eq=False)
class Block:
    name: str
    answer: str = "_"
    span: Span | None = None
    body: list[Code] = field(default_factory=list)


def size(lines: list[Code]) -> int:
    inner = sum(
        size(line.then) + size(line.otherwise) if isinstance(line, Branch) else size(line.body)
        for line in lines
        if isinstance(line, Branch | Loop)
    )
    return len(lines) + inner
