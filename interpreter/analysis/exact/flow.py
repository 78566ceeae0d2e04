"""Works out where probability ends up in a graph of chances, which may have cycles. Node 0 is the start."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

# Rounded flows count in these parts of 1, and always round down, so each is a lower bound.
UNIT = 10**24
# Python refuses to print a number of more than 4,300 digits.
MOST_BITS = 13_000
# In operations on small numbers: a few seconds' worth of each.
EXACT_WORK = 20_000_000
FRACTION_WORK = 20


class Branches(NamedTuple):
    """Where a node leads: to each target with the chance of its weight out of `total`."""

    targets: tuple[int, ...]
    weights: tuple[int, ...]
    total: int


# A node without branches keeps what it gets.
Graph = Sequence[Branches | None]


class TooCostly(Exception):
    """The budget is used up, or a fraction has grown too long."""


class Budget:
    """A limit on work that counts operations, so that it does not depend on the machine."""

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        """Raises `TooCostly` once more has been spent than there was."""
        self.left -= work
        if self.left < 0:
            raise TooCostly


def parts(graph: Graph) -> list[list[int]]:
    """Tarjan's strongly connected parts of the nodes that branch, each before those that it leads to."""
    closed = len(graph) + 1
    rank = [closed if each is None else 0 for each in graph]
    low, count = rank[:], 0
    found: list[list[int]] = []
    unplaced: list[int] = []
    path: list[tuple[int, Iterator[int], int]] = []
    entering: int | None = None if rank[0] else 0
    while entering is not None or path:
        if entering is not None:
            rank[entering] = low[entering] = count = count + 1
            path.append((entering, iter(_branches(graph, entering).targets), len(unplaced)))
            unplaced.append(entering)
        node, targets, start = path[-1]
        entering = None
        for target in targets:
            if not rank[target]:
                entering = target
                break
            if rank[target] < low[node]:
                low[node] = rank[target]
        else:
            path.pop()
            if low[node] < rank[node]:
                low[path[-1][0]] = min(low[path[-1][0]], low[node])
                continue
            found.append(unplaced[start:])
            del unplaced[start:]
            for member in found[-1]:
                rank[member] = closed
    return found[::-1]


def _branches(graph: Graph, node: int) -> Branches:
    branches = graph[node]
    assert branches is not None
    return branches


def is_trap(graph: Graph, part: list[int]) -> bool:
    members = set(part)
    return all(members.issuperset(_branches(graph, node).targets) for node in part)


def _leaving(graph: Graph, node: int) -> Branches:
    """A node that may lead back to itself is left in the end, by its other branches in proportion."""
    targets, weights, total = branches = _branches(graph, node)
    if node not in targets:
        return branches
    at = targets.index(node)
    return Branches(targets[:at] + targets[at + 1 :], weights[:at] + weights[at + 1 :], total - weights[at])


def rounded_flow(graph: Graph, budget: Budget) -> dict[int, int]:
    """What each node without branches gets, in parts of `UNIT`. A cycle is gone round until it is dry."""
    mass = [0] * len(graph)
    mass[0] = UNIT
    for part in parts(graph):
        if len(part) > 1 and is_trap(graph, part):
            continue
        members = [(node, *_leaving(graph, node)) for node in part]
        work = sum([len(each[1]) + 3 for each in members])
        negligible = sum([mass[node] for node in part]) // 10**14
        while True:
            budget.spend(work)
            for node, targets, weights, total in members:
                if own := mass[node]:
                    mass[node] = 0
                    for target, weight in zip(targets, weights, strict=True):
                        mass[target] += own * weight // total
            if len(part) == 1 or sum([mass[node] for node in part]) <= negligible:
                break
    return {node: mass[node] for node, branches in enumerate(graph) if branches is None}


def exact_flow(graph: Graph) -> dict[int, Fraction]:
    """What each node without branches gets. Raises `TooCostly` if the fractions grow out of hand."""
    budget = Budget(EXACT_WORK)
    # By denominator, since adding whole numbers is many times quicker than adding fractions.
    arrived: dict[int, dict[int, int]] = defaultdict(dict, {0: {1: 1}})
    for part in parts(graph):
        masses = {node: added_up(arrived.pop(node, {})) for node in part}
        if len(part) > 1:
            if is_trap(graph, part):
                continue
            masses = _visits(graph, masses, budget)
        for node, mass in masses.items():
            targets, weights, total = _leaving(graph, node)
            numerator, denominator = mass.numerator, mass.denominator * total
            budget.spend((len(targets) + FRACTION_WORK) * _cost(denominator))
            for target, weight in zip(targets, weights, strict=True):
                if target not in masses:
                    shares = arrived[target]
                    shares[denominator] = shares.get(denominator, 0) + numerator * weight
    return {node: added_up(shares) for node, shares in arrived.items()}


def added_up(shares: dict[int, int]) -> Fraction:
    """The sum of numerators that are filed by their denominators."""
    common = lcm(*shares)
    return Fraction(sum([share * (common // denominator) for denominator, share in shares.items()]), common)


def _cost(denominator: int) -> int:
    bits = denominator.bit_length()
    if bits > MOST_BITS:
        raise TooCostly
    return 1 + bits // 200 + (bits // 600) ** 2


def _visits(graph: Graph, entering: dict[int, Fraction], budget: Budget) -> dict[int, Fraction]:
    """How often each node of a cycle is passed on average, by sparse Gaussian elimination.

    The nodes found last go first: they are the insides of loops, which have few neighbours.
    """
    visits = dict(entering)
    sources: dict[int, dict[int, Fraction]] = {node: {} for node in visits}
    users: dict[int, set[int]] = {node: set() for node in visits}
    for node in visits:
        targets, weights, total = _leaving(graph, node)
        for target, weight in zip(targets, weights, strict=True):
            if target in sources:
                sources[target][node] = Fraction(weight, total)
                users[node].add(target)
    for node in reversed(entering):
        own = sources[node]
        if node in own:
            leaves = 1 - own.pop(node)
            visits[node] /= leaves
            own = sources[node] = {source: share / leaves for source, share in own.items()}
        for source in own:
            users[source].discard(node)
        for user in users.pop(node) - {node}:
            theirs = sources[user]
            factor = theirs.pop(node)
            budget.spend(2 * FRACTION_WORK * (len(own) + 1) * _cost(factor.denominator))
            if visits[node]:
                visits[user] += factor * visits[node]
            for source, share in own.items():
                theirs[source] = theirs[source] + factor * share if source in theirs else factor * share
                users[source].add(user)
    for node in entering:
        for source, share in sources[node].items():
            visits[node] += share * visits[source]
            budget.spend(FRACTION_WORK * _cost(visits[node].denominator))
    return visits
