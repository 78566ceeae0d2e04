"""No modules import each other in a circle. Imports inside functions and under TYPE_CHECKING count."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("interpreter", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises CycleError, which names its modules.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("interpreter.ir.rules") < order.index("interpreter.checker")
