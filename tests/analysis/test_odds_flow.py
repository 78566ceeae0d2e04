"""The solvers on random graphs, against the absorbing chain's equations solved by numpy."""

from fractions import Fraction
from random import Random

import numpy
import pytest

from interpreter.analysis.exact.flow import UNIT, Branches, Budget, exact_flow, parts, rounded_flow


def random_graph(random):
    inner, ends = random.randint(1, 14), random.randint(1, 3)
    graph = []
    for _ in range(inner):
        targets = random.sample(range(inner + ends), random.randint(1, min(3, inner + ends)))
        weights = [random.randint(1, 4) for _ in targets]
        graph.append(Branches(tuple(targets), tuple(weights), sum(weights)))
    return graph + [None] * ends


def in_the_long_run(graph):
    steps = numpy.zeros((len(graph), len(graph)))
    for node, branches in enumerate(graph):
        targets, weights, total = branches or ((node,), (1,), 1)
        steps[node, list(targets)] = numpy.array(weights) / total
    return numpy.linalg.matrix_power(steps, 2**20)[0]


@pytest.mark.parametrize("seed", range(4))
def test_both_solvers_agree_with_many_steps_of_the_chain(seed):
    random = Random(seed)
    for _ in range(75):
        graph = random_graph(random)
        exact, expected = exact_flow(graph), in_the_long_run(graph)
        for node, mass in rounded_flow(graph, Budget(10**9)).items():
            assert exact.get(node, 0) == pytest.approx(expected[node], abs=1e-8)
            assert 0 <= exact.get(node, 0) - Fraction(mass, UNIT) < 1e-12


def test_a_long_chain_needs_no_deep_stack():
    graph = [Branches((node + 1,), (1,), 1) for node in range(5_000)] + [None]
    assert parts(graph) == [[node] for node in range(5_000)]
    assert exact_flow(graph) == {5_000: 1}
