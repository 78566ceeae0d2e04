"""OpenSpiel's game, state and observer, over a `Tree`."""

from itertools import count
from typing import Any
from weakref import WeakValueDictionary

import pyspiel

from interpreter.api.openspiel.tree import Node, Tree
from interpreter.source.diagnostics import RulebrewError

# OpenSpiel wants bounds on the results, and a book states none for its scores.
LARGEST_SCORE = 1e9
_numbers = count(1)
_trees = WeakValueDictionary[int, Tree]()
_Type = pyspiel.GameType


def spiel_game(tree: Tree, zero_sum: bool) -> "SpielGame":
    _trees[number := next(_numbers)] = tree
    return SpielGame({"number": number, "zero_sum": zero_sum})


def _game_type(name: str, seats: int, has_secrets: bool, zero_sum: bool) -> Any:
    information = _Type.Information
    return _Type(
        short_name="rulebrew",
        long_name=name,
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION if has_secrets else information.PERFECT_INFORMATION,
        utility=_Type.Utility.ZERO_SUM if zero_sum else _Type.Utility.GENERAL_SUM,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=seats,
        min_num_players=seats,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification={"number": 0, "zero_sum": False},
        default_loadable=False,
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """OpenSpiel makes a game again from its parameters when it reads a state back."""

    def __init__(self, parameters: dict[str, Any]) -> None:
        tree, zero_sum = _trees.get(parameters.get("number", 0)), parameters.get("zero_sum", False)
        if tree is None:
            raise RulebrewError(
                "This OpenSpiel game is not in this process. Make it with `Rulebook.openspiel`."
            )
        rules, seats = tree.book.rules, len(tree.seats)
        has_scores = any(node.get("scores") for _, node in rules.root.pairs_of("endings"))
        largest = LARGEST_SCORE if has_scores else 1.0
        info = pyspiel.GameInfo(
            num_distinct_actions=tree.most_actions,
            max_chance_outcomes=tree.most_actions,
            num_players=seats,
            min_utility=-largest,
            max_utility=largest,
            utility_sum=0.0 if zero_sum else None,
            max_game_length=tree.most_moves,
        )
        super().__init__(_game_type(tree.book.name, seats, rules.secrets, zero_sum), info, parameters)
        self._tree = tree

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self._tree.root)

    def max_chance_nodes_in_history(self) -> int:
        return self._tree.most_moves

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "_Observer":
        return _Observer()


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by a deep copy of its attributes, and a node is its own copy."""

    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def current_player(self) -> Any:
        if self.node.is_over:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.node.is_chance else self.node.player

    def is_terminal(self) -> bool:
        return self.node.is_over

    def returns(self) -> list[float]:
        return list(self.node.payoffs)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        total = sum(weight for _, weight in self.node.branches)
        return [(number, weight / total) for number, (_, weight) in enumerate(self.node.branches)]

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self.node.branches)))

    def _apply_action(self, action: int) -> None:
        self.node = self.node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        node = self.node
        if node.is_over or not 0 <= action < len(node.branches):
            return f"action {action}"
        names = [node.game.id_of(value) for value, _ in node.branches[: action + 1]]
        # Two copies of an entry may offer the same action, and OpenSpiel wants to tell them apart.
        times = names.count(names[-1])
        return names[-1] if times == 1 else f"{names[-1]} ({times})"

    def __str__(self) -> str:
        return " ".join(map(str, self.node.history()))


class _Observer:
    """Gives all that a seat has seen so far, as text. There is no tensor."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        pass

    def string_from(self, state: SpielState, player: int) -> str:
        return state.node.seen[player].text


pyspiel.register_game(_game_type("A Rulebrew book", 1, True, False), SpielGame)
