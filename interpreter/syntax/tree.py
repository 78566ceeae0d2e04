"""The syntax tree. `start` and `end` are offsets into the text of the YAML value."""

from dataclasses import dataclass, fields
from fractions import Fraction


@dataclass(eq=False, repr=False, slots=True)
class Tree:
    start: int
    end: int
    depth: int

    def __repr__(self) -> str:
        """One for all forms, since making each its own would slow every command's start."""
        parts = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
        return f"{type(self).__name__}({parts})"


@dataclass(eq=False, repr=False, slots=True)
class Literal(Tree):
    value: int | Fraction | bool | None


@dataclass(eq=False, repr=False, slots=True)
class Text(Tree):
    pass


@dataclass(eq=False, repr=False, slots=True)
class Name(Tree):
    name: str


@dataclass(eq=False, repr=False, slots=True)
class Dice(Tree):
    """`keep` is positive for the highest dice and negative for the lowest."""

    count: Tree | None
    sides: int
    keep: int | None


@dataclass(eq=False, repr=False, slots=True)
class ModifiedDice(Tree):
    """Any dice that `Dice` cannot hold. `dice_modifiers` reads the `notation`, such as `d6!kh3`."""

    count: Tree | None
    notation: str


@dataclass(eq=False, repr=False, slots=True)
class Member(Tree):
    owner: Tree
    field: Name


@dataclass(eq=False, repr=False, slots=True)
class Index(Tree):
    owner: Tree
    key: Tree


@dataclass(eq=False, repr=False, slots=True)
class Named(Tree):
    name: Name
    value: Tree


@dataclass(eq=False, repr=False, slots=True)
class Call(Tree):
    callee: Tree
    arguments: list[Tree]


@dataclass(eq=False, repr=False, slots=True)
class Items(Tree):
    items: list[Tree]


@dataclass(eq=False, repr=False, slots=True)
class Clause(Tree):
    name: Name
    source: Tree
    condition: Tree | None


@dataclass(eq=False, repr=False, slots=True)
class Comprehension(Tree):
    item: Tree
    clauses: list[Clause]


@dataclass(eq=False, repr=False, slots=True)
class Unary(Tree):
    operator: str
    operand: Tree


@dataclass(eq=False, repr=False, slots=True)
class Binary(Tree):
    operator: str
    left: Tree
    right: Tree


@dataclass(eq=False, repr=False, slots=True)
class Conditional(Tree):
    condition: Tree
    then: Tree
    otherwise: Tree


@dataclass(eq=False, repr=False, slots=True)
class Assignment(Tree):
    operator: str
    target: Tree
    value: Tree
