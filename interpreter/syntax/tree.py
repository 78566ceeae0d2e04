"""The syntax tree. `start` and `end` are offsets into the text of the YAML value."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(slots=True)
class Tree:
    start: int
    end: int
    depth: int


@dataclass(slots=True)
class Literal(Tree):
    value: int | Fraction | bool | None


@dataclass(slots=True)
class Text(Tree):
    pass


@dataclass(slots=True)
class Name(Tree):
    name: str


@dataclass(slots=True)
class Dice(Tree):
    """`keep` is positive for the highest dice and negative for the lowest."""

    count: Tree | None
    sides: int
    keep: int | None


@dataclass(slots=True)
class ModifiedDice(Tree):
    """Any dice that `Dice` cannot hold. `dice_modifiers` reads the `notation`, such as `d6!kh3`."""

    count: Tree | None
    notation: str


@dataclass(slots=True)
class Member(Tree):
    owner: Tree
    field: Name


@dataclass(slots=True)
class Index(Tree):
    owner: Tree
    key: Tree


@dataclass(slots=True)
class Named(Tree):
    name: Name
    value: Tree


@dataclass(slots=True)
class Call(Tree):
    callee: Tree
    arguments: list[Tree]


@dataclass(slots=True)
class Items(Tree):
    items: list[Tree]


@dataclass(slots=True)
class Clause(Tree):
    name: Name
    source: Tree
    condition: Tree | None


@dataclass(slots=True)
class Comprehension(Tree):
    item: Tree
    clauses: list[Clause]


@dataclass(slots=True)
class Unary(Tree):
    operator: str
    operand: Tree


@dataclass(slots=True)
class Binary(Tree):
    operator: str
    left: Tree
    right: Tree


@dataclass(slots=True)
class Conditional(Tree):
    condition: Tree
    then: Tree
    otherwise: Tree


@dataclass(slots=True)
class Assignment(Tree):
    operator: str
    target: Tree
    value: Tree
