"""Exact odds: the chance of each value of a scenario's measures, as fractions.

1. `questions` turns an expression, a file or a book into scenarios.
2. `graph` plays a scenario with every outcome of every roll and draw. A node is a game that waits for a
   chance, or a result. Games that will play on alike are one node, so the graph may have cycles.
3. `flow` works out how much probability reaches each result, solving each cycle as equations.
4. `odds` runs these steps and sums the results up by measure.

Three modules keep the graph quick to build without changing it: `worlds` gives a world a short key,
`outcome_groups` follows one of the outcomes that a rule treats alike, and `shortcuts` stops where a way joins
a known one. A question past the limits is refused with its `estimate_command`.
"""
