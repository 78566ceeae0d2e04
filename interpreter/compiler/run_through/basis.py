"""What all the rules of one run-through program are compiled with."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from interpreter.compiler.effects import Effects
from interpreter.compiler.run_through.assumptions import Assumptions
from interpreter.compiler.run_through.survey import Surveys
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Menu
from interpreter.runtime.world import World


class Driver(Protocol):
    """Whoever answers. Each function takes the world and the playout first."""

    def offer_key(self, menu: Menu) -> str:
        """The name of the function that makes this offer, given who, the actors and the context."""

    # Give the answer to any wait; to a choice of one, from its options; to a draw from a deck;
    # and to a `Delegate`.
    answer: Callable[..., Value]
    choose: Callable[..., Value]
    take_card: Callable[..., Value]
    delegate: Callable[..., Value]


class Basis(NamedTuple):
    """`world` is the book's, before its set-up."""

    world: World
    effects: Effects
    surveys: Surveys
    assumptions: Assumptions
    driver: Driver
